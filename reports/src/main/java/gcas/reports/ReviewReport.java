package gcas.reports;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.io.Suggestions;
import gcas.predictor.monitor.Alarm;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.reports.replay.Event;
import gcas.reports.replay.ReplayPanel;
import gcas.scenarios.formats.LogAccount;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.Signals;
import gcas.scenarios.review.LogReview;
import gcas.scenarios.review.Rescue;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The page for a logged flight: what happened, and what the Auto-GCAS would have done. */
public final class ReviewReport {
  private static final int MOST_EVENTS = 50;

  /** The title of each chart, and then its signals. */
  private static final List<String> CHARTS =
      List.of(
          "Attitude,phi,theta",
          "Airspeed,vt",
          "Load factor (nz; 0 in level flight),nz",
          "Body rates,p,q,r",
          "Airflow,alpha,beta",
          "Control surfaces,elevator,aileron,rudder",
          "Throttle,throttle");

  private final LogReview review;
  private final FlightLog flight;
  private final LogCharts charts;
  private final List<Alarm> alarms;
  private final Page page;

  private ReviewReport(String name, LogReview review, List<Alarm> alarms) {
    this.review = review;
    this.alarms = alarms;
    flight = review.flight();
    charts = new LogCharts(flight);
    page = new Page("Review: " + name);
  }

  /** The account's notes say anything more that there is to say of the log or its monitor. */
  public static Page of(String name, LogReview review, List<Alarm> alarms, LogAccount account) {
    ReviewReport report = new ReviewReport(name, review, alarms);
    List<Event> events = Event.of(review, alarms);
    report.verdict();
    ReplayPanel.addTo(report.page, name, review, events);
    report.rescue();
    report.flight();
    report.events(events);
    report.sources(account);
    return report.page;
  }

  public static String headline(LogReview review) {
    return review.ending().impactSeconds().isPresent()
        ? "Ground contact"
        : Format.capitalised(review.verdict().label());
  }

  /** How the flight went, over what ground, and how its requirements fared. */
  public static String detail(LogReview review) {
    return detail(review, "");
  }

  private static String detail(LogReview review, String rescue) {
    double[] times = review.flight().times();
    String reason = review.ending().reason();
    return (reason.isEmpty() ? "" : Format.capitalised(reason) + ". ")
        + rescue
        + VerdictText.tally(review.verdicts())
        + (review.flight().has("alt")
            ? " The ground is " + review.ground().description() + "."
            : "")
        + (" The log has "
            + Format.count(times.length, "row")
            + " over "
            + RescueText.time(times[times.length - 1] - times[0])
            + ".");
  }

  private void verdict() {
    Rescue rescue = review.rescue();
    String answer = String.join(" ", RescueText.answer(rescue)) + " ";
    page.verdict(VerdictText.tone(review.verdict()), headline(review), detail(review, answer))
        .facts(
            "Lowest altitude",
            flight.has("alt") ? Format.number(review.least("alt")) + " ft" : "–",
            "Alarms",
            alarms.size(),
            "Auto-GCAS takes over",
            rescue.takeovers().stream()
                .findFirst()
                .map(each -> RescueText.time(each.seconds()))
                .orElse("–"),
            "Last recovery, by our F-16",
            rescue.lastRecovery().map(each -> RescueText.time(each.seconds())).orElse("–"));
    FlightReport.requirements(page, review.verdicts());
  }

  private void rescue() {
    Rescue rescue = review.rescue();
    page.heading("Would the Auto-GCAS have saved it?")
        .paragraph(String.join(" ", RescueText.sentences(review)));
    if (flight.has("alt")) {
      page.figure(marked(altitude()));
    }
    if (!RescueText.wasTried(rescue)) {
      return;
    }
    double[] available = Arrays.stream(flight.times()).map(rescue::available).toArray();
    if (Arrays.stream(available).anyMatch(Double::isFinite)) {
      page.figure(
              marked(
                  charts
                      .blank("Time available to our F-16", "s")
                      .line("", flight.times(), available)
                      .yRange(-0.3, Rescue.MOST_SECONDS + 0.3)))
          .paragraph(
              "Time available is how much longer the flight could go on as it was logged, before the recovery no"
                  + " longer clears the ground. It is shown up to "
                  + Format.seconds(Rescue.MOST_SECONDS)
                  + ", and is blank where the log ends, or cannot be tried, too soon to tell.");
    }
    if (!rescue.takeovers().isEmpty()) {
      PageTable table =
          new PageTable(
              "Takes over", "Height (ft)", "Time available (s)", "Our F-16's clearance (ft)", "");
      for (Rescue.Takeover each : rescue.takeovers()) {
        table.row(
            RescueText.time(each.seconds()),
            each.flight().value(Signal.AGL, 0),
            rescue.available(each.seconds()),
            each.clearanceFt(),
            Cell.status(each.recovers(), each.recovers() ? "recovers" : "too late"));
      }
      page.table(table);
    }
  }

  private Chart altitude() {
    Chart chart =
        charts.signal("Altitude", "alt", "logged").height(340).colour("ground", Palette.EARTH);
    if (flight.has("agl")) {
      chart.dashed("ground", flight.times(), charts.ground());
    }
    review
        .rescue()
        .takeovers()
        .forEach(each -> recovery(chart, "our F-16, from the takeover", each));
    review
        .rescue()
        .lastRecovery()
        .ifPresent(last -> recovery(chart, "our F-16, from the last moment", last));
    return chart;
  }

  /** Up to a little after its lowest point. The time axis grows to take that in. */
  private void recovery(Chart chart, String name, Rescue.Takeover takeover) {
    Flight flown = takeover.flight();
    double until = flown.seconds(takeover.lowestRow()) + 2;
    double[] times =
        Arrays.stream(flown.times())
            .filter(t -> t <= until)
            .map(t -> takeover.seconds() + t)
            .toArray();
    chart.dashed(name, times, Arrays.copyOf(flown.column(Signal.ALT), times.length));
    if (times[times.length - 1] > flight.times()[flight.rows() - 1]) {
      chart.xRange(flight.times()[0], times[times.length - 1]);
    }
  }

  private Chart marked(Chart chart) {
    Rescue rescue = review.rescue();
    return chart
        .marks(
            "takeover", rescue.takeovers().stream().mapToDouble(Rescue.Takeover::seconds).toArray())
        .colour("last recovery", Palette.GOOD)
        .alerts(
            "last recovery",
            rescue.lastRecovery().stream().mapToDouble(Rescue.Takeover::seconds).toArray());
  }

  private void flight() {
    List<Chart> shown = new ArrayList<>();
    for (String line : CHARTS) {
      List<String> words = List.of(line.split(",", -1));
      String[] names = words.stream().skip(1).filter(flight::has).toArray(String[]::new);
      if (names.length > 0) {
        boolean isAlone = names.length == 1 && words.size() > 2;
        shown.add(charts.signals(isAlone ? LogCharts.title(names[0]) : words.get(0), names));
      }
    }
    flight.columns().stream()
        .filter(column -> column.dimension() == Dimension.NONE && !Signals.all().contains(column))
        .forEach(own -> shown.add(charts.signals(own.name(), own.name())));
    // The path's heading runs on through north, where the log's leaps by a whole turn.
    if (flight.has("psi")) {
      FlightLog turning =
          review.path().filter(path -> !review.assumed().containsKey("psi")).orElse(flight);
      shown.add(
          charts
              .blank("Heading", "deg")
              .line("", turning.times(), charts.readable("psi", turning.column("psi"))));
    }
    double[] alarmTimes = alarms.stream().mapToDouble(Alarm::seconds).toArray();
    shown.forEach(chart -> chart.alerts("alarm", alarmTimes));
    if (flight.has("pn") && flight.has("pe")) {
      shown.add(
          new Chart("Ground track", "east (ft)", "north (ft)")
              .toScale()
              .line("", flight.column("pe"), flight.column("pn")));
    }
    if (!shown.isEmpty()) {
      page.heading("The flight").figures(shown.stream().map(Chart::withoutShadeLegend).toList());
    }
  }

  private void events(List<Event> events) {
    if (!events.isEmpty()) {
      List<Event> listed = Event.first(MOST_EVENTS, events);
      PageTable table = new PageTable("Time", "Event");
      listed.forEach(event -> table.row(RescueText.time(event.seconds()), event.sentence()));
      page.heading("Events").table(table);
      if (listed.size() < events.size()) {
        page.paragraph(
            "Later switches and alarms are left out: "
                + Format.count(events.size() - listed.size())
                + " in all.");
      }
    }
  }

  private void sources(LogAccount account) {
    page.heading("What the log gave")
        .paragraph(
            ("It was read as " + account.format() + ". " + String.join(" ", account.notes()))
                .strip());
    PageTable table = new PageTable("", "Quantity", "Source");
    account.read().forEach((name, heading) -> table.row("read", name, Cell.code(heading)));
    LogAccount.byWay(account.derived()).forEach((how, names) -> table.row("derived", names, how));
    LogAccount.byWay(review.assumed()).forEach((how, names) -> table.row("assumed", names, how));
    page.table(table);
    if (!review.assumed().isEmpty()) {
      page.paragraph(
          "What is assumed serves only the replay and the start of our F-16. No chart or requirement uses it.");
    }
    if (!account.unused().isEmpty()) {
      page.paragraph("Not used: " + Suggestions.list(account.unused()) + ".");
    }
  }
}
