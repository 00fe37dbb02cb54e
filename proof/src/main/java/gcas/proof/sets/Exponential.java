package gcas.proof.sets;

import static gcas.proof.sets.Matrices.multiply;
import static gcas.proof.sets.Matrices.multiplyMagnitudes;

import java.util.Arrays;

/**
 * The exponential of a matrix M = hA/2 by its series, and bounds on what the series leaves out.
 *
 * <p>The bounds act on vectors of magnitudes, so they do not depend on the states' units. They rest
 * on a majorant N of M, and on R = (I - N/3)⁻¹ = Σ (N/3)ᵏ, which is at least each series in N whose
 * k-th factor is at most 3⁻ᵏ.
 */
final class Exponential {
  /**
   * The products here are within 200 · 2^-53 of their majorants. These are at most exp(2N), which
   * is at most 65 R, since 6ᵏ/k! is below 65. That leaves a factor of ten.
   */
  private static final double ROUNDING = 0x1p-36;

  private static final int MOST_ROUNDS = 30;

  /** M, to be written. */
  final double[][] matrix;

  /** N, to be written: at least the sum of the magnitudes of the terms in each entry of M. */
  final double[][] majorant;

  final double[][] square;

  /** Σ Mᵏ/(k+1)!, up to k = 6: the mean of the exponential over half a step. */
  final double[][] mean;

  /** exp(M), up to the seventh power. */
  final double[][] half;

  /** exp(2M), as the square of {@link #half}. */
  final double[][] whole;

  private final int n;
  private final double[][] cube;
  private final double[][] inner;
  private final double[] direction;
  private final double[] first;
  private final double[] second;

  Exponential(int n) {
    this.n = n;
    matrix = Matrices.zeros(n, n);
    majorant = Matrices.zeros(n, n);
    square = Matrices.zeros(n, n);
    cube = Matrices.zeros(n, n);
    inner = Matrices.zeros(n, n);
    mean = Matrices.zeros(n, n);
    half = Matrices.zeros(n, n);
    whole = Matrices.zeros(n, n);
    direction = new double[n];
    first = new double[n];
    second = new double[n];
    Arrays.fill(direction, 1);
  }

  /** About the spectral radius of N, by a power iteration that carries on from call to call. */
  double stiffness(int rounds) {
    double growth = 0;
    for (int round = 0; round < rounds; round++) {
      multiplyMagnitudes(majorant, direction, first);
      double before = Matrices.sumOfMagnitudes(direction, 0, n);
      growth = Matrices.sumOfMagnitudes(first, 0, n) / before;
      for (int i = 0; i < n; i++) {
        // Keeping some of the old direction damps an oscillation between two.
        direction[i] = (first[i] + 0.1 * direction[i]) / before + Rounding.FLOOR;
      }
    }
    if (!Double.isFinite(growth)) {
      Arrays.fill(direction, 1);
    }
    return growth;
  }

  void sum() {
    multiply(matrix, matrix, n, square);
    multiply(square, matrix, n, cube);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        inner[i][j] =
            matrix[i][j] * (1.0 / 120) + square[i][j] * (1.0 / 720) + cube[i][j] * (1.0 / 5040);
      }
      inner[i][i] += 1.0 / 24;
    }
    multiply(cube, inner, n, mean);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        mean[i][j] += matrix[i][j] * 0.5 + square[i][j] * (1.0 / 6);
      }
      mean[i][i] += 1;
    }
    multiply(matrix, mean, n, half);
    for (int i = 0; i < n; i++) {
      half[i][i] += 1;
    }
    multiply(half, half, n, whole);
  }

  /**
   * Replaces a vector v by at least Σ |2M|ᵏ v/(k+1)! from k = 7 on. The mean over a whole step, (I
   * + half) mean / 2, has the true factors up to k = 6 and smaller ones after, so this bounds its
   * error. It bounds the smaller error of {@link #half} too.
   */
  void truncation(double[] vector) {
    resolve(vector);
    multiplyMagnitudes(majorant, vector, first);
    multiplyMagnitudes(cube, first, second);
    multiplyMagnitudes(cube, second, vector);
    for (int i = 0; i < n; i++) {
      vector[i] *= 128.0 / 40_320;
    }
  }

  /** Replaces a vector of magnitudes by a bound on the rounding of any of these matrices on it. */
  void rounding(double[] vector) {
    resolve(vector);
    for (int i = 0; i < n; i++) {
      vector[i] *= ROUNDING;
    }
  }

  /** Replaces v by at least Rv. If v + Nz/3 is below some z, it is at least Rv. */
  void resolve(double[] vector) {
    double[] guess = first;
    System.arraycopy(vector, 0, guess, 0, n);
    for (int round = 0; round < MOST_ROUNDS; round++) {
      // The first sweeps use each new entry at once, which passes down a chain of states sooner.
      for (int i = 0; i < n; i++) {
        guess[i] = 1.25 * (vector[i] + Matrices.dotMagnitudes(majorant[i], guess) / 3) + 1e-40;
      }
      boolean below = round > 0;
      for (int i = 0; below && i < n; i++) {
        second[i] = vector[i] + Matrices.dotMagnitudes(majorant[i], guess) / 3;
        second[i] += Rounding.of(second[i]);
        below = second[i] < guess[i];
      }
      if (below) {
        System.arraycopy(second, 0, vector, 0, n);
        return;
      }
    }
    throw new NotEnclosed("the equations are too stiff");
  }
}
