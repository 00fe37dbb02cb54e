package gcas.predictor.kalman;

import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * One step of an extended Kalman filter. Just after a change the belief is too wide for one
 * linearisation, so the point of linearisation is first moved towards the start that the readings
 * make likeliest, by Gauss-Newton steps.
 */
final class KalmanStep {
  /** For how many rows after a change the point is moved. */
  private static final int YOUNG = 3;

  private static final int MOST_MOVES = 6;

  /** In squared standard deviations, summed over the readings. */
  private static final double CLOSE_ENOUGH = 60;

  private final ProcessModel model;
  private final Gaussian start;
  private final Linearisation linear;
  private final double[] errors;
  private final double[] variances;
  private final double[] heeded;
  private final double[] leap;
  private final double[] pull;

  KalmanStep(ProcessModel model) {
    this.model = model;
    start = new Gaussian(model.size());
    linear = new Linearisation(model.moving(), model.size());
    errors = new double[model.measured()];
    variances = new double[model.measured()];
    heeded = new double[model.measured()];
    leap = new double[model.measured()];
    pull = new double[model.size()];
  }

  /** The slopes of the last step taken. */
  double[][] jacobian() {
    return linear.jacobian();
  }

  /** Overwrites {@code after}, which may be {@code before} itself. */
  void take(FilterState before, Row row, FilterState after) {
    start.set(before.belief);
    System.arraycopy(before.leap, 0, leap, 0, leap.length);
    Arrays.fill(after.leap, 0);
    after.surprise.set(before.surprise);
    model.drift(start, after.surprise.modelError, row);
    // The model errs all through a step, so half of its error is carried on into other variables.
    for (int j = 0; j < errors.length; j++) {
      start.widen(j, after.surprise.modelError[j] / 2);
    }
    System.arraycopy(start.mean, 0, linear.point(), 0, start.mean.length);
    predict(row, after);
    for (int j = 0; j < errors.length; j++) {
      after.expected[j] = after.belief.mean[j];
      after.expectedVariance[j] = after.belief.variance(j);
    }
    if (before.age < YOUNG) {
      movePoint(row, after);
    }
    correct(row.reading(), row.noise(), after.belief);
    model.constrain(after.belief);
    after.age = Math.min(before.age + 1, YOUNG);
    after.cost = before.cost;
    after.surprise.age(row.step());
    for (int j = 0; j < errors.length; j++) {
      if (Double.isNaN(row.reading()[j])) {
        after.surprise.errors[j] = 0;
      } else {
        double noise = row.noise()[j];
        double ownError = row.reading()[j] - after.expected[j];
        double ownZ = ownError / Math.sqrt(Math.max(0, after.expectedVariance[j]) + noise);
        after.surprise.add(j, errors[j] / Math.sqrt(variances[j]), ownZ, noise, variances[j]);
        after.cost += errors[j] * errors[j] / variances[j] + Math.log(variances[j] / noise);
      }
    }
  }

  private void predict(Row row, FilterState after) {
    model.linearise(linear, row.step(), start);
    after.belief.set(start);
    after.belief.predict(linear.point(), linear.next(), linear.jacobian());
    for (int j = 0; j < errors.length; j++) {
      double computing = linear.error()[j];
      double timing = (linear.next()[j] - linear.point()[j]) * row.stepError() / row.step();
      double own = after.surprise.modelError[j] / 2 + leap[j];
      after.belief.widen(j, own + computing * computing + timing * timing);
    }
    for (int v = errors.length; v < model.moving(); v++) {
      after.belief.widen(v, linear.error()[v] * linear.error()[v]);
    }
  }

  /** Takes in the readings from the last to the first. */
  private void correct(double[] reading, double[] noise, Gaussian belief) {
    for (int j = errors.length - 1; j >= 0; j--) {
      if (!Double.isNaN(reading[j])) {
        errors[j] = reading[j] - belief.mean[j];
        variances[j] = Math.max(0, belief.variance(j)) + noise[j];
        belief.observe(j, reading[j], noise[j]);
      }
    }
  }

  /**
   * Moves until the step from the point meets the readings, or stops coming closer to them. The
   * first move heeds only the readings for which a straight line holds over a long way.
   */
  private void movePoint(Row row, FilterState after) {
    double lastMiss = Double.POSITIVE_INFINITY;
    for (int move = 0; move < MOST_MOVES; move++) {
      double miss = 0;
      for (int j = 0; j < errors.length; j++) {
        double left = row.reading()[j] - linear.next()[j];
        double allowed =
            row.noise()[j]
                + after.surprise.modelError[j]
                + leap[j]
                + Math.pow(linear.error()[j], 2);
        miss += Double.isNaN(left) ? 0 : left * left / allowed;
        heeded[j] = move > 0 || model.followsDirectly(j) ? row.reading()[j] : Double.NaN;
      }
      if (!(miss > CLOSE_ENOUGH && (move < 2 || miss < 0.7 * lastMiss))) {
        return;
      }
      lastMiss = miss;
      correct(heeded, row.noise(), after.belief);
      smooth(row.noise(), after.belief);
      predict(row, after);
    }
  }

  /** The likeliest start lies P Jᵀ R⁻¹ times what is left of the errors from the believed one. */
  private void smooth(double[] noise, Gaussian corrected) {
    Arrays.fill(pull, 0);
    for (int j = 0; j < errors.length; j++) {
      if (!Double.isNaN(heeded[j])) {
        Rows.addScaled(pull, 0, (heeded[j] - corrected.mean[j]) / noise[j], linear.jacobian()[j]);
      }
    }
    for (int k = 0; k < pull.length; k++) {
      linear.point()[k] = start.mean[k] + Rows.dot(start.covariance[k], pull);
    }
  }
}
