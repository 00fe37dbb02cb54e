package gcas.scenarios;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Separation;
import gcas.scenarios.log.Signals;
import gcas.scenarios.units.Dimension;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a formula can read of a scenario's traffic: {@code distance}, and for an aircraft named lead
 * {@code distance_lead}, {@code lead_alt} and so on.
 *
 * @param recorded what the flights must record for it, beside their positions
 * @param sources the flights that it is taken from
 * @param column gives a value for each row of the first aircraft's flight
 */
record TrafficSignal(
    Optional<Signal> recorded,
    double laneError,
    Function<Flight, List<Flight>> sources,
    Function<Flight, double[]> column) {

  private static final String DISTANCE = Signals.DISTANCE.name();

  /** Every name that these aircraft add; none if there are none. */
  static Map<String, Dimension> dimensions(List<String> aircraft) {
    Map<String, Dimension> names = new LinkedHashMap<>();
    for (String other : aircraft) {
      names.put(DISTANCE, Dimension.LENGTH);
      names.put(Signals.distanceTo(other).name(), Dimension.LENGTH);
      Signals.all().forEach(signal -> names.put(other + "_" + signal.name(), signal.dimension()));
    }
    return names;
  }

  /** Takes a name from {@link #dimensions}. An aircraft's own name has no underscore. */
  static TrafficSignal named(String name) {
    String[] words = name.split("_", 2);
    if (name.equals(DISTANCE)) {
      return new TrafficSignal(
          Optional.empty(), Separation.LANE_ERROR, Flight::everyAircraft, Separation::least);
    }
    if (words[0].equals(DISTANCE)) {
      return new TrafficSignal(
          Optional.empty(),
          Separation.LANE_ERROR,
          flight -> List.of(flight.traffic(words[1])),
          flight -> Separation.to(flight, flight.traffic(words[1])));
    }
    Signal signal = Signals.signal(words[1]).orElseThrow();
    return new TrafficSignal(
        Optional.of(signal),
        signal.laneError(),
        flight -> List.of(flight.traffic(words[0])),
        flight -> flight.traffic(words[0]).columnAtRowsOf(flight, signal));
  }
}
