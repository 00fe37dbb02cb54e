package gcas.predictor.online;

import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * The factors L D Lᵀ of a window's regularised Gram matrix, kept up to date in O(M²) as samples
 * arrive and the oldest leave. A rounding error leaves with the samples it belongs to, so unlike an
 * explicit inverse the factors do not drift.
 *
 * <p>The paper updates that inverse. As printed, its step that adds a sample takes O(M³) and soon
 * loses positive definiteness in floating point, and its step that removes one drops the newest.
 *
 * <p>The layout serves the JIT, which vectorises a loop only when all its arrays share one index. A
 * sample keeps its index as the window slides, and everything is moved back when the indices run
 * out. The targets ride along as extra rows of L just past the newest sample, so that one sweep
 * over L removes a sample, solves for a query and yields its prediction.
 */
final class SlidingFactor {
  /** Slides between two moves back: a whole number of cache lines, so that alignment is kept. */
  static final int SLACK = 64;

  private final int capacity;
  private final int outputs;

  /** {@code lower[k][i]} is L's entry in column k and row i. Columns are reused in a circle. */
  private final double[][] lower;

  private final double[] diagonal;
  private final double[] solution;
  private int first;
  private int end;

  /** The output whose targets lie in row {@code end}. The others follow it in a circle. */
  private int firstOutput;

  /** The weight of the sample before {@code first}, if the factors do not yet show it has left. */
  private double leavingWeight;

  SlidingFactor(int capacity, int outputs) {
    this.capacity = capacity;
    this.outputs = outputs;
    // With its 16-byte header each array fills whole cache lines, so neighbours are aligned alike.
    int length = (capacity + SLACK + outputs + 2) / 8 * 8 + 6;
    lower = new double[capacity + SLACK + 1][];
    diagonal = new double[lower.length];
    solution = new double[length];
    for (int k = 0; k <= capacity; k++) {
      lower[k] = new double[length];
    }
    repeatColumns();
  }

  /** The index of the oldest sample. */
  int first() {
    return first;
  }

  /** The index that the next sample will take. */
  int end() {
    return end;
  }

  /** Where the caller puts a query's kernel column K, by sample index, before {@link #solve}. */
  double[] column() {
    return solution;
  }

  /** Overwrites the column with L⁻¹K, and returns Kᵀ(G + λI)⁻¹K. */
  double solve() {
    int stop = end + outputs;
    Arrays.fill(solution, end, stop, 0);
    if (leavingWeight > 0) {
      removeAndSubstitute(stop);
    } else {
      for (int k = first; k < end; k++) {
        substitute(lower[k], solution, solution[k], k + 1, stop);
      }
    }
    double explained = 0;
    for (int k = first; k < end; k++) {
      explained += solution[k] * solution[k] / diagonal[k];
    }
    return explained;
  }

  /** The last query's weighted sum of one output's targets. */
  double mean(int output) {
    return -solution[row(output)];
  }

  /** Overwrites the start of {@code weights} with the last query's (G + λI)⁻¹K, oldest first. */
  void weights(double[] weights) {
    for (int k = end - 1; k >= first; k--) {
      double[] column = lower[k];
      double weight = solution[k] / diagonal[k];
      for (int i = k + 1; i < end; i++) {
        weight -= column[i] * weights[i - first];
      }
      weights[k - first] = weight;
    }
  }

  /** (G + λI)⁻¹ times the first output's targets, by sample index. It spoils the last query. */
  double[] coefficients() {
    if (leavingWeight > 0) {
      Arrays.fill(solution, 0);
      solve();
    }
    double[] coefficients = new double[end];
    for (int k = end - 1; k >= first; k--) {
      coefficients[k] = lower[k][row(0)] - Rows.dot(coefficients, lower[k], k + 1);
    }
    return coefficients;
  }

  /**
   * Adds the last query as the newest sample, and drops the oldest if there are then too many.
   *
   * @param pivot k(x, x) + λ, less what {@link #solve} returned
   * @return how far every sample's index has been lowered
   */
  int append(double pivot, double[] targets) {
    for (int j = 0; j < outputs; j++) {
      lower[end][row(j)] = (targets[j] - mean(j)) / pivot;
    }
    diagonal[end] = pivot;
    for (int k = first; k <= end; k++) {
      double[] column = lower[k];
      column[end + outputs] = column[end];
      column[end] = solution[k] / diagonal[k];
    }
    end++;
    firstOutput = (firstOutput + 1) % outputs;
    if (end - first > capacity) {
      leavingWeight = diagonal[first++];
    }
    return first > SLACK ? moveBack() : 0;
  }

  void clear() {
    first = 0;
    end = 0;
    leavingWeight = 0;
  }

  private int row(int output) {
    return end + output - firstOutput + (output < firstOutput ? outputs : 0);
  }

  private int moveBack() {
    for (int k = SLACK; k < end; k++) {
      System.arraycopy(lower[k], k + 1, lower[k], k + 1 - SLACK, end + outputs - k - 1);
    }
    System.arraycopy(diagonal, SLACK, diagonal, 0, capacity + 1);
    System.arraycopy(lower, SLACK, lower, 0, capacity + 1);
    repeatColumns();
    first -= SLACK;
    end -= SLACK;
    return SLACK;
  }

  private void repeatColumns() {
    for (int k = capacity + 1; k < lower.length; k++) {
      lower[k] = lower[k - capacity - 1];
    }
  }

  /**
   * Folds the leaving sample's column into the others by rotations free of square roots (Gentleman,
   * 1973), and substitutes with each column while it is in registers. Taking two columns a pass
   * saves a third of the stores, which are what limits the speed.
   */
  private void removeAndSubstitute(int stop) {
    double[] leaving = lower[first - 1];
    double[] solved = solution;
    int k = first;
    for (; k + 1 < end; k += 2) {
      rotatePair(leaving, solved, k, stop);
    }
    if (k < end) {
      rotateLast(leaving, k, stop);
    }
    leavingWeight = 0;
  }

  /** The column becomes {@code keep} of itself and {@code gain} of the leaving one. */
  private void rotateLast(double[] leaving, int k, int stop) {
    double[] column = lower[k];
    double before = diagonal[k];
    diagonal[k] += leavingWeight * leaving[k] * leaving[k];
    double keep = before / diagonal[k];
    double gain = leavingWeight * leaving[k] / diagonal[k];
    for (int i = k + 1; i < stop; i++) {
      double old = column[i];
      column[i] = keep * old + gain * leaving[i];
      leaving[i] -= leaving[k] * old;
      solution[i] -= solution[k] * column[i];
    }
  }

  /**
   * Rotates column k and the next. Its loop is as large as Java 17 will vectorise: with products
   * and sums in the place of the fused operations, it often runs at a third of the speed.
   */
  private void rotatePair(double[] leaving, double[] solved, int k, int stop) {
    double[] columnA = lower[k];
    double pivotA = leaving[k];
    double solvedA = solved[k];
    double afterA = diagonal[k] + leavingWeight * pivotA * pivotA;
    double keepA = diagonal[k] / afterA;
    double gainA = leavingWeight * pivotA / afterA;
    double pivotB = leaving[k + 1] - pivotA * columnA[k + 1];
    columnA[k + 1] = keepA * columnA[k + 1] + gainA * leaving[k + 1];

    double[] columnB = lower[k + 1];
    double solvedB = solved[k + 1] - solvedA * columnA[k + 1];
    double weightB = leavingWeight * keepA;
    double afterB = diagonal[k + 1] + weightB * pivotB * pivotB;
    double keepB = diagonal[k + 1] / afterB;
    double gainB = weightB * pivotB / afterB;

    diagonal[k] = afterA;
    diagonal[k + 1] = afterB;
    solved[k + 1] = solvedB;
    leavingWeight = weightB * keepB;
    for (int i = k + 2; i < stop; i++) {
      double oldA = columnA[i];
      double oldB = columnB[i];
      double left = leaving[i];
      double rest = solved[i];
      double newA = Math.fma(keepA, oldA, gainA * left);
      left = Math.fma(-pivotA, oldA, left);
      double newB = Math.fma(keepB, oldB, gainB * left);
      columnA[i] = newA;
      columnB[i] = newB;
      leaving[i] = Math.fma(-pivotB, oldB, left);
      solved[i] = Math.fma(-solvedB, newB, Math.fma(-solvedA, newA, rest));
    }
  }

  private static void substitute(
      double[] column, double[] solved, double factor, int from, int stop) {
    for (int i = from; i < stop; i++) {
      solved[i] -= factor * column[i];
    }
  }
}
