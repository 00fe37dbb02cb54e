package gcas.predictor.online;

import gcas.predictor.kernel.Kernel;
import java.util.Arrays;

/**
 * Kernel ridge regression on the newest samples of a stream. Predicting at an input and then
 * learning its target takes one O(M²) sweep for a window of M, and allocates nothing. Use it from
 * one thread.
 */
public final class WindowedRegression {
  private final Kernel kernel;
  private final int outputs;
  private final double[][] points;
  private final SlidingFactor factor;
  private final double[] query;
  private boolean solved;
  private double variance;

  /** Makes an empty learner, which predicts zero. */
  public WindowedRegression(Kernel kernel, int inputs, int outputs, int window) {
    if (inputs < 1 || outputs < 1 || window < 1) {
      throw new IllegalArgumentException("inputs, outputs and window must each be at least 1");
    }
    this.kernel = kernel;
    this.outputs = outputs;
    points = new double[inputs][window + SlidingFactor.SLACK + 1];
    factor = new SlidingFactor(window, outputs);
    query = new double[inputs];
  }

  /** The number of samples in the window. */
  public int size() {
    return factor.end() - factor.first();
  }

  /**
   * Overwrites {@code mean} with the prediction at an input.
   *
   * @return the predictive variance k(x, x) - Kᵀ(G + λI)⁻¹K, in the kernel's units
   */
  public double predict(double[] input, double[] mean) {
    requireLength("prediction", mean, outputs);
    solve(input);
    for (int j = 0; j < outputs; j++) {
      mean[j] = factor.mean(j);
    }
    return variance;
  }

  /** The weight β that each sample has in the prediction at an input, oldest first. */
  public double[] weights(double[] input) {
    solve(input);
    double[] weights = new double[size()];
    factor.weights(weights);
    return weights;
  }

  /**
   * The slope of the first output's prediction along each of the first inputs.
   *
   * @param nudges how far along each of them to look
   */
  public double[] slopes(double[] input, double[] nudges) {
    double[] slopes = new double[nudges.length];
    double[] coefficients = factor.coefficients();
    solved = false;
    double[] here = column(input);
    for (int d = 0; d < nudges.length; d++) {
      double[] nudged = input.clone();
      nudged[d] += nudges[d];
      double[] there = column(nudged);
      for (int i = factor.first(); i < factor.end(); i++) {
        slopes[d] += coefficients[i] * (there[i] - here[i]) / nudges[d];
      }
    }
    return slopes;
  }

  /** The predictive variance of the difference between the values at two inputs. */
  public double varianceOfChange(double[] from, double[] to) {
    double[] here = column(from);
    double[] there = column(to);
    for (int i = factor.first(); i < factor.end(); i++) {
      factor.column()[i] = there[i] - here[i];
    }
    solved = false;
    double prior = kernel.value(from, from) + kernel.value(to, to) - 2 * kernel.value(from, to);
    return Math.max(0, prior - factor.solve());
  }

  private double[] column(double[] input) {
    double[] column = new double[factor.end()];
    kernel.column(points, factor.first(), factor.end(), input, column);
    return column;
  }

  /**
   * Adds a sample, and drops the oldest from a full window.
   *
   * @param ridge λ for this sample: its noise variance in the kernel's units
   */
  public void learn(double[] input, double[] target, double ridge) {
    requireLength("target", target, outputs);
    requireFinite("target", target);
    if (!(ridge > 0 && Double.isFinite(ridge))) {
      throw new IllegalArgumentException("the ridge must be above 0, not " + ridge);
    }
    solve(input);
    for (int d = 0; d < points.length; d++) {
      points[d][factor.end()] = input[d];
    }
    int moved = factor.append(variance + ridge, target);
    if (moved > 0) {
      for (double[] values : points) {
        System.arraycopy(values, moved, values, 0, values.length - moved);
      }
    }
    solved = false;
  }

  /** Drops every sample. */
  public void clear() {
    factor.clear();
    solved = false;
  }

  private void solve(double[] input) {
    if (solved && Arrays.equals(input, query)) {
      return;
    }
    requireLength("input", input, query.length);
    requireFinite("input", input);
    System.arraycopy(input, 0, query, 0, query.length);
    solved = false;
    kernel.column(points, factor.first(), factor.end(), query, factor.column());
    variance = Math.max(0, kernel.value(query, query) - factor.solve());
    solved = true;
  }

  private static void requireLength(String name, double[] values, int length) {
    if (values.length != length) {
      throw new IllegalArgumentException(
          "the " + name + " must have " + length + " values, not " + values.length);
    }
  }

  private static void requireFinite(String name, double[] values) {
    for (double value : values) {
      if (!Double.isFinite(value)) {
        throw new IllegalArgumentException("the " + name + " must be finite, but holds " + value);
      }
    }
  }
}
