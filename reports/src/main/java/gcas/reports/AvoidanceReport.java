package gcas.reports;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas;
import gcas.autopilot.avoidance.EscapeKind;
import gcas.autopilot.avoidance.EscapePath;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.avoidance.Vector;
import gcas.autopilot.flight.Flight;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.scenarios.ScenarioRun;
import java.util.Arrays;
import java.util.List;

/** The part of a flight's page that shows what the Auto-GCAS foresaw and did. */
final class AvoidanceReport {
  private static final int MOST_TRIGGERS = 20;

  private final ScenarioRun run;
  private final Flight flight;
  private final LogCharts charts;
  private final List<Trigger> shown;
  private final double bufferFt;

  /** The distance over the ground at each row. */
  private final double[] along;

  private AvoidanceReport(ScenarioRun run, AutoGcas guardian) {
    this.run = run;
    flight = run.flight();
    charts = new LogCharts(run.truth());
    shown = run.triggers().stream().limit(MOST_TRIGGERS).toList();
    bufferFt = guardian.settings().bufferFt();
    along = distances(0, flight.column(Signal.PN), flight.column(Signal.PE));
  }

  /** Adds nothing for a flight that no Auto-GCAS watched over. */
  static void addTo(Page page, ScenarioRun run) {
    AutoGcas.of(run.flight().plan())
        .ifPresent(guardian -> new AvoidanceReport(run, guardian).write(page));
  }

  private void write(Page page) {
    page.heading("Collision avoidance")
        .facts(
            "Lowest clearance",
            Format.number(flight.minAglFt()) + " ft",
            "Buffer",
            Format.number(bufferFt) + " ft",
            "Triggers",
            run.triggers().size(),
            "Time available at the first",
            shown.isEmpty() ? "–" : VerdictText.timeAvailable(shown.get(0)))
        .figure(profile())
        .figure(charts.signals("Clearance", "agl").level("buffer", bufferFt));
    if (shown.stream().anyMatch(trigger -> trigger.change().escape() != EscapeKind.STRAIGHT)) {
      page.figure(fromAbove());
    }
    if (!shown.isEmpty()) {
      page.table(triggers())
          .paragraph(
              "Time available is how much later the same escape could have begun, in the true"
                  + " aircraft, and still have cleared the ground. More than "
                  + Format.seconds(Trigger.NUISANCE_SECONDS)
                  + " is a nuisance. The terrain drawn is that under the flown path; an escape"
                  + " that turns away crosses other ground.");
    }
    if (run.triggers().size() > MOST_TRIGGERS) {
      page.paragraph("These are the first " + MOST_TRIGGERS + " triggers.");
    }
  }

  private Chart profile() {
    double[] alt = flight.column(Signal.ALT);
    double[] ground = charts.ground();
    double[] buffered = Arrays.stream(ground).map(feet -> feet + bufferFt).toArray();
    double[] floor = new double[ground.length];
    Arrays.fill(floor, Arrays.stream(ground).min().orElseThrow() - Math.max(bufferFt, 100));
    Chart chart =
        new Chart("Terrain profile", "distance over the ground (ft)", "ft")
            .height(360)
            .colour("terrain", Palette.EARTH)
            .colour("buffer", Palette.EARTH)
            .colour("earlier escape", Palette.QUIET)
            .line("flown", along, alt)
            .band("terrain", along, floor, ground)
            .line("terrain", along, ground);
    for (Trigger trigger : shown) {
      List<EscapePath> escapes =
          trigger.change().escapes().stream()
              .filter(escape -> escape.kind() == trigger.change().escape())
              .toList();
      for (int i = 0; i < escapes.size(); i++) {
        draw(
            chart,
            i == escapes.size() - 1 ? "escape at the trigger" : "earlier escape",
            escapes.get(i));
      }
    }
    chart.dashed("buffer", along, buffered);
    double[] triggers = shown.stream().mapToDouble(each -> along[row(each.seconds())]).toArray();
    return shown.isEmpty() ? chart : chart.alerts("trigger", triggers);
  }

  /** The escapes at each trigger. */
  private Chart fromAbove() {
    Chart chart =
        new Chart("Escapes from above", "east (ft)", "north (ft)")
            .height(420)
            .toScale()
            .colour("closed earlier", Palette.QUIET)
            .line("flown", flight.column(Signal.PE), flight.column(Signal.PN));
    for (Trigger trigger : shown) {
      for (EscapePath escape : trigger.change().escapes()) {
        if (escape.seconds() == trigger.seconds()) {
          chart.dashed(
              escape.kind() == trigger.change().escape() ? "escape taken" : "closed earlier",
              escape.positions().stream().mapToDouble(Vector::east).toArray(),
              escape.positions().stream().mapToDouble(Vector::north).toArray());
        }
      }
    }
    return chart;
  }

  private void draw(Chart chart, String name, EscapePath escape) {
    List<Vector> path = escape.positions();
    double[] distances =
        distances(
            along[row(escape.seconds())],
            path.stream().mapToDouble(Vector::north).toArray(),
            path.stream().mapToDouble(Vector::east).toArray());
    chart.dashed(name, distances, path.stream().mapToDouble(Vector::up).toArray());
  }

  private PageTable triggers() {
    PageTable table =
        new PageTable(
            "Trigger",
            "Escape",
            "Height (ft)",
            "Descent (ft/s)",
            "Predicted clearance (ft)",
            "Time available",
            "");
    for (Trigger trigger : shown) {
      table.row(
          Format.seconds(trigger.seconds()),
          trigger.change().escape().label(),
          flight.value(Signal.AGL, row(trigger.seconds())),
          trigger.change().descent(),
          trigger.predictedClearanceFt(),
          VerdictText.timeAvailable(trigger),
          trigger.isNuisance() ? Cell.status(false, "nuisance") : "");
    }
    return table;
  }

  private int row(double seconds) {
    return Ticks.from(seconds) - flight.plan().startTick();
  }

  private static double[] distances(double first, double[] north, double[] east) {
    double[] distances = new double[north.length];
    distances[0] = first;
    for (int i = 1; i < distances.length; i++) {
      distances[i] = distances[i - 1] + Math.hypot(north[i] - north[i - 1], east[i] - east[i - 1]);
    }
    return distances;
  }
}
