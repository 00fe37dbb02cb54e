package gcas.predictor.particle;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Particle weights, given by their logarithms, from which to draw particles. */
final class ParticleWeights {
  /** Each weight as a share of the largest. */
  private final double[] relative;

  private final double[] cumulative;
  private final double[] targets;

  ParticleWeights(int particles) {
    relative = new double[particles];
    cumulative = new double[particles];
    targets = new double[particles];
  }

  /**
   * Takes new weights, and returns the logarithm of their sum. One that is not a number counts as
   * zero.
   *
   * @throws ArithmeticException if all are zero
   */
  double set(double[] logWeights) {
    double largest = Double.NEGATIVE_INFINITY;
    for (double logWeight : logWeights) {
      largest = logWeight > largest ? logWeight : largest;
    }
    if (Double.isInfinite(largest)) {
      throw new ArithmeticException("no particle can explain the measurement");
    }
    double sum = 0;
    for (int i = 0; i < cumulative.length; i++) {
      double below = logWeights[i] - largest;
      // Further below, a weight is lost in the rounding of the sum.
      relative[i] = below > -37 ? Math.exp(below) : 0;
      sum += relative[i];
      cumulative[i] = sum;
    }
    return largest + Math.log(sum);
  }

  /** A particle's share of the total weight. */
  double share(int particle) {
    return relative[particle] / cumulative[cumulative.length - 1];
  }

  /** The number of equally weighted particles that would be as good. */
  double effectiveSize() {
    double squares = 0;
    for (int i = 0; i < cumulative.length; i++) {
      squares += share(i) * share(i);
    }
    return 1 / squares;
  }

  /** One particle, with probability in proportion to its weight. */
  int draw(RandomGenerator random) {
    double target = random.nextDouble() * cumulative[cumulative.length - 1];
    int particle = 0;
    while (cumulative[particle] <= target && particle < cumulative.length - 1) {
      particle++;
    }
    return particle;
  }

  /** Fills {@code chosen} with independent draws. */
  void drawIndependently(RandomGenerator random, int[] chosen) {
    double total = cumulative[cumulative.length - 1];
    if (total > cumulative.length / 2.0) {
      drawByRejection(random, chosen);
      return;
    }
    for (int i = 0; i < chosen.length; i++) {
      targets[i] = random.nextDouble() * total;
    }
    locateTargets(chosen);
  }

  /** Quicker than a search when the weights are fairly even, so that most tries succeed. */
  private void drawByRejection(RandomGenerator random, int[] chosen) {
    for (int filled = 0; filled < chosen.length; ) {
      double draw = random.nextDouble() * relative.length;
      int particle = (int) draw;
      chosen[filled] = particle;
      filled += (int) (Double.doubleToRawLongBits(draw - particle - relative[particle]) >>> 63);
    }
  }

  /** Fills {@code chosen} with evenly spaced draws, which vary less than independent ones. */
  void drawSystematically(RandomGenerator random, int[] chosen) {
    double spacing = cumulative[cumulative.length - 1] / chosen.length;
    double offset = random.nextDouble();
    Arrays.setAll(targets, i -> (i + offset) * spacing);
    locateTargets(chosen);
  }

  /** Bisects for all targets in step, so that no search waits for its own last comparison. */
  private void locateTargets(int[] chosen) {
    Arrays.fill(chosen, 0);
    for (int span = cumulative.length; span > 1; span -= span >> 1) {
      int half = span >> 1;
      for (int i = 0; i < chosen.length; i++) {
        // The sign bit stands in for a branch that the processor could never predict.
        long before =
            Double.doubleToRawLongBits(targets[i] - cumulative[chosen[i] + half - 1]) >> 63;
        chosen[i] += half & ~(int) before;
      }
    }
  }
}
