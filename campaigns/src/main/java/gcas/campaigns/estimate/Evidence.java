package gcas.campaigns.estimate;

import gcas.campaigns.Interval;
import gcas.campaigns.search.MarginDescent;
import gcas.campaigns.search.Sample;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.hipparchus.distribution.continuous.GammaDistribution;

/** A probability as a sum of independent weights, with what is needed to tell its error. */
record Evidence(double sum, double squares, double heaviest) {
  static final Evidence NONE = new Evidence(0, 0, 0);

  private static final double TAIL = 0.025;

  /** The upper end allows for one more failure, this many times heavier than any that was met. */
  private static final double UNSEEN_WEIGHT = 3;

  /** The weights are skewed, so most samples show less than their true variance. */
  private static final double CAUTION = 2;

  /**
   * A descent's weights are bounded by the steps of its chains, and need only this much of both.
   */
  private static final double FAMILY_CAUTION = 2.0 / 3;

  /**
   * The probability of those of a descent's survivors that count. Survivors that descend from one
   * plain flight are alike, so together they make one weight (Chan and Lai, 2013).
   */
  static Evidence of(MarginDescent descent, Predicate<Sample> counts) {
    Map<Integer, Double> families = new TreeMap<>();
    double each = descent.probability() / descent.survivors().size();
    descent.survivors().stream()
        .filter(survivor -> counts.test(survivor.sample()))
        .forEach(survivor -> families.merge(survivor.root(), each, Double::sum));
    Evidence all = families.values().stream().reduce(NONE, Evidence::plus, Evidence::plus);
    return new Evidence(all.sum, FAMILY_CAUTION * all.squares, FAMILY_CAUTION * all.heaviest);
  }

  Evidence plus(double weight) {
    return plus(new Evidence(weight, weight * weight, weight));
  }

  Evidence plus(Evidence other) {
    return new Evidence(
        sum + other.sum, squares + other.squares, Math.max(heaviest, other.heaviest));
  }

  Evidence over(double count) {
    return new Evidence(sum / count, squares / count / count, heaviest / count);
  }

  /** How many equal weights would tell as much (Kish's effective sample size). */
  double effectiveCount() {
    return squares > 0 ? sum * sum / squares : 0;
  }

  /**
   * The gamma interval for a weighted sum of counts (Fay and Feuer, 1997). Unlike the normal
   * approximation it errs on the wide side when a few heavy weights carry the sum. With no weights
   * it is empty, and says nothing.
   */
  Interval interval() {
    if (!(squares > 0)) {
      return new Interval(0, 0);
    }
    double variance = CAUTION * squares;
    double unseen = UNSEEN_WEIGHT * heaviest;
    return new Interval(
        gammaQuantile(sum, variance, TAIL),
        gammaQuantile(sum + unseen, variance + unseen * unseen, 1 - TAIL));
  }

  /** At scale 1, since the solver's accuracy is absolute and the weights can be tiny. */
  private static double gammaQuantile(double mean, double variance, double share) {
    double scale = variance / mean;
    return Math.min(
        1, scale * new GammaDistribution(mean / scale, 1).inverseCumulativeProbability(share));
  }
}
