package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.PHI;
import static gcas.predictor.tracking.Variables.PSI;
import static gcas.predictor.tracking.Variables.THETA;

import gcas.model.Angles;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.Readings;
import java.util.List;
import java.util.Optional;

/**
 * Makes a log's attitude one that never jumps. A log may wrap its angles, and it may keep pitch
 * within ±90° by turning bank and heading half a turn as the nose passes the vertical.
 */
public final class ContinuousAttitude {
  /** Only with the nose this near the vertical can a log have turned over its angles. */
  private static final double NEAR_VERTICAL_COSINE = 0.5;

  // Bank, pitch and heading: as last unwrapped, and the whole turns that were added.
  private final double[] last = {Double.NaN, Double.NaN, Double.NaN};
  private final double[] turns = new double[3];
  private boolean flipped;

  /** A monitor that is shown unwrapped angles, and answers in the log's own. */
  public static Monitor unwrapping(Monitor monitor) {
    ContinuousAttitude attitude = new ContinuousAttitude();
    return new Monitor() {
      @Override
      public List<String> states() {
        return monitor.states();
      }

      @Override
      public Optional<Prediction> observe(double seconds, double[] row) {
        double[] reading = Readings.checkedCopy(row, states().size());
        attitude.unwrap(reading);
        return monitor.observe(seconds, reading).map(attitude::asLogged);
      }
    };
  }

  /** Overwrites the angles in the next row of states. */
  public void unwrap(double[] row) {
    double half = flipped ? Math.PI : 0;
    flipped ^=
        hasTurned(last[0], row[PHI] + half)
            && hasTurned(last[2], row[PSI] + half)
            && Math.abs(Math.cos(row[THETA])) < NEAR_VERTICAL_COSINE;
    if (flipped) {
      flip(row, Math.PI);
    }
    for (int k = 0; k < last.length; k++) {
      if (!Double.isNaN(row[PHI + k])) {
        turns[k] = Double.isNaN(last[k]) ? 0 : Math.rint((last[k] - row[PHI + k]) / (2 * Math.PI));
        row[PHI + k] += 2 * Math.PI * turns[k];
        last[k] = row[PHI + k];
      }
    }
  }

  /** Puts the angles of a prediction for that row back as the log has them. */
  public Prediction asLogged(Prediction made) {
    for (double[] state : List.of(made.state(), made.low(), made.high(), made.prior())) {
      for (int k = 0; k < turns.length; k++) {
        state[PHI + k] -= 2 * Math.PI * turns[k];
      }
      if (flipped) {
        flip(state, -Math.PI);
      }
    }
    double low = Math.min(made.low()[THETA], made.high()[THETA]);
    made.high()[THETA] = Math.max(made.low()[THETA], made.high()[THETA]);
    made.low()[THETA] = low;
    return made;
  }

  private static boolean hasTurned(double from, double to) {
    return Math.abs(Angles.wrap(to - from)) > Math.PI / 2;
  }

  private static void flip(double[] state, double halfTurn) {
    state[PHI] += halfTurn;
    state[THETA] = Math.PI - state[THETA];
    state[PSI] += halfTurn;
  }
}
