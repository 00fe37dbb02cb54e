package gcas.scenarios.sections;

import gcas.autopilot.flight.Flight;
import java.util.function.ToDoubleFunction;

/**
 * A number that a campaign keeps for each flight of some scenarios, beside the usual ones.
 *
 * @param column its heading in {@code runs.csv}, ending in its unit
 * @param isCount whether it is totalled over a campaign; otherwise its range and mean are given
 * @param measure gives NaN for a flight that has no such number; it may keep state, so each thread
 *     asks the scenario for figures of its own
 */
public record FlightFigure(String column, boolean isCount, ToDoubleFunction<Flight> measure) {
  /** The same of another aircraft in the flight. */
  public FlightFigure ofTraffic(String name) {
    return new FlightFigure(
        name + "_" + column, isCount, flight -> measure.applyAsDouble(flight.traffic(name)));
  }
}
