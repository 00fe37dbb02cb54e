package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Probable models, by the weighted likelihood bootstrap. Each sweep gives random weights to blocks
 * of rows, draws the prior's mean from the prior, and moves the fitted model towards the best fit
 * under those. Unlike draws from the likelihood itself, these spread as widely as the errors
 * warrant even when the model's form is wrong. Each starts from the fit, since hidden states would
 * otherwise drift into coordinates that the {@link StartRule} does not know.
 */
final class Bootstrap implements ChainSampler.Source {
  static final int STEPS_PER_SWEEP = 2;

  private static final int LEAST_BLOCKS = 16;

  /** A draw whose free run is this many times worse than the candidate's score has gone astray. */
  private static final double ASTRAY = 2;

  private final ModelFit fit;
  private final double worstError;
  private final Cost cost;
  private final int block;
  private final double processNoise;
  private final double[] sensorNoise;
  private final SplittableRandom random;

  /** The noises are scaled variances, which every model of the chain is given. */
  Bootstrap(Candidate of, double processNoise, double[] sensorNoise, SplittableRandom random) {
    fit = of.fit();
    worstError = ASTRAY * of.score();
    this.processNoise = processNoise;
    this.sensorNoise = sensorNoise;
    this.random = random;
    cost = fit.cost();
    double time =
        Arrays.stream(fit.run().errors()).mapToDouble(Residuals::correlationTime).max().orElse(1);
    block = (int) Math.max(1, Math.min(2 * time, (double) fit.recording().length() / LEAST_BLOCKS));
  }

  @Override
  public Parameters next() {
    double[][] weights = Rows.copy(cost.weights());
    int offset = random.nextInt(block);
    double factor = random.nextExponential();
    for (int t = 0; t < weights[0].length; t++) {
      factor = t % block == offset ? random.nextExponential() : factor;
      for (double[] row : weights) {
        row[t] *= factor;
      }
    }
    double[] means = cost.priorMeans().clone();
    for (int j = fit.draft().firstWeight(0); j < means.length; j++) {
      means[j] = Math.sqrt(cost.priorVariances()[j]) * random.nextGaussian();
    }
    Draft draw =
        new Cost(cost.recording(), cost.gains(), weights, means, cost.priorVariances())
            .minimise(fit.draft(), STEPS_PER_SWEEP)
            .draft();
    boolean sound = Candidate.ownErrors(draw, fit).score() < worstError;
    return (sound ? draw : fit.draft()).unscaled(processNoise, sensorNoise);
  }
}
