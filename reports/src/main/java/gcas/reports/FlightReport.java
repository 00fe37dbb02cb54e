package gcas.reports;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.flight.Traffic;
import gcas.autopilot.limits.Incident;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.reports.replay.Event;
import gcas.reports.replay.ReplayPanel;
import gcas.scenarios.Monitoring;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.stl.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The page for one flight: the verdict, what the aircraft did, and what the monitor made of it. */
public final class FlightReport {
  private static final int MOST_EVENTS = 50;

  private record Line(double seconds, String event, String detail) {}

  private final ScenarioRun run;
  private final Flight flight;
  private final Page page;

  private FlightReport(ScenarioRun run) {
    this.run = run;
    flight = run.flight();
    page = new Page("Flight: " + run.scenario().name());
  }

  public static Page of(ScenarioRun run) {
    FlightReport report = new FlightReport(run);
    report.verdict();
    ReplayPanel.addTo(report.page, run);
    AvoidanceReport.addTo(report.page, run);
    TrackReport.addTo(report.page, run);
    report.flight();
    run.monitoring().ifPresent(report::monitor);
    report.events();
    return report.page.heading("Scenario").listing(run.scenario().toYaml());
  }

  private void verdict() {
    page.verdict(VerdictText.tone(run), VerdictText.headline(run), VerdictText.detail(run));
    page.facts(
        Format.capitalised(VerdictText.lowest(flight)),
        Cell.noted(
            VerdictText.feet(flight.minAglFt()),
            "at " + Format.seconds(flight.secondsOfLeast(Signal.AGL))),
        "Highest load factor",
        Cell.noted(Format.number(flight.maxNz()) + " g", "level flight is 0 g"),
        "Highest Mach",
        Format.number(flight.maxMach(), 3),
        "Mode switches",
        flight.switches().size(),
        "Alarms",
        run.monitoring().isPresent()
            ? Cell.noted(run.alarms().size(), VerdictText.alarmsAtSwitches(run))
            : "not monitored");
    run.middleNote().ifPresent(page::paragraph);
    requirements(page, run.verdicts());
  }

  static void requirements(Page page, List<Verdict> verdicts) {
    if (!verdicts.isEmpty()) {
      PageTable table = new PageTable("Verdict", "Requirement", "Robustness", "");
      for (Verdict verdict : verdicts) {
        table.row(
            Cell.status(VerdictText.tone(verdict.status()), VerdictText.word(verdict)),
            Cell.code(verdict.formula()),
            Format.unbounded(verdict.robustness()),
            verdict.reason());
      }
      page.table(table).paragraph(VerdictText.ROBUSTNESS);
    }
  }

  private void flight() {
    LogCharts charts = new LogCharts(run.truth());
    page.heading("The flight")
        .figure(altitude(charts))
        .figures(
            Stream.of(
                    charts.signals("Attitude", "phi", "theta"),
                    charts.signals("Control surfaces", "elevator", "aileron", "rudder"),
                    charts.signals("Load factor (nz; 0 in level flight)", "nz"),
                    charts.signals("Throttle", "throttle").yRange(-0.05, 1.05),
                    charts.signals("Airspeed", "vt"),
                    charts.signals("Airflow", "alpha", "beta"))
                .map(Chart::withoutShadeLegend)
                .toList());
  }

  private Chart altitude(LogCharts charts) {
    Chart chart =
        charts
            .signals("Altitude", "alt")
            .height(300)
            .dashed("ground", flight.times(), charts.ground())
            .colour("ground", Palette.EARTH);
    flight.incidents().forEach(each -> chart.alerts(each.cause().description(), each.seconds()));
    return chart.marks(
        "fault", Event.faults(flight).stream().mapToDouble(Event::seconds).toArray());
  }

  private void monitor(Monitoring monitoring) {
    List<String> states = monitoring.states().stream().map(LogColumn::name).toList();
    PredictionCharts charts =
        new PredictionCharts(run.truth(), states, monitoring.predictions(), Event.faults(flight));
    page.heading("The monitor")
        .paragraph(
            "The monitor predicts each row from the rows before it. It starts from an imperfect"
                + " model, the prior, and is never told the mode. It raises an alarm when the"
                + " aircraft stops behaving as it has learned to expect.")
        .figure(charts.score())
        .figures(charts.mainStates());
  }

  private void events() {
    List<Event> events = Event.of(run);
    List<Event> listed = Event.first(MOST_EVENTS, events);
    PageTable table = new PageTable("Time", "Event", "");
    table.row(Format.seconds(flight.seconds(0)), "start", "in " + flight.mode(0));
    Stream.concat(
            listed.stream().map(e -> new Line(e.seconds(), e.kind().label(), e.detail())),
            extremes().stream())
        .sorted(Comparator.comparingDouble(Line::seconds))
        .forEach(line -> table.row(Format.seconds(line.seconds()), line.event(), line.detail()));
    page.heading("Events").table(table);
    if (listed.size() < events.size()) {
      page.paragraph(
          "Later switches and alarms are left out: "
              + Format.count(events.size() - listed.size())
              + " in all.");
    }
  }

  /** The lowest point, the closest approach, and what befell the other aircraft. */
  private List<Line> extremes() {
    List<Line> lines = new ArrayList<>();
    if (flight.incidents().isEmpty() || flight.minAglFt() != 0) {
      String height = Format.number(flight.minAglFt()) + " ft above the ground";
      lines.add(new Line(flight.secondsOfLeast(Signal.AGL), "lowest point", height));
    }
    flight
        .separation()
        .map(Separation::closest)
        .ifPresent(
            closest -> {
              String apart = VerdictText.feet(closest.feet()) + " between " + closest.pair();
              lines.add(new Line(closest.seconds(), "closest approach", apart));
            });
    for (Traffic other : flight.plan().traffic()) {
      for (Incident incident : flight.traffic(other.name()).incidents()) {
        String kind = Event.Kind.of(incident).label();
        lines.add(new Line(incident.seconds(), kind, incident.cause().befell(other.name())));
      }
    }
    return lines;
  }
}
