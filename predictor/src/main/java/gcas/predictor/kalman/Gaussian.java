package gcas.predictor.kalman;

import gcas.predictor.matrix.Rows;

/**
 * A normal distribution over a filter's variables, and the two steps of every Kalman filter here,
 * which change it in place. The steps skip the zeros that most slopes are, which EJML's dense
 * products cannot.
 */
public final class Gaussian {
  final double[] mean;
  final double[][] covariance;

  /** The variables from this one on are certain, and cost nothing. */
  private int size;

  /** Zero, and certain. */
  public Gaussian(int variables) {
    mean = new double[variables];
    covariance = new double[variables][variables];
  }

  /** Keeps the arrays. */
  public Gaussian(double[] mean, double[][] covariance) {
    this.mean = mean;
    this.covariance = covariance;
    size = mean.length;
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
    return Rows.dot(weights, covarianceWith(weights));
  }

  /** Moves a variable's mean, and leaves its uncertainty as it is. */
  public void move(int variable, double value) {
    mean[variable] = value;
  }

  /** Holds a variable's mean within what is possible. */
  public void clamp(int variable, double low, double high) {
    mean[variable] = Math.min(Math.max(mean[variable], low), high);
  }

  /** The same, but moves the other means too, as far as they go with that variable. */
  public void confine(int variable, double low, double high) {
    double move = Math.min(Math.max(mean[variable], low), high) - mean[variable];
    for (int i = 0; move != 0 && variance(variable) > 0 && i < size; i++) {
      mean[i] += move * covariance[variable][i] / variance(variable);
    }
    clamp(variable, low, high);
  }

  /** Forgets what was known of a variable, and starts it afresh. */
  public void reset(int variable, double value, double deviation) {
    for (int i = 0; i < mean.length; i++) {
      covariance[variable][i] = 0;
      covariance[i][variable] = 0;
    }
    mean[variable] = value;
    widen(variable, deviation * deviation);
  }

  /** Allows that a variable has moved by an unknown amount of this variance. */
  public void widen(int variable, double variance) {
    covariance[variable][variable] += variance;
    size = variance > 0 ? Math.max(size, variable + 1) : size;
  }

  /** The same for some variables that move together, in these proportions. */
  public void widen(int[] variables, double[] shares, double variance) {
    for (int i = 0; i < variables.length; i++) {
      widen(variables[i], variance * shares[i] * shares[i]);
      for (int j = 0; j < i; j++) {
        covariance[variables[i]][variables[j]] += variance * shares[i] * shares[j];
        covariance[variables[j]][variables[i]] = covariance[variables[i]][variables[j]];
      }
    }
  }

  void set(Gaussian other) {
    System.arraycopy(other.mean, 0, mean, 0, mean.length);
    int used = Math.max(size, other.size);
    for (int i = 0; i < used; i++) {
      System.arraycopy(other.covariance[i], 0, covariance[i], 0, used);
    }
    size = other.size;
  }

  /** Carries the covariance through a step: P becomes J P Jᵀ. The caller moves the mean. */
  public void propagate(Jacobian step) {
    size = Math.max(size, step.reach());
    double[][] half = step.half;
    for (int i = 0; i < size; i++) {
      step.combine(i, covariance, half[i], size);
    }
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        step.turned[j][i] = half[i][j];
      }
    }
    for (int i = 0; i < size; i++) {
      step.combine(i, step.turned, covariance[i], i + 1);
    }
    mirror();
  }

  /** Each variable's covariance with a weighted sum of them all. */
  double[] covarianceWith(double[] weights) {
    double[] shared = new double[mean.length];
    for (int k = 0; k < size; k++) {
      for (int i = 0; weights[k] != 0 && i < size; i++) {
        shared[i] += weights[k] * covariance[k][i];
      }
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
    for (int i = 0; i < size; i++) {
      double gain = shared[i] / variance;
      mean[i] += gain * error;
      for (int j = 0; j <= i; j++) {
        covariance[i][j] -= gain * shared[j];
      }
    }
    mirror();
  }

  /**
   * Takes in readings of the first variables, from the last to the first, as {@link #observe} would
   * but in one pass over the covariance.
   *
   * @param reading NaN where there is none
   * @param errors overwritten with each reading's error in deviations, given those before it
   * @param scratch a row for each reading, as long as the mean
   * @return twice the negative log-likelihood, less what it would be with no error and no doubt
   */
  double observeAll(double[] reading, double[] noise, double[] errors, double[][] scratch) {
    double[] factors = new double[reading.length];
    double squares = 0;
    double spread = 1;
    int taken = 0;
    for (int v = reading.length - 1; v >= 0; v--) {
      errors[v] = 0;
      if (!Double.isNaN(reading[v])) {
        double[] shared = scratch[taken];
        System.arraycopy(covariance[v], 0, shared, 0, size);
        takeOut(shared, size, v, scratch, taken++, factors);
        double variance = (v < size ? Math.max(0, shared[v]) : 0) + noise[v];
        double perDeviation = 1 / Math.sqrt(variance);
        double error = (reading[v] - mean[v]) * perDeviation;
        for (int i = 0; i < size; i++) {
          shared[i] *= perDeviation;
          mean[i] += error * shared[i];
        }
        errors[v] = error;
        squares += error * error;
        spread *= variance / noise[v];
      }
    }
    for (int i = 0; i < size; i++) {
      takeOut(covariance[i], i + 1, i, scratch, taken, factors);
    }
    mirror();
    return squares + Math.log(spread);
  }

  /** Takes from the start of a row of the covariance what some readings have explained of it. */
  private static void takeOut(
      double[] row, int length, int variable, double[][] shared, int count, double[] factors) {
    for (int k = 0; k < count; k++) {
      factors[k] = -shared[k][variable];
    }
    Jacobian.addRows(row, length, factors, shared, count);
  }

  private void mirror() {
    for (int i = 1; i < size; i++) {
      double[] row = covariance[i];
      for (int j = 0; j < i; j++) {
        covariance[j][i] = row[j];
      }
    }
  }
}
