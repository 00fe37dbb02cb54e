package gcas.predictor.matrix;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The factor L of a positive definite matrix L·Lᵀ. It is kept as the rows of Lᵀ, so that the work
 * is sums of rows and not inner products, which Java 17 cannot vectorise. With EJML's factors and
 * solvers in its place, {@code gcas surrogate} on 3,000 rows takes 7.3 s of processor time instead
 * of 2.0 s, and {@code gcas identify} 16 s instead of 14 s.
 */
public final class Cholesky {
  /**
   * So many finished rows are taken out of all later ones together, while they are in the cache.
   */
  private static final int PANEL = 16;

  /** The columns of the inverse that one thread works on at a time. */
  private static final int BLOCK = 256;

  private final double[][] upper;

  private Cholesky(double[][] upper) {
    this.upper = upper;
  }

  /**
   * Factors a symmetric matrix, of which only the upper triangle is read.
   *
   * @throws ArithmeticException if it is not positive definite
   */
  public static Cholesky of(double[][] matrix) {
    return overwriting(Rows.copy(matrix));
  }

  /** Like {@link #of}, but keeps the factor in {@code matrix}. */
  public static Cholesky overwriting(double[][] matrix) {
    double[] factors = new double[PANEL];
    for (int first = 0; first < matrix.length; first += PANEL) {
      double[][] panel = Arrays.copyOfRange(matrix, first, Math.min(matrix.length, first + PANEL));
      for (int i = first; i < matrix.length; i++) {
        double[] row = matrix[i];
        int finished = Math.min(panel.length, i - first);
        negatedColumn(panel, finished, i, factors);
        Rows.addCombination(row, i, factors, 0, panel, finished);
        if (finished < panel.length) {
          if (!(row[i] > 0)) {
            throw new ArithmeticException("the matrix is not positive definite at row " + i);
          }
          Rows.scale(row, i, 1 / Math.sqrt(row[i]));
        }
      }
    }
    return new Cholesky(matrix);
  }

  private static void negatedColumn(double[][] rows, int count, int column, double[] into) {
    for (int k = 0; k < count; k++) {
      into[k] = -rows[k][column];
    }
  }

  public int size() {
    return upper.length;
  }

  /** The logarithm of the factored matrix's determinant. */
  public double logDeterminant() {
    double sum = 0;
    for (int i = 0; i < upper.length; i++) {
      sum += Math.log(upper[i][i]);
    }
    return 2 * sum;
  }

  /** L. */
  public double[][] lower() {
    double[][] lower = new double[size()][size()];
    for (int i = 0; i < lower.length; i++) {
      for (int j = 0; j <= i; j++) {
        lower[i][j] = upper[j][i];
      }
    }
    return lower;
  }

  /** Lᵀb. */
  public double[] timesTransposed(double[] b) {
    return IntStream.range(0, b.length).mapToDouble(i -> Rows.dot(b, upper[i], i)).toArray();
  }

  /** L⁻¹b. */
  public double[] forward(double[] b) {
    double[] x = b.clone();
    for (int i = 0; i < x.length; i++) {
      x[i] /= upper[i][i];
      Rows.addScaled(x, i + 1, -x[i], upper[i]);
    }
    return x;
  }

  /** Overwrites {@code b} with L⁻¹b: several times faster than column by column. */
  public void forwardInPlace(double[][] b) {
    forwardFrom(0, b);
  }

  /** The same for a matrix whose rows before {@code start} are zero, and need not exist. */
  private void forwardFrom(int start, double[][] b) {
    double[] factors = new double[PANEL];
    for (int first = start; first < b.length; first += PANEL) {
      double[][] panel = Arrays.copyOfRange(b, first, Math.min(b.length, first + PANEL));
      double[][] own = Arrays.copyOfRange(upper, first, first + panel.length);
      for (int i = first; i < b.length; i++) {
        int finished = Math.min(panel.length, i - first);
        negatedColumn(own, finished, i, factors);
        Rows.addCombination(b[i], 0, factors, 0, panel, finished);
        if (finished < panel.length) {
          Rows.scale(b[i], 0, 1 / upper[i][i]);
        }
      }
    }
  }

  /** L⁻ᵀb. */
  public double[] backward(double[] b) {
    double[] x = b.clone();
    for (int i = x.length - 1; i >= 0; i--) {
      x[i] = (x[i] - Rows.dot(x, upper[i], i + 1)) / upper[i][i];
    }
    return x;
  }

  /** (L·Lᵀ)⁻¹b. */
  public double[] solve(double[] b) {
    return backward(forward(b));
  }

  /** The diagonal of the factored matrix's inverse, for half the work and little memory. */
  public double[] inverseDiagonal() {
    return IntStream.range(0, (size() + BLOCK - 1) / BLOCK)
        .parallel()
        .mapToObj(block -> inverseColumnSquares(block * BLOCK))
        .flatMapToDouble(Arrays::stream)
        .toArray();
  }

  /** The sum of squares of each column in a block of L⁻¹. */
  private double[] inverseColumnSquares(int start) {
    int width = Math.min(BLOCK, size() - start);
    double[][] columns = new double[size()][];
    for (int i = start; i < size(); i++) {
      columns[i] = new double[width];
      if (i - start < width) {
        columns[i][i - start] = 1;
      }
    }
    forwardFrom(start, columns);
    return Rows.columnSquares(columns, start, size(), width);
  }

  /** The factored matrix's inverse. */
  public double[][] inverse() {
    int n = size();
    double[][] inverse = new double[n][n];
    double[][] below = new double[n][];
    double[] factors = new double[n];
    // Lᵀ times the inverse is lower triangular, which gives each row from the rows below it.
    for (int i = n - 1; i >= 0; i--) {
      double pivot = upper[i][i];
      int known = n - 1 - i;
      for (int k = 0; k < known; k++) {
        factors[k] = -upper[i][n - 1 - k] / pivot;
      }
      double[] row = inverse[i];
      Rows.addCombination(row, i + 1, factors, 0, below, known);
      row[i] = (1 / pivot - Rows.dot(row, upper[i], i + 1)) / pivot;
      for (int j = i + 1; j < n; j++) {
        inverse[j][i] = row[j];
      }
      below[known] = row;
    }
    return inverse;
  }
}
