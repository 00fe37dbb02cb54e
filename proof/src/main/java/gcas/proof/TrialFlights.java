package gcas.proof;

import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.campaigns.Searches;
import gcas.scenarios.Scenario;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * Cheap flights in lanes, which find a failure sooner than a proof can fail, and show where to cut.
 * No proof rests on them. It serves one thread.
 */
final class TrialFlights {
  private static final Comparator<Result> WORST_FIRST =
      Comparator.comparing((Result result) -> !result.violated())
          .thenComparingDouble(Result::robustness);

  private final Scenario scenario;
  private final FlightPool pool;

  /**
   * What some flights of a cell showed.
   *
   * @param witness the inputs of one that does not pass, even when flown the accurate way
   * @param parting by input, how well it tells the worse flights from the better
   */
  record Sampled(Optional<double[]> witness, boolean anyPassed, double[] parting) {}

  TrialFlights(Scenario scenario, int threads) {
    this.scenario = scenario;
    List<Requirement> parts =
        scenario.requirements().stream().flatMap(each -> each.parts().stream()).toList();
    pool = FlightPool.judging(scenario, parts, List.of(), Set.of(), threads);
  }

  /** Flies the places that are given, then corners, and then others at random. */
  Sampled fly(BoxCell cell, int count, List<double[]> given) {
    List<double[]> places = new ArrayList<>(given);
    places.addAll(cell.places(count, Searches.random(scenario.seed())));
    List<Result> results =
        pool.fly(places.stream().map(place -> flight(cell.valuesAt(place))).toList());
    Optional<double[]> witness =
        results.stream()
            .filter(result -> !passes(result))
            .sorted(WORST_FIRST)
            .map(result -> result.flown().values())
            .filter(values -> !passes(pool.flyAccurately(flight(values))))
            .findFirst();
    return new Sampled(
        witness, results.stream().anyMatch(TrialFlights::passes), parting(places, results));
  }

  private Case flight(double[] values) {
    return new Case(scenario.run(), values);
  }

  private static boolean passes(Result result) {
    return result.verdict() == Status.PASSED;
  }

  /**
   * How much each input goes with the margins that some flight has used up. Each is measured on its
   * own, since a spare 2 g would hide an altitude that falls by 500 ft across the cell.
   */
  private static double[] parting(List<double[]> places, List<Result> results) {
    List<ToDoubleFunction<Result>> margins = new ArrayList<>(List.of(Result::minAglFt));
    for (int part = 0; part < results.get(0).margins().length; part++) {
      int index = part;
      margins.add(result -> result.margins()[index]);
    }
    margins.removeIf(margin -> results.stream().mapToDouble(margin).allMatch(value -> value > 0));
    margins.add(result -> passes(result) ? 1 : 0);
    double[] parting = new double[places.get(0).length];
    for (ToDoubleFunction<Result> margin : margins) {
      double[] values = results.stream().mapToDouble(margin).toArray();
      DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
      double range = all.getMax() - all.getMin();
      for (int i = 0; i < parting.length && range > 0; i++) {
        double covariance = 0;
        for (int n = 0; n < values.length; n++) {
          covariance += (values[n] - all.getAverage()) * places.get(n)[i];
        }
        parting[i] += Math.abs(covariance) / range;
      }
    }
    return parting;
  }
}
