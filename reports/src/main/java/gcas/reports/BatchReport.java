package gcas.reports;

import static gcas.reports.CampaignParts.label;
import static gcas.reports.CampaignParts.shown;
import static gcas.reports.kit.Format.count;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Result;
import gcas.campaigns.batch.Findings;
import gcas.campaigns.batch.Influence;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Status;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The page for a batch: how many flights failed, where they lie, and the worst of them. */
public final class BatchReport {
  private static final int BINS = 50;
  private static final int LINKED_FLIGHTS = 3;
  private static final int MOST_POINTS = 3_000;

  /** The inputs that matter most are plotted. */
  private static final int PLOTTED_INPUTS = 4;

  private final Findings found;
  private final List<Setting> settings;
  private final Page page;

  private BatchReport(Findings found) {
    this.found = found;
    settings = found.batch().cases().settings();
    page = new Page("Batch: " + found.batch().scenario().name());
  }

  /** It links to the reports of the worst flights under {@code worst/}. */
  public static Page of(Findings found) {
    return of(found, found.influences());
  }

  /** For a caller that has the influences already, since finding them can take further flights. */
  public static Page of(Findings found, List<Influence> influences) {
    BatchReport report = new BatchReport(found);
    report.verdict();
    report.histograms();
    report.inputs(influences);
    report.worst();
    return report.page.heading("Scenario").listing(found.batch().scenario().toYaml());
  }

  public static String headline(Findings found) {
    String flights = count(found.runs(), "flight");
    String undecided = count(found.undecided()) + VerdictText.undecided(found.undecided());
    if (found.violations() == 0) {
      return "No violation in " + flights + (found.undecided() == 0 ? "" : ", but " + undecided);
    }
    String failed = count(found.violations()) + " of " + flights + " failed";
    return failed + (found.undecided() == 0 ? "" : ", and " + undecided);
  }

  /** The share of violations, with its interval or the reason that it has none. */
  public static String probability(Findings found) {
    double most = (double) (found.violations() + found.undecided()) / (double) found.runs();
    return Format.number(found.probability())
        + found
            .interval()
            .map(
                i ->
                    " (95% interval "
                        + Format.number(i.low())
                        + " to "
                        + Format.number(i.high())
                        + ")")
            .orElse(" (no interval, as these are not independent draws)")
        + (found.undecided() == 0
            ? ""
            : ", or " + Format.number(most) + " if every undecided flight fails");
  }

  public static String total(Findings.Total total) {
    if (total.figure().isCount()) {
      return Format.number(total.sum());
    }
    String unit = (" " + FigureText.of(total.figure().column()).unit()).stripTrailing();
    return total.flights() == 0
        ? "in no flight"
        : Format.number(total.least())
            + " to "
            + Format.number(total.most())
            + unit
            + ", mean "
            + Format.number(total.mean())
            + unit;
  }

  private void verdict() {
    page.verdict(
        VerdictText.tone(found.verdicts().verdict()),
        headline(found),
        broken()
            + "By "
            + found.batch().cases().description()
            + ", the probability of a violation is "
            + probability(found)
            + ".");
    page.facts(
        "Passed", count(found.runs() - found.violations() - found.undecided()),
        "Failed", count(found.violations()),
        "Undecided", count(found.undecided()),
        "Worst flight's robustness", Format.unbounded(found.worst().get(0).robustness()),
        "Highest Mach", Format.number(found.verdicts().maxMach(), 3));
    page.paragraph(
        VerdictText.ROBUSTNESS
            + " "
            + (found.batch().scenario().requirements().isEmpty()
                ? "With no requirements, it is the lowest height above the ground."
                : "A flight has that of its weakest requirement."));
    reasons();
    requirements();
    if (!found.totals().isEmpty()) {
      PageTable table = new PageTable("Figure", "Over all flights", "Meaning", "In runs.csv");
      for (Findings.Total total : found.totals()) {
        FigureText text = FigureText.of(total.figure().column());
        table.row(text.label(), total(total), text.meaning(), Cell.code(text.column()));
      }
      page.table(table);
    }
  }

  /** A sentence on how many requirements failed in some flight, if any did. */
  private String broken() {
    int all = found.batch().scenario().requirements().size();
    long broken =
        IntStream.range(0, all).filter(i -> found.verdicts().of(i, Status.FAILED) > 0).count();
    if (broken == 0) {
      return "";
    }
    return all == 1
        ? "The requirement was broken. "
        : broken + " of " + all + " requirements " + (broken == 1 ? "was" : "were") + " broken. ";
  }

  private void reasons() {
    if (found.verdicts().verdict() == Status.PASSED) {
      return;
    }
    PageTable table = new PageTable("Verdict", "Reason", "Flights");
    for (Status verdict : List.of(Status.FAILED, Status.UNDECIDED)) {
      Cell word = Cell.status(VerdictText.tone(verdict), verdict.label());
      found
          .verdicts()
          .reasons(verdict)
          .forEach((why, flights) -> table.row(word, why, count(flights)));
    }
    page.table(table);
  }

  private void requirements() {
    List<Requirement> requirements = found.batch().scenario().requirements();
    if (requirements.isEmpty()) {
      return;
    }
    PageTable table = new PageTable("", "Requirement", "Holds in", "Fails in", "Undecided in");
    for (int i = 0; i < requirements.size(); i++) {
      table.row(
          i + 1,
          Cell.code(requirements.get(i).text()),
          count(found.verdicts().of(i, Status.PASSED)),
          count(found.verdicts().of(i, Status.FAILED)),
          count(found.verdicts().of(i, Status.UNDECIDED)));
    }
    page.table(table);
  }

  private void histograms() {
    page.heading("Results");
    if (found.sample().size() < found.runs()) {
      page.paragraph(
          "The charts are of " + count(found.sample().size()) + " flights, chosen at random.");
    }
    List<Chart> charts = new ArrayList<>();
    charts.add(histogram("Lowest height above ground", "ft", Result::minAglFt));
    charts.add(histogram("Highest load factor", "g", Result::maxNz));
    if (!found.batch().scenario().requirements().isEmpty()) {
      charts.add(histogram("Robustness", "0 or less fails", Result::robustness));
    }
    for (int i = 0; i < found.totals().size(); i++) {
      int figure = i;
      Findings.Total total = found.totals().get(i);
      if (!total.figure().isCount() && total.flights() > 0) {
        FigureText text = FigureText.of(total.figure().column());
        charts.add(
            histogram(
                Format.capitalised(text.label()), text.unit(), flight -> flight.figures()[figure]));
      }
    }
    page.figures(charts);
  }

  private Chart histogram(String title, String unit, ToDoubleFunction<Result> value) {
    return new Chart(title, unit, "flights").histogram("", column(found.sample(), value), BINS);
  }

  private void inputs(List<Influence> influences) {
    if (influences.isEmpty()) {
      return;
    }
    boolean mixed = found.violations() > 0 && found.violations() < found.runs();
    PageTable table =
        mixed
            ? new PageTable("Input", "Effect on robustness", "Effect on whether it fails")
            : new PageTable("Input", "Effect on robustness");
    for (Influence each : influences) {
      Object[] row = {
        Cell.code(each.setting().path()),
        Format.percent(each.onRobustness()),
        Format.percent(each.onViolations())
      };
      table.row(Arrays.copyOf(row, mixed ? 3 : 2));
    }
    page.heading("Which inputs matter")
        .paragraph(
            "An input's effect is the share of the variance between flights that it explains on its own, with robustness taken by rank. What the shares leave over comes from inputs acting together.")
        .table(table);
    if (mixed && found.runs() > MOST_POINTS) {
      page.paragraph(
          "The plots draw failed and passed flights from separate samples, so failures can look more common than they are.");
    }

    List<Influence> plotted = influences.stream().limit(PLOTTED_INPUTS).toList();
    List<Chart> charts = new ArrayList<>();
    for (Influence each : plotted) {
      charts.add(
          scatter(
              "Robustness against " + each.setting().path(),
              label(each.setting()),
              "robustness",
              input(each),
              Result::robustness));
    }
    for (int a = 0; a < plotted.size() && found.violations() > 0; a++) {
      for (Influence other : plotted.subList(a + 1, plotted.size())) {
        Influence one = plotted.get(a);
        charts.add(
            scatter(
                "Failures by " + one.setting().path() + " and " + other.setting().path(),
                label(one.setting()),
                label(other.setting()),
                input(one),
                input(other)));
      }
    }
    page.figures(charts);
  }

  private static ToDoubleFunction<Result> input(Influence influence) {
    return flight -> shown(influence.setting(), flight.flown().values()[influence.input()]);
  }

  private Chart scatter(
      String title,
      String xLabel,
      String yLabel,
      ToDoubleFunction<Result> x,
      ToDoubleFunction<Result> y) {
    List<Result> passed =
        found.sample().stream()
            .filter(flight -> flight.verdict() == Status.PASSED)
            .limit(MOST_POINTS)
            .toList();
    List<Result> undecided =
        found.sample().stream()
            .filter(flight -> flight.verdict() == Status.UNDECIDED)
            .limit(MOST_POINTS)
            .toList();
    Chart chart = new Chart(title, xLabel, yLabel);
    plot(chart, "passed", Palette.QUIET, passed, x, y);
    if (!undecided.isEmpty()) {
      plot(chart, "undecided", Palette.DOUBTFUL, undecided, x, y);
    }
    for (Outcome outcome : Outcome.values()) {
      List<Result> failed =
          found.violating().stream().filter(flight -> flight.outcome() == outcome).toList();
      if (!failed.isEmpty()) {
        String name = VerdictText.failure(outcome);
        Color colour =
            switch (outcome) {
              case COMPLETED -> Palette.ALERT;
              case GROUND_CONTACT -> Palette.BAD;
              case LEFT_ENVELOPE -> Palette.series(0);
              case COLLISION -> Palette.series(3);
            };
        plot(chart, name, colour, failed, x, y);
      }
    }
    return chart;
  }

  private static void plot(
      Chart chart,
      String name,
      Color colour,
      List<Result> flights,
      ToDoubleFunction<Result> x,
      ToDoubleFunction<Result> y) {
    double[] runs = column(flights, flight -> (double) flight.flown().run());
    chart
        .flights(name, column(flights, x), column(flights, y), runs, "Run", "gcas rerun FOLDER #")
        .colour(name, colour);
  }

  private static double[] column(List<Result> flights, ToDoubleFunction<Result> value) {
    return flights.stream().mapToDouble(value).toArray();
  }

  private void worst() {
    List<String> headings =
        new ArrayList<>(List.of("Run", "Verdict", "Robustness", "Lowest height (ft)"));
    settings.forEach(setting -> headings.add(label(setting)));
    PageTable table = new PageTable(headings.toArray(String[]::new));
    for (int rank = 0; rank < found.worst().size(); rank++) {
      Result flight = found.worst().get(rank);
      String run = Long.toString(flight.flown().run());
      List<Object> cells = new ArrayList<>();
      cells.add(
          rank < LINKED_FLIGHTS
              ? CampaignParts.linkToFlight(
                  page, run, found.batch().scenarioOf(flight), "worst/" + run + ".html")
              : run);
      cells.add(Cell.status(VerdictText.tone(flight.verdict()), VerdictText.brief(flight)));
      cells.add(Format.unbounded(flight.robustness()));
      cells.add(flight.minAglFt());
      cells.addAll(shown(settings, flight.flown()));
      table.row(cells.toArray());
    }
    page.heading("The worst flights")
        .table(table)
        .paragraph("To see any other row of runs.csv, give this folder and the run to gcas rerun.");
  }
}
