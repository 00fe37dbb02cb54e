package gcas.predictor.monitor;

/**
 * Estimates the white noise on one smooth signal from its repeated differences, in which the signal
 * vanishes and the noise does not. Differences far above the rest belong to a manoeuvre or a jump,
 * and are left out unless they persist.
 */
public final class NoiseEstimator {
  private static final int MEMORY = 2000;
  private static final int UNSCREENED = 8;
  private static final double OUTLIER = 25;
  private static final int QUIET_RUN = 14;

  private static final int POINTS = 5;

  // The last values, the oldest first, and how long ago each came.
  private final double[] values = new double[POINTS];
  private final double[] ages = new double[POINTS];
  private int run;
  private int count;
  private double variance;
  private double outlierShare;
  private int quietRun;
  private double quietSum;

  /**
   * Takes the next value, or NaN if there is none.
   *
   * @param step the seconds since the one before, or 0 if the series begins anew
   */
  public void add(double step, double value) {
    run = step > 0 ? run : 0;
    for (int i = 0; i < POINTS; i++) {
      ages[i] += step;
    }
    if (Double.isNaN(value)) {
      return;
    }
    for (int i = 0; i < POINTS; i++) {
      values[i] = i + 1 < POINTS ? values[i + 1] : value;
      ages[i] = i + 1 < POINTS ? ages[i + 1] : 0;
    }
    run = Math.min(run + 1, POINTS);
    // The fourth divided difference, which is zero for any cubic however the times are spaced.
    double difference = 0;
    double gain = 0;
    for (int i = 0; run == POINTS && i < POINTS; i++) {
      double product = 1;
      for (int k = 0; k < POINTS; k++) {
        product *= k == i ? 1 : ages[i] - ages[k];
      }
      double weight = 1 / product;
      difference += weight * (values[i] - value);
      gain += weight * weight;
    }
    if (Double.isFinite(difference * difference / gain)) {
      weigh(difference * difference / gain);
    }
  }

  /** The noise variance, or infinity while too little has been seen. */
  public double variance() {
    return count < 3 ? Double.POSITIVE_INFINITY : variance;
  }

  /** How many differences the estimate rests on. */
  public int count() {
    return count;
  }

  private void weigh(double square) {
    boolean outlier = count >= UNSCREENED && square > OUTLIER * variance;
    outlierShare += 0.01 * ((outlier ? 1 : 0) - outlierShare);
    boolean quiet = square < variance / OUTLIER;
    quietRun = quiet ? quietRun + 1 : 0;
    quietSum = quiet ? quietSum + square : 0;
    if (quietRun == QUIET_RUN) {
      restart(quietSum / QUIET_RUN, QUIET_RUN);
    } else if (outlierShare > 0.6) {
      restart(square, 3);
    } else if (!outlier) {
      count = Math.min(count + 1, MEMORY);
      variance += (square - variance) / count;
    }
  }

  private void restart(double newVariance, int newCount) {
    variance = newVariance;
    count = newCount;
    outlierShare = 0;
    quietRun = 0;
    quietSum = 0;
  }
}
