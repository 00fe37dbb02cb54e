package gcas.predictor.identify;

import java.util.Arrays;
import java.util.stream.IntStream;

/** What a series of errors says of the noise. Entries that are NaN are left out. */
final class Residuals {
  private static final int MOST_LAGS = 200;

  private Residuals() {}

  static double meanSquare(double[] errors) {
    return Arrays.stream(errors).filter(e -> !Double.isNaN(e)).map(e -> e * e).average().orElse(0);
  }

  /**
   * The variance of the part that is independent from row to row, which is taken for the sensor's.
   * Second differences all but remove the rest.
   */
  static double whiteVariance(double[] errors) {
    double[] e = Arrays.stream(errors).filter(x -> !Double.isNaN(x)).toArray();
    double[] bends =
        IntStream.range(2, e.length).mapToDouble(t -> e[t] - 2 * e[t - 1] + e[t - 2]).toArray();
    return Math.min(meanSquare(e), meanSquare(bends) / 6);
  }

  /**
   * How many successive errors are worth one independent error, by Bartlett's sum of squared
   * autocorrelations, less what chance alone adds to that sum.
   */
  static double correlationTime(double[] errors) {
    double[] e = Arrays.stream(errors).filter(x -> !Double.isNaN(x)).toArray();
    int lags = Math.min(MOST_LAGS, e.length / 8);
    double total = product(e, 0);
    double sum = 1;
    for (int lag = 1; lag <= lags && total > 0; lag++) {
      sum += 2 * Math.pow(product(e, lag) / total, 2);
    }
    return Math.max(1, sum / (1 + 2.0 * lags / Math.max(1, e.length)));
  }

  private static double product(double[] e, int lag) {
    double sum = 0;
    for (int t = lag; t < e.length; t++) {
      sum += e[t] * e[t - lag];
    }
    return sum;
  }
}
