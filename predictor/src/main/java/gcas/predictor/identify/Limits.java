package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The least and the greatest value of each of some quantities. */
public record Limits(double[] low, double[] high) {
  /** Stands for no limit. It is finite so that it can be saved as JSON. */
  private static final double NONE = 1e200;

  private static final double LEAST_SATURATED_SHARE = 0.01;
  private static final int LEAST_SATURATED_ROWS = 5;

  public static Limits none(int count) {
    return new Limits(Rows.filled(count, -NONE), Rows.filled(count, NONE));
  }

  /** The extremes at which outputs stick, as a full tank's level or a sensor at its stop does. */
  static Limits ofSaturation(Recording recording) {
    Limits limits = none(recording.outputs().length);
    for (int o = 0; o < limits.low.length; o++) {
      double[] output = recording.outputs()[o];
      Spread spread = Spread.of(output);
      if (sticksAt(spread.min(), output, recording.inputs())) {
        limits.low[o] = spread.min();
      }
      if (sticksAt(spread.max(), output, recording.inputs())) {
        limits.high[o] = spread.max();
      }
    }
    return limits;
  }

  /**
   * An output also rests at an extreme before a test begins, under a steady input, or on the last
   * step of a coarse sensor. None of those counts.
   */
  private static boolean sticksAt(double extreme, double[] output, double[][] inputs) {
    long stuck =
        IntStream.range(1, output.length)
            .dropWhile(t -> output[t] == extreme)
            .filter(t -> output[t] == extreme && output[t - 1] == extreme)
            .filter(t -> Arrays.stream(inputs).anyMatch(input -> input[t] != input[t - 1]))
            .count();
    double step =
        Arrays.stream(output).map(y -> Math.abs(y - extreme)).filter(d -> d > 0).min().orElse(0);
    long beside = Arrays.stream(output).filter(y -> Math.abs(y - extreme) == step).count();
    return stuck >= Math.max(LEAST_SATURATED_ROWS, LEAST_SATURATED_SHARE * output.length)
        && stuck > 3 * beside;
  }

  boolean isNone() {
    return Arrays.equals(low, none(low.length).low) && Arrays.equals(high, none(low.length).high);
  }

  void narrow(int index, double least, double greatest) {
    low[index] = Math.max(low[index], least);
    high[index] = Math.min(high[index], greatest);
  }

  boolean isReached(int index, double value) {
    return value <= low[index] || value >= high[index];
  }

  double clamp(int index, double value) {
    return value < low[index] ? low[index] : value > high[index] ? high[index] : value;
  }

  /** Clamps each row in place. */
  void clamp(double[][] rows) {
    for (int r = 0; r < rows.length; r++) {
      for (int i = 0; i < rows[r].length; i++) {
        rows[r][i] = clamp(r, rows[r][i]);
      }
    }
  }

  /** Limits counted in standard deviations from the mean, in the quantities' own units. */
  Limits unscaled(Spread[] spreads) {
    Limits unscaled = none(low.length);
    Arrays.setAll(unscaled.low, i -> unscaled(low[i], spreads[i]));
    Arrays.setAll(unscaled.high, i -> unscaled(high[i], spreads[i]));
    return unscaled;
  }

  private static double unscaled(double limit, Spread spread) {
    return Math.abs(limit) == NONE ? limit : spread.mean() + spread.deviation() * limit;
  }
}
