package gcas.predictor.identify;

import gcas.io.BadInputException;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * What went into a system and what came out, at evenly spaced times: a row for each channel and a
 * column for each time. The input at one time acts on the state at the next. An output that was not
 * measured is NaN.
 */
public record Recording(double[][] inputs, double[][] outputs) {
  public Recording {
    if (outputs.length == 0 || outputs[0].length == 0) {
      throw new BadInputException("a recording needs at least one output and one time");
    }
    int length = outputs[0].length;
    for (double[][] channels : new double[][][] {inputs, outputs}) {
      if (Arrays.stream(channels).anyMatch(channel -> channel.length != length)) {
        throw new BadInputException("every channel of a recording must have " + length + " times");
      }
    }
    if (!Arrays.stream(inputs).flatMapToDouble(Arrays::stream).allMatch(Double::isFinite)) {
      throw new BadInputException("an input must be known at every time");
    }
  }

  public int length() {
    return outputs[0].length;
  }

  /**
   * The same without spikes: lone outputs that leap away from their neighbours by more than twice
   * the whole range of the rest. One would outweigh every other sample in a Gaussian likelihood.
   */
  public Recording withoutSpikes() {
    double[][] cleaned = Rows.copy(outputs);
    for (double[] output : cleaned) {
      int[] times =
          IntStream.range(0, output.length).filter(t -> !Double.isNaN(output[t])).toArray();
      double[] medians = new double[times.length < 3 ? 0 : times.length];
      for (int k = 0; k < medians.length; k++) {
        int first = Math.max(0, Math.min(times.length - 3, k - 1));
        medians[k] =
            Spread.median(output[times[first]], output[times[first + 1]], output[times[first + 2]]);
      }
      double limit = 4 * Spread.of(medians).halfRange();
      for (int k = 0; k < medians.length && limit > 0; k++) {
        output[times[k]] =
            Math.abs(output[times[k]] - medians[k]) > limit ? Double.NaN : output[times[k]];
      }
    }
    return new Recording(inputs, cleaned);
  }

  /** The number of outputs that were measured, over all times. */
  public long measurements() {
    return Arrays.stream(outputs)
        .flatMapToDouble(Arrays::stream)
        .filter(y -> !Double.isNaN(y))
        .count();
  }

  /** The rows from one time to before another. */
  Recording part(int from, int to) {
    UnaryOperator<double[][]> cut =
        rows ->
            Arrays.stream(rows)
                .map(row -> Arrays.copyOfRange(row, from, to))
                .toArray(double[][]::new);
    return new Recording(cut.apply(inputs), cut.apply(outputs));
  }

  Recording withGapsFilled() {
    return new Recording(
        inputs, Arrays.stream(outputs).map(Recording::held).toArray(double[][]::new));
  }

  /** A channel with each NaN replaced by the last value before it, or else by the first. */
  public static double[] held(double[] channel) {
    double[] filled = new double[channel.length];
    double last = Arrays.stream(channel).filter(y -> !Double.isNaN(y)).findFirst().orElse(0);
    for (int t = 0; t < channel.length; t++) {
      last = Double.isNaN(channel[t]) ? last : channel[t];
      filled[t] = last;
    }
    return filled;
  }
}
