package gcas.predictor.kalman;

import java.util.Arrays;

/** All that a filter holds after one row, so that it can go back to that row and try again. */
public final class FilterState {
  /** The cumulative sums (Page, 1954) count only what a correction exceeds this by. */
  private static final double ALLOWANCE = 0.5;

  public final Gaussian belief;

  /** The model's to use: the variance that each variable gains in a second. */
  public final double[] levels;

  /** The model's to use: an average of each variable's recent corrections. */
  public final double[] trends;

  /** What was expected of each variable before the row was seen, and its variance. */
  public final double[] expected;

  public final double[] expectedVariance;

  /** Each reading's error in deviations, given the readings taken in before it. */
  public final double[] errors;

  /**
   * How far the row moved each variable, in deviations. While the model is right these are white
   * noise, and after a variable has leapt they gather the evidence of every sensor on it.
   */
  public final double[] corrections;

  /** Twice the negative log-likelihood so far, less a constant, plus each change's rarity. */
  double cost;

  // For each variable, upwards and then downwards: a cumulative sum, and the rows that it spans.
  private final double[] sums;
  private final int[] runs;

  FilterState(int measured, int size) {
    belief = new Gaussian(size);
    levels = new double[size];
    trends = new double[size];
    expected = new double[size];
    expectedVariance = new double[size];
    errors = new double[measured];
    corrections = new double[size];
    sums = new double[2 * size];
    runs = new int[2 * size];
  }

  /** Takes from another state all that the next step reads. */
  void set(FilterState other) {
    belief.set(other.belief);
    System.arraycopy(other.levels, 0, levels, 0, levels.length);
    System.arraycopy(other.trends, 0, trends, 0, trends.length);
    System.arraycopy(other.sums, 0, sums, 0, sums.length);
    System.arraycopy(other.runs, 0, runs, 0, runs.length);
    cost = other.cost;
  }

  /** Takes a row's readings into the predicted belief. */
  void correct(Row<?> row, double[][] scratch) {
    for (int v = 0; v < expected.length; v++) {
      expected[v] = belief.mean[v];
      expectedVariance[v] = belief.variance(v);
    }
    cost += belief.observeAll(row.reading(), row.noise(), errors, scratch);
    for (int v = 0; v < expected.length; v++) {
      double explained = expectedVariance[v] - belief.variance(v);
      corrections[v] =
          explained > 1e-9 * expectedVariance[v]
              ? (belief.mean[v] - expected[v]) / Math.sqrt(explained)
              : 0;
      accumulate(2 * v, corrections[v]);
      accumulate(2 * v + 1, -corrections[v]);
    }
  }

  private void accumulate(int side, double correction) {
    double sum = sums[side] + correction - ALLOWANCE;
    sums[side] = sum > 0 ? sum : 0;
    runs[side] = sum > 0 ? runs[side] + 1 : 0;
  }

  /** Forgets the corrections so far, which a change has explained. */
  void forgetDrift() {
    Arrays.fill(sums, 0);
    Arrays.fill(runs, 0);
    Arrays.fill(trends, 0);
  }

  /** How far a variable's last run of corrections has leant to one side, in deviations. */
  public double drift(int variable) {
    int side = side(variable);
    return runs[side] == 0 ? 0 : (sums[side] + ALLOWANCE * runs[side]) / Math.sqrt(runs[side]);
  }

  /** The rows in that run. */
  int run(int variable) {
    return runs[side(variable)];
  }

  private int side(int variable) {
    return sums[2 * variable] > sums[2 * variable + 1] ? 2 * variable : 2 * variable + 1;
  }
}
