package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.AILERON_LOSS;
import static gcas.predictor.f16.Variables.CG_SHIFT;
import static gcas.predictor.f16.Variables.ELEVATOR_LOSS;
import static gcas.predictor.f16.Variables.FIRST_SLOPE;
import static gcas.predictor.f16.Variables.GRAVITY;
import static gcas.predictor.f16.Variables.INT_NYR;
import static gcas.predictor.f16.Variables.INT_NZ;
import static gcas.predictor.f16.Variables.INT_PS;
import static gcas.predictor.f16.Variables.MOVING;
import static gcas.predictor.f16.Variables.NYR_COMMAND;
import static gcas.predictor.f16.Variables.NZ_COMMAND;
import static gcas.predictor.f16.Variables.P;
import static gcas.predictor.f16.Variables.POW;
import static gcas.predictor.f16.Variables.PS_COMMAND;
import static gcas.predictor.f16.Variables.Q;
import static gcas.predictor.f16.Variables.R;
import static gcas.predictor.f16.Variables.RUDDER_LOSS;
import static gcas.predictor.f16.Variables.SLOPES;
import static gcas.predictor.f16.Variables.STATES;
import static gcas.predictor.f16.Variables.THROTTLE_COMMAND;
import static gcas.predictor.f16.Variables.THRUST_LOSS;

import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Surface;
import gcas.predictor.f16.Variables.Slope;
import gcas.predictor.kalman.Change;
import gcas.predictor.kalman.Gaussian;
import gcas.predictor.kalman.Linearisation;
import gcas.predictor.kalman.ProcessModel;
import gcas.predictor.kalman.Row;
import gcas.predictor.monitor.Alarm;
import java.util.List;

/**
 * The F-16 as the filter sees it: the prior's equations, with the gravity, the commands and any
 * damage unknown. A change is either a new set of commands or new damage.
 */
final class F16Process implements ProcessModel {
  static final String COMMAND = Alarm.COMMAND;

  /** Slopes learned through unread integrators miss about this share of a command's change. */
  private static final double SLOPE_SHARE = 0.2;

  private static final double FAULT_RARITY = 12;

  /** How far from neutral a surface may stand. */
  private static final double DEFLECTION_DEG = 8;

  /** In deviations of what a slope might be. */
  private static final double STEEPEST = 15;

  /** How far each command may jump: nz, ps, nyr and throttle. */
  private static final double[] COMMAND_JUMPS = {5, 8, 0.2, 0.5};

  /** How far each command may wander in a second. */
  private static final double[] COMMAND_DRIFTS = {1e-4, 1e-4, 1e-5, 1e-5};

  private static final Change NEW_COMMANDS = new Change(COMMAND, 0, F16Process::loosenCommands);

  // The engine answers all demands across military power alike, so no slope leads to these.
  private static final Change FULL_THROTTLE = newCommandsAndThrottle(1);
  private static final Change CLOSED_THROTTLE = newCommandsAndThrottle(0);

  private static final List<Change> CHANGES =
      List.of(
          NEW_COMMANDS,
          FULL_THROTTLE,
          CLOSED_THROTTLE,
          fault("elevator", ELEVATOR_LOSS, 0.5, FAULT_RARITY),
          fault("aileron", AILERON_LOSS, 0.5, FAULT_RARITY),
          fault("rudder", RUDDER_LOSS, 0.5, FAULT_RARITY),
          fault("thrust", THRUST_LOSS, 0.7, FAULT_RARITY),
          fault("centre_of_gravity", CG_SHIFT, 0.05, FAULT_RARITY));

  /**
   * Without the integrators, a new command can mimic what a surface's fault does at first. A fault
   * in pitch then needs more evidence, and one in roll or yaw cannot be told at all.
   */
  private static final List<Change> CHANGES_WITHOUT_INTEGRATORS =
      List.of(
          NEW_COMMANDS,
          FULL_THROTTLE,
          CLOSED_THROTTLE,
          fault("elevator", ELEVATOR_LOSS, 0.5, 3 * FAULT_RARITY),
          fault("thrust", THRUST_LOSS, 0.7, FAULT_RARITY));

  private final F16Prior prior;
  private final InnerLoopGains gains;
  private final UnreadIntegrators unread;
  private final Lineariser lineariser;

  F16Process(F16Prior prior, UnreadIntegrators unread) {
    this.unread = unread;
    this.prior = prior;
    gains = prior.gains();
    lineariser = new Lineariser(prior);
  }

  private static Change fault(String cause, int variable, double deviation, double rarity) {
    return new Change(cause, rarity, belief -> belief.widen(variable, deviation * deviation));
  }

  private static Change newCommandsAndThrottle(double throttle) {
    return new Change(
        COMMAND,
        FAULT_RARITY,
        belief -> {
          loosenCommands(belief);
          loosenCommand(
              belief, THROTTLE_COMMAND, throttle - InnerLoopGains.BENCHMARK.trimThrottle());
        });
  }

  /** Forgets the commands, and all that was learned of how they follow the states. */
  static void loosenCommands(Gaussian belief) {
    for (int command = STATES; command < MOVING; command++) {
      loosenCommand(belief, command, belief.mean(command));
    }
    // From a throttle on the power's own side of military, a slope leads to any other there.
    boolean afterburning = belief.mean(POW) >= 50;
    belief.clamp(THROTTLE_COMMAND, afterburning ? 0.7 : -1, afterburning ? 1 : 0.2);
  }

  /** Forgets one command but for a guess at it. */
  static void loosenCommand(Gaussian belief, int command, double guess) {
    belief.reset(command, guess, COMMAND_JUMPS[command - STATES]);
    for (int s = 0; s < SLOPES.size(); s++) {
      if (SLOPES.get(s).command() == command) {
        belief.reset(FIRST_SLOPE + s, 0, SLOPES.get(s).deviation());
      }
    }
  }

  /** Forgets where the actuators stand, and how the air moves unless that is to be kept. */
  static void loosenUnseen(F16Prior prior, Gaussian belief, boolean afresh) {
    for (int s = 0; prior.actuators().isPresent() && s < Surface.values().length; s++) {
      belief.reset(Variables.FIRST_SURFACE + s, 0, DEFLECTION_DEG);
    }
    if (afresh && prior.air().isPresent()) {
      MovingAir.loosen(belief);
    }
  }

  @Override
  public int measured() {
    return STATES;
  }

  @Override
  public int moving() {
    return prior.isIdeal() ? MOVING : size();
  }

  @Override
  public int size() {
    return Variables.count(prior);
  }

  /** The engine and the integrators follow the commands, whereas the surfaces meet their stops. */
  @Override
  public boolean followsDirectly(int variable) {
    return variable >= POW;
  }

  @Override
  public boolean isVague(Gaussian belief) {
    return unread.areVague(belief);
  }

  @Override
  public List<Change> changes() {
    return unread.any() ? CHANGES_WITHOUT_INTEGRATORS : CHANGES;
  }

  @Override
  public void linearise(Linearisation step, double seconds, Gaussian belief) {
    lineariser.linearise(step, seconds, belief);
    for (int v = STATES; v < MOVING; v++) {
      step.error()[v] = unread.any() ? SLOPE_SHARE * (step.next()[v] - step.point()[v]) : 0;
    }
    prior.air().ifPresent(air -> MovingAir.afterStep(air, step, seconds));
  }

  /**
   * A command that follows no straight line shows as model error in its integrator, or in the rate
   * that it drives when the integrator is not read. So that error lets the command wander.
   */
  @Override
  public void drift(Gaussian belief, double[] modelError, Row row) {
    unread.unwind(belief);
    double step = row.step();
    prior.air().ifPresent(air -> MovingAir.beforeStep(air, belief, step));
    for (int c = 0; c < COMMAND_DRIFTS.length; c++) {
      belief.widen(STATES + c, COMMAND_DRIFTS[c] * COMMAND_DRIFTS[c] * step);
    }
    double perStep = 1 / (step * step);
    belief.widen(NZ_COMMAND, perStep * integratorError(modelError, row, INT_NZ, Q, 6));
    belief.widen(PS_COMMAND, perStep * integratorError(modelError, row, INT_PS, P, 200));
    belief.widen(NYR_COMMAND, perStep * integratorError(modelError, row, INT_NYR, R, 5));
    belief.widen(THROTTLE_COMMAND, perStep * modelError[POW] / (100 * 100));
  }

  /** The effect is the rate's acceleration for a unit of the integrator, roughly. */
  private static double integratorError(
      double[] modelError, Row row, int integrator, int rate, double effect) {
    return Double.isNaN(row.reading()[integrator])
        ? modelError[rate] / Math.pow(effect * row.step(), 2)
        : modelError[integrator];
  }

  @Override
  public void constrain(Gaussian belief) {
    // Just inside its stops, the throttle still has a slope to learn from.
    belief.clamp(THROTTLE_COMMAND, 1e-5 - gains.trimThrottle(), 1 - 1e-5 - gains.trimThrottle());
    belief.clamp(GRAVITY, 0, 100);
    for (int s = 0; s < SLOPES.size(); s++) {
      Slope slope = SLOPES.get(s);
      // So steep a slope is a straight line stretched over a stop, and nothing learned with it
      // holds.
      if (Math.abs(belief.mean(FIRST_SLOPE + s)) > STEEPEST * slope.deviation()) {
        loosenCommand(belief, slope.command(), belief.mean(slope.command()));
        unread.doubt(belief);
      }
    }
    for (int loss = ELEVATOR_LOSS; loss <= THRUST_LOSS; loss++) {
      belief.clamp(loss, -1, 1.2);
    }
    belief.clamp(CG_SHIFT, -0.3, 0.3);
  }
}
