package gcas.cli.flying;

import gcas.autopilot.Signal;
import gcas.autopilot.avoidance.AutoGcas;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.flight.Traffic;
import gcas.autopilot.pilots.MissedWaypoint;
import gcas.cli.output.Json;
import gcas.cli.output.Summary;
import gcas.predictor.monitor.Alarm;
import gcas.reports.VerdictText;
import gcas.reports.kit.Format;
import gcas.scenarios.ScenarioRun;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How one flight appears in a summary. */
public final class FlightSummary {
  private static final int MOST_LISTED = 8;

  private FlightSummary() {}

  public static Summary of(ScenarioRun run) {
    Flight flight = run.flight();

    List<Double> alarms = run.alarms().stream().map(Alarm::seconds).toList();
    Summary summary =
        new Summary()
            .put("scenario", run.scenario().name())
            .verdict(run.verdict(), run.reason())
            .put("outcome", flight.outcome())
            .put("duration_s", flight.endSeconds())
            .put("min_alt_ft", flight.minAltFt())
            .put("min_alt_at_s", flight.secondsOfLeast(Signal.ALT))
            .put("min_agl_ft", flight.minAglFt())
            .put("min_agl_at_s", flight.secondsOfLeast(Signal.AGL))
            .put("max_nz_g", flight.maxNz())
            .put("max_mach", flight.maxMach())
            .put("robustness", run.robustness())
            .put(
                "switches",
                flight.switches().stream()
                    .map(s -> Json.object("t_s", s.seconds(), "mode", s.mode()))
                    .toList())
            .put("alarms_s", alarms);

    summary.line(
        run.scenario().name() + ": " + VerdictText.headline(run) + ". " + VerdictText.detail(run));
    run.middleNote().ifPresent(summary::line);
    summary.row(
        VerdictText.lowest(flight),
        VerdictText.feetAt(flight.minAglFt(), flight.secondsOfLeast(Signal.AGL)));
    summary.row("highest nz", Format.number(flight.maxNz()) + " g");
    summary.row("highest Mach", Format.number(flight.maxMach(), 3));
    Stream<String> switches =
        flight.switches().stream().map(s -> s.mode() + " at " + Format.seconds(s.seconds()));
    summary.row("modes", listed(Stream.concat(Stream.of(flight.mode(0)), switches).toList()));
    if (run.monitoring().isPresent()) {
      String atSwitches = VerdictText.alarmsAtSwitches(run);
      summary.row(
          "alarms",
          listed(alarms.stream().map(Format::seconds).toList())
              + (atSwitches.isEmpty() ? "" : " (" + atSwitches + ")"));
    }
    if (AutoGcas.of(flight.plan()).isPresent()) {
      addTriggers(summary, run.triggers());
    }
    addMissedWaypoint(summary::put, flight);
    if (!flight.plan().traffic().isEmpty()) {
      addTraffic(summary, run);
    }
    return Verdicts.addTo(summary, run.verdicts());
  }

  private static void addMissedWaypoint(BiConsumer<String, Object> json, Flight flight) {
    for (MissedWaypoint missed : flight.notes(MissedWaypoint.class)) {
      json.accept(
          "missed_waypoint",
          Json.object("number", missed.number(), "closest_ft", missed.closestFt()));
    }
  }

  private static void addTraffic(Summary summary, ScenarioRun run) {
    Map<String, Object> traffic = new LinkedHashMap<>();
    for (Traffic other : run.flight().plan().traffic()) {
      Flight flight = run.flight().traffic(other.name());
      var json =
          Json.object(
              "outcome",
              flight.outcome(),
              "min_alt_ft",
              flight.minAltFt(),
              "max_mach",
              flight.maxMach());
      addMissedWaypoint(json::put, flight);
      traffic.put(other.name(), json);
    }
    Separation.Approach closest = run.flight().separation().orElseThrow().closest();
    summary
        .put("traffic", traffic)
        .put("min_distance_ft", closest.feet())
        .put("min_distance_at_s", closest.seconds())
        .row("least distance", VerdictText.feetAt(closest.feet(), closest.seconds()));
  }

  private static void addTriggers(Summary summary, List<Trigger> triggers) {
    summary.put(
        "triggers",
        triggers.stream()
            .map(
                t ->
                    Json.object(
                        "t_s",
                        t.seconds(),
                        "escape",
                        t.change().escape().label(),
                        "time_available_s",
                        t.availableSeconds(),
                        "nuisance",
                        t.isNuisance()))
            .toList());
    summary.row(
        "time available", listed(triggers.stream().map(VerdictText::timeAvailable).toList()));
  }

  private static String listed(List<String> items) {
    String more =
        items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "";
    return items.isEmpty()
        ? "none"
        : items.stream().limit(MOST_LISTED).collect(Collectors.joining(", ")) + more;
  }
}
