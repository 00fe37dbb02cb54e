package gcas.campaigns.search;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.limits.Incident;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.model.Envelope;
import gcas.scenarios.Scenario;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.stl.Requirement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Each way in which a scenario's flights can fail, with a margin of its own: the parts of the
 * requirements, each aircraft's ground and envelope, and collision. The overall robustness would
 * not do for a search, since a spare 2 g hides an altitude that is falling from 500 ft to 3.
 */
final class WaysToFail {
  /** A flight that ends on an edge of the envelope is found to be this close to it, in radians. */
  private static final double ON_EDGE = 1e-4;

  private final Scenario scenario;
  private final List<Requirement> parts;
  private final List<FlightFigure> mishaps = new ArrayList<>();

  WaysToFail(Scenario scenario) {
    this.scenario = scenario;
    parts = scenario.requirements().stream().flatMap(r -> r.parts().stream()).distinct().toList();
    add("ground contact", WaysToFail::ground);
    add("a stall", edge(Signal.ALPHA, alpha -> Envelope.HIGHEST_ALPHA - alpha));
    add("alpha below its range", edge(Signal.ALPHA, alpha -> alpha - Envelope.LOWEST_ALPHA));
    add("beta beyond its range", edge(Signal.BETA, beta -> Envelope.LARGEST_BETA - Math.abs(beta)));
    if (!scenario.traffic().isEmpty()) {
      mishaps.add(
          new FlightFigure(
              "a collision", false, flight -> flight.separation().orElseThrow().closest().gapFt()));
    }
  }

  /** The last stands for a failure that no margin foretells. */
  List<String> names() {
    return Stream.of(
            parts.stream().map(Requirement::text),
            mishaps.stream().map(FlightFigure::column),
            Stream.of("divergence"))
        .flatMap(names -> names)
        .toList();
  }

  /** A pool whose results have all that {@link #margins} needs. */
  FlightPool pool(int threads) {
    return FlightPool.judging(scenario, parts, mishaps, Set.of(Signal.ALPHA, Signal.BETA), threads);
  }

  /** One for each name. Some margin is 0 or less exactly when the flight failed. */
  double[] margins(Result result) {
    double[] margins = Arrays.copyOf(result.margins(), parts.size() + mishaps.size() + 1);
    System.arraycopy(result.figures(), 0, margins, parts.size(), mishaps.size());
    int last = margins.length - 1;
    boolean explained = false;
    for (int way = 0; way < last; way++) {
      boolean fails = result.violated() && margins[way] <= 0;
      margins[way] = fails || margins[way] > 0 ? margins[way] : Requirement.OUTRIGHT;
      explained |= fails;
    }
    margins[last] = result.violated() && !explained ? 0 : Double.POSITIVE_INFINITY;
    return margins;
  }

  private void add(String name, ToDoubleFunction<Flight> margin) {
    mishaps.add(new FlightFigure(name, false, margin));
    for (String other : scenario.traffic()) {
      mishaps.add(
          new FlightFigure(
              name + " of " + other, false, flight -> margin.applyAsDouble(flight.traffic(other))));
    }
  }

  private static double ground(Flight flight) {
    return befell(flight, Incident.Cause.GROUND)
        ? Math.min(0, flight.minAglFt())
        : unlessCrossed(flight.minAglFt());
  }

  private static ToDoubleFunction<Flight> edge(Signal angle, DoubleUnaryOperator room) {
    return flight -> {
      double least = Requirement.OUTRIGHT;
      for (double value : flight.column(angle)) {
        double left = room.applyAsDouble(value);
        least = left < least ? left : least; // passes over the NaN of a diverged flight
      }
      return befell(flight, Incident.Cause.ENVELOPE) ? least - ON_EDGE : unlessCrossed(least);
    };
  }

  /** A limit that was crossed with no incident, as unknown ground is, has nothing to tell. */
  private static double unlessCrossed(double margin) {
    return margin > 0 ? margin : Requirement.OUTRIGHT;
  }

  private static boolean befell(Flight flight, Incident.Cause cause) {
    return !flight.incidents().isEmpty()
        && flight.incidents().stream().anyMatch(incident -> incident.cause() == cause);
  }
}
