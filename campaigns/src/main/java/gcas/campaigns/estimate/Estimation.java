package gcas.campaigns.estimate;

import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spends a budget on one estimate. About half finds the failures and fits a {@link Proposal} to
 * them. The rest is drawn independently from that proposal, and alone makes the estimate, so it has
 * no bias and its interval is that of a plain average.
 */
final class Estimation {
  /** A smaller budget cannot both find the failures and measure them. */
  private static final long LEAST_ADAPTIVE_BUDGET = 1000;

  /** Beyond this, more flights go to the estimate and none to the search. */
  private static final long MOST_PLANNED = 400_000;

  /** With this share of failures, plain sampling does as well as any. */
  private static final double COMMON = 0.05;

  private static final int LEAST_POPULATION = 64;
  private static final int GOOD_POPULATION = 500;
  private static final int REFITS = 3;
  private static final int STAGES = 25;
  private static final int LARGEST_BATCH = 20_000;
  private static final int MOST_KEPT = 1000;

  /** A failure's place in a weighted lottery; the lowest tickets are a fair sample. */
  private record Ticket(double number, Sample failure) {}

  private final Sampler sampler;
  private final long budget;
  private final Random random;
  private final List<Odds> history = new ArrayList<>();
  private final List<Ticket> tickets = new ArrayList<>();
  private Method method = Method.PLAIN_SAMPLING;
  private @Nullable Sample likeliest;

  private Estimation(Sampler sampler, long budget, Random random) {
    this.sampler = sampler;
    this.budget = budget;
    this.random = random;
  }

  static Estimation run(Sampler sampler, long budget, Random random) {
    Estimation estimation = new Estimation(sampler, budget, random);
    boolean adaptive = sampler.dimensions() > 0 && budget >= LEAST_ADAPTIVE_BUDGET;
    estimation.measure(adaptive ? estimation.learn() : null);
    return estimation;
  }

  Method method() {
    return method;
  }

  /** The estimate as its flights came in; the last is the answer. */
  List<Odds> history() {
    return history;
  }

  /** Failures chosen in proportion to their odds in the scenario. */
  List<Sample> typicalFailures() {
    return tickets.stream().map(Ticket::failure).toList();
  }

  /** Of all the failures seen, the one nearest to the middle of the distributions. */
  Optional<Sample> likeliest() {
    return Optional.ofNullable(likeliest);
  }

  /** Null where plain sampling is the better way, or no failure can be found. */
  private @Nullable Proposal learn() {
    int percent = (int) (Math.min(budget, MOST_PLANNED) / 100);
    int population = Math.max(percent, Math.min(2 * percent, GOOD_POPULATION));
    population = Math.max(LEAST_POPULATION, population);
    List<Sample> pilot = fly(null, population);
    List<Sample> pilotFailures = Sample.failures(pilot);
    pilotFailures.forEach(this::note);
    if (pilotFailures.size() >= COMMON * pilot.size()) {
      return null;
    }
    Scout scout = new Scout(sampler, random);
    scout.descend(pilot, 22L * percent);
    scout.sweep(6 * percent);
    List<Sample> settled = scout.settle(10 * percent);
    if (settled.isEmpty()) {
      return null;
    }
    settled.forEach(this::note);
    Proposal proposal = Proposal.around(points(settled));
    boolean helps = false;
    for (int round = 0; round < REFITS; round++) {
      List<Sample> failures = Sample.failures(fly(proposal, 4 * percent));
      helps = proposal.beatsPlainSampling(points(failures));
      proposal = proposal.refitted(points(failures));
    }
    return helps ? proposal : null;
  }

  private void measure(@Nullable Proposal proposal) {
    method = proposal == null ? Method.PLAIN_SAMPLING : Method.IMPORTANCE_SAMPLING;
    WeightedFailures tally = new WeightedFailures();
    long stage = Math.max(LEAST_ADAPTIVE_BUDGET / 4, (budget - sampler.flown()) / STAGES + 1);
    while (sampler.flown() < budget) {
      long end = Math.min(budget, sampler.flown() + stage);
      while (sampler.flown() < end) {
        count(fly(proposal, (int) Math.min(LARGEST_BATCH, end - sampler.flown())), proposal, tally);
      }
      history.add(proposal == null ? tally.plain() : tally.weighted());
    }
  }

  private void count(List<Sample> samples, @Nullable Proposal proposal, WeightedFailures tally) {
    for (Sample sample : samples) {
      if (sample.failed()) {
        double weight = proposal == null ? 1 : proposal.weight(sample.point());
        tally.addFailure(weight);
        tickets.add(new Ticket(-Math.log(1 - random.nextDouble()) / weight, sample));
        note(sample);
      } else {
        tally.addPass();
      }
    }
    tickets.sort(Comparator.comparingDouble(Ticket::number));
    tickets.subList(Math.min(MOST_KEPT, tickets.size()), tickets.size()).clear();
  }

  private List<Sample> fly(@Nullable Proposal proposal, int count) {
    return sampler.fly(
        Stream.generate(
                () ->
                    proposal == null
                        ? MultivariateNormal.standardPoint(sampler.dimensions(), random)
                        : proposal.draw(random))
            .limit(count)
            .toList());
  }

  private void note(Sample failure) {
    if (likeliest == null || remoteness(failure) < remoteness(likeliest)) {
      likeliest = failure;
    }
  }

  private static double remoteness(Sample sample) {
    return Rows.dot(sample.point(), sample.point());
  }

  private static List<double[]> points(List<Sample> samples) {
    return samples.stream().map(Sample::point).toList();
  }
}
