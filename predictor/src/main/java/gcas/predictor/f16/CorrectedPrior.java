package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.STATES;

import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.OneStepLearner;
import gcas.predictor.monitor.SpikeMonitor;
import java.util.Arrays;
import java.util.Optional;

/**
 * Predicts each row as the prior's step from the raw reading before it, plus a correction. As it
 * stands it corrects nothing; a subclass learns the correction from the prior's errors.
 */
class CorrectedPrior implements OneStepLearner {
  private final F16Prior prior;
  private final PriorStep priorStep;
  private final AltitudeForecaster forecaster;
  private final double[] input;
  private final double[] correction;

  // All 16 states: integrators that are not recorded are carried on by the prior.
  private final double[] whole = new double[STATES];
  private final double[] priorNext = new double[STATES];

  CorrectedPrior(F16Prior prior, int states) {
    this.prior = prior;
    priorStep = new PriorStep(prior);
    forecaster = new AltitudeForecaster(prior.ideal());
    input = new double[states];
    correction = new double[states];
  }

  /** This learner, with alarms on the spikes in its errors. */
  final Monitor watched(double threshold) {
    return new EulerBranches(
        new SpikeMonitor(F16Monitor.firstStates(input.length), this, threshold));
  }

  /**
   * Overwrites {@code correction} with the error that the prior is expected to make from a state.
   *
   * @return in proportion to the variance of the error that is left
   */
  double correct(double[] state, double[] correction) {
    return 1;
  }

  /** Takes what followed the state last given to {@link #correct}, and the prior's error in it. */
  void learn(double[] state, double[] next, double[] residual) {}

  /** The prior's step from the state that is being corrected, which has been flown already. */
  final void priorStep(double[] state, double[] next) {
    System.arraycopy(priorNext, 0, next, 0, state.length);
  }

  /** The altitude a second after all 16 states, if each step of this length is corrected so. */
  Forecast flyOn(double[] state, double[] correction, double step, double variance) {
    double[] rates = new double[STATES];
    for (int j = 0; step > 0 && j < correction.length; j++) {
      rates[j] = correction[j] / step;
    }
    return forecaster.forecast(ModelLanes.priorVariables(prior, state), rates, variance);
  }

  @Override
  public final double predict(double[] state, double seconds, double[] priorState, double[] next) {
    System.arraycopy(state, 0, whole, 0, input.length);
    priorStep.step(whole, seconds, priorNext);
    double variance = correctFrom(state);
    for (int j = 0; j < next.length; j++) {
      priorState[j] = priorNext[j];
      next[j] = priorNext[j] + correction[j];
    }
    System.arraycopy(priorNext, next.length, whole, next.length, STATES - next.length);
    return variance;
  }

  @Override
  public final void learn(double[] next) {
    double[] residual = new double[next.length];
    Arrays.setAll(residual, j -> next[j] - priorNext[j]);
    learn(input, next, residual);
  }

  @Override
  public void alarmed() {}

  @Override
  public final double resolution(int state) {
    return 0.01 * Variables.resolution(state);
  }

  @Override
  public final Optional<Forecast> forecast(double[] state, double step, double[] variances) {
    correctFrom(state);
    // The prior's errors repeat from step to step: over n steps one in acceleration grows by n².
    double variance = variances[Variables.ALT] / Math.pow(step, 4);
    return Optional.of(flyOn(whole, correction, step, variance));
  }

  private double correctFrom(double[] state) {
    System.arraycopy(state, 0, input, 0, input.length);
    System.arraycopy(state, 0, whole, 0, input.length);
    return correct(input, correction);
  }
}
