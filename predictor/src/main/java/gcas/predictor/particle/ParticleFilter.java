package gcas.predictor.particle;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The bootstrap particle filter, stepped one time at a time. It resamples, systematically, only
 * when the weights have become uneven.
 */
public final class ParticleFilter {
  private final StateSpaceModel model;
  private final RandomGenerator random;
  private final double[][] particles;
  private final double[][] predicted;
  private final double[] logWeights;
  private final double[] logLikelihoods;
  private final int[] ancestors;
  private final ParticleWeights weights;
  private final Propagation propagation;
  private int time = -1;
  private double logLikelihood;

  public ParticleFilter(StateSpaceModel model, int count, RandomGenerator random) {
    this.model = model;
    this.random = random;
    particles = new double[model.states()][count];
    predicted = new double[model.states()][count];
    logWeights = new double[count];
    logLikelihoods = new double[count];
    ancestors = new int[count];
    weights = new ParticleWeights(count);
    propagation = new Propagation(model.states(), count);
  }

  /** The logarithm of an unbiased estimate of the likelihood of all the model's measurements. */
  public static double logLikelihood(StateSpaceModel model, int count, RandomGenerator random) {
    ParticleFilter filter = new ParticleFilter(model, count, random);
    for (int t = 0; t < model.length(); t++) {
      filter.advance();
    }
    return filter.logLikelihood();
  }

  /** Moves to the next time and takes in its measurement. */
  public void advance() {
    if (time < 0) {
      model.drawInitial(random, particles);
      Arrays.setAll(ancestors, i -> i);
      Arrays.fill(logWeights, -Math.log(logWeights.length));
    } else {
      model.predict(time, particles, predicted);
      chooseAncestors();
      propagation.apply(predicted, ancestors, model.noiseFactor(time), random, particles);
    }
    model.logLikelihoods(++time, particles, logLikelihoods);
    Arrays.setAll(logWeights, i -> logWeights[i] + logLikelihoods[i]);
    double logSum = weights.set(logWeights);
    Arrays.setAll(logWeights, i -> logWeights[i] - logSum);
    logLikelihood += logSum;
  }

  private void chooseAncestors() {
    int count = ancestors.length;
    if (effectiveSize() < count / 2.0) {
      weights.drawSystematically(random, ancestors);
      Arrays.fill(logWeights, -Math.log(count));
    } else {
      Arrays.setAll(ancestors, i -> i);
    }
  }

  /** The particles' values of one state now. */
  public double[] values(int state) {
    return particles[state].clone();
  }

  /** The particles' weights now, which sum to one. */
  public double[] weights() {
    double[] shares = new double[ancestors.length];
    Arrays.setAll(shares, weights::share);
    return shares;
  }

  /** For each particle, the one at the time before from which it came. */
  public int[] ancestors() {
    return ancestors.clone();
  }

  /** The number of equally weighted particles that would be as good as these. */
  public double effectiveSize() {
    return weights.effectiveSize();
  }

  /** The logarithm of an unbiased estimate of the likelihood of the measurements so far. */
  public double logLikelihood() {
    return logLikelihood;
  }
}
