package gcas.predictor.kalman;

import java.util.Arrays;

/** All that a filter holds after one row, so that it can go back to that row and try again. */
final class FilterState {
  final Gaussian belief;
  final Surprise surprise;

  /** What was expected of each measured variable before the row was seen, and its variance. */
  final double[] expected;

  final double[] expectedVariance;

  /** The variance of a leap that each measured variable makes in the next step alone. */
  final double[] leap;

  /** Twice the negative log-likelihood so far, less a constant, plus each change's rarity. */
  double cost;

  /** Rows since a change was last assumed. */
  int age;

  FilterState(ProcessModel model) {
    belief = new Gaussian(model.size());
    surprise = new Surprise(model.measured());
    leap = new double[model.measured()];
    expected = new double[model.measured()];
    expectedVariance = new double[model.measured()];
  }

  /** Takes from another estimate all that the next step reads, with no leap. */
  void set(FilterState other) {
    belief.set(other.belief);
    surprise.set(other.surprise);
    Arrays.fill(leap, 0);
    cost = other.cost;
    age = other.age;
  }
}
