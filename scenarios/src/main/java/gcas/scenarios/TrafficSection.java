package gcas.scenarios;

import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Traffic;
import gcas.model.Draws;
import gcas.scenarios.log.Signals;
import gcas.scenarios.pilots.CodeLoader;
import gcas.scenarios.sections.AircraftSection;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.sections.Mentions;
import gcas.scenarios.sections.PlanPart;
import gcas.scenarios.settings.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code traffic}: the other aircraft, each under its name. */
final class TrafficSection implements PlanPart {
  static final String KEY = "traffic";

  private static final int MOST_AIRCRAFT = 100;

  /** Names that would give a signal the name of another. */
  private static final List<String> TAKEN = List.of("int", Signals.DISTANCE.name());

  private record Other(String name, long stream, List<PlanPart> parts) {}

  private final List<Other> others = new ArrayList<>();

  /** The shared parts are those that every aircraft has in common, such as the ground. */
  TrafficSection(
      Section traffic,
      Mentions mentions,
      CodeLoader code,
      AircraftSection first,
      List<PlanPart> shared) {
    for (String name : traffic.anyKeys()) {
      if (!name.matches("[a-z][a-z0-9]{0,29}") || TAKEN.contains(name)) {
        throw traffic.error(
            name, "needs another name: up to 30 letters and digits, such as wingman or red2");
      }
      if (others.size() == MOST_AIRCRAFT) {
        throw traffic.error(name, "is one more than " + MOST_AIRCRAFT + " aircraft, the limit");
      }
      AircraftParts own =
          AircraftParts.read(
              traffic.section(name), mentions.under(KEY, name), code, Optional.of(first));
      List<PlanPart> parts = Stream.concat(shared.stream(), own.all().stream()).toList();
      others.add(new Other(name, DrawsSection.aircraft(name), parts));
    }
  }

  List<String> names() {
    return others.stream().map(Other::name).toList();
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    if (others.isEmpty()) {
      return;
    }
    Draws draws = plan.build().draws();
    List<Traffic> traffic = new ArrayList<>(others.size());
    for (Other other : others) {
      Draws own = draws.of(other.stream);
      traffic.add(new Traffic(other.name, Planner.assemble(other.parts, values, own)));
    }
    plan.traffic(traffic);
  }

  @Override
  public List<FlightFigure> figures() {
    List<FlightFigure> figures = new ArrayList<>();
    if (!others.isEmpty()) {
      figures.add(
          new FlightFigure(
              "min_distance_ft",
              false,
              flight -> flight.separation().orElseThrow().closest().feet()));
    }
    for (Other other : others) {
      other.parts.stream()
          .flatMap(part -> part.figures().stream())
          .forEach(figure -> figures.add(figure.ofTraffic(other.name)));
    }
    return figures;
  }
}
