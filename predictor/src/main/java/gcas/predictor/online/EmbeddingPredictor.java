package gcas.predictor.online;

import gcas.predictor.kernel.Kernel;
import java.util.function.ToDoubleFunction;

/**
 * The estimator of Ortiz, DiPirro, Thorpe and Oishi, "Online Learning of Dynamical Systems Using
 * Low-Rank Updates to Physics-Informed Kernel Distribution Embeddings". From a prior f and the last
 * M transitions (xᵢ, yᵢ) it estimates the expectation of any function g of the next state:
 *
 * <pre>E[g(x')] = g(f(x)) + Σ βᵢ (g(yᵢ) - g(f(xᵢ))),   β = (G + λI)⁻¹ K(x)</pre>
 *
 * <p>Use it from one thread.
 */
public final class EmbeddingPredictor {
  private final Prior prior;
  private final double ridge;
  private final WindowedRegression residuals;
  private final Transition[] transitions;
  private final double[] residual;
  private long seen;

  private record Transition(double[] state, double[] next, double[] priorNext) {}

  /**
   * Makes a predictor that has seen nothing, and so predicts as the prior does.
   *
   * @param window M, the most transitions that it keeps
   * @param ridge λ
   */
  public EmbeddingPredictor(Prior prior, Kernel kernel, int states, int window, double ridge) {
    this.prior = prior;
    this.ridge = ridge;
    residuals = new WindowedRegression(kernel, states, states, window);
    residual = new double[states];
    // The spare one takes a transition that may yet be refused.
    transitions = new Transition[window + 1];
    for (int i = 0; i < transitions.length; i++) {
      transitions[i] = new Transition(new double[states], new double[states], new double[states]);
    }
  }

  /** The number of transitions in the window. */
  public int size() {
    return residuals.size();
  }

  /**
   * Overwrites {@code next}, which must be another array, with the expected next state.
   *
   * @return the predictive variance, as a share of the residual's if the kernel's variance is 1
   */
  public double predict(double[] state, double[] next) {
    requireState(next);
    double variance = residuals.predict(state, residual);
    prior.step(state, next);
    for (int j = 0; j < next.length; j++) {
      next[j] += residual[j];
    }
    return variance;
  }

  /** Adds an observed transition, and drops the oldest from a full window. */
  public void learn(double[] state, double[] next) {
    requireState(state);
    requireState(next);
    Transition newest = transition(seen);
    System.arraycopy(state, 0, newest.state(), 0, state.length);
    System.arraycopy(next, 0, newest.next(), 0, next.length);
    prior.step(state, newest.priorNext());
    learn(newest);
    seen++;
  }

  /** The expectation of a function of the next state. The function must not change its argument. */
  public double expectation(double[] state, ToDoubleFunction<double[]> function) {
    double[] weights = residuals.weights(state);
    double[] priorNext = new double[state.length];
    prior.step(state, priorNext);
    double sum = function.applyAsDouble(priorNext);
    for (int i = 0; i < weights.length; i++) {
      Transition sample = transition(seen - weights.length + i);
      sum +=
          weights[i]
              * (function.applyAsDouble(sample.next())
                  - function.applyAsDouble(sample.priorNext()));
    }
    return sum;
  }

  /** The states after 1, 2 and so on up to {@code steps} steps, each predicted from the last. */
  public double[][] forecast(double[] state, int steps) {
    double[][] path = new double[steps][state.length];
    for (int k = 0; k < steps; k++) {
      predict(k == 0 ? state : path[k - 1], path[k]);
    }
    return path;
  }

  /** Drops all but the newest transitions, as when the others describe a system that is gone. */
  public void keepNewest(int count) {
    if (count < size()) {
      residuals.clear();
      for (long i = seen - count; i < seen; i++) {
        learn(transition(i));
      }
    }
  }

  /**
   * The paper's bound on how far the true risk can exceed the empirical risk of the present window:
   * s²ρ²/λM + (2s²ρ²/λ + ρ) √(log(1/δ)/2M).
   *
   * @param kernelBound ρ, a bound on the kernel
   * @param lipschitz s, the Lipschitz constant of the loss
   * @param delta δ, the probability with which the bound may fail
   */
  public double riskBound(double kernelBound, double lipschitz, double delta) {
    if (!(delta > 0 && delta < 1)) {
      throw new IllegalArgumentException("delta must lie between 0 and 1, not " + delta);
    }
    double stability = lipschitz * lipschitz * kernelBound * kernelBound / ridge;
    return stability / size()
        + (2 * stability + kernelBound) * Math.sqrt(Math.log(1 / delta) / (2.0 * size()));
  }

  private void learn(Transition sample) {
    for (int j = 0; j < residual.length; j++) {
      residual[j] = sample.next()[j] - sample.priorNext()[j];
    }
    residuals.learn(sample.state(), residual, ridge);
  }

  private Transition transition(long number) {
    return transitions[(int) (number % transitions.length)];
  }

  private void requireState(double[] state) {
    if (state.length != residual.length) {
      throw new IllegalArgumentException(
          "a state must have " + residual.length + " values, not " + state.length);
    }
  }
}
