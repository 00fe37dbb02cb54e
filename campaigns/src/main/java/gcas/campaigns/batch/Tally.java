package gcas.campaigns.batch;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Result;
import gcas.model.Draws;
import gcas.scenarios.Scenario;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.stl.Status;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gathers {@link Findings} in run order and in bounded memory. They are the same whether the
 * results come one at a time or as the subtotals of slices.
 */
final class Tally {
  private static final long STREAM = Draws.stream("tally");
  private static final int WORST = 10;
  private static final int SAMPLE = 20_000;
  private static final int VIOLATING = 2_000;

  private final long[] outcomes = new long[Outcome.values().length];
  private final List<FlightFigure> figures;
  private final Sum[] sums;
  private final Lowest<Result> worst = new Lowest<>(WORST);
  private final Lowest<Result> sample = new Lowest<>(SAMPLE);
  private final Lowest<Result> violating = new Lowest<>(VIOLATING);

  /** A higher lot has no real chance of a place in the sample, so a slice need not send it. */
  private final double highestLot;

  private final VerdictCounts verdicts;

  private long runs;

  Tally(Scenario scenario, long batchRuns) {
    figures = scenario.figures();
    verdicts = new VerdictCounts(scenario.requirements().size());
    sums = new Sum[figures.size()];
    Arrays.fill(sums, Sum.NONE);
    highestLot = 1.1 * SAMPLE / (double) batchRuns;
  }

  /** About how many flights the subtotal of a slice can hold. */
  static long mostKept(long sliceRuns, long batchRuns) {
    return WORST + VIOLATING + SAMPLE * sliceRuns / batchRuns;
  }

  long runs() {
    return runs;
  }

  void add(Result result) {
    runs++;
    outcomes[result.outcome().ordinal()]++;
    verdicts.add(result);
    for (int i = 0; i < sums.length; i++) {
      sums[i] = sums[i].plus(Sum.of(result.figures()[i]));
    }
    consider(result);
  }

  void add(Subtotal slice) {
    runs += slice.runs();
    Arrays.setAll(outcomes, i -> outcomes[i] + slice.outcomes()[i]);
    verdicts.add(slice.verdicts());
    Arrays.setAll(sums, i -> sums[i].plus(slice.figures().get(i)));
    slice.kept().forEach(this::consider);
  }

  private void consider(Result result) {
    double lot = new Draws(0, result.flown().run()).uniform(STREAM, 0);
    // One that is undecided comes after those that failed, and before any that passed.
    worst.offer(
        result.verdict() == Status.UNDECIDED ? Double.MIN_VALUE : result.robustness(), result);
    if (lot <= highestLot) {
      sample.offer(lot, result);
    }
    if (result.violated()) {
      violating.offer(lot, result);
    }
  }

  Subtotal subtotal() {
    List<Result> kept =
        Stream.of(worst, sample, violating)
            .flatMap(lowest -> lowest.inOrder().stream())
            .distinct()
            .sorted(Comparator.comparingLong(result -> result.flown().run()))
            .toList();
    return new Subtotal(outcomes.clone(), verdicts, List.of(sums), kept);
  }

  Findings findings(Batch batch, long recalled) {
    Map<Outcome, Long> counts = new EnumMap<>(Outcome.class);
    for (Outcome outcome : Outcome.values()) {
      counts.put(outcome, outcomes[outcome.ordinal()]);
    }
    return new Findings(
        batch,
        runs,
        recalled,
        Collections.unmodifiableMap(counts),
        verdicts,
        IntStream.range(0, sums.length).mapToObj(i -> sums[i].asTotal(figures.get(i))).toList(),
        worst.inOrder(),
        sample.inOrder(),
        violating.inOrder());
  }
}
