package gcas.scenarios.pilots;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.MissedWaypoint;
import gcas.autopilot.pilots.Waypoints;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.sections.InitialSection;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads an autopilot of type {@code waypoints}. */
final class WaypointsSection implements AutopilotSection {
  private static final String POINTS = "points";

  /** A level turn at a steeper bank needs more than the 5 g that the autopilot will pull. */
  private static final Range BANKS = Range.positiveUpTo(Math.toRadians(78));

  private record Point(Setting east, Setting north, Setting alt) {
    static Point read(Section point) {
      return new Point(
          point.number("east", Dimension.LENGTH, InitialSection.POSITIONS, 0),
          point.number("north", Dimension.LENGTH, InitialSection.POSITIONS, 0),
          point.required("alt", Dimension.LENGTH, InitialSection.ALTITUDES));
    }
  }

  private final List<Point> points;
  private final Setting vt;
  private final Setting radius;
  private final Setting bank;

  WaypointsSection(Section route) {
    Waypoints.Settings usual = Waypoints.Settings.BENCHMARK;
    vt = route.number("vt", Dimension.SPEED, InitialSection.AIRSPEEDS, usual.vt());
    radius = route.number("radius", Dimension.LENGTH, Range.POSITIVE, usual.radiusFt());
    bank = route.number("max_bank", Dimension.ANGLE, BANKS, usual.steepestBank());
    points = route.sections(POINTS).stream().map(Point::read).toList();
    if (points.isEmpty()) {
      throw route.missing(POINTS, "[{east: 1000 ft, north: 3000 ft, alt: 4000 ft}]");
    }
  }

  @Override
  public Waypoints guidance(double[] values, FlightPlan.Builder plan) {
    List<Waypoints.Point> route = new ArrayList<>(points.size());
    for (Point point : points) {
      route.add(
          new Waypoints.Point(point.east.in(values), point.north.in(values), point.alt.in(values)));
    }
    return new Waypoints(
        route, new Waypoints.Settings(vt.in(values), radius.in(values), bank.in(values)));
  }

  @Override
  public List<FlightFigure> figures() {
    return List.of(new FlightFigure("waypoints_missed", true, WaypointsSection::missed));
  }

  private static double missed(Flight flight) {
    return flight.notes(MissedWaypoint.class).stream()
        .mapToInt(first -> first.routeLength() - first.number() + 1)
        .sum();
  }

  @Override
  public List<String> modes() {
    return IntStream.rangeClosed(0, points.size())
        .mapToObj(reached -> Waypoints.mode(reached, points.size()))
        .toList();
  }
}
