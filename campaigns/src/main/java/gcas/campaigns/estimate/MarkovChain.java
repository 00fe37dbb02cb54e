package gcas.campaigns.estimate;

import java.util.Random;

/**
 * A Markov chain whose states follow the scenario's odds, among the flights whose margin is at most
 * some level. Its moves leave the standard normal as it is (conditional sampling; Papaioannou and
 * others, 2015), so a move is refused only for its margin.
 */
final class MarkovChain {
  private static final double GOOD_ACCEPTANCE = 0.35;
  private static final double MOST_STRIDE = 10;
  private static final double LEAP = 0.9;
  private static final double LEAPING_SHARE = 0.15;

  private final double[] spreads;
  private Sample state;
  private double stride;
  private boolean leaping;

  /** A move along an input is about the stride times that input's spread. */
  MarkovChain(Sample state, double[] spreads, double stride) {
    this.spreads = spreads;
    this.state = state;
    this.stride = stride;
  }

  Sample state() {
    return state;
  }

  double stride() {
    return stride;
  }

  /**
   * A stride in every input, or a leap in a few. Leaps let the inputs that do not matter mix, even
   * when the others are hemmed in.
   */
  double[] propose(Random random) {
    double[] point = state.point().clone();
    leaping = point.length > 2 && random.nextInt(3) == 0;
    int surely = random.nextInt(point.length);
    for (int d = 0; d < point.length; d++) {
      if (!leaping || d == surely || random.nextDouble() < LEAPING_SHARE) {
        double length = leaping ? LEAP : Math.min(LEAP, stride * spreads[d]);
        point[d] = Math.sqrt(1 - length * length) * point[d] + length * random.nextGaussian();
      }
    }
    return point;
  }

  /** Takes the proposed flight or stays, and tunes the stride. */
  void consider(Sample proposed, double level) {
    boolean accepted = proposed.margin() <= level;
    state = accepted ? proposed : state;
    if (!leaping) {
      stride =
          Math.min(MOST_STRIDE, stride * Math.exp(0.6 * ((accepted ? 1 : 0) - GOOD_ACCEPTANCE)));
    }
  }
}
