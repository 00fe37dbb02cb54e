package gcas.scenarios.pilots;

import gcas.autopilot.avoidance.TimeAvailable;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.limits.Incident;
import gcas.scenarios.sections.FlightFigure;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** What a campaign keeps of each flight under the Auto-GCAS. The figures serve one thread. */
final class AvoidanceFigures {
  private final TimeAvailable timeAvailable = new TimeAvailable();

  // Finding the triggers takes several more flights, and most of the figures need them.
  private final IdentityHashMap<Flight, List<Trigger>> found = new IdentityHashMap<>();

  List<FlightFigure> list() {
    return List.of(
        new FlightFigure("saves", true, flight -> isSaved(flight) ? 1 : 0),
        new FlightFigure("crashes", true, flight -> crashes(flight) ? 1 : 0),
        new FlightFigure(
            "triggers", true, flight -> triggers(flight).size(), Optional.of(this::find)),
        new FlightFigure("nuisance_triggers", true, this::nuisances),
        ofFirstTrigger("trigger_s", Trigger::seconds),
        ofFirstTrigger("trigger_descent_ft_s", trigger -> trigger.change().descent()),
        ofFirstTrigger("time_available_s", Trigger::availableSeconds));
  }

  private static boolean crashes(Flight flight) {
    return flight.incidents().stream().anyMatch(each -> each.cause() == Incident.Cause.GROUND);
  }

  private boolean isSaved(Flight flight) {
    return flight.outcome() == Outcome.COMPLETED
        && flight.unproven().isEmpty()
        && triggers(flight).stream().anyMatch(Trigger::wasNeeded);
  }

  private double nuisances(Flight flight) {
    return (double) triggers(flight).stream().filter(Trigger::isNuisance).count();
  }

  private FlightFigure ofFirstTrigger(String column, ToDoubleFunction<Trigger> measure) {
    return new FlightFigure(
        column,
        false,
        flight -> triggers(flight).stream().mapToDouble(measure).findFirst().orElse(Double.NaN));
  }

  private List<Trigger> triggers(Flight flight) {
    if (!found.containsKey(flight)) {
      find(List.of(flight));
    }
    return found.getOrDefault(flight, List.of());
  }

  private void find(List<Flight> flights) {
    found.clear();
    List<List<Trigger>> triggers = timeAvailable.triggersOf(flights);
    for (int i = 0; i < flights.size(); i++) {
      found.put(flights.get(i), triggers.get(i));
    }
  }
}
