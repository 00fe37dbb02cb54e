package gcas.predictor.matrix;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Where the values of a row lie, leaving out any NaN. */
public record Spread(double mean, double deviation, double min, double max) {
  public static Spread of(double[] values) {
    double[] present = Arrays.stream(values).filter(x -> !Double.isNaN(x)).toArray();
    DoubleSummaryStatistics summary = Arrays.stream(present).summaryStatistics();
    double mean = summary.getAverage();
    double variance = Arrays.stream(present).map(x -> (x - mean) * (x - mean)).average().orElse(0);
    return new Spread(mean, Math.sqrt(variance), summary.getMin(), summary.getMax());
  }

  public static Spread[] ofEach(double[][] rows) {
    return Arrays.stream(rows).map(Spread::of).toArray(Spread[]::new);
  }

  /** The middle value, leaving out any NaN; NaN if that leaves none. */
  public static double median(double... values) {
    double[] sorted = Arrays.stream(values).filter(x -> !Double.isNaN(x)).sorted().toArray();
    return sorted.length == 0
        ? Double.NaN
        : (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  public double centre() {
    return (min + max) / 2;
  }

  public double halfRange() {
    return (max - min) / 2;
  }

  public boolean varies() {
    return max > min;
  }

  public double variance() {
    return deviation * deviation;
  }

  /** The values in standard deviations from the mean. */
  public double[] standardise(double[] values) {
    return Arrays.stream(values).map(x -> varies() ? (x - mean) / deviation : 0).toArray();
  }
}
