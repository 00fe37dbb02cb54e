package gcas.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcas.campaigns.FlightPool;
import gcas.campaigns.Interval;
import gcas.campaigns.estimate.Estimate;
import gcas.scenarios.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * How often the interval of {@code gcas estimate} holds the truth, on scenarios whose probability
 * is known. The arguments are the number of seeds, the budget, and a pattern for the names; the
 * property {@code threads} limits the threads.
 */
public final class KnownProbabilities {
  private KnownProbabilities() {}

  /** A scenario of {@code probabilities.yaml}, whose first line is a comment with its truth. */
  record Problem(Scenario scenario, double truth) {
    static List<Problem> all() throws IOException {
      try (InputStream in = Problem.class.getResourceAsStream("probabilities.yaml")) {
        return Arrays.stream(
                new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).split("\n---\n", -1))
            .skip(1)
            .map(
                text ->
                    new Problem(
                        Scenario.parse(text, "", false),
                        Double.parseDouble(text.split("[ ,]", 3)[1])))
            .toList();
      }
    }

    Estimate estimate(long budget, int seed) {
      return Estimate.of(
          scenario.with(List.of("seed=" + seed)),
          budget,
          Integer.getInteger("threads", FlightPool.allCores()),
          done -> {});
    }

    boolean isIn(Interval interval) {
      return interval.low() <= truth && truth <= interval.high();
    }

    @Override
    public String toString() {
      return scenario.name();
    }
  }

  public static void main(String[] args) throws IOException {
    int seeds = args.length > 0 ? Integer.parseInt(args[0]) : 20;
    long budget = args.length > 1 ? Long.parseLong(args[1]) : 100_000;
    System.out.println(
        "| problem | inputs | truth | held | estimates | median interval | lowest top | methods |");
    for (Problem problem : Problem.all()) {
      if (args.length > 2 && !problem.toString().matches(args[2])) {
        continue;
      }
      List<Estimate> all =
          IntStream.rangeClosed(1, seeds).mapToObj(seed -> problem.estimate(budget, seed)).toList();
      List<Interval> intervals = all.stream().map(it -> it.odds().interval()).toList();
      double[] points =
          all.stream()
              .mapToDouble(it -> it.odds().probability() / problem.truth)
              .sorted()
              .toArray();
      double[] lows =
          intervals.stream().mapToDouble(it -> it.low() / problem.truth).sorted().toArray();
      double[] tops =
          intervals.stream().mapToDouble(it -> it.high() / problem.truth).sorted().toArray();
      System.out.printf(
          "| %s | %d | %.2e | %d | %.2f to %.2f | %.2f to %.2f | %.2f | %s |%n",
          problem,
          problem.scenario.varied().size(),
          problem.truth,
          intervals.stream().filter(problem::isIn).count(),
          points[0],
          points[seeds - 1],
          lows[seeds / 2],
          tops[seeds / 2],
          tops[0],
          all.stream().map(it -> it.method().description()).distinct().toList());
    }
  }
}
