package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.ALPHA;
import static gcas.predictor.tracking.Variables.ALT;
import static gcas.predictor.tracking.Variables.BETA;
import static gcas.predictor.tracking.Variables.CG_SHIFT;
import static gcas.predictor.tracking.Variables.ELEVATOR_LOSS;
import static gcas.predictor.tracking.Variables.GRAVITY;
import static gcas.predictor.tracking.Variables.PHI;
import static gcas.predictor.tracking.Variables.PN;
import static gcas.predictor.tracking.Variables.PSI;
import static gcas.predictor.tracking.Variables.STATES;
import static gcas.predictor.tracking.Variables.THETA;
import static gcas.predictor.tracking.Variables.THRUST_LOSS;
import static gcas.predictor.tracking.Variables.VT;
import static gcas.predictor.tracking.Variables.WIND;

import gcas.autopilot.Ticks;
import gcas.predictor.kalman.Change;
import gcas.predictor.kalman.FilterState;
import gcas.predictor.kalman.Gaussian;
import gcas.predictor.kalman.ProcessModel;
import gcas.predictor.kalman.Row;
import java.util.List;

/**
 * A flight as the filter sees it. Three kinds of noise allow for what the model misses, and each
 * finds its own level: drives wander, gusts jolt the air data, and the attitude and position slip
 * against their rates, as they do when sensors lag or times are rounded.
 */
final class FlightProcess implements ProcessModel<Knowledge> {

  static final int[] SLIPPING = {PHI, THETA, PSI, PN, PN + 1, ALT};
  private static final int[][] JOLTED = {
    {VT, WIND, WIND + 1, WIND + 2},
    {ALPHA, WIND, WIND + 1, WIND + 2},
    {BETA, WIND, WIND + 1, WIND + 2}
  };

  final Lineariser lineariser;
  private final NominalF16 f16;
  private final double gusts;
  private final LoggedStates channels;

  FlightProcess(NominalF16 f16, double gusts, LoggedStates channels) {
    this.f16 = f16;
    this.gusts = gusts;
    this.channels = channels;
    lineariser = new Lineariser(f16);
  }

  /** Sets a state to what is believed of any aircraft, but for its 16 states and its drives. */
  void forget(FilterState state) {
    for (int v = 0; v < Variables.COUNT; v++) {
      state.belief.reset(v, 0, 0);
      state.levels[v] = 0;
    }
    state.belief.reset(GRAVITY, f16.aircraft().gravity(), Tuning.GRAVITY_FT_S2);
    state.belief.reset(WIND, 0, Tuning.LEVEL_WIND_FT_S);
    state.belief.reset(WIND + 1, 0, Tuning.LEVEL_WIND_FT_S);
    state.belief.reset(WIND + 2, 0, Tuning.VERTICAL_WIND_FT_S);
    state.levels[WIND] = gusts;
  }

  /** Forgets the drives, and where the actuators stand. */
  void loosen(Gaussian belief, Knowledge known) {
    for (Drive drive : Drive.ALL) {
      if (channels.follows(drive) && !known.exact().contains(drive)) {
        belief.reset(drive.variable(), belief.mean(drive.variable()), drive.range());
      }
    }
    for (int v = Variables.SURFACES; v < ELEVATOR_LOSS; v++) {
      belief.reset(
          v, 0, known.hasInnerLoop() && f16.actuators().isPresent() ? Tuning.DEFLECTION_DEG : 0);
    }
  }

  @Override
  public void predict(FilterState state, Row<Knowledge> row) {
    Gaussian belief = state.belief;
    double step = row.step();
    // Noise comes all through a step, so half of it is added before the step and half after.
    double[][] axes = windAxes(belief);
    addGusts(belief, axes, state.levels[WIND] * step / 2);
    addNoise(state, row.given(), step / 2);
    lineariser.step(belief, row.given(), step);
    addNoise(state, row.given(), step / 2);
    addGusts(belief, axes, state.levels[WIND] * step / 2);
    double gustAngle = state.levels[WIND] * step / (belief.mean(VT) * belief.mean(VT));
    for (int k = 0; k < Tuning.BUFFET.length; k++) {
      belief.widen(k, gustAngle * Math.pow(Tuning.BUFFET[k] * step, 2));
    }
    // Near the vertical, bank and heading can swing half a turn within a step.
    double swing =
        Math.min(1, Math.pow(step * belief.mean(Variables.Q) / Math.cos(belief.mean(THETA)), 2));
    belief.widen(PHI, swing * swing * swing);
    belief.widen(PSI, swing * swing * swing);
    for (int v = 0; v < STATES; v++) {
      // The integrator errs where a rate changes fast, above all as a surface meets its stop.
      double share = lineariser.kinked ? Tuning.STOP_SHARE : Tuning.KINK_SHARE;
      double error = share * step * (lineariser.endRates[v] - lineariser.startRates[v]);
      double timing = lineariser.endRates[v] * channels.stepError();
      belief.widen(v, error * error + timing * timing);
      if (v == Variables.P) {
        // Whatever rolls the aircraft yaws it a little.
        belief.widen(Variables.R, error * error / 100);
      }
    }
    if (row.given().hasInnerLoop()) {
      // The loop is quick enough to answer to how a command moves within a step, which is not
      // known.
      double within = step * Math.pow(step * Ticks.PER_SECOND, 2);
      double rolling =
          within
              * wandering(state, row.given(), Drive.PS_COMMAND)
              * Tuning.ROLL_SHAPE
              * Tuning.ROLL_SHAPE;
      belief.widen(Variables.P, rolling);
      belief.widen(Variables.R, rolling / 10);
      belief.widen(
          Variables.Q,
          within
              * wandering(state, row.given(), Drive.NZ_COMMAND)
              * Tuning.PITCH_SHAPE
              * Tuning.PITCH_SHAPE);
    }
  }

  private void addNoise(FilterState state, Knowledge known, double seconds) {
    Gaussian belief = state.belief;
    for (Drive drive : Drive.ALL) {
      if (channels.follows(drive)) {
        belief.widen(drive.variable(), wandering(state, known, drive) * seconds);
      }
    }
    for (int v : SLIPPING) {
      belief.widen(v, state.levels[v] * seconds);
    }
    for (int v = ELEVATOR_LOSS; v <= CG_SHIFT; v++) {
      double scale = v == CG_SHIFT ? 0.01 : 1;
      belief.widen(v, belief.variance(v) > 0 ? scale * Tuning.DAMAGE_WANDER * seconds : 0);
    }
  }

  /** The variance that a drive gains in a second. */
  static double wandering(FilterState state, Knowledge known, Drive drive) {
    return state.levels[drive.variable()] + known.doubt()[drive.ordinal()];
  }

  /** A gust changes the air data and the wind together, and leaves the ground speed as it is. */
  private static void addGusts(Gaussian belief, double[][] axes, double variance) {
    for (int k = 0; k < JOLTED.length; k++) {
      double own = k == 0 ? 1 : 1 / belief.mean(VT);
      belief.widen(JOLTED[k], new double[] {-own, axes[k][0], axes[k][1], axes[k][2]}, variance);
    }
  }

  /** Where the velocity moves as vt, alpha and beta grow: each as north, east and up. */
  private static double[][] windAxes(Gaussian belief) {
    double sinA = Math.sin(belief.mean(ALPHA));
    double cosA = Math.cos(belief.mean(ALPHA));
    double sinR = Math.sin(belief.mean(PHI));
    double cosR = Math.cos(belief.mean(PHI));
    double sinP = Math.sin(belief.mean(THETA));
    double cosP = Math.cos(belief.mean(THETA));
    double sinH = Math.sin(belief.mean(PSI));
    double cosH = Math.cos(belief.mean(PSI));
    double[][] axes = {{cosA, 0, sinA}, {-sinA, 0, cosA}, {0, 1, 0}};
    for (double[] axis : axes) {
      double right = axis[1] * cosR - axis[2] * sinR;
      double down = axis[1] * sinR + axis[2] * cosR;
      double forward = axis[0] * cosP + down * sinP;
      axis[2] = axis[0] * sinP - down * cosP;
      axis[0] = forward * cosH - right * sinH;
      axis[1] = forward * sinH + right * cosH;
    }
    return axes;
  }

  @Override
  public void settle(FilterState state, Row<Knowledge> row) {
    double step = Math.min(row.step(), 0.1);
    double memory = Math.exp(-row.step() / Tuning.TREND_SECONDS);
    double gain = Math.sqrt(1 - memory * memory);
    for (Drive drive : Drive.ALL) {
      int v = drive.variable();
      // Corrections that keep to one side show that a drive moves faster than its level allows.
      state.trends[v] = memory * state.trends[v] + gain * state.corrections[v];
      double excess =
          Math.min(state.trends[v] * state.trends[v], Tuning.HIGHEST_SQUARE) - Tuning.USUAL_TREND;
      double least =
          drive.wander
              * (drive.isForce() ? Math.max(1, Tuning.SLOW_FT_S / state.belief.mean(VT)) : 1);
      state.levels[v] =
          row.given().exact().contains(drive)
              ? drive.exactWander * drive.exactWander
              : adapted(
                  state.levels[v],
                  Tuning.DRIVE_PACE * step * excess,
                  least * least,
                  100 * drive.leap * drive.leap);
    }
    for (int v : SLIPPING) {
      double least = 1e-3 * row.noise()[v];
      state.levels[v] =
          adapted(
              state.levels[v],
              Tuning.ERROR_PACE * step * excess(state, v),
              least,
              Double.MAX_VALUE);
    }
    double gusty = excess(state, VT) + excess(state, ALPHA) + excess(state, BETA);
    state.levels[WIND] =
        adapted(
            state.levels[WIND],
            Tuning.ERROR_PACE * step * gusty / 3,
            Math.max(gusts / 2, Tuning.LEAST_GUSTS),
            1e4);
    channels.holdUnread(state.belief, row.step());
    constrain(state.belief);
  }

  private static double excess(FilterState state, int v) {
    return Math.min(state.errors[v] * state.errors[v], Tuning.HIGHEST_SQUARE) - Tuning.USUAL_ERROR;
  }

  private static double adapted(double level, double change, double least, double most) {
    double factor = change > 0 ? 1 + change : 1 / (1 - change);
    return Math.min(most, Math.max(least, level * factor));
  }

  private static void constrain(Gaussian belief) {
    // In level flight only gravity less lift is known, so neither may be moved alone.
    belief.confine(GRAVITY, 0, 100);
    belief.clamp(VT, FreeFall.SLOWEST_FT_S, 1e4);
    belief.clamp(BETA, -1.4, 1.4);
    for (int loss = ELEVATOR_LOSS; loss <= THRUST_LOSS; loss++) {
      belief.clamp(loss, -1, 1.2);
    }
    belief.clamp(CG_SHIFT, -0.3, 0.3);
  }

  @Override
  public List<Change> changes(FilterState surprised, Row<Knowledge> row, double seconds) {
    return new Explanations(surprised, row, seconds, channels).all();
  }
}
