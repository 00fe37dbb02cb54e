package gcas.reports.replay;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.EscapeKind;
import gcas.autopilot.avoidance.EscapePath;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Traffic;
import gcas.model.Ground;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.review.LogReview;
import gcas.scenarios.review.Rescue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every kind of replay shows: the aircraft, and the land around them. */
final class Scene {
  private static final int MOST_ROWS = 3_600;
  private static final int MOST_ROWS_OF_ALL_TRAFFIC = 3_600;
  private static final int FEWEST_ROWS_EACH = 100;

  private static final int MOST_TRIGGERS = 20;
  private static final int TICKS_OF_A_RECOVERY = 15 * Ticks.PER_SECOND;

  /** A path out of trouble, from this time on. A later one of the same kind takes its place. */
  record Escape(double seconds, EscapeKind kind, boolean open, List<Point> path) {}

  /** When the Auto-GCAS takes over, and the escapes that lead up to that; the last sets it off. */
  record Takeover(double seconds, List<Escape> escapes) {}

  /** The scenario's own aircraft comes first. */
  final List<ReplayedFlight> tracks;

  final Ground ground;
  final boolean monitored;
  final List<Takeover> takeovers;

  /** What the key calls an escape that is not open. */
  final String escapeName;

  /** The signals that are drawn but were never measured, and so get no reading. */
  final List<String> unmeasured;

  /** The paths, and the ground under them. */
  final List<Point> extent;

  Scene(ScenarioRun run) {
    Flight flight = run.flight();
    tracks = new ArrayList<>();
    tracks.add(
        new ReplayedFlight(
            run.scenario().name(),
            run.truth(),
            Route.of(flight).places(),
            Event.of(run),
            MOST_ROWS));
    List<Traffic> traffic = flight.plan().traffic();
    for (Traffic other : traffic) {
      int share = Math.max(FEWEST_ROWS_EACH, MOST_ROWS_OF_ALL_TRAFFIC / traffic.size());
      Flight flown = flight.traffic(other.name());
      tracks.add(
          new ReplayedFlight(
              other.name(),
              FlightLog.truth(flown),
              Route.of(flown).places(),
              Event.of(flown),
              share));
    }
    ground = flight.plan().ground();
    monitored = run.monitoring().isPresent();
    takeovers = run.triggers().stream().limit(MOST_TRIGGERS).map(Scene::takeover).toList();
    escapeName = "predicted escape, closed";
    unmeasured = List.of();
    extent = tracks.stream().flatMap(ReplayedFlight::extent).toList();
  }

  /** For a review that has a path. */
  Scene(String name, LogReview review, List<Event> events) {
    tracks =
        List.of(
            new ReplayedFlight(name, review.path().orElseThrow(), List.of(), events, MOST_ROWS));
    ground = review.ground().surface();
    monitored = true;
    Rescue rescue = review.rescue();
    takeovers =
        Stream.concat(rescue.takeovers().stream(), rescue.lastRecovery().stream())
            .map(Scene::takeover)
            .toList();
    escapeName = "recovery by our F-16";
    unmeasured =
        Stream.of(ReplaySignal.values())
            .map(each -> each.signal.label())
            .filter(signal -> !review.flight().has(signal))
            .toList();
    extent = own().extent().toList();
  }

  private static Takeover takeover(Trigger trigger) {
    return new Takeover(
        trigger.seconds(), trigger.change().escapes().stream().map(Scene::escape).toList());
  }

  private static Escape escape(EscapePath escape) {
    return new Escape(
        escape.seconds(),
        escape.kind(),
        escape.open(),
        escape.positions().stream().map(at -> new Point(at.east(), at.north(), at.up())).toList());
  }

  private static Takeover takeover(Rescue.Takeover flown) {
    Flight flight = flown.flight();
    List<Point> path =
        IntStream.range(0, Math.min(flight.rows(), TICKS_OF_A_RECOVERY))
            .mapToObj(
                row ->
                    new Point(
                        flight.value(Signal.PE, row),
                        flight.value(Signal.PN, row),
                        flight.value(Signal.ALT, row)))
            .toList();
    return new Takeover(
        flown.seconds(), List.of(new Escape(flown.seconds(), EscapeKind.STRAIGHT, false, path)));
  }

  ReplayedFlight own() {
    return tracks.get(0);
  }

  Landscape landscape(int postsASide) {
    return new Landscape(ground, Box.around(extent), tracks, postsASide);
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
