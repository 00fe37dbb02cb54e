package gcas.autopilot.avoidance;

/**
 * When each phase of a recovery is over, in flight and in a prediction alike. A margin is positive
 * when its condition holds, and counts in the errors that a campaign might make in it.
 */
final class Phases {
  static final double SHORTEST_RECOVERY_SECONDS = 1;

  /** A dynamic pressure with speed in hand, lb/ft²: about 190 knots indicated. */
  static final double FLYING_PRESSURE = 120;

  private static final double SINE_ERROR = 2e-4;
  private static final double NZ_ERROR = 3e-3;

  private Phases() {}

  /**
   * Going up and not inverted, given the upward parts of the unit velocity and of the unit lift.
   */
  static double climbing(double climb, double liftUp) {
    return Math.min(climb - RecoveryLaw.LEVEL_CLIMB / 2, liftUp) / SINE_ERROR;
  }

  /** Between level and a climb of two degrees, and near one g. */
  static double level(double climb, double nz) {
    double path = RecoveryLaw.LEVEL_CLIMB - Math.abs(climb - RecoveryLaw.LEVEL_CLIMB);
    return Math.min(path / SINE_ERROR, (0.3 - Math.abs(nz)) / NZ_ERROR);
  }
}
