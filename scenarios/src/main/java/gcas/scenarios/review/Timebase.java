package gcas.scenarios.review;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Arithmetic on columns whose rows are at these times, which rise but need not be even. */
record Timebase(double[] times) {
  /** The last row up to this time, or the first. */
  int rowAt(double seconds) {
    int found = Arrays.binarySearch(times, seconds);
    return Math.max(0, found >= 0 ? found : -found - 2);
  }

  /** Between rows the value follows a straight line, and beyond the ends it stays. */
  double at(double[] values, double seconds) {
    int row = rowAt(seconds);
    if (row == times.length - 1 || seconds <= times[row]) {
      return values[row];
    }
    double share = (seconds - times[row]) / (times[row + 1] - times[row]);
    return values[row] + share * (values[row + 1] - values[row]);
  }

  double[] each(IntToDoubleFunction value) {
    return IntStream.range(0, times.length).mapToDouble(value).toArray();
  }

  /** The column with its gaps bridged. It must have a number somewhere. */
  double[] bridged(double[] values, boolean isAngle) {
    int[] rows =
        IntStream.range(0, times.length).filter(row -> !Double.isNaN(values[row])).toArray();
    double[] known = IntStream.of(rows).mapToDouble(row -> values[row]).toArray();
    for (int i = 1; isAngle && i < known.length; i++) {
      known[i] = known[i - 1] + Math.IEEEremainder(known[i] - known[i - 1], 2 * Math.PI);
    }
    if (rows.length == times.length) {
      return known;
    }
    Timebase whenKnown = new Timebase(IntStream.of(rows).mapToDouble(row -> times[row]).toArray());
    return each(row -> whenKnown.at(known, times[row]));
  }

  /**
   * The slope of a parabola through rows at least this far to each side, which evens out noise and
   * rounded times. Near the ends, the nearest such parabola serves.
   */
  double[] rate(double[] values, double reachSeconds) {
    int last = times.length - 1;
    int firstInner = rowAt(times[0] + reachSeconds) + 1;
    int lastInner = rowAt(times[last] - reachSeconds);
    if (firstInner > lastInner) {
      return each(row -> last == 0 ? 0 : slope(values, 0, last));
    }
    return each(
        row -> {
          int b = Math.max(firstInner, Math.min(lastInner, row));
          int a = rowAt(times[b] - reachSeconds);
          int c = Math.min(last, rowAt(times[b] + reachSeconds) + 1);
          double bend = (slope(values, b, c) - slope(values, a, b)) / (times[c] - times[a]);
          return slope(values, a, b) + bend * ((times[row] - times[a]) + (times[row] - times[b]));
        });
  }

  private double slope(double[] values, int from, int to) {
    return (values[to] - values[from]) / (times[to] - times[from]);
  }

  /** From 0 at the first row, by the trapezium rule. */
  double[] integral(double[] rates) {
    double[] sum = new double[times.length];
    for (int row = 1; row < sum.length; row++) {
      sum[row] = sum[row - 1] + (rates[row - 1] + rates[row]) / 2 * (times[row] - times[row - 1]);
    }
    return sum;
  }
}
