package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.ALPHA;
import static gcas.predictor.tracking.Variables.BETA;
import static gcas.predictor.tracking.Variables.INT_NYR;
import static gcas.predictor.tracking.Variables.INT_NZ;
import static gcas.predictor.tracking.Variables.INT_PS;
import static gcas.predictor.tracking.Variables.P;
import static gcas.predictor.tracking.Variables.PHI;
import static gcas.predictor.tracking.Variables.POW;
import static gcas.predictor.tracking.Variables.PSI;
import static gcas.predictor.tracking.Variables.Q;
import static gcas.predictor.tracking.Variables.R;
import static gcas.predictor.tracking.Variables.THETA;
import static gcas.predictor.tracking.Variables.VT;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/**
 * What moves a state beyond the prior: a force, a moment or a command. Its value is added to the
 * state's rate, and has that rate's unit. The sizes are rough ones, meant to span light aircraft,
 * airliners and fighters.
 */
@SuppressWarnings("ImmutableEnumChecker") // The inputs are never written.
enum Drive {
  DRAG(VT, 4, 0.05, 0.003, on(ALPHA, 0, 100), on(VT, 0, 0.05)),
  LIFT(ALPHA, 0.04, 2e-4, 5e-5, on(ALPHA, -1, 1), on(Q, 0, 0.1), on(VT, 0, 3e-4)),
  SIDE_FORCE(BETA, 0.008, 1e-4, 5e-5, on(BETA, -0.2, 0.3), on(P, 0, 0.02), on(R, 0, 0.05)),
  ROLL(P, 2, 1e-3, 2e-3, on(P, -3, 4), on(BETA, -10, 15), on(R, 0, 2)),
  PITCH(Q, 1, 5e-4, 5e-4, on(Q, -2.5, 4), on(ALPHA, -4, 8), on(VT, 0, 5e-4)),
  YAW(R, 0.2, 2.5e-4, 5e-4, on(R, -1, 2), on(BETA, 3, 5), on(P, 0, 0.3)),
  ENGINE(POW, 30, 2, 0),
  NZ_COMMAND(INT_NZ, 5, 0.05, 0, on(THETA, 0, 3), on(ALPHA, 0, 10), on(Q, 0, 1)),
  PS_COMMAND(INT_PS, 0.6, 0.03, 0, on(PHI, 0, 3), on(P, 0, 1.5), on(PSI, 0, 1)),
  NYR_COMMAND(INT_NYR, 0.5, 0.01, 0);

  /**
   * A state on which a drive depends.
   *
   * @param usual the slope to start from where the F-16 gives none: any flyable aircraft is stable
   * @param deviation how far off that may be
   */
  record Input(int state, double usual, double deviation) {}

  static final Drive[] ALL = values();
  static final Set<Drive> FORCES = EnumSet.range(DRAG, SIDE_FORCE);
  static final Set<Drive> MOMENTS = EnumSet.range(ROLL, YAW);
  static final Set<Drive> AIRFRAME = EnumSet.range(DRAG, YAW);
  static final Set<Drive> CLOSED_LOOP = EnumSet.complementOf(EnumSet.of(ENGINE));

  /** The most inputs that a drive has. */
  static final int INPUTS = 3;

  final int state;

  /** How far it leaps at a brisk move of the controls. */
  final double leap;

  /** How far it wanders in a second at the least; and while the F-16's equations are exact. */
  final double wander;

  final double exactWander;

  final Input[] inputs;

  Drive(int state, double leap, double wander, double exactWander, Input... inputs) {
    this.state = state;
    this.leap = leap;
    this.wander = wander;
    this.exactWander = exactWander;
    this.inputs = inputs;
  }

  private static Input on(int state, double usual, double deviation) {
    return new Input(state, usual, deviation);
  }

  String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  int variable() {
    return Variables.STATES + ordinal();
  }

  /** Whether it is a force or a moment, and no command. */
  boolean isAirframe() {
    return state < POW;
  }

  boolean isForce() {
    return state < PHI;
  }

  /**
   * How widely it ranges over a flight. A force carries the weight, so ranges far beyond a leap.
   */
  double range() {
    return leap * (isForce() ? 15 : 3.5);
  }
}
