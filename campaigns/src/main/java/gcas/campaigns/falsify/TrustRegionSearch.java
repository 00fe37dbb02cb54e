package gcas.campaigns.falsify;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Drives one margin toward zero by Bayesian optimisation in a trust region (after Eriksson and
 * others, TuRBO, 2019). The region grows with progress and shrinks without; once it is tiny, the
 * descent starts afresh from random points.
 */
final class TrustRegionSearch {
  private static final int MOST_OPENING = 10;
  private static final double LEAST_RADIUS = 0.01;
  private static final double GROWTH = 1.3;

  /** A step is progress if it takes this share off the margin. */
  private static final double PROGRESS = 0.02;

  /** How many standard deviations of doubt count in a point's favour, turn and turn about. */
  private static final double[] DARING = {0.25, 1.25};

  private static final int ROUNDS = 4;
  private static final int CANDIDATES = 100;

  // These bound the ratio of the turns that two descents get, so that neither is starved.
  private static final double NEAREST_CLAIM = 0.1;
  private static final double FARTHEST_CLAIM = 5;

  private final Domain domain;
  private final Random random;
  private final List<Probe> probes;
  private final int way;
  private MarginModel surrogate;
  private int first;
  private int turns;
  private int setbacks;
  private double radius = 1;
  private double toBeat = Double.POSITIVE_INFINITY;

  /** The probes are shared, and grow as flights are flown; the way is the index of the margin. */
  TrustRegionSearch(Domain domain, Random random, List<Probe> probes, int way) {
    this.domain = domain;
    this.random = random;
    this.probes = probes;
    this.way = way;
    surrogate = new MarginModel(domain.dimensions(), way);
  }

  /** How many random flights come before the first guided one. */
  static int opening(Domain domain) {
    return Math.min(MOST_OPENING, domain.dimensions() + 1);
  }

  double[] margins() {
    return probes.stream().mapToDouble(this::margin).toArray();
  }

  /** Grows with the turns taken, and with how far zero lies beyond the margins seen so far. */
  double patience() {
    double[] sorted = margins();
    Arrays.sort(sorted);
    double spread = sorted[3 * sorted.length / 4] - sorted[0];
    double distance = spread > 0 ? Math.min(FARTHEST_CLAIM, sorted[0] / spread) : FARTHEST_CLAIM;
    return (NEAREST_CLAIM + distance) * (1 + turns);
  }

  double[] next() {
    turns++;
    List<Probe> known = probes.subList(first, probes.size());
    if (known.size() < opening(domain) || isFlat(known)) {
      return domain.draw(random);
    }
    Probe best = known.stream().min(Comparator.comparingDouble(this::margin)).orElseThrow();
    resize(margin(best));
    if (radius < LEAST_RADIUS) {
      return restart();
    }
    surrogate.fit(known, best.point());
    return mostPromising(best.point());
  }

  private boolean isFlat(List<Probe> known) {
    return known.stream().allMatch(probe -> margin(probe) == margin(known.get(0)));
  }

  private void resize(double least) {
    if (least < toBeat) {
      toBeat = least * (1 - PROGRESS);
      setbacks = 0;
      radius = Math.min(1, radius * GROWTH);
    } else if (++setbacks >= 4 + domain.dimensions() / 4) {
      setbacks = 0;
      radius /= 2;
    }
  }

  private double[] restart() {
    first = probes.size();
    radius = 1;
    toBeat = Double.POSITIVE_INFINITY;
    surrogate = new MarginModel(domain.dimensions(), way);
    return domain.draw(random);
  }

  /** Minimises an optimistic guess of the margin over the region, by ever finer random steps. */
  private double[] mostPromising(double[] centre) {
    double daring = DARING[turns % DARING.length];
    double[] reach = surrogate.reach(radius);
    double[] chosen = domain.draw(random);
    double lowest = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      double[][] candidates = new double[CANDIDATES][];
      for (int i = 0; i < CANDIDATES; i++) {
        double size = Math.pow(2, 1 - 0.7 * round - 3 * random.nextDouble());
        candidates[i] = step(round == 0 ? centre : chosen, size, centre, reach);
      }
      double[] guesses = surrogate.optimisticGuesses(candidates, daring);
      for (int i = 0; i < CANDIDATES; i++) {
        if (guesses[i] < lowest && isNew(candidates[i])) {
          lowest = guesses[i];
          chosen = candidates[i];
        }
      }
    }
    return chosen;
  }

  private double[] step(double[] from, double size, double[] centre, double[] reach) {
    double[] to = from.clone();
    double moving = Math.max(random.nextDouble(), 2.0 / to.length);
    for (int d = 0; d < to.length; d++) {
      if (random.nextDouble() < moving) {
        double offset = from[d] - centre[d] + size * reach[d] * random.nextGaussian();
        to[d] = centre[d] + Math.max(-reach[d], Math.min(reach[d], offset));
      }
    }
    return domain.snap(to);
  }

  private boolean isNew(double[] point) {
    return probes.stream().noneMatch(probe -> Arrays.equals(probe.point(), point));
  }

  private double margin(Probe probe) {
    return probe.margins()[way];
  }
}
