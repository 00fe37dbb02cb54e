package gcas.proof.sets;

import java.util.Arrays;

/**
 * The few loops that a step spends its time in. At a dozen rows they are several times as fast as a
 * general library's, and they allocate nothing. Each overwrites its last argument.
 */
final class Matrices {
  private Matrices() {}

  /** Zeros, with each row padded to a multiple of four. */
  static double[][] zeros(int rows, int columns) {
    return new double[rows][(columns + 3) & ~3];
  }

  /** The first so many columns of ab, where b and the product are padded as by {@link #zeros}. */
  static void multiply(double[][] a, double[][] b, int columns, double[][] product) {
    for (int i = 0; i < product.length; i++) {
      double[] weights = a[i];
      double[] out = product[i];
      for (int j = 0; j < columns; j += 4) {
        double first = 0;
        double second = 0;
        double third = 0;
        double fourth = 0;
        for (int k = 0; k < b.length; k++) {
          double weight = weights[k];
          double[] row = b[k];
          fourth += weight * row[j + 3];
          third += weight * row[j + 2];
          second += weight * row[j + 1];
          first += weight * row[j];
        }
        out[j] = first;
        out[j + 1] = second;
        out[j + 2] = third;
        out[j + 3] = fourth;
      }
    }
  }

  /** The magnitudes of a's entries, times a vector. */
  static void multiplyMagnitudes(double[][] a, double[] vector, double[] product) {
    for (int i = 0; i < a.length; i++) {
      product[i] = dotMagnitudes(a[i], vector);
    }
  }

  /** Over the length of the vector, whose entries are not negative. */
  static double dotMagnitudes(double[] row, double[] vector) {
    double sum = 0;
    for (int j = 0; j < vector.length; j++) {
      sum += Math.abs(row[j]) * vector[j];
    }
    return sum;
  }

  /** Four sums run side by side, since the JIT may not reorder one. */
  static double sumOfMagnitudes(double[] values, int from, int to) {
    double first = 0;
    double second = 0;
    double third = 0;
    double fourth = 0;
    int i = from;
    for (; i < to - 3; i += 4) {
      first += Math.abs(values[i]);
      second += Math.abs(values[i + 1]);
      third += Math.abs(values[i + 2]);
      fourth += Math.abs(values[i + 3]);
    }
    for (; i < to; i++) {
      first += Math.abs(values[i]);
    }
    return first + second + (third + fourth);
  }

  /** A weighted sum of long rows. Those with weights are taken four at a time. */
  static void combine(double[] weights, double[][] rows, int columns, double[] out) {
    Arrays.fill(out, 0, columns, 0);
    int a = next(weights, -1, rows.length);
    while (a < rows.length) {
      int b = next(weights, a, rows.length);
      int c = next(weights, b, rows.length);
      int d = next(weights, c, rows.length);
      if (d < rows.length) {
        addFour(weights, rows, a, b, c, d, columns, out);
        a = next(weights, d, rows.length);
      } else {
        addOne(weights[a], rows[a], columns, out);
        a = b;
      }
    }
  }

  private static int next(double[] weights, int after, int end) {
    int i = after + 1;
    while (i < end && weights[i] == 0) {
      i++;
    }
    return i;
  }

  private static void addOne(double weight, double[] row, int columns, double[] out) {
    for (int j = 0; j < columns; j++) {
      out[j] += weight * row[j];
    }
  }

  private static void addFour(
      double[] weights, double[][] rows, int a, int b, int c, int d, int columns, double[] out) {
    double p = weights[a];
    double q = weights[b];
    double r = weights[c];
    double s = weights[d];
    double[] w = rows[a];
    double[] x = rows[b];
    double[] y = rows[c];
    double[] z = rows[d];
    for (int j = 0; j < columns; j++) {
      out[j] += p * w[j] + q * x[j] + r * y[j] + s * z[j];
    }
  }
}
