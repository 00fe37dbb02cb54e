package gcas.proof.sets;

import java.util.Arrays;

/** A function that is linear between points, and continued beyond them. It serves one thread. */
public final class Polyline {
  private final Knots knots;
  private final double[] values;
  private final double largest;

  /** Takes two or more rising points, and the value at each. */
  public Polyline(double[] points, double[] values) {
    knots = new Knots(points);
    this.values = values.clone();
    largest = Arrays.stream(values).map(Math::abs).max().orElseThrow();
  }

  /** Its argument, held from low to high. */
  public static Polyline clamp(double low, double high) {
    double step = high - low;
    return new Polyline(
        new double[] {low - step, low, high, high + step}, new double[] {low, low, high, high});
  }

  /** The chord over the argument's range, from which the function is farthest at a corner. */
  public AffineForm at(AffineForm x) {
    knots.cover(x);
    double slope = (valueAt(knots.count - 1) - valueAt(0)) / knots.width();
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < knots.count; i++) {
      double offset = valueAt(i) - slope * (knots.stops[i] - x.centre);
      least = Math.min(least, offset);
      most = Math.max(most, offset);
    }
    double rounding = Rounding.of(largest * knots.leverage());
    return x.line((most + least) / 2, slope, (most - least) / 2 + rounding);
  }

  private double valueAt(int stop) {
    int cell = knots.cells[stop];
    return values[cell] + knots.shares[stop] * (values[cell + 1] - values[cell]);
  }
}
