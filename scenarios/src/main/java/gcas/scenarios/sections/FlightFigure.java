package gcas.scenarios.sections;

import gcas.autopilot.flight.Flight;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * A number that a campaign keeps for each flight of some scenarios, beside the usual ones.
 *
 * @param column its heading in {@code runs.csv}, ending in its unit
 * @param isCount whether it is totalled over a campaign; otherwise its range and mean are given
 * @param measure gives NaN for a flight that has no such number; it may keep state, so each thread
 *     asks the scenario for figures of its own
 * @param preview is shown the flights that are about to be measured, if that is cheaper for many at
 *     once; it changes no number
 */
public record FlightFigure(
    String column,
    boolean isCount,
    ToDoubleFunction<Flight> measure,
    Optional<Consumer<List<Flight>>> preview) {
  public FlightFigure(String column, boolean isCount, ToDoubleFunction<Flight> measure) {
    this(column, isCount, measure, Optional.empty());
  }

  /** The same of another aircraft in the flight. */
  public FlightFigure ofTraffic(String name) {
    return new FlightFigure(
        name + "_" + column,
        isCount,
        flight -> measure.applyAsDouble(flight.traffic(name)),
        preview.map(
            own ->
                flights ->
                    own.accept(flights.stream().map(flight -> flight.traffic(name)).toList())));
  }
}
