package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.POW;
import static gcas.predictor.tracking.Variables.STATES;

import gcas.predictor.kalman.Gaussian;
import gcas.predictor.monitor.NoiseEstimator;
import gcas.predictor.monitor.RowClock;
import java.util.Arrays;

/** What a log's channels are like: which of them it has, and how noisy each is. */
final class LoggedStates {
  // What each state usually is, and how far from that it may be.
  private static final double[] USUAL = {
    400, 0.04, 0, 0, 0.04, 0, 0, 0, 0, 0, 0, 5000, 20, 0, 0, 0
  };
  private static final double[] RANGE = {
    300, 0.1, 0.03, 0.7, 0.4, 2, 0.5, 0.2, 0.1, 1000, 1000, 5000, 20, 0.5, 0.1, 0.1
  };

  private static final int[] HELD = {
    Variables.VT,
    Variables.ALPHA,
    Variables.BETA,
    Variables.PHI,
    Variables.THETA,
    Variables.P,
    Variables.Q,
    Variables.R
  };

  private final RowClock clock;
  private final NoiseEstimator[] noise = new NoiseEstimator[STATES];
  private final boolean[] everRead = new boolean[STATES];
  private final double[] last = new double[STATES];
  private final double[] smallestChange = new double[STATES];
  private final boolean[] hasStoodStill = new boolean[STATES];

  LoggedStates(RowClock clock) {
    this.clock = clock;
    Arrays.setAll(noise, j -> new NoiseEstimator());
    Arrays.fill(last, Double.NaN);
    Arrays.fill(smallestChange, Double.POSITIVE_INFINITY);
  }

  /** Whether a row is the first to read some state. */
  boolean widenedBy(double[] reading) {
    for (int j = 0; j < STATES; j++) {
      if (!everRead[j] && !Double.isNaN(reading[j])) {
        return true;
      }
    }
    return false;
  }

  /** Takes the row that the clock has just timed. */
  void add(double[] reading) {
    for (int j = 0; j < STATES; j++) {
      noise[j].add(clock.step(), reading[j]);
      if (!Double.isNaN(reading[j])) {
        double change = Math.abs(reading[j] - last[j]);
        hasStoodStill[j] |= change == 0;
        smallestChange[j] = change > 0 && change < smallestChange[j] ? change : smallestChange[j];
        last[j] = reading[j];
        everRead[j] = true;
      }
    }
  }

  boolean has(int state) {
    return everRead[state];
  }

  boolean has(int... states) {
    return Arrays.stream(states).allMatch(this::has);
  }

  /** Whether a drive can show in the log. A command shows only in its own state. */
  boolean follows(Drive drive) {
    return drive.isAirframe() || everRead[drive.state];
  }

  double stepError() {
    return clock.stepError();
  }

  /** The best estimate of a sensor's noise variance, given whether the F-16's forces are exact. */
  double variance(int state, boolean exact) {
    double resolution = Variables.resolution(state);
    double variance = noise[state].variance();
    if (!Double.isFinite(variance)) {
      variance = resolution * resolution;
    }
    // Rounding errs to one side for many rows at a time, so it counts for more than its variance.
    double rounding = Double.isInfinite(smallestChange[state]) ? 0 : smallestChange[state];
    if (hasStoodStill[state] && rounding < Tuning.COARSEST_ROUNDING * resolution) {
      variance = Math.max(variance, rounding * rounding / 2);
    }
    double floor = (exact ? Tuning.EXACT_FLOORS[state] : Tuning.NOISE_FLOOR) * resolution;
    return Math.max(variance, floor * floor);
  }

  /** The variances for the filter: larger while they rest on few rows, lest noise raise alarms. */
  double[] cautiousVariances(double[] estimates) {
    double[] variances = new double[STATES];
    for (int j = 0; j < STATES; j++) {
      double doubt =
          Math.min(Tuning.MOST_NOISE_DOUBT, Tuning.ROWS_TO_TRUST_NOISE / noise[j].count());
      variances[j] = estimates[j] * (1 + doubt + doubt * doubt);
    }
    return variances;
  }

  /** Starts a belief's states from a row. Unless {@code afresh}, unread ones keep their means. */
  void resetStates(Gaussian belief, double[] reading, boolean afresh) {
    for (int j = 0; j < STATES; j++) {
      if (!Double.isNaN(reading[j])) {
        belief.reset(
            j, reading[j], 30 * Math.max(Variables.resolution(j), Math.sqrt(variance(j, false))));
      } else {
        double guess = !afresh ? belief.mean(j) : everRead[j] ? last[j] : USUAL[j];
        belief.reset(j, guess, j < POW || everRead[j] ? RANGE[j] : 0);
      }
    }
  }

  /** Keeps the states that the log says nothing of from wandering off. */
  void holdUnread(Gaussian belief, double step) {
    for (int j : HELD) {
      if (!everRead[j]) {
        belief.observe(j, USUAL[j], RANGE[j] * RANGE[j] * Tuning.HOLD_SECONDS / step);
      }
    }
  }
}
