package gcas.campaigns.estimate;

import gcas.campaigns.search.Chains;
import gcas.campaigns.search.Descent;
import gcas.campaigns.search.Inputs;
import gcas.campaigns.search.Sample;
import gcas.campaigns.search.Sampler;
import gcas.io.Log;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds where the failures lie, for each way to fail apart, by two methods that miss different
 * things. It only guides the sampling: none of its flights enters the estimate.
 */
final class Scout {
  /** A way to fail is left once it is known to add less than this share to what was found. */
  private static final double NEGLIGIBLE = 0.003;

  /** The descents are sized to go this deep, which is a probability of 2e-12. */
  private static final int DEPTH = 13;

  private static final int FEWEST_CHAINS = 8;
  private static final double LEAST_WIDENING = 1.5;
  private static final double MOST_WIDENING = 4.5;
  private static final int SETTLING_STEPS = 24;

  /** Noise drives a way to fail if, with other noise, less than this share of its failures stay. */
  private static final double STAYING = 0.4;

  private final Sampler sampler;
  private final Random random;
  private final List<Descent> descents = new ArrayList<>();
  private final List<Sample> swept = new ArrayList<>();

  Scout(Sampler sampler, Random random) {
    this.sampler = sampler;
    this.random = random;
  }

  /** Follows every margin down, always where the most probability may still be hidden. */
  void descend(List<Sample> plain, long flights) {
    long end = sampler.flown() + flights;
    for (int way = 0; way < sampler.ways().size(); way++) {
      descents.add(new Descent(sampler, random, way, plain, List.of()));
    }
    long share = flights / Math.max(1, those(Descent::canStep).size()) / DEPTH;
    int chains = (int) Math.max(FEWEST_CHAINS, Math.min(plain.size(), share) / Descent.STEPS);
    while (sampler.flown() + (long) chains * Descent.STEPS <= end && !unfinished().isEmpty()) {
      unfinished().get(0).step(chains);
    }
  }

  /** The descents that meet a condition, the most probable first. */
  List<Descent> those(Predicate<Descent> condition) {
    return descents.stream()
        .filter(condition)
        .sorted(Comparator.comparingDouble(Descent::probability).reversed())
        .toList();
  }

  /** The descents that have not arrived, and that may still matter. */
  List<Descent> unfinished() {
    double found =
        those(Descent::hasArrived).stream().mapToDouble(Descent::probability).max().orElse(0);
    return those(descent -> descent.canStep() && descent.probability() > NEGLIGIBLE * found);
  }

  /** What the descents themselves make of the probability of failure. */
  Evidence evidence() {
    List<Descent> arrived = those(Descent::hasArrived);
    return IntStream.range(0, arrived.size())
        .mapToObj(i -> Evidence.of(arrived.get(i), outside(arrived.subList(0, i))))
        .reduce(Evidence.NONE, Evidence::plus);
  }

  /** The flights that fail in none of these ways. It keeps a failure from being counted twice. */
  static Predicate<Sample> outside(List<Descent> descents) {
    return sample -> descents.stream().noneMatch(descent -> sample.fails(descent.way()));
  }

  /** The ways to fail that need bad gusts or noise, told by flying failures with other noise. */
  List<Descent> drivenByNoise(int flights) {
    List<Descent> arrived = those(Descent::hasArrived);
    if (sampler.noiseDimensions() == 0 || sampler.dimensions() == 0) {
      return sampler.dimensions() == 0 ? arrived : List.of();
    }
    List<Descent> driven = new ArrayList<>();
    for (Descent descent : arrived) {
      List<Sample> again =
          sampler.fly(
              descent.samples().stream()
                  .limit(flights / arrived.size())
                  .map(failure -> new Inputs(failure.point()))
                  .toList());
      long staying = again.stream().filter(sample -> sample.fails(descent.way())).count();
      Log.debug(
          "{}: {} of {} failures stay with other noise",
          sampler.ways().get(descent.way()),
          staying,
          again.size());
      if (staying <= STAYING * again.size()) {
        driven.add(descent);
      }
    }
    return driven;
  }

  /**
   * Flies with every spread widened, which needs no slope to follow. Flights with louder noise only
   * show that a failure exists, so they get the lesser share.
   */
  void sweep(int flights) {
    int loud = sampler.noiseDimensions() > 0 ? Math.min(sampler.mostHeld(), flights / 4) : 0;
    sampler.fly(loud, () -> Inputs.draw(sampler, 1, Math.sqrt(widening()), random));
    int wide = sampler.dimensions() > 0 ? flights - loud : 0;
    sampler.fly(wide, () -> Inputs.draw(sampler, widening(), 0, random)).stream()
        .filter(Sample::failed)
        .forEach(swept::add);
    Log.debug("{} of {} flights with widened spreads failed", swept.size(), wide);
  }

  private double widening() {
    return LEAST_WIDENING + (MOST_WIDENING - LEAST_WIDENING) * random.nextDouble();
  }

  /**
   * Lets the finds wander among failures, which carries each to the likeliest part of its own
   * region, and fits Gaussians to where they were in the second half of the walk.
   *
   * @param skipped the ways to fail that need none
   */
  List<MultivariateNormal> settle(int flights, List<Descent> skipped) {
    List<Descent> wanted =
        those(d -> !skipped.contains(d) && sampler.likeliest(d.way()).isPresent());
    int each = flights / SETTLING_STEPS / Math.max(1, wanted.stream().mapToInt(Scout::claim).sum());
    List<MultivariateNormal> clusters = new ArrayList<>();
    long end = sampler.flown() + flights;
    for (Descent descent : wanted) {
      int way = descent.way();
      int chains = Math.max(1, each) * claim(descent);
      if (sampler.flown() + (long) chains * SETTLING_STEPS > end) {
        continue;
      }
      List<Sample> wide = new ArrayList<>(swept.stream().filter(s -> s.fails(way)).toList());
      wide.add(sampler.likeliest(way).orElseThrow());
      int fromDescent = descent.hasArrived() ? chains - chains / claim(descent) : 0;
      List<double[]> places = new ArrayList<>(wander(way, descent.samples(), fromDescent));
      places.addAll(wander(way, wide, chains - fromDescent));
      List<MultivariateNormal> fitted = Clusters.of(places);
      Log.debug("{}: {} clusters of failures", sampler.ways().get(way), fitted.size());
      clusters.addAll(fitted);
    }
    return clusters;
  }

  /** A way to fail that a descent reached is likelier to matter, and gets more of the chains. */
  private static int claim(Descent descent) {
    return descent.hasArrived() ? 3 : 1;
  }

  private List<double[]> wander(int way, List<Sample> failures, int chains) {
    if (chains == 0) {
      return List.of();
    }
    // The noise is left to each flight, as it is in the sampling that follows.
    List<Sample> starts =
        failures.stream()
            .map(s -> new Sample(s.run(), new Inputs(s.point()), s.margins(), false))
            .toList();
    List<Sample> visited =
        new Chains(sampler, random, way).walk(starts, chains, SETTLING_STEPS, Chains.FAILING);
    return visited.stream().skip(visited.size() / 2).distinct().map(Sample::point).toList();
  }
}
