package gcas.predictor.identify;

import gcas.predictor.gp.PointBasis;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * A run's errors as a linear regression on a draft's numbers. The basis may differ from the one
 * that was run, so bases can be compared without fitting each.
 */
final class Sensitivities {
  private static final int BLOCK = 64;

  /**
   * The sums of a weighted regression.
   *
   * @param squares the upper triangle of the features' products
   */
  record Sums(double[][] squares, double[] cross, double targetSquares) {}

  private final DraftRun run;
  private final double[][] weights;
  private final double[][][] dynamics;
  private final double[][] outputSlopes;

  /** Each error counts with a weight, given by output and time. */
  Sensitivities(DraftRun run, double[][] weights) {
    this.run = run;
    this.weights = weights;
    Draft draft = run.draft();
    Stepper stepper = new Stepper(draft);
    dynamics = new double[run.points().length][][];
    boolean constant = draft.isLinear() && draft.frame.known() == null && draft.limits.isNone();
    Arrays.setAll(dynamics, t -> constant && t > 0 ? dynamics[0] : stepper.slopes(run.points()[t]));
    outputSlopes = new double[weights.length][draft.frame.states()];
    double[][] units = Rows.diagonal(Rows.filled(run.points()[0].length, 1));
    for (int o = 0; o < outputSlopes.length; o++) {
      int output = o;
      Arrays.setAll(outputSlopes[o], s -> draft.output(output, units[s]));
    }
  }

  /** The regression for a change in the numbers of the draft that was run. */
  Sums ofChange() {
    return new Pass(run.draft(), false).sums();
  }

  /** The regression for another basis's weights, whole, and a change in the other numbers. */
  Sums ofReplacement(Draft other) {
    return new Pass(other, true).sums();
  }

  /** Beside the numbers' columns runs a last one, for the effect of the weights being replaced. */
  private final class Pass {
    private final Draft draft;
    private final boolean replacing;
    private final int count;
    private final PointBasis basis;
    private final PointBasis oldBasis = new PointBasis(run.draft().basis);
    private final double[][] oldWeights;
    private final double[][] sums;
    private final double[][] rows;
    private double[][] slopes;
    private double[][] spare;
    private int pending;

    Pass(Draft draft, boolean replacing) {
      this.draft = draft;
      this.replacing = replacing;
      count = draft.numbers.length;
      basis = new PointBasis(draft.basis);
      int states = draft.frame.states();
      oldWeights = new double[states][];
      Arrays.setAll(oldWeights, run.draft()::weights);
      sums = new double[count + 1][count + 1];
      rows = new double[BLOCK][count + 1];
      slopes = new double[states][count + 1];
      spare = new double[states][count + 1];
      for (int s = 0; s < states; s++) {
        slopes[s][s] = 1;
      }
    }

    Sums sums() {
      for (int t = 0; t < dynamics.length; t++) {
        for (int o = 0; o < weights.length; o++) {
          if (Math.abs(run.errors()[o][t]) > 0) {
            takeIn(t, o);
          }
        }
        advance(t);
      }
      Rows.addOuterProducts(sums, rows, pending);
      double[][] squares = new double[count][];
      Arrays.setAll(squares, j -> Arrays.copyOf(sums[j], count));
      return new Sums(squares, Arrays.copyOf(Rows.column(sums, count), count), sums[count][count]);
    }

    /** Writes one measurement's row of the regression, and corrects the states' slopes for it. */
    private void takeIn(int t, int output) {
      double[] row = rows[pending];
      Arrays.fill(row, 0);
      Rows.addCombination(row, outputSlopes[output], slopes);
      int[] terms = draft.outputTerms[output];
      for (int k = 0; k < terms.length; k++) {
        row[draft.firstOutputTerm(output) + k] += run.points()[t][terms[k]];
      }
      double[] gain = run.gains().gains()[t][output];
      for (int s = 0; s < gain.length; s++) {
        Rows.addScaled(slopes[s], 0, -gain[s], row);
      }
      row[count] += run.errors()[output][t];
      Rows.scale(row, 0, Math.sqrt(weights[output][t]));
      if (++pending == BLOCK) {
        Rows.addOuterProducts(sums, rows, pending);
        pending = 0;
      }
    }

    private void advance(int t) {
      double[] point = run.points()[t];
      double[] values = basis.values(point);
      for (int s = 0; s < slopes.length; s++) {
        double[] next = spare[s];
        Arrays.fill(next, 0);
        if (dynamics[t][s].length == 0) {
          continue;
        }
        Rows.addCombination(next, dynamics[t][s], slopes);
        add(next, draft.firstLinearTerm(s), point, draft.frame.linearTerms());
        add(next, draft.firstWeight(s), values, values.length);
        next[count] += replacing ? Rows.dot(oldWeights[s], oldBasis.values(point)) : 0;
      }
      double[][] old = slopes;
      slopes = spare;
      spare = old;
    }

    private static void add(double[] sum, int first, double[] values, int count) {
      for (int k = 0; k < count; k++) {
        sum[first + k] += values[k];
      }
    }
  }
}
