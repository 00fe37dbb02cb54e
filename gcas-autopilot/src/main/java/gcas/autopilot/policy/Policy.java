package gcas.autopilot.policy;

/**
 * A controller that turns observations into commands, for many aircraft in one call. A {@link
 * WiredPolicy} says what the columns are.
 *
 * <p>A row's commands must depend on that row's observations alone. Rows come from any flights, at
 * any times and in any order, and a flight may be flown more than once. Several threads may call at
 * the same time.
 */
@FunctionalInterface
public interface Policy {
  /**
   * Overwrites the commands. Both arrays hold one row after another, and may be longer than needed.
   *
   * @param rows how many aircraft there are, at least 1
   */
  void act(int rows, double[] observations, double[] commands);

  /**
   * How many flights a campaign's thread should keep in the air, where each call is costly. At 0,
   * as many as suit the simulation.
   */
  default int preferredRows() {
    return 0;
  }
}
