package gcas.reports;

import static gcas.reports.kit.Format.count;

import gcas.campaigns.Result;
import gcas.campaigns.batch.Comparison;
import gcas.campaigns.batch.Comparison.Pair;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.reports.kit.Tone;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The page for two scenarios on the same flights. */
public final class ComparisonReport {
  private ComparisonReport() {}

  public static String headline(Comparison found) {
    return "B fixes "
        + count(found.fixed())
        + " and breaks "
        + count(found.broken())
        + " of "
        + count(found.runs(), "flight")
        + (anyUndecided(found)
            ? "; undecided are "
                + count(found.underA().undecided())
                + " under A and "
                + count(found.underB().undecided())
                + " under B"
            : "");
  }

  private static boolean anyUndecided(Comparison found) {
    return found.underA().undecided() + found.underB().undecided() > 0;
  }

  /**
   * It links to the reports of some changed flights under {@code changed/}.
   *
   * @param sides a sentence that says what A and B are
   */
  public static Page of(Comparison found, String sides) {
    Page page = new Page("Comparison: " + found.a().scenario().name());
    String chance =
        found.a().cases().isRandom()
            ? " If neither were the safer, the chance of so uneven a split would be "
                + Format.number(found.pValue(), 2)
                + "."
            : "";
    page.verdict(
            found.broken() > 0 ? Tone.BAD : anyUndecided(found) ? Tone.DOUBTFUL : Tone.GOOD,
            headline(found),
            sides
                + " A flight is fixed if it fails under A and passes under B, and broken if the reverse."
                + chance)
        .facts(
            "Violations under A", count(found.violationsA()),
            "Violations under B", count(found.violationsB()),
            "Under both", count(found.bothViolated()),
            "Mean change in lowest height", Format.number(found.meanMinAglChangeFt()) + " ft")
        .paragraph(VerdictText.ROBUSTNESS)
        .figures(List.of(scatter(found), changes(found)));
    if (!found.changed().isEmpty()) {
      page.heading("Flights whose verdict changed")
          .paragraph("These changed the most; changed.csv has them all.")
          .table(changed(found, page));
    }
    page.heading("Scenario A").listing(found.a().scenario().toYaml());
    return page.heading("Scenario B").listing(found.b().toYaml());
  }

  private static Chart scatter(Comparison found) {
    Chart chart =
        new Chart("Robustness", "under A", "under B")
            .colour("same", Palette.QUIET)
            .colour("undecided", Palette.DOUBTFUL)
            .colour("broken", Palette.BAD)
            .colour("fixed", Palette.GOOD);
    for (String change :
        anyUndecided(found)
            ? List.of("same", "undecided", "broken", "fixed")
            : List.of("same", "broken", "fixed")) {
      List<Pair> pairs =
          found.sample().stream().filter(pair -> pair.change().equals(change)).toList();
      chart.flights(
          change,
          pairs.stream().mapToDouble(pair -> pair.a().robustness()).toArray(),
          pairs.stream().mapToDouble(pair -> pair.b().robustness()).toArray(),
          pairs.stream().mapToDouble(pair -> (double) pair.a().flown().run()).toArray(),
          "Run",
          "gcas rerun FOLDER/a #; gcas rerun FOLDER/b #");
    }
    return chart;
  }

  private static Chart changes(Comparison found) {
    double[] feet =
        found.sample().stream()
            .mapToDouble(pair -> pair.b().minAglFt() - pair.a().minAglFt())
            .toArray();
    return new Chart("Lowest height above ground, B less A", "ft", "flights")
        .histogram("", feet, 50);
  }

  /** The first flight of each kind links to its two reports. */
  private static PageTable changed(Comparison found, Page page) {
    List<Setting> settings = found.a().cases().settings();
    List<String> headings =
        new ArrayList<>(
            List.of("Run", "Change", "Under A", "Under B", "Robustness, A", "Robustness, B"));
    settings.forEach(setting -> headings.add(CampaignParts.label(setting)));
    PageTable table = new PageTable(headings.toArray(String[]::new));
    Set<String> linked = new HashSet<>();
    for (Comparison.Change change : found.changed()) {
      Pair pair = change.pair();
      String run = Long.toString(pair.a().flown().run());
      List<Object> cells =
          new ArrayList<>(List.of(run, Cell.status(pair.isFixed(), pair.change())));
      if (linked.add(pair.change())) {
        cells.add(link(pair.a(), change.underA(), page, run + "-a"));
        cells.add(link(pair.b(), change.underB(), page, run + "-b"));
      } else {
        cells.addAll(List.of(VerdictText.brief(pair.a()), VerdictText.brief(pair.b())));
      }
      cells.add(Format.unbounded(pair.a().robustness()));
      cells.add(Format.unbounded(pair.b().robustness()));
      cells.addAll(CampaignParts.shown(settings, pair.a().flown()));
      table.row(cells.toArray());
    }
    return table;
  }

  private static Cell link(Result flight, Scenario alone, Page page, String name) {
    return CampaignParts.linkToFlight(
        page, VerdictText.brief(flight), alone, "changed/" + name + ".html");
  }
}
