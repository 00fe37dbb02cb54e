package gcas.campaigns.falsify;

import gcas.campaigns.FlightPool;
import gcas.campaigns.InOrder;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * Independent searches of one scenario, and the figures that ARCH-COMP compares tools by.
 *
 * @param shown the first search that falsified the scenario, or else the one that came closest
 */
public record Trials(List<Trial> trials, Falsification shown) {
  private static final int MOST_TRIALS = 100_000;

  /**
   * One search in brief.
   *
   * @param values the varied settings of its counterexample, or else of its closest flight
   * @param seconds how long it took
   */
  public record Trial(
      long seed,
      boolean falsified,
      long simulations,
      long undecided,
      double robustness,
      double[] values,
      double seconds) {
    private static Trial of(Falsification found, double seconds) {
      return new Trial(
          found.scenario().seed(),
          found.falsified(),
          found.simulations(),
          found.undecided(),
          found.worst().robustness(),
          found.worst().flown().values(),
          seconds);
    }
  }

  private record Timed(Falsification found, double seconds) {}

  public Trials {
    trials = List.copyOf(trials);
  }

  /**
   * Searches with the scenario's seed and those that follow it, each with the whole budget, and
   * several at once.
   *
   * @param progress is told, by any thread, how much of all the budgets is spent or no longer
   *     needed
   */
  public static Trials run(
      Scenario scenario, long budget, int count, int threads, LongConsumer progress) {
    return run(scenario, budget, count, threads, progress, null);
  }

  /** The same, writing every flight and counterexample unless the files are null. */
  public static Trials run(
      Scenario scenario,
      long budget,
      int count,
      int threads,
      LongConsumer progress,
      @Nullable SearchFiles files) {
    if (count < 1 || count > MOST_TRIALS) {
      throw new BadInputException("repeat must be from 1 to " + MOST_TRIALS + ", not " + count);
    }
    FlightPool.requireThreads(threads);
    int atOnce = Math.min(count, threads);
    AtomicLong spent = new AtomicLong();
    LongConsumer spend = more -> progress.accept(spent.addAndGet(more));
    List<Trial> trials = new ArrayList<>();
    AtomicReference<Falsification> shown = new AtomicReference<>();
    InOrder.map(
        IntStream.range(0, count)
            .mapToObj(i -> scenario.with(List.of("seed=" + (scenario.seed() + i))))
            .iterator(),
        atOnce,
        seeded -> search(seeded, budget, threads / atOnce, spend, files),
        timed -> {
          trials.add(Trial.of(timed.found, timed.seconds));
          shown.accumulateAndGet(timed.found, Trials::toShow);
          if (files != null) {
            files.add(timed.found);
          }
        });
    return new Trials(trials, Objects.requireNonNull(shown.get()));
  }

  /** Tells of each part of the budget as it is spent, and at the end of all that is left. */
  private static Timed search(
      Scenario scenario,
      long budget,
      int threads,
      LongConsumer spend,
      @Nullable SearchFiles files) {
    long start = System.nanoTime();
    AtomicLong told = new AtomicLong();
    LongConsumer progress = flown -> spend.accept(flown - told.getAndSet(flown));
    Falsification found =
        files == null
            ? Falsifier.search(scenario, budget, threads, progress)
            : files.record(
                scenario.seed(),
                budget,
                observer -> Falsifier.search(scenario, budget, threads, progress, observer));
    spend.accept(budget - told.get());
    return new Timed(found, (System.nanoTime() - start) / 1e9);
  }

  private static Falsification toShow(@Nullable Falsification earlier, Falsification later) {
    return earlier == null
            || (!earlier.falsified() && later.worst().robustness() < earlier.worst().robustness())
        ? later
        : earlier;
  }

  public int successes() {
    return successfulSimulations().length;
  }

  /** The share of the searches that found a violation. */
  public double rate() {
    return (double) successes() / trials.size();
  }

  /** Over all the searches. */
  public long simulations() {
    return trials.stream().mapToLong(Trial::simulations).sum();
  }

  /** Over all the searches. */
  public long undecided() {
    return trials.stream().mapToLong(Trial::undecided).sum();
  }

  /** Over the searches that found a violation, as in ARCH-COMP; NaN if none did. */
  public double meanSimulations() {
    return StatUtils.mean(successfulSimulations());
  }

  /** Over the same searches as the mean. */
  public double medianSimulations() {
    return StatUtils.percentile(successfulSimulations(), 50);
  }

  private double[] successfulSimulations() {
    return trials.stream().filter(Trial::falsified).mapToDouble(Trial::simulations).toArray();
  }
}
