package gcas.autopilot.avoidance;

import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.Corridor.Allowance;

/** What comes before a predicted escape. */
enum Lead {
  NONE(0),
  /** The aircraft goes on as it is for a tick. */
  A_TICK(Ticks.LENGTH_SECONDS),
  /**
   * It goes on as it is for a little less than the time that makes a trigger a nuisance. This asks
   * how much time there really is, so the corridor allows only for the sensors and the gusts.
   */
  A_WHILE(0.85 * Trigger.NUISANCE_SECONDS),
  /** It levels off, and flies on for the quiet time. */
  LEVEL_FLIGHT(0),
  /**
   * It rolls out of a turn, and flies level for several quiet times. Were the turn given up as soon
   * as the slope allows, the aircraft would be left skimming along it.
   */
  ROLL_OUT(0);

  private static final double QUIET_TIMES_AFTER_A_TURN = 4;

  /** To each side at the start: half the span, and some to spare. */
  private static final double LEAST_RADIUS_FT = 50;

  final double heldSeconds;

  Lead(double heldSeconds) {
    this.heldSeconds = heldSeconds;
  }

  boolean levelsOff() {
    return this == LEVEL_FLIGHT || this == ROLL_OUT;
  }

  /** How long it flies on once it is level. */
  double levelSeconds(AutoGcas.Settings settings) {
    return (this == ROLL_OUT ? QUIET_TIMES_AFTER_A_TURN : 1) * settings.quietSeconds();
  }

  Allowance allowance(AutoGcas.Settings settings) {
    return this == A_WHILE
        ? new Allowance(0, 0)
        : new Allowance(LEAST_RADIUS_FT, settings.spread());
  }
}
