package gcas.predictor.monitor;

import java.util.Optional;

/** A way to predict each row from the one before. {@link SpikeMonitor} makes a monitor of it. */
public interface OneStepLearner {
  /**
   * Overwrites {@code prior} and {@code next} with what the prior alone, and the learner, expect
   * some seconds after a state.
   *
   * @return in proportion to the variance of the learner's error; 1 if it cannot tell
   */
  double predict(double[] state, double seconds, double[] prior, double[] next);

  /** Takes the state that followed the one last given to {@link #predict}, one usual step later. */
  void learn(double[] next);

  /**
   * Takes, in the place of {@link #learn}, a state that holes in the log make unfit to learn from.
   *
   * @param next NaN where it or the state before it is only a guess
   * @param steps how many usual steps later it came
   */
  default void pass(double[] next, int steps) {}

  /** Hears that an alarm was raised, just before it learns from the alarming row. */
  void alarmed();

  /** The least error in a state that can be of interest, in its own units. */
  double resolution(int state);

  /** Whether a state may be noise about a level that shifts, as an aircraft's states are not. */
  default boolean mayShift(int state) {
    return false;
  }

  /**
   * The altitude one second after a state, if there is such a thing.
   *
   * @param step the log's usual step in seconds
   * @param variances the variance of each state's one-step error
   */
  Optional<Forecast> forecast(double[] state, double step, double[] variances);
}
