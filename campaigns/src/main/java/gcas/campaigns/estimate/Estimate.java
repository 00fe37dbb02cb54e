package gcas.campaigns.estimate;

import gcas.campaigns.Case;
import gcas.campaigns.Searches;
import gcas.campaigns.search.FlightSampler;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * The probability that a flight of a scenario is a violation.
 *
 * @param simulations every flight flown, those that only looked for the failures included
 * @param history the estimate as its flights came in
 * @param causes the ways in which its flights failed, the most probable first
 * @param doubts why its interval had to be widened, if it had
 * @param undecided how many of all the flights were undecided. They are not counted as violations.
 * @param typicalFailures the settings of up to a thousand, chosen in proportion to their odds
 * @param likeliest the failure nearest to the middle of the distributions, of those with the most
 *     probable cause, as a scenario of its own; empty if no flight failed
 */
public record Estimate(
    Scenario scenario,
    long simulations,
    Method method,
    List<Odds> history,
    List<Cause> causes,
    List<String> doubts,
    long undecided,
    double undecidedProbability,
    List<Case> typicalFailures,
    Optional<Scenario> likeliest) {

  /** So little of a normal may lie outside its setting's range, and is flown at the edge. */
  private static final double MOST_OUT_OF_RANGE = 1e-4;

  /** A cause with a smaller share of the probability was not searched closely enough to list. */
  private static final double LEAST_CAUSE = 0.005;

  /** A part of a requirement, or a mishap such as ground contact. A flight can have several. */
  public record Cause(String name, double probability) {}

  public Estimate {
    history = List.copyOf(history);
    causes = List.copyOf(causes);
    doubts = List.copyOf(doubts);
    typicalFailures = List.copyOf(typicalFailures);
  }

  /**
   * Flies exactly the budget. The result does not depend on the number of threads.
   *
   * @param progress is told how many flights have been flown
   */
  public static Estimate of(Scenario scenario, long budget, int threads, LongConsumer progress) {
    Searches.check(scenario, budget);
    scenario.variations().forEach(Estimate::requireInRange);
    FlightSampler sampler =
        new FlightSampler(
            scenario,
            threads,
            point -> values(scenario.variations(), point),
            result -> progress.accept(result.flown().run() + 1));
    Estimation estimation = new Estimation(sampler, budget, Searches.random(scenario.seed()));
    double[] byWay = estimation.ledger.byWay;
    List<Integer> ways =
        IntStream.range(0, byWay.length)
            .filter(way -> byWay[way] > LEAST_CAUSE * estimation.odds().probability())
            .boxed()
            .sorted(Comparator.comparingDouble(way -> -byWay[way]))
            .toList();
    return new Estimate(
        scenario,
        sampler.flown(),
        estimation.method(),
        estimation.history,
        ways.stream().map(way -> new Cause(sampler.ways().get(way), byWay[way])).toList(),
        estimation.doubts.stream().distinct().toList(),
        sampler.undecided(),
        estimation.undecidedProbability(),
        estimation.ledger.typical().stream().map(inputs -> sampler.caseOf(0, inputs)).toList(),
        (ways.isEmpty() ? sampler.likeliest() : sampler.likeliest(ways.get(0)))
            .map(it -> sampler.caseOf(it.run(), it.inputs()).alone(scenario, scenario.varied())));
  }

  /** The answer. */
  public Odds odds() {
    return history.get(history.size() - 1);
  }

  /** Maps a point of the standard normal space onto the distributions. */
  private static double[] values(List<Variation> variations, double[] point) {
    double[] values = new double[point.length];
    Arrays.setAll(
        values,
        d ->
            variations.get(d).distribution() instanceof Distribution.Normal normal
                ? variations
                    .get(d)
                    .setting()
                    .range()
                    .nearest(normal.mean() + normal.standardDeviation() * point[d])
                : variations.get(d).distribution().quantile(Searches.shareBelow(point[d])));
    return values;
  }

  private static void requireInRange(Variation variation) {
    Distribution distribution = variation.distribution();
    Setting setting = variation.setting();
    Range range = setting.range();
    if (!range.contains(distribution.quantile(MOST_OUT_OF_RANGE))
        || !range.contains(distribution.quantile(1 - MOST_OUT_OF_RANGE))) {
      throw new BadInputException(
          setting.path()
              + " must be "
              + range.describe(setting.dimension())
              + ", which its normal distribution often is not; use truncated_normal");
    }
  }
}
