package gcas.campaigns.estimate;

import gcas.campaigns.Interval;
import gcas.campaigns.search.Inputs;
import gcas.campaigns.search.MarginDescent;
import gcas.campaigns.search.Sample;
import gcas.campaigns.search.Sampler;
import gcas.io.Log;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Spends a budget on one estimate. About half finds the failures and plans how to measure them. The
 * rest follows that plan and alone makes the estimate, so that it has no bias. Each failure is
 * counted by one of two measures:
 *
 * <ul>
 *   <li>Importance sampling draws the settings from one {@link Proposal} for all ways to fail,
 *       mixed with plain flights.
 *   <li>A way to fail that noise drives, or that the proposal fits badly, is measured by descending
 *       again through its levels. A bad gust can come at any tick, so such failures form hundreds
 *       of regions in thousands of inputs, and weights for them would be too uneven to trust.
 * </ul>
 *
 * <p>The planning spends these shares of the budget, in order:
 *
 * <ol>
 *   <li>1% to 2% on plain flights.
 *   <li>Up to 30% on a descent for each way to fail.
 *   <li>Up to 2% on louder or other noise, to tell which ways to fail the noise drives.
 *   <li>Up to 8% on flights with every spread widened, to find failures that no slope leads to.
 *   <li>8% on Markov chains that carry each find to the likeliest part of its region.
 *   <li>9% on fitting one mixture of Gaussians to all the regions, in three rounds.
 * </ol>
 */
final class Estimation {
  /** A smaller budget cannot both find the failures and measure them. */
  private static final long LEAST_ADAPTIVE_BUDGET = 1000;

  /** Beyond this, more flights go to the estimate and none to the search. */
  private static final long MOST_PLANNED = 400_000;

  // With these probabilities, plain sampling does as well as weights, and as well as descents.
  private static final double COMMON = 0.05;
  private static final double COMMON_IN_NOISE = 0.002;

  // The shares of plain flights: as a rule, and when they alone can answer for a way to fail.
  private static final double DEFENSIVE = 0.15;
  private static final double DEFENSIVE_IF_BLIND = 0.5;

  /** Weights that are worth fewer equal ones than this do not show their own error. */
  private static final double FEWEST_EFFECTIVE = 20;

  /** Weights with a greater relative variance are too skewed for the flights to show it. */
  private static final double MOST_VARIANCE = 300;

  private static final int LEAST_POPULATION = 64;
  private static final int GOOD_POPULATION = 500;
  private static final int REFITS = 3;
  private static final int STAGES = 25;

  private final Sampler sampler;
  private final long budget;
  private final Random random;
  private final Scout scout;

  // The plan.
  private final List<MarginDescent> repeated = new ArrayList<>();
  private final List<MarginDescent> overstated = new ArrayList<>();
  private @Nullable Proposal proposal;
  private Evidence trial = Evidence.NONE;
  private List<MarginDescent> blind = List.of();

  // What was measured.
  private Evidence descended = Evidence.NONE;
  private Evidence sampled = Evidence.NONE;
  private Evidence undecided = Evidence.NONE;
  private long plainFlights;
  private long plainFailures;

  final FailureTally ledger;

  /** The estimate as its flights came in; the last is the answer. */
  final List<Odds> history = new ArrayList<>();

  /** Why the interval of the answer is wider than its weights alone would make it. */
  final List<String> doubts = new ArrayList<>();

  Estimation(Sampler sampler, long budget, Random random) {
    this.sampler = sampler;
    this.budget = budget;
    this.random = random;
    scout = new Scout(sampler, random);
    ledger = new FailureTally(sampler.ways().size(), random);
    if (budget >= LEAST_ADAPTIVE_BUDGET && sampler.dimensions() + sampler.noiseDimensions() > 0) {
      plan((int) (Math.min(budget, MOST_PLANNED) / 100));
    }
    long planning = sampler.flown();
    Log.debug("planning took {} flights; {} ways to fail descend again", planning, repeated.size());
    if (!repeated.isEmpty()) {
      descendAgain();
    }
    sample(planning);
  }

  /** That which measured the most of the probability. */
  Method method() {
    if (!repeated.isEmpty() && (proposal == null || descended.sum() > sampled.sum())) {
      return Method.SUBSET_SIMULATION;
    }
    return proposal == null ? Method.PLAIN_SAMPLING : Method.IMPORTANCE_SAMPLING;
  }

  Odds odds() {
    return history.get(history.size() - 1);
  }

  double undecidedProbability() {
    return undecided.sum();
  }

  private void plan(int percent) {
    int population = Math.max(percent, Math.min(2 * percent, GOOD_POPULATION));
    List<Sample> pilot =
        flyPlain(Math.min(sampler.mostHeld(), Math.max(LEAST_POPULATION, population)));
    if (plainFailures >= COMMON * pilot.size()) {
      return;
    }
    scout.descend(pilot, 30L * percent);
    List<MarginDescent> noisy = scout.drivenByNoise(2 * percent);
    if (!noisy.isEmpty() && noisy.get(0).probability() >= COMMON_IN_NOISE) {
      return;
    }
    repeated.addAll(noisy);
    if (sampler.dimensions() > 0) {
      scout.sweep(8 * percent, repeated);
      fit(scout.settle(8 * percent, repeated), 3 * percent);
    }
    blind = scout.blind(Math.max(trial.sum(), scout.evidence(overstated).sum()));
  }

  /** Fits the proposal in rounds, and leaves to descents what the last round shows it misses. */
  private void fit(List<MultivariateNormal> clusters, int flights) {
    if (clusters.isEmpty()) {
      return;
    }
    Proposal fitted = Proposal.around(sampler.dimensions(), clusters);
    Proposal tried = fitted;
    List<Sample> failures = List.of();
    for (int round = 0; round < REFITS; round++) {
      Proposal from = fitted;
      failures =
          sampler.fly(flights, () -> new Inputs(from.draw(random))).stream()
              .filter(Scout.outside(repeated).and(Sample::failed))
              .toList();
      tried = from;
      fitted = from.refitted(failures.stream().map(Sample::point).toList());
    }
    trial = weigh(failures, tried).over(flights);
    // Weights of 1 would have squares that equal their sum.
    proposal = trial.squares() * flights < trial.sum() ? fitted : null;
    for (MarginDescent descent : scout.those(d -> d.hasArrived() && !repeated.contains(d))) {
      Evidence levels = Evidence.of(descent, Scout.outside(repeated));
      Evidence weights =
          weigh(failures.stream().filter(s -> s.fails(descent.way())).toList(), tried)
              .over(flights);
      // The descent's failures show what the trial is too short to: a weight far above the rest.
      double meanWeight =
          weigh(descent.samples().stream().filter(Scout.outside(repeated)).toList(), fitted).sum()
              / descent.samples().size();
      double variance = meanWeight * weights.sum() / Math.pow(trial.sum(), 2);
      Log.debug(
          "{}: its levels give {}, and the proposal {} from {} effective failures; a flight's"
              + " relative variance is {}",
          sampler.ways().get(descent.way()),
          (float) levels.sum(),
          (float) weights.sum(),
          (int) weights.effectiveCount(),
          (float) variance);
      boolean uneven = variance > MOST_VARIANCE || weights.effectiveCount() < FEWEST_EFFECTIVE;
      // By Cauchy and Schwarz, the mean weight of typical failures is at least their probability.
      if (!uneven && meanWeight < levels.interval().low()) {
        Log.debug("its own failures show its levels to be too high");
        overstated.add(descent);
      } else if ((levels.interval().low() > weights.interval().high()
              || (uneven && weights.interval().low() < 2 * levels.sum()))
          && levels.sum() > trial.sum() / FEWEST_EFFECTIVE
          && levels.sum() < COMMON_IN_NOISE) {
        repeated.add(descent);
      }
    }
  }

  private static Evidence weigh(List<Sample> failures, Proposal proposal) {
    return failures.stream()
        .map(failure -> proposal.weight(failure.point()))
        .reduce(Evidence.NONE, Evidence::plus, Evidence::plus);
  }

  /** Descends through the levels that the scout chose, with as many chains as there is room for. */
  private void descendAgain() {
    repeated.sort(Comparator.comparingDouble(MarginDescent::probability).reversed());
    double most = repeated.get(0).probability();
    // Flights are best shared as the root of the probability that each descent has to itself.
    double[] sizes = new double[repeated.size()];
    double cost = 1;
    for (int i = 0; i < sizes.length; i++) {
      double own = Evidence.of(repeated.get(i), Scout.outside(repeated.subList(0, i))).sum();
      sizes[i] = Math.max(0.1, Math.sqrt(own / most));
      cost += sizes[i] * (repeated.get(i).levels().size() - 1);
    }
    // Weights measure about five times as closely, so they need less of the budget.
    double share = Math.max(DEFENSIVE, most / (most + (proposal == null ? 0 : trial.sum() / 5)));
    double roots = Math.min(share, 1 - defensive()) * (double) (budget - sampler.flown()) / cost;
    long rounds = (long) Math.ceil(roots / sampler.mostHeld());
    for (long round = 0; round < rounds; round++) {
      List<Sample> plain = flyPlain((int) Math.ceil(roots / (double) rounds));
      for (int i = 0; i < sizes.length; i++) {
        MarginDescent scouted = repeated.get(i);
        MarginDescent descent =
            new MarginDescent(sampler, random, scouted.way(), plain, scouted.levels());
        int chains = Math.max(1, (int) (sizes[i] * plain.size() / MarginDescent.STEPS));
        while (descent.canStep()
            && sampler.flown() + (long) chains * MarginDescent.STEPS < budget) {
          descent.step(chains);
        }
        if (descent.hasArrived()) {
          Predicate<Sample> own = Scout.outside(repeated.subList(0, i));
          descended = descended.plus(Evidence.of(descent, own).over((double) rounds));
          double each = descent.probability() / descent.survivors().size() / (double) rounds;
          descent.samples().stream().filter(own).forEach(failure -> ledger.add(failure, each));
        }
      }
    }
  }

  /** Spends the rest on independent flights, each plain or from the proposal. */
  private void sample(long planning) {
    long first = sampler.flown();
    double count = (double) (budget - first);
    long stage = Math.max(LEAST_ADAPTIVE_BUDGET / 4, (budget - first) / STAGES + 1);
    while (sampler.flown() < budget) {
      long end = Math.min(budget, sampler.flown() + stage);
      while (sampler.flown() < end) {
        sampleSome((int) Math.min(MOST_PLANNED / STAGES, end - sampler.flown()), count);
      }
      long flights = sampler.flown() - planning;
      history.add(
          method() == Method.PLAIN_SAMPLING
              ? new Odds(
                  flights,
                  ledger.failures,
                  (double) ledger.failures / (double) flights,
                  Interval.clopperPearson(ledger.failures, flights))
              : widened(flights, count, (double) (sampler.flown() - first)));
    }
  }

  private void sampleSome(int flights, double count) {
    Proposal from = proposal;
    double defensive = from == null ? 1 : defensive();
    long plain = IntStream.range(0, flights).filter(i -> random.nextDouble() < defensive).count();
    List<Sample> samples =
        new ArrayList<>(noted(sampler.fly((int) plain, () -> Inputs.draw(sampler, 1, 0, random))));
    if (from != null) {
      samples.addAll(sampler.fly(flights - (int) plain, () -> new Inputs(from.draw(random))));
    }
    Predicate<Sample> counts = Scout.outside(repeated).and(Sample::failed);
    for (Sample sample : samples) {
      if (sample.undecided() || counts.test(sample)) {
        double weight = weight(sample) / count;
        if (sample.undecided()) {
          undecided = undecided.plus(weight);
        } else {
          sampled = sampled.plus(weight);
          ledger.add(sample, weight);
        }
      }
    }
  }

  /** Whichever part drew it, a flight is weighed against the whole mixture (Veach, 1995). */
  private double weight(Sample sample) {
    return proposal == null
        ? 1
        : 1 / (defensive() + (1 - defensive()) / proposal.weight(sample.point()));
  }

  private double defensive() {
    return blind.isEmpty() ? DEFENSIVE : DEFENSIVE_IF_BLIND;
  }

  private List<Sample> flyPlain(int count) {
    return noted(sampler.fly(count, () -> Inputs.draw(sampler, 1, 1, random)));
  }

  private List<Sample> noted(List<Sample> plain) {
    plainFlights += plain.size();
    plainFailures += plain.stream().filter(Sample::failed).count();
    return plain;
  }

  /**
   * The estimate, with its interval widened wherever other evidence does not bear it out. The top
   * is raised in these cases:
   *
   * <ul>
   *   <li>The plain flights, the first descents or the trial of the proposal found more than the
   *       interval allows, or a few failures carry the estimate and the search left room for more.
   *   <li>The budget ran out in a descent. The probability of its last level is added.
   *   <li>A failure is known in a place that the proposal hardly covers. Its weight is added.
   *   <li>No descent can answer for a way to fail. The top is then the plain flights' exact bound.
   * </ul>
   */
  private Odds widened(long flights, double count, double done) {
    Evidence evidence = descended.plus(sampled.over(done / count));
    doubts.clear();
    Interval own = evidence.interval();
    Interval plain = Interval.clopperPearson(plainFailures, plainFlights);
    double high = own.high();
    if (plain.low() > own.high()) {
      doubts.add("more of the plain flights failed than the estimate allows");
      high = plain.high();
    }
    // What the plain flights rule out needs no room.
    double ceiling = Math.max(high, plain.high());
    boolean uneven = evidence.effectiveCount() < FEWEST_EFFECTIVE;
    for (Interval earlier : List.of(scout.evidence(overstated).interval(), trial.interval())) {
      if (uneven ? earlier.high() > high : earlier.low() > high) {
        doubts.add(uneven ? "a few flights carry the estimate" : "the search found more");
        high = earlier.high();
      }
    }
    Set<String> unfinished = new LinkedHashSet<>();
    for (MarginDescent left : scout.those(MarginDescent::canStep)) {
      if (left.probability() > own.high() / FEWEST_EFFECTIVE) {
        unfinished.add(sampler.ways().get(left.way()));
      }
      high += left.probability();
    }
    if (!unfinished.isEmpty()) {
      doubts.add("the budget ran out in the search of " + String.join(", ", unfinished));
    }
    for (int way = 0; way < sampler.ways().size(); way++) {
      double missed =
          sampler
              .likeliest(way)
              .filter(Scout.outside(repeated).and(failure -> failure.inputs().noise().length == 0))
              .map(failure -> weight(failure) / count)
              .orElse(0.0);
      if (missed > own.high()) {
        doubts.add("too few flights came near a known failure of " + sampler.ways().get(way));
        high += missed;
      }
    }
    blind.stream()
        .map(descent -> sampler.ways().get(descent.way()))
        .filter(way -> !unfinished.contains(way))
        .filter(way -> doubts.stream().noneMatch(doubt -> doubt.endsWith(" of " + way)))
        .forEach(way -> doubts.add("only plain flights can answer for " + way));
    high = blind.isEmpty() && evidence.sum() > 0 ? Math.min(high, ceiling) : ceiling;
    return new Odds(
        flights, ledger.failures, Math.min(1, evidence.sum()), new Interval(own.low(), high));
  }
}
