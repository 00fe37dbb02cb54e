package gcas.predictor.rivals;

import static gcas.predictor.tracking.Variables.ALT;
import static gcas.predictor.tracking.Variables.STATES;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.OneStepLearner;
import gcas.predictor.monitor.SpikeMonitor;
import gcas.predictor.tracking.ContinuousAttitude;
import gcas.predictor.tracking.LazyForecasts;
import gcas.predictor.tracking.NominalF16;
import gcas.predictor.tracking.PriorStep;
import gcas.predictor.tracking.Variables;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Predicts each row as the prior's step from the raw reading before it, plus a correction, and
 * forecasts by repeating that. As it stands it corrects nothing; a subclass learns the correction.
 */
public class CorrectedPrior implements OneStepLearner {
  private static final int STEPS_A_TICK = 2;

  private record Start(double[] state, UnaryOperator<double[]> correction, double share) {}

  private final PriorStep priorStep;
  private final PriorStep rollOuts;
  private final LazyForecasts<Start> forecasts = new LazyForecasts<>(start -> 0, this::rollOut);
  private final double[] input;
  private final double[] correction;

  // All 16 states: integrators that are not recorded are carried on by the prior.
  private final double[] whole = new double[STATES];
  private final double[] priorNext = new double[STATES];

  /** Follows 16 states, or 13 if the integrators are not recorded. */
  public CorrectedPrior(NominalF16 f16, int states) {
    priorStep = new PriorStep(f16.aircraft(), f16.gains());
    rollOuts = new PriorStep(f16.aircraft(), f16.gains(), LazyForecasts.BATCH);
    input = new double[states];
    correction = new double[states];
  }

  /** This learner, with alarms on the spikes in its errors. */
  public final Monitor watched(double threshold) {
    List<String> names = Signal.STATES.stream().limit(input.length).map(Signal::label).toList();
    return ContinuousAttitude.unwrapping(new SpikeMonitor(names, this, threshold));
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

  /** The correction from any state of a forecast, whatever is learned later. */
  UnaryOperator<double[]> frozen() {
    double[] held = new double[input.length];
    correct(input, held);
    return anywhere -> held;
  }

  /** The prior's step from the state that is being corrected, which has been flown already. */
  final void priorStep(double[] state, double[] next) {
    System.arraycopy(priorNext, 0, next, 0, state.length);
  }

  @Override
  public final double predict(double[] state, double seconds, double[] priorState, double[] next) {
    take(state);
    priorStep.step(whole, seconds, priorNext);
    double variance = correct(input, correction);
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
    take(state);
    Start start = new Start(whole.clone(), frozen(), step > 0 ? Ticks.LENGTH_SECONDS / step : 0);
    // The prior's errors repeat from step to step: over n steps one in acceleration grows by n².
    return Optional.of(forecasts.add(start, variances[ALT] / Math.pow(step, 4)));
  }

  private void take(double[] state) {
    System.arraycopy(state, 0, input, 0, input.length);
    System.arraycopy(state, 0, whole, 0, input.length);
  }

  private double[] rollOut(List<Start> starts) {
    double[][] states = starts.stream().map(Start::state).toArray(double[][]::new);
    for (int tick = 0; tick < Ticks.PER_SECOND; tick++) {
      List<double[]> corrections =
          starts.stream().map(s -> s.correction().apply(s.state())).toList();
      rollOuts.stepAll(states, Ticks.LENGTH_SECONDS, STEPS_A_TICK);
      for (int lane = 0; lane < states.length; lane++) {
        for (int j = 0; j < input.length; j++) {
          states[lane][j] += starts.get(lane).share() * corrections.get(lane)[j];
        }
      }
    }
    return Arrays.stream(states).mapToDouble(state -> state[ALT]).toArray();
  }
}
