package gcas.campaigns.batch;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Interval;
import gcas.campaigns.Result;
import gcas.scenarios.sections.FlightFigure;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a batch found.
 *
 * @param recalled how many of the runs were flown by an earlier try that was stopped
 * @param outcomes a count for every outcome
 * @param worst the flights that failed by most, then undecided ones, then those with the least
 *     margin
 * @param sample all flights or, of a large batch, about 20,000 chosen at random
 * @param violating up to 2,000 of the violations, chosen at random
 */
public record Findings(
    Batch batch,
    long runs,
    long recalled,
    Map<Outcome, Long> outcomes,
    VerdictCounts verdicts,
    List<Total> totals,
    List<Result> worst,
    List<Result> sample,
    List<Result> violating) {

  /** A figure over the flights that have it; the last three are NaN if none has. */
  public record Total(
      FlightFigure figure, long flights, double sum, double least, double mean, double most) {}

  /** How many flights failed. */
  public long violations() {
    return verdicts.violations();
  }

  /** How many neither failed nor passed. */
  public long undecided() {
    return verdicts.undecided();
  }

  /** The share of the flights that were violations. */
  public double probability() {
    return (double) violations() / (double) runs;
  }

  /** The exact 95% interval of the probability, if the flights were independent draws. */
  public Optional<Interval> interval() {
    return batch.cases().isRandom()
        ? Optional.of(Interval.clopperPearson(violations(), runs))
        : Optional.empty();
  }

  /** How much each input matters, the most first. It is worked out on each call. */
  public List<Influence> influences() {
    return Influence.rank(batch, sample);
  }
}
