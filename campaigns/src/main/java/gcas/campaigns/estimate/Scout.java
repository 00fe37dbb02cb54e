package gcas.campaigns.estimate;

import gcas.campaigns.search.Chains;
import gcas.campaigns.search.Inputs;
import gcas.campaigns.search.MarginDescent;
import gcas.campaigns.search.Sample;
import gcas.campaigns.search.Sampler;
import gcas.io.Log;
import gcas.scenarios.stl.Requirement;
import java.util.ArrayList;
import java.util.Collections;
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
  private static final double STAYING = 0.15;

  /** Noise this many times as loud makes a failure of one in a billion one in three hundred. */
  private static final double LOUDNESS = 2.2;

  /** Loud noise has a way of its own to fail if it fails this many times more than a descent. */
  private static final double SURPRISE = 20;

  /** A margin is far off if it must fall this many times as far as it has, and gets few chains. */
  private static final double FAR = 10;

  private final Sampler sampler;
  private final Random random;
  private final List<MarginDescent> descents = new ArrayList<>();
  private final List<MarginDescent> misled = new ArrayList<>();
  private final List<MarginDescent> settled = new ArrayList<>();
  private final List<Sample> swept = new ArrayList<>();

  Scout(Sampler sampler, Random random) {
    this.sampler = sampler;
    this.random = random;
  }

  /** Follows every margin down, always where the most probability may still be hidden. */
  void descend(List<Sample> plain, long flights) {
    long end = sampler.flown() + flights;
    for (int way = 0; way < sampler.ways().size(); way++) {
      descents.add(new MarginDescent(sampler, random, way, plain, List.of()));
    }
    long share = flights / Math.max(1, those(MarginDescent::canStep).size()) / DEPTH;
    int chains = (int) Math.max(FEWEST_CHAINS, Math.min(plain.size(), share) / MarginDescent.STEPS);
    while (sampler.flown() + (long) chains * MarginDescent.STEPS <= end
        && !unfinished().isEmpty()) {
      MarginDescent next = unfinished().get(0);
      next.step(isFar(next) ? Math.max(FEWEST_CHAINS, chains / 4) : chains);
    }
  }

  private static boolean isFar(MarginDescent descent) {
    return descent.levels().size() > 1 && descent.remaining() > FAR;
  }

  /** The descents that meet a condition, the most probable first. */
  List<MarginDescent> those(Predicate<MarginDescent> condition) {
    return descents.stream()
        .filter(condition)
        .sorted(Comparator.comparingDouble(MarginDescent::probability).reversed())
        .toList();
  }

  /** The descents that have not arrived, and that may still matter. */
  private List<MarginDescent> unfinished() {
    double found =
        those(MarginDescent::hasArrived).stream()
            .mapToDouble(MarginDescent::probability)
            .max()
            .orElse(0);
    return those(descent -> descent.canStep() && descent.probability() > NEGLIGIBLE * found);
  }

  /**
   * What the descents themselves make of the probability of failure, leaving out some and all that
   * they cover.
   */
  Evidence evidence(List<MarginDescent> without) {
    List<MarginDescent> arrived = those(MarginDescent::hasArrived);
    return IntStream.range(0, arrived.size())
        .filter(i -> !without.contains(arrived.get(i)))
        .mapToObj(i -> Evidence.of(arrived.get(i), outside(arrived.subList(0, i))))
        .reduce(Evidence.NONE, Evidence::plus);
  }

  /** The flights that fail in none of these ways. It keeps a failure from being counted twice. */
  static Predicate<Sample> outside(List<MarginDescent> descents) {
    return sample -> descents.stream().noneMatch(descent -> sample.fails(descent.way()));
  }

  /**
   * Tells which descents have followed the noise, by flying their survivors again with other noise.
   * Flights with louder noise show what the rest may have missed.
   */
  List<MarginDescent> drivenByNoise(int flights) {
    if (sampler.noiseDimensions() == 0) {
      return List.of();
    }
    List<Sample> loud =
        sampler.fly(
            Math.min(sampler.mostHeld(), 2 * flights / 3),
            () -> Inputs.draw(sampler, 1, LOUDNESS, random));
    Predicate<MarginDescent> failsWhenLoud =
        descent ->
            loud.stream().filter(sample -> sample.fails(descent.way())).count()
                > SURPRISE * descent.probability() * loud.size();
    List<MarginDescent> asked =
        those(d -> d.hasArrived() || (d.canStep() && failsWhenLoud.test(d)));
    List<MarginDescent> driven = new ArrayList<>();
    for (MarginDescent descent : asked) {
      if (sampler.dimensions() == 0 || needsItsNoise(descent, flights / 3 / asked.size())) {
        driven.add(descent);
      } else if (failsWhenLoud.test(descent)) {
        misled.add(descent);
      }
    }
    return driven.stream().filter(MarginDescent::hasArrived).toList();
  }

  private boolean needsItsNoise(MarginDescent descent, int flights) {
    List<Sample> again =
        sampler.fly(
            descent.samples().stream().limit(flights).map(s -> new Inputs(s.point())).toList());
    long staying = again.stream().filter(s -> s.margins()[descent.way()] < descent.level()).count();
    Log.debug(
        "{}: {} of {} stay below the last level with other noise",
        sampler.ways().get(descent.way()),
        staying,
        again.size());
    return staying <= STAYING * again.size();
  }

  /**
   * The ways to fail that only plain flights can answer for. Where no margin leads to a failure,
   * widened spreads can stand in for the descent, but only if they found one and there is no noise.
   *
   * @param found the probability so far; a descent that was left above it has shown nothing
   */
  List<MarginDescent> blind(double found) {
    return those(
        descent -> {
          boolean seen = sampler.likeliest(descent.way()).isPresent();
          boolean mayFail = seen || descent.level() == Requirement.OUTRIGHT;
          boolean covered = settled.contains(descent) && sampler.noiseDimensions() == 0;
          return misled.contains(descent)
              || (descent.canStep() && descent.probability() > found)
              || (seen && sampler.hidesNoise())
              || (descent.isStalled() && mayFail && !covered);
        });
  }

  /**
   * Flies with the spread of every setting widened, which needs no slope to follow. Then it
   * descends from the nearest misses, since a descent from plain flights can lose a remote pocket
   * on its way.
   */
  void sweep(int flights, List<MarginDescent> skipped) {
    long end = sampler.flown() + flights;
    List<Sample> wide = sampler.fly(5 * flights / 8, this::widened);
    wide.stream().filter(Sample::failed).forEach(swept::add);
    Log.debug("{} of {} flights with widened spreads failed", swept.size(), wide.size());
    int chains = Math.max(FEWEST_CHAINS, wide.size() / 100);
    for (MarginDescent first : those(d -> !d.isStalled() && !skipped.contains(d) && !isFar(d))) {
      int way = first.way();
      List<Sample> misses =
          wide.stream()
              .filter(sample -> !sample.fails(way))
              .sorted(Comparator.comparingDouble(sample -> sample.margins()[way]))
              .limit((long) chains * MarginDescent.STEPS)
              .toList();
      if (!misses.isEmpty()) {
        MarginDescent again = new MarginDescent(sampler, random, way, misses, List.of());
        while (again.canStep() && sampler.flown() + (long) chains * MarginDescent.STEPS <= end) {
          again.step(chains);
        }
        swept.addAll(again.samples().stream().filter(Sample::failed).toList());
      }
    }
    Collections.shuffle(swept, random);
  }

  private Inputs widened() {
    double spread = LEAST_WIDENING + (MOST_WIDENING - LEAST_WIDENING) * random.nextDouble();
    return Inputs.draw(sampler, spread, 0, random);
  }

  /**
   * Lets the finds wander among failures, which carries each to the likeliest part of its own
   * region, and fits Gaussians to where they were in the second half of the walk.
   *
   * @param skipped the ways to fail that need none
   */
  List<MultivariateNormal> settle(int flights, List<MarginDescent> skipped) {
    List<MarginDescent> wanted =
        those(d -> !skipped.contains(d) && sampler.likeliest(d.way()).isPresent());
    int each = flights / SETTLING_STEPS / Math.max(1, wanted.stream().mapToInt(Scout::claim).sum());
    List<MultivariateNormal> clusters = new ArrayList<>();
    long end = sampler.flown() + flights;
    for (MarginDescent descent : wanted) {
      int way = descent.way();
      int chains = Math.max(1, each) * claim(descent);
      if (sampler.flown() + (long) chains * SETTLING_STEPS > end) {
        continue;
      }
      List<Sample> wide = new ArrayList<>(swept.stream().filter(s -> s.fails(way)).toList());
      wide.add(0, sampler.likeliest(way).orElseThrow());
      int fromDescent = descent.hasArrived() ? chains - chains / claim(descent) : 0;
      List<double[]> places = new ArrayList<>(wander(way, descent.samples(), fromDescent));
      places.addAll(wander(way, wide, chains - fromDescent));
      List<MultivariateNormal> fitted = Clusters.of(places);
      Log.debug("{}: {} clusters of failures", sampler.ways().get(way), fitted.size());
      clusters.addAll(fitted);
      settled.add(descent);
    }
    return clusters;
  }

  /** A way to fail that a descent reached is likelier to matter, and gets more of the chains. */
  private static int claim(MarginDescent descent) {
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
