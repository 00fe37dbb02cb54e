package gcas.reports.replay;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Traffic;
import gcas.scenarios.ScenarioRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What every kind of replay shows: the aircraft, and the land around them. */
final class Scene {
  private static final int MOST_ROWS = 3_600;
  private static final int MOST_ROWS_OF_ALL_TRAFFIC = 3_600;
  private static final int FEWEST_ROWS_EACH = 100;

  final ScenarioRun run;

  /** The scenario's own aircraft comes first. */
  final List<ReplayedFlight> tracks = new ArrayList<>();

  /** The paths, and the ground under them. */
  final List<Point> extent;

  Scene(ScenarioRun run) {
    this.run = run;
    Flight flight = run.flight();
    tracks.add(new ReplayedFlight(run.scenario().name(), flight, Event.of(run), MOST_ROWS));
    List<Traffic> traffic = flight.plan().traffic();
    for (Traffic other : traffic) {
      int share = Math.max(FEWEST_ROWS_EACH, MOST_ROWS_OF_ALL_TRAFFIC / traffic.size());
      Flight flown = flight.traffic(other.name());
      tracks.add(new ReplayedFlight(other.name(), flown, Event.of(flown), share));
    }
    extent = tracks.stream().flatMap(ReplayedFlight::extent).toList();
  }

  ReplayedFlight own() {
    return tracks.get(0);
  }

  Landscape landscape(int postsASide) {
    return new Landscape(run.flight().plan().ground(), Box.around(extent), tracks, postsASide);
  }

  double startSeconds() {
    return own().seconds(0);
  }

  double endSeconds() {
    return tracks.stream().mapToDouble(track -> track.seconds(track.rows - 1)).max().orElseThrow();
  }

  /** The heading, in radians, of a look from behind and to the right that shows all the flight. */
  double overviewHeading() {
    Point start = own().position(0);
    Point farthest =
        own()
            .extent()
            .map(point -> point.plus(-1, start))
            .max(Comparator.comparingDouble(offset -> Math.hypot(offset.x(), offset.y())))
            .orElseThrow();
    return Math.atan2(farthest.x(), farthest.y()) - Math.toRadians(62);
  }
}
