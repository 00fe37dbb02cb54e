package gcas.predictor.kalman;

import java.util.Arrays;

/** The slopes of one step of a model, kept without their zeros. Use it from one thread. */
public final class Jacobian {
  // Room for Gaussian to work in.
  final double[][] half;
  final double[][] turned;

  private final double[][] slopes;
  private final int[][] along;
  private final int[] counts;
  private final double[][] picked;
  private int reach;

  /** A step that leaves every variable as it is. */
  public Jacobian(int variables) {
    half = new double[variables][variables];
    turned = new double[variables][variables];
    slopes = new double[variables][variables];
    along = new int[variables][variables];
    counts = new int[variables];
    picked = new double[variables][];
    for (int v = 0; v < variables; v++) {
      slopes[v][0] = 1;
      along[v][0] = v;
      counts[v] = 1;
    }
  }

  /** Sets the slope of a variable's next value along each variable. */
  public void set(int variable, double[] row) {
    int count = 0;
    for (int k = 0; k < row.length; k++) {
      if (row[k] != 0) {
        slopes[variable][count] = row[k];
        along[variable][count++] = k;
      }
    }
    counts[variable] = count;
    reach = Math.max(reach, variable + 1);
  }

  /** The slopes of a weighted sum of the next variables, along the present ones. */
  public double[] before(double[] weights) {
    double[] before = new double[weights.length];
    for (int v = 0; v < weights.length; v++) {
      for (int k = 0; weights[v] != 0 && k < counts[v]; k++) {
        before[along[v][k]] += weights[v] * slopes[v][k];
      }
    }
    return before;
  }

  /** The variables from this one on never move. */
  int reach() {
    return reach;
  }

  /** Overwrites the start of {@code sum} with some rows, weighted by one variable's slopes. */
  void combine(int variable, double[][] rows, double[] sum, int length) {
    if (counts[variable] == 1 && slopes[variable][0] == 1) {
      System.arraycopy(rows[along[variable][0]], 0, sum, 0, length);
      return;
    }
    for (int k = 0; k < counts[variable]; k++) {
      picked[k] = rows[along[variable][k]];
    }
    Arrays.fill(sum, 0, length, 0);
    addRows(sum, length, slopes[variable], picked, counts[variable]);
  }

  /** Rows this short would teach the JIT not to vectorise the same loop in Rows. */
  static void addRows(double[] sum, int length, double[] factors, double[][] rows, int count) {
    int k = 0;
    for (; k + 4 <= count; k += 4) {
      double a = factors[k];
      double b = factors[k + 1];
      double c = factors[k + 2];
      double d = factors[k + 3];
      double[] p = rows[k];
      double[] q = rows[k + 1];
      double[] r = rows[k + 2];
      double[] s = rows[k + 3];
      for (int i = 0; i < length; i++) {
        sum[i] += (a * p[i] + b * q[i]) + (c * r[i] + d * s[i]);
      }
    }
    for (; k < count; k++) {
      double a = factors[k];
      double[] p = rows[k];
      for (int i = 0; i < length; i++) {
        sum[i] += a * p[i];
      }
    }
  }
}
