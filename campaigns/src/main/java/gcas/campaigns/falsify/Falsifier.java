package gcas.campaigns.falsify;

import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.campaigns.Searches;
import gcas.campaigns.search.FlightSampler;
import gcas.campaigns.search.Inputs;
import gcas.campaigns.search.MarginDescent;
import gcas.campaigns.search.Sample;
import gcas.io.Log;
import gcas.scenarios.Scenario;
import gcas.scenarios.stl.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches a scenario for a violation, and stops at the first. It begins with a {@link
 * GuidedSearch} of the varied settings, which spends thought to save flights. The rest of the
 * budget goes to {@linkplain MarginDescent descents}, which spend flights and also make the noise
 * worse.
 */
public final class Falsifier {
  private static final int MOST_GUIDED = 1000;
  private static final int MOST_KEPT = 5000;
  private static final int FEWEST_CHAINS = 8;
  private static final int MOST_CHAINS = 128;

  // A descent is given up at this probability. Noise has no bounds, so it must stop sooner there.
  private static final double RAREST = 1e-30;
  private static final double RAREST_IN_NOISE = 1e-9;

  private final Domain domain;
  private final FlightSampler sampler;
  private final Random random;
  private final long budget;
  private final LongConsumer progress;
  private final List<Falsification.Tried> flights = new ArrayList<>();
  private final Consumer<Simulation> observer;
  private long undecided;
  private long told;

  /** Of the flights that were flown the accurate way, and of all. */
  private @Nullable Result worst;

  private @Nullable Result lowest;

  private Falsifier(
      Scenario scenario,
      long budget,
      int threads,
      LongConsumer progress,
      Consumer<Simulation> observer) {
    domain = new Domain(scenario.variations());
    sampler = new FlightSampler(scenario, threads, domain::valuesAtDeviations, this::noteInLanes);
    random = Searches.random(scenario.seed());
    this.budget = budget;
    this.progress = progress;
    this.observer = observer;
  }

  /**
   * Runs one search, with the scenario's seed. Its result does not depend on the number of threads.
   *
   * @param budget the most flights to fly
   * @param progress is told how many have been flown
   */
  public static Falsification search(
      Scenario scenario, long budget, int threads, LongConsumer progress) {
    return search(scenario, budget, threads, progress, each -> {});
  }

  /** The same, telling an observer of each flight in turn. */
  static Falsification search(
      Scenario scenario,
      long budget,
      int threads,
      LongConsumer progress,
      Consumer<Simulation> observer) {
    Searches.check(scenario, budget);
    Falsifier falsifier = new Falsifier(scenario, budget, threads, progress, observer);
    falsifier.guide();
    while (falsifier.hasRoomFor(1)) {
      falsifier.descend();
    }
    return falsifier.finish(scenario);
  }

  /**
   * Searches as far as the flight with this number, and gives it; empty if the search ends first.
   */
  static Optional<Result> replay(Scenario scenario, long budget, int threads, long number) {
    List<Result> reached = new ArrayList<>();
    Consumer<Simulation> stopping =
        each -> {
          if (each.number() == number) {
            reached.add(each.result());
            throw new CancellationException();
          }
        };
    try {
      search(scenario, budget, threads, flown -> {}, stopping);
    } catch (CancellationException e) {
      if (reached.isEmpty()) {
        throw e;
      }
    }
    return reached.stream().findFirst();
  }

  /** Flies one case, and judges it, as a search does. */
  static Result fly(Scenario scenario, Case flown, boolean alone) {
    FlightSampler sampler = new FlightSampler(scenario, 1, point -> point, result -> {});
    return alone ? sampler.flyAlone(flown) : sampler.flyInLanes(flown);
  }

  private void guide() {
    GuidedSearch search = new GuidedSearch(domain, random);
    // With only noise to vary there is nothing to guide. A descent needs a flight and its check.
    long most = sampler.noiseDimensions() > 0 ? Math.min(MOST_GUIDED, budget / 4) : MOST_GUIDED;
    most = domain.dimensions() == 0 ? 1 : Math.max(1, most);
    long end = budget < most + 2 ? budget : most;
    do {
      double[] point = search.next();
      Result result = flyGuided(new Case(sampler.simulations(), domain.values(point)));
      double[] margins = sampler.margins(result);
      Log.debug("flight {} has margins {} for {}", sampler.simulations(), margins, sampler.ways());
      search.learn(new Probe(point, margins));
    } while (sampler.simulations() < end && !worst().violated());
  }

  /**
   * A lane is five times as fast, so only a flight that is the worst so far is flown accurately.
   */
  private Result flyGuided(Case flown) {
    if (worst != null) {
      Result inLane = sampler.flyInLanes(flown);
      if (inLane.robustness() >= worst.robustness()) {
        sampler.countOne();
        noteInLanes(inLane);
        return inLane;
      }
    }
    Result accurate = flyAlone(flown);
    note(accurate);
    return accurate;
  }

  /**
   * Follows each way to fail down from one set of random flights, for as long as that is of use.
   */
  private void descend() {
    int most = Math.min(MOST_CHAINS, sampler.mostHeld() / MarginDescent.STEPS);
    int chains = (int) Math.max(FEWEST_CHAINS, Math.min(most, budget / 500));
    int level = chains * MarginDescent.STEPS;
    List<Sample> plain =
        sampler.fly(
            (int) Math.min(level, budget - 1 - sampler.simulations()),
            () -> Inputs.draw(sampler, 1, 1, random));
    List<MarginDescent> descents =
        IntStream.range(0, sampler.ways().size())
            .mapToObj(way -> new MarginDescent(sampler, random, way, plain, List.of()))
            .toList();
    double rarest = sampler.noiseDimensions() > 0 ? RAREST_IN_NOISE : RAREST;
    while (hasRoomFor(level)) {
      Optional<MarginDescent> next =
          descents.stream()
              .filter(descent -> descent.canStep() && descent.probability() > rarest)
              .min(Comparator.comparingDouble(Falsifier::patience));
      if (next.isEmpty()) {
        return;
      }
      next.get().step(chains);
    }
  }

  /** Grows with the levels taken, and with how far zero lies beyond the margins seen so far. */
  private static double patience(MarginDescent descent) {
    return descent.levels().size() * (1 + Math.min(50, descent.remaining()));
  }

  /** Confirms a find in lanes first. One flight of the budget is always held back for that. */
  private boolean hasRoomFor(int count) {
    if (Objects.requireNonNull(lowest).violated()) {
      confirm();
    }
    return !worst().violated() && sampler.simulations() + count < budget;
  }

  private void confirm() {
    Result found = Objects.requireNonNull(lowest);
    if (found.robustness() < worst().robustness()) {
      flyAlone(found.flown());
      lowest = worst();
    }
  }

  private Falsification finish(Scenario scenario) {
    confirm();
    double[] margins = sampler.margins(worst());
    List<String> failed =
        IntStream.range(0, margins.length)
            .filter(way -> margins[way] <= 0)
            .mapToObj(sampler.ways()::get)
            .toList();
    return new Falsification(scenario, sampler.simulations(), undecided, worst(), failed, flights);
  }

  private void noteInLanes(Result result) {
    observer.accept(new Simulation(++told, result, false));
    note(result);
  }

  private void note(Result result) {
    undecided += result.verdict() == Status.UNDECIDED ? 1 : 0;
    boolean lower = lowest == null || result.robustness() < lowest.robustness();
    lowest = lower ? result : lowest;
    if (lower || flights.size() < MOST_KEPT) {
      // The chosen noise of thousands of flights would fill the memory.
      Case settings = new Case(result.flown().run(), result.flown().values());
      flights.add(new Falsification.Tried(settings, result.robustness()));
    }
    progress.accept(result.flown().run() + 1);
  }

  private Result flyAlone(Case flown) {
    Result result = sampler.flyAlone(flown);
    observer.accept(new Simulation(++told, result, true));
    worst = worst == null || result.robustness() < worst.robustness() ? result : worst;
    return result;
  }

  private Result worst() {
    return Objects.requireNonNull(worst);
  }
}
