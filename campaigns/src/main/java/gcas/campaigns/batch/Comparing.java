package gcas.campaigns.batch;

import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.campaigns.batch.Comparison.Pair;
import gcas.io.BadInputException;
import gcas.io.CsvWriter;
import gcas.model.Draws;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a {@link Comparison}, a round of flights at a time. */
final class Comparing {
  private static final int ROUND = 1 << 14;
  private static final long STREAM = Draws.stream("comparison");

  private final Batch a;
  private final Scenario b;
  private final FlightPool poolA;
  private final FlightPool poolB;

  /** Which of A's inputs B takes. */
  private final int[] sharedInputs;

  private final Lowest<Pair> mostFixed = new Lowest<>(5);
  private final Lowest<Pair> mostBroken = new Lowest<>(5);
  private final Lowest<Pair> sample = new Lowest<>(5_000);
  private final VerdictCounts countsA;
  private final VerdictCounts countsB;
  private long fixed;
  private long broken;
  private long bothViolated;
  private double minAglChange;

  Comparing(Batch first, Scenario other, List<String> changes) {
    a = first;
    b = other.with(changes);
    List<String> inputs = paths(a.cases().settings());
    for (String varied : paths(b.varied())) {
      if (!inputs.contains(varied)) {
        throw new BadInputException(
            "only the second scenario varies " + varied + "; vary it in the first, or fix it");
      }
    }
    List<String> open = new ArrayList<>(paths(b.settings()));
    open.removeAll(Comparison.settingsIn(changes));
    sharedInputs =
        IntStream.range(0, inputs.size()).filter(i -> open.contains(inputs.get(i))).toArray();
    List<Setting> shared =
        IntStream.of(sharedInputs).mapToObj(i -> b.setting(inputs.get(i))).toList();
    countsA = new VerdictCounts(a.scenario().requirements().size());
    countsB = new VerdictCounts(b.requirements().size());
    poolA = a.pool();
    poolB = new FlightPool(b, shared, a.scenario().seed(), a.threads());
  }

  private static List<String> paths(List<Setting> settings) {
    return settings.stream().map(Setting::path).toList();
  }

  private Case forB(Case flown) {
    return new Case(
        flown.run(), IntStream.of(sharedInputs).mapToDouble(i -> flown.values()[i]).toArray());
  }

  void fly(CsvWriter every, CsvWriter changed, LongConsumer progress) {
    List<String> results = new ArrayList<>(List.of("change"));
    RunsFile.resultHeadings(a.scenario()).forEach(heading -> results.add("a_" + heading));
    RunsFile.resultHeadings(b).forEach(heading -> results.add("b_" + heading));
    every.row(RunsFile.header(a.cases(), results));
    changed.row(RunsFile.header(a.cases(), results));

    try (RowReader rows = a.cases().open(0)) {
      while (rows.hasNext()) {
        List<Cases.Row> round = new ArrayList<>();
        while (round.size() < ROUND && rows.hasNext()) {
          round.add(rows.next());
        }
        List<Case> cases = round.stream().map(Cases.Row::flown).toList();
        List<Result> underA = poolA.fly(cases);
        List<Result> underB = poolB.fly(cases.stream().map(this::forB).toList());
        for (int i = 0; i < round.size(); i++) {
          Pair pair = new Pair(underA.get(i), underB.get(i));
          add(pair);
          write(round.get(i), pair, every);
          if (!pair.isSame()) {
            write(round.get(i), pair, changed);
          }
        }
        progress.accept(cases.get(cases.size() - 1).run() + 1);
      }
    }
  }

  private void add(Pair pair) {
    minAglChange += pair.b().minAglFt() - pair.a().minAglFt();
    sample.offer(new Draws(0, pair.a().flown().run()).uniform(STREAM, 0), pair);
    countsA.add(pair.a());
    countsB.add(pair.b());
    double gain = pair.b().robustness() - pair.a().robustness();
    if (pair.isFixed()) {
      fixed++;
      mostFixed.offer(-gain, pair);
    } else if (pair.isBroken()) {
      broken++;
      mostBroken.offer(gain, pair);
    } else if (pair.a().violated() && pair.b().violated()) {
      bothViolated++;
    }
  }

  private static void write(Cases.Row row, Pair pair, CsvWriter csv) {
    row.write(csv);
    csv.text(pair.change());
    RunsFile.write(pair.a(), csv);
    RunsFile.write(pair.b(), csv);
    csv.endRow();
  }

  Comparison comparison() {
    List<Comparison.Change> changed =
        Stream.concat(mostBroken.inOrder().stream(), mostFixed.inOrder().stream())
            .map(
                pair ->
                    new Comparison.Change(
                        pair,
                        poolA.scenarioOf(pair.a().flown()),
                        poolB.scenarioOf(pair.b().flown())))
            .toList();
    double meanChange = minAglChange / (double) a.cases().count();
    return new Comparison(
        a, b, fixed, broken, bothViolated, countsA, countsB, meanChange, changed, sample.inOrder());
  }
}
