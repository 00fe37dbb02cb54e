package gcas.proof.sets;

/**
 * A differential equation {@code x' = f(Tx, inputs)}. The readings Tx are the combinations of
 * states that the rates depend on. Each is bounded by itself, so a sum whose terms nearly cancel,
 * such as a feedback law, should be a reading.
 */
public interface SetDynamics {
  /** The rows of T, each with a weight for every state. */
  double[][] readings();

  /**
   * Overwrites {@code rates} with the rate of each state.
   *
   * @throws NotEnclosed if the readings cover a singularity
   */
  void rates(AffineForm[] readings, AffineForm[] inputs, AffineForm[] rates);

  /**
   * Whether the last evaluation swept so far across a corner that a shorter step would pay.
   *
   * @param time the symbol that runs from -1 to 1 through the step
   */
  default boolean sweptACorner(int time) {
    return false;
  }
}
