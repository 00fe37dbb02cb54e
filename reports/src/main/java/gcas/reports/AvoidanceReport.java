package gcas.reports;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas;
import gcas.autopilot.avoidance.EscapeKind;
import gcas.autopilot.avoidance.EscapePath;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.avoidance.Vector;
import gcas.autopilot.flight.Flight;
import gcas.model.Ground;
import gcas.predictor.matrix.Rows;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.scenarios.ScenarioRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The part of a flight's page that shows what the Auto-GCAS foresaw and did. */
final class AvoidanceReport {
  private static final int MOST_TRIGGERS = 20;
  private static final double MAP_MARGIN_FT = 2000;

  // The map's cells have the proportions of its plot at this height, so that it is to scale.
  private static final int MAP_HEIGHT = 480;
  private static final int MAP_COLUMNS = 100;
  private static final int MAP_ROWS = 41;

  private final ScenarioRun run;
  private final Flight flight;
  private final LogCharts charts;
  private final List<Trigger> shown;
  private final double bufferFt;
  private final double leastBufferFt;

  /** The distance over the ground at each row. */
  private final double[] along;

  private AvoidanceReport(ScenarioRun run, AutoGcas guardian) {
    this.run = run;
    flight = run.flight();
    charts = new LogCharts(run.truth());
    shown = run.triggers().stream().limit(MOST_TRIGGERS).toList();
    bufferFt = guardian.settings().bufferFt();
    leastBufferFt = guardian.settings().leastBufferFt();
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
            Cell.noted(
                Format.number(bufferFt) + " ft",
                leastBufferFt < bufferFt
                    ? "with slack, down to " + Format.number(leastBufferFt) + " ft"
                    : ""),
            "Triggers",
            run.triggers().size(),
            "Time available",
            shown.isEmpty()
                ? "–"
                : Cell.noted(VerdictText.timeAvailable(shown.get(0)), "at the first trigger"))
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
                  + " is a nuisance. The profile's terrain is that under the flown path; an escape that turns away crosses other ground.")
          .paragraph(
              "The Auto-GCAS takes over as its last escape is about to close, so the predicted clearance can be a little under the buffer."
                  + (leastBufferFt < bufferFt
                      ? " Where the ground approaches slowly it also uses the slack, and waits longer."
                      : ""));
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
            .height(MAP_HEIGHT)
            .toScale()
            .colour("flown", Palette.INK)
            .colour("escape taken", Palette.BAD)
            .colour("closed earlier", Palette.ALERT);
    List<Vector> places = new ArrayList<>();
    for (Trigger trigger : shown) {
      for (EscapePath escape : trigger.change().escapes()) {
        if (escape.seconds() == trigger.seconds()) {
          double[] east = escape.positions().stream().mapToDouble(Vector::east).toArray();
          double[] north = escape.positions().stream().mapToDouble(Vector::north).toArray();
          if (escape.kind() == trigger.change().escape()) {
            chart.broad("escape taken", east, north);
          } else {
            chart.dashed("closed earlier", east, north);
          }
          places.addAll(escape.positions());
        }
      }
    }
    if (!places.isEmpty() && !(flight.plan().ground() instanceof Ground.Flat)) {
      addTerrain(chart, places);
    }
    return chart.line("flown", flight.column(Signal.PE), flight.column(Signal.PN));
  }

  /** Contours of the ground around some places, which then fill the chart. */
  private void addTerrain(Chart chart, List<Vector> places) {
    DoubleSummaryStatistics east = places.stream().mapToDouble(Vector::east).summaryStatistics();
    DoubleSummaryStatistics north = places.stream().mapToDouble(Vector::north).summaryStatistics();
    double spacing =
        Math.max(
            (east.getMax() - east.getMin() + 2 * MAP_MARGIN_FT) / MAP_COLUMNS,
            (north.getMax() - north.getMin() + 2 * MAP_MARGIN_FT) / MAP_ROWS);
    double[] x = around(east, spacing, MAP_COLUMNS);
    double[] y = around(north, spacing, MAP_ROWS);
    Ground ground = flight.plan().ground();
    double[][] heights = new double[y.length][];
    Arrays.setAll(
        heights,
        row ->
            Arrays.stream(x)
                .map(pe -> ground.isKnown(y[row], pe) ? ground.elevation(y[row], pe) : Double.NaN)
                .toArray());
    chart.contours("ft", "unknown ground", x, y, heights);
  }

  private static double[] around(DoubleSummaryStatistics span, double spacing, int cells) {
    double first = (span.getMin() + span.getMax() - spacing * cells) / 2;
    return Rows.evenlySpaced(first, first + spacing * cells, cells + 1);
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
          Math.round(trigger.change().descent()),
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
