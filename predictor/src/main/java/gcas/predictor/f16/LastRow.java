package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.STATES;

import gcas.model.StateVariable;
import gcas.predictor.kalman.Gaussian;

/** A log's last row, with an estimate or a guess in the place of each missing reading. */
final class LastRow {
  // A guess at each state that has never been read, and how far off it may be.
  private static final double[] GUESS = {550, 0.04, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5000, 9, 0, 0, 0};
  private static final double[] GUESS_DEVIATION = {
    200, 0.1, 0.03, 1, 0.5, 2, 0.5, 0.2, 0.1, 1000, 1000, 5000, 20, 0.5, 0.1, 0.1
  };

  private final double[] states = GUESS.clone();
  private final boolean[] everRead = new boolean[STATES];

  /** Moves on to a row, in which a missing reading is NaN. */
  void take(double[] reading, double[] estimate) {
    for (int j = 0; j < STATES; j++) {
      everRead[j] |= !Double.isNaN(reading[j]);
      states[j] = Double.isNaN(reading[j]) ? estimate[j] : reading[j];
    }
  }

  /** Do not change them. */
  double[] states() {
    return states;
  }

  boolean wasEverRead(int state) {
    return everRead[state];
  }

  /** A copy, by state. */
  boolean[] everRead() {
    return everRead.clone();
  }

  /** Whether the next row is the first to read one of the aircraft's own states. */
  boolean hasNewState(double[] reading) {
    for (int j = 0; j < StateVariable.COUNT; j++) {
      if (!everRead[j] && !Double.isNaN(reading[j])) {
        return true;
      }
    }
    return false;
  }

  /**
   * Starts a belief's states from the next row. Unless {@code afresh}, unread ones keep their
   * means.
   */
  void resetStates(Gaussian belief, double[] reading, boolean afresh) {
    for (int j = 0; j < STATES; j++) {
      if (!Double.isNaN(reading[j])) {
        belief.reset(j, reading[j], 30 * Variables.resolution(j));
      } else {
        double estimate = everRead[j] ? states[j] : GUESS[j];
        belief.reset(j, afresh ? estimate : belief.mean(j), GUESS_DEVIATION[j]);
      }
    }
  }
}
