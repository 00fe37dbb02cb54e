package gcas.predictor.kalman;

import gcas.predictor.matrix.Rows;

/**
 * A normal distribution over a filter's variables, and the two steps of every Kalman filter here,
 * which change it in place.
 */
public final class Gaussian {
  final double[] mean;
  final double[][] covariance;
  private final double[][] half;

  /** Zero, and certain. */
  public Gaussian(int size) {
    this(new double[size], new double[size][size]);
  }

  /** Keeps the arrays. */
  public Gaussian(double[] mean, double[][] covariance) {
    this.mean = mean;
    this.covariance = covariance;
    half = new double[mean.length][];
  }

  public double mean(int variable) {
    return mean[variable];
  }

  /** A copy of the mean. */
  public double[] mean() {
    return mean.clone();
  }

  public double variance(int variable) {
    return covariance[variable][variable];
  }

  /** The variance of a weighted sum of the variables. */
  public double variance(double[] weights) {
    double sum = 0;
    for (int i = 0; i < mean.length; i++) {
      sum += weights[i] * Rows.dot(covariance[i], weights);
    }
    return sum;
  }

  /** Forgets what was known of a variable, and starts it afresh. */
  public void reset(int variable, double value, double deviation) {
    for (int i = 0; i < mean.length; i++) {
      covariance[variable][i] = 0;
      covariance[i][variable] = 0;
    }
    mean[variable] = value;
    covariance[variable][variable] = deviation * deviation;
  }

  /** Allows that a variable has moved by an unknown amount of this variance. */
  public void widen(int variable, double variance) {
    covariance[variable][variable] += variance;
  }

  /** Holds a variable's mean within what is possible. */
  public void clamp(int variable, double low, double high) {
    mean[variable] = Math.min(Math.max(mean[variable], low), high);
  }

  void set(Gaussian other) {
    System.arraycopy(other.mean, 0, mean, 0, mean.length);
    for (int i = 0; i < mean.length; i++) {
      System.arraycopy(other.covariance[i], 0, covariance[i], 0, mean.length);
    }
  }

  /**
   * Takes a step of a model that is linear near a point. Variables past its rows are constants.
   *
   * @param next where the point goes
   */
  void predict(double[] point, double[] next, double[][] slopes) {
    double[] offset = mean.clone();
    add(offset, -1, point);
    for (int i = 0; i < slopes.length; i++) {
      mean[i] = next[i] + Rows.dot(slopes[i], offset);
      half[i] = covarianceWith(slopes[i]);
    }
    for (int i = 0; i < slopes.length; i++) {
      for (int j = 0; j < mean.length; j++) {
        if (j <= i || j >= slopes.length) {
          covariance[i][j] = j <= i ? Rows.dot(half[i], slopes[j]) : half[i][j];
          covariance[j][i] = covariance[i][j];
        }
      }
    }
  }

  /** Each variable's covariance with a weighted sum of them all. */
  double[] covarianceWith(double[] weights) {
    double[] shared = new double[mean.length];
    for (int k = 0; k < weights.length; k++) {
      add(shared, weights[k], covariance[k]);
    }
    return shared;
  }

  /** Takes in a reading of one variable, with noise of this variance. */
  public void observe(int variable, double reading, double noise) {
    update(
        covariance[variable].clone(),
        reading - mean[variable],
        Math.max(0, variance(variable)) + noise);
  }

  /**
   * Takes in any reading.
   *
   * @param shared each variable's covariance with it
   * @param error the reading less its mean
   * @param variance of that error
   */
  void update(double[] shared, double error, double variance) {
    add(mean, error / variance, shared);
    double perDeviation = 1 / Math.sqrt(variance);
    double[] scaled = new double[shared.length];
    add(scaled, perDeviation, shared);
    for (int i = 0; i < mean.length; i++) {
      add(covariance[i], -scaled[i], scaled);
    }
  }

  /** Rows this short would teach the JIT not to vectorise the loops of {@link Rows}. */
  private static void add(double[] sum, double factor, double[] row) {
    for (int i = 0; factor != 0 && i < sum.length; i++) {
      sum[i] += factor * row[i];
    }
  }
}
