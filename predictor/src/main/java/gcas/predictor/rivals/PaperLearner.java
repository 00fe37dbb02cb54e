package gcas.predictor.rivals;

import gcas.predictor.kernel.KernelShape;
import gcas.predictor.kernel.StationaryKernel;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.online.EmbeddingPredictor;
import gcas.predictor.tracking.NominalF16;
import java.util.Arrays;

/**
 * The estimator exactly as Ortiz, DiPirro, Thorpe and Oishi apply it to the F-16: a kernel of width
 * 0.5 on the raw states, a ridge of 1e-5, 100 initial samples, and only the oldest ever dropped.
 */
public final class PaperLearner extends CorrectedPrior {
  /** The paper's window and kernel. It raises no alarms, so the threshold is ours. */
  public static final MonitorSettings SETTINGS =
      new MonitorSettings(300, KernelShape.SQUARED_EXPONENTIAL, 10);

  private static final double WIDTH = 0.5;
  private static final double RIDGE = 1e-5;
  private static final int INITIAL_SAMPLES = 100;

  private final EmbeddingPredictor estimator;
  private final int initialSamples;

  private PaperLearner(NominalF16 prior, int states, MonitorSettings settings) {
    super(prior, states);
    StationaryKernel kernel = StationaryKernel.isotropic(settings.kernel(), states, WIDTH);
    estimator = new EmbeddingPredictor(this::priorStep, kernel, states, settings.window(), RIDGE);
    initialSamples = Math.min(INITIAL_SAMPLES, settings.window());
  }

  /**
   * A monitor that predicts as the paper does.
   *
   * @param states 16, or 13 if the integrators are not recorded
   */
  public static Monitor monitor(NominalF16 prior, int states, MonitorSettings settings) {
    return new PaperLearner(prior, states, settings).watched(settings.threshold());
  }

  @Override
  double correct(double[] state, double[] correction) {
    double variance = estimator.predict(state, correction);
    double[] prior = new double[state.length];
    priorStep(state, prior);
    boolean ready = estimator.size() >= initialSamples;
    Arrays.setAll(correction, j -> ready ? correction[j] - prior[j] : 0);
    return variance + RIDGE;
  }

  @Override
  void learn(double[] state, double[] next, double[] residual) {
    estimator.learn(state, next);
  }
}
