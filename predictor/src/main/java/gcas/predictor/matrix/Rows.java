package gcas.predictor.matrix;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Operations on rows of numbers. Those that write do so into their first argument. Products of
 * matrices are EJML's; the loops over single rows are what {@link Cholesky} and the particle
 * methods vectorise with.
 */
public final class Rows {
  private Rows() {}

  /**
   * Adds {@code factors[first + k] * rows[k]} for each k below {@code count} to {@code sum}, at the
   * indices from {@code from} on. Four rows go at once: fewer waste stores, and more make a loop
   * body too large for Java 17 to vectorise.
   */
  public static void addCombination(
      double[] sum, int from, double[] factors, int first, double[][] rows, int count) {
    int k = 0;
    for (; k + 4 <= count; k += 4) {
      double a = factors[first + k];
      double b = factors[first + k + 1];
      double c = factors[first + k + 2];
      double d = factors[first + k + 3];
      double[] p = rows[k];
      double[] q = rows[k + 1];
      double[] r = rows[k + 2];
      double[] s = rows[k + 3];
      for (int i = from; i < sum.length; i++) {
        sum[i] += (a * p[i] + b * q[i]) + (c * r[i] + d * s[i]);
      }
    }
    for (; k < count; k++) {
      addScaled(sum, from, factors[first + k], rows[k]);
    }
  }

  /** Adds {@code factors[k] * rows[k]} for every row. */
  public static void addCombination(double[] sum, double[] factors, double[][] rows) {
    addCombination(sum, 0, factors, 0, rows, rows.length);
  }

  /** Adds {@code factor * row} at the indices from {@code from} on. */
  public static void addScaled(double[] sum, int from, double factor, double[] row) {
    for (int i = from; i < sum.length; i++) {
      sum[i] += factor * row[i];
    }
  }

  /** Adds the product of two rows, index by index. */
  public static void addProduct(double[] sum, double[] a, double[] b) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += a[i] * b[i];
    }
  }

  /** Multiplies by {@code factor} at the indices from {@code from} on. */
  public static void scale(double[] row, int from, double factor) {
    for (int i = from; i < row.length; i++) {
      row[i] *= factor;
    }
  }

  /** The inner product over the indices of {@code a}. */
  public static double dot(double[] a, double[] b) {
    return dot(a, b, 0);
  }

  /** The inner product from index {@code from} on, in four sums that the processor overlaps. */
  public static double dot(double[] a, double[] b, int from) {
    double p = 0;
    double q = 0;
    double r = 0;
    double s = 0;
    int i = from;
    for (; i < a.length - 3; i += 4) {
      p += a[i] * b[i];
      q += a[i + 1] * b[i + 1];
      r += a[i + 2] * b[i + 2];
      s += a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      p += a[i] * b[i];
    }
    return (p + q) + (r + s);
  }

  /** The matrix of inner products of each of {@code left} with each of {@code right}. */
  public static double[][] dots(double[][] left, double[][] right) {
    return left.length == 0 || right.length == 0
        ? new double[left.length][0]
        : CommonOps_DDRM.multTransB(new DMatrixRMaj(left), new DMatrixRMaj(right), null)
            .get2DData();
  }

  /** The least-squares factors of some features, a row for each target. Both come one a row. */
  public static double[][] leastSquares(double[][] features, double[]... targets) {
    DMatrixRMaj normal = new DMatrixRMaj(dots(features, features));
    for (int j = 0; j < features.length; j++) {
      // Enough to settle redundant features, and too little to matter otherwise.
      normal.set(j, j, normal.get(j, j) > 0 ? normal.get(j, j) * (1 + 1e-10) : 1);
    }
    DMatrixRMaj factors = new DMatrixRMaj(features.length, targets.length);
    if (!CommonOps_DDRM.solveSPD(normal, new DMatrixRMaj(dots(features, targets)), factors)) {
      throw new ArithmeticException("the features are not finite");
    }
    return transpose(factors.get2DData());
  }

  /** The matrix product. */
  public static double[][] times(double[][] left, double[][] right) {
    return left.length == 0
        ? left
        : CommonOps_DDRM.mult(new DMatrixRMaj(left), new DMatrixRMaj(right), null).get2DData();
  }

  /** The product of a matrix and a vector. */
  public static double[] apply(double[][] matrix, double[] vector) {
    double[] product = new double[matrix.length];
    Arrays.setAll(product, i -> dot(matrix[i], vector));
    return product;
  }

  /** A·S·Aᵀ for a symmetric S, itself exactly symmetric. */
  public static double[][] sandwich(double[][] a, double[][] symmetric) {
    DMatrixRMaj left = new DMatrixRMaj(a);
    DMatrixRMaj half = CommonOps_DDRM.mult(left, new DMatrixRMaj(symmetric), null);
    DMatrixRMaj product = CommonOps_DDRM.multTransB(half, left, null);
    CommonOps_DDRM.symmLowerToFull(product);
    return product.get2DData();
  }

  /** Adds the outer product of each of the first {@code count} rows to an upper triangle. */
  public static void addOuterProducts(double[][] upper, double[][] rows, int count) {
    double[] factors = new double[count];
    for (int i = 0; i < upper.length; i++) {
      for (int k = 0; k < count; k++) {
        factors[k] = rows[k][i];
      }
      addCombination(upper[i], i, factors, 0, rows, count);
    }
  }

  /** Each column's sum of squares, over the rows from {@code from} to before {@code to}. */
  public static double[] columnSquares(double[][] rows, int from, int to, int columns) {
    double[] sums = new double[columns];
    for (int i = from; i < to; i++) {
      addProduct(sums, rows[i], rows[i]);
    }
    return sums;
  }

  /** Entry {@code index} of every row. */
  public static double[] column(double[][] rows, int index) {
    double[] column = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      column[i] = rows[i][index];
    }
    return column;
  }

  public static double[][] transpose(double[][] rows) {
    double[][] columns = new double[rows.length == 0 ? 0 : rows[0].length][];
    for (int j = 0; j < columns.length; j++) {
      columns[j] = column(rows, j);
    }
    return columns;
  }

  public static double[][] copy(double[][] rows) {
    double[][] copy = new double[rows.length][];
    for (int i = 0; i < rows.length; i++) {
      copy[i] = rows[i].clone();
    }
    return copy;
  }

  /** The rows of {@code top} and then those of {@code bottom}, shared and not copied. */
  public static double[][] stack(double[][] top, double[]... bottom) {
    double[][] all = Arrays.copyOf(top, top.length + bottom.length);
    System.arraycopy(bottom, 0, all, top.length, bottom.length);
    return all;
  }

  public static double[][] diagonal(double... entries) {
    return CommonOps_DDRM.diag(entries).get2DData();
  }

  /** At most so many of the rows, evenly spaced. */
  public static <T> List<T> thinned(List<T> rows, int most) {
    int count = Math.min(most, rows.size());
    return IntStream.range(0, count)
        .mapToObj(k -> rows.get((int) ((k + 0.5) * rows.size() / count)))
        .toList();
  }

  /**
   * What {@code work} makes of the rows, in order. It is given a block at a time, on every core.
   */
  public static <T, R> List<R> inBlocks(
      List<T> rows, int block, Function<List<T>, Stream<R>> work) {
    return IntStream.range(0, (rows.size() + block - 1) / block)
        .parallel()
        .mapToObj(k -> rows.subList(k * block, Math.min(rows.size(), (k + 1) * block)))
        .flatMap(work)
        .toList();
  }

  /** Two or more numbers at even steps, from {@code first} to {@code last}. */
  public static double[] evenlySpaced(double first, double last, int count) {
    return IntStream.range(0, count)
        .mapToDouble(i -> first + (last - first) * i / (count - 1))
        .toArray();
  }

  public static double[] filled(int length, double value) {
    double[] row = new double[length];
    Arrays.fill(row, value);
    return row;
  }
}
