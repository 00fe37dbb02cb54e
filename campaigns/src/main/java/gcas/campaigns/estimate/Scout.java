package gcas.campaigns.estimate;

import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;

/**
 * Finds where the failures lie, in two ways that miss different things. It only guides the
 * sampling: none of its flights enters the estimate.
 */
final class Scout {
  /** Each level of the descent keeps one flight in this many. */
  private static final int THINNING = 8;

  private static final double LEAST_WIDENING = 1.5;
  private static final double MOST_WIDENING = 4.5;
  private static final double FIRST_STRIDE = 0.6;
  private static final int SETTLING_STEPS = 24;

  /** The failures found in one way, and moves that suit their surroundings. */
  private record Find(List<Sample> failures, double[] spreads, double stride) {}

  private final Sampler sampler;
  private final Random random;
  private final List<Find> finds = new ArrayList<>();

  Scout(Sampler sampler, Random random) {
    this.sampler = sampler;
    this.random = random;
  }

  /**
   * Follows the margin down from plain samples, level by level (subset simulation; Au and Beck,
   * 2001). This finds narrow pockets.
   */
  void descend(List<Sample> plain, long flights) {
    long end = sampler.flown() + flights;
    int kept = plain.size() / THINNING;
    List<Sample> population = new ArrayList<>(plain);
    List<Sample> failures = new ArrayList<>(Sample.failures(plain));
    double[] spreads = Rows.filled(sampler.dimensions(), 1);
    double stride = FIRST_STRIDE;
    while (sampler.flown() + plain.size() <= end) {
      Collections.shuffle(population, random); // so that ties are broken fairly
      population.sort(Comparator.comparingDouble(Sample::margin));
      double level = population.get(kept - 1).margin();
      if (level <= 0 || level == population.get(population.size() - 1).margin()) {
        break;
      }
      spreads = spreads(population.subList(0, kept), spreads);
      List<MarkovChain> chains = new ArrayList<>();
      for (Sample start : population.subList(0, kept)) {
        chains.add(new MarkovChain(start, spreads, stride));
      }
      population = walk(chains, level, THINNING);
      failures.addAll(Sample.failures(population));
      stride = chains.stream().mapToDouble(MarkovChain::stride).average().orElseThrow();
    }
    keep(failures, spreads, stride);
  }

  /**
   * Samples with every spread widened. This needs no slope to follow, so it finds a failure that
   * another requirement's margin hides.
   */
  void sweep(int flights) {
    keep(
        sampler.fly(Stream.generate(this::widePoint).limit(flights).toList()),
        Rows.filled(sampler.dimensions(), 1),
        FIRST_STRIDE);
  }

  /**
   * Lets the finds wander among failures, which carries each to the likeliest part of its own
   * region. Returns the places visited in the second half of the walk; none if nothing was found.
   */
  List<Sample> settle(int flights) {
    if (finds.isEmpty()) {
      return List.of();
    }
    List<MarkovChain> chains = new ArrayList<>();
    for (int i = 0; i < flights / SETTLING_STEPS; i++) {
      Find find = finds.get(i % finds.size());
      Sample start = find.failures.get(i / finds.size() % find.failures.size());
      chains.add(new MarkovChain(start, find.spreads, find.stride));
    }
    List<Sample> visited = walk(chains, 0, SETTLING_STEPS);
    return Sample.failures(visited.subList(visited.size() / 2, visited.size()));
  }

  private void keep(List<Sample> samples, double[] spreads, double stride) {
    List<Sample> failures = new ArrayList<>(Sample.failures(samples));
    Collections.shuffle(failures, random);
    if (!failures.isEmpty()) {
      finds.add(new Find(failures, spreads, stride));
    }
  }

  /** Along each input; it shrinks only so fast, since the samples may be copies of a few. */
  private static double[] spreads(List<Sample> samples, double[] before) {
    double[][] inputs =
        Rows.transpose(samples.stream().map(Sample::point).toArray(double[][]::new));
    double[] spreads = new double[inputs.length];
    Arrays.setAll(
        spreads,
        d -> Math.min(1, Math.max(0.4 * before[d], Math.sqrt(StatUtils.variance(inputs[d])))));
    return spreads;
  }

  private double[] widePoint() {
    double widening = LEAST_WIDENING + (MOST_WIDENING - LEAST_WIDENING) * random.nextDouble();
    double[] point = MultivariateNormal.standardPoint(sampler.dimensions(), random);
    Rows.scale(point, 0, widening);
    return point;
  }

  /** Every chain's state after each step. */
  private List<Sample> walk(List<MarkovChain> chains, double level, int steps) {
    List<Sample> visited = new ArrayList<>();
    for (int step = 0; step < steps; step++) {
      List<Sample> tried = sampler.fly(chains.stream().map(c -> c.propose(random)).toList());
      for (int i = 0; i < tried.size(); i++) {
        chains.get(i).consider(tried.get(i), level);
        visited.add(chains.get(i).state());
      }
    }
    return visited;
  }
}
