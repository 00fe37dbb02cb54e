package gcas.reports;

import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.campaigns.falsify.Falsification;
import gcas.campaigns.falsify.Falsification.Tried;
import gcas.campaigns.falsify.SimulationsFile;
import gcas.campaigns.falsify.Trials;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.scenarios.settings.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The page for a search for violations: what it found, and how it got there. */
public final class FalsificationReport {
  private static final int MOST_INPUT_CHARTS = 12;
  private static final String TITLE = "Simulation";
  private static final String RERUN = "gcas rerun FOLDER/" + SimulationsFile.NAME + " #";
  private static final int MOST_TRIALS = 100;

  private FalsificationReport() {}

  public static String headline(Falsification found) {
    return found.falsified() ? "Falsified" : "Not falsified";
  }

  public static String detail(Falsification found) {
    String flights = Format.count(found.simulations(), "simulation");
    return found.falsified()
        ? "Found a violation in " + flights + "."
        : "Found no violation in "
            + flights
            + ", which does not prove that there is none."
            + (found.undecided() > 0
                ? " Of those, "
                    + Format.count(found.undecided())
                    + " showed nothing, and are undecided."
                : "");
  }

  /** It links to the report of the worst flight, {@code flight.html}. */
  public static Page of(Trials trials) {
    Falsification found = trials.shown();
    Result worst = found.worst();
    List<Setting> inputs = found.scenario().varied();
    Page page = new Page("Falsification: " + found.scenario().name());
    page.verdict(
            CampaignParts.tone(found.falsified(), trials.undecided()),
            headline(found),
            detail(found))
        .facts(
            "Simulations", found.simulations(),
            "Lowest robustness", Format.robustness(worst.robustness()),
            "Worst flight",
                Cell.noted(
                    worst.verdict().label(),
                    found.falsified() ? VerdictText.failure(worst.outcome()) : ""),
            "Flight",
                CampaignParts.linkToFlight(
                    page, "its report", found.worstScenario(), "flight.html"))
        .paragraph(VerdictText.ROBUSTNESS);
    if (found.falsified()) {
      PageTable causes = new PageTable("How it fails");
      found.failed().forEach(cause -> causes.row(Cell.code(cause)));
      page.table(causes);
    }
    PageTable values =
        new PageTable("Input", found.falsified() ? "Counterexample" : "Closest flight");
    List<Chart> charts = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Setting input = inputs.get(i);
      values.row(Cell.code(input.path()), input.dimension().brief(worst.flown().values()[i]));
      if (i < MOST_INPUT_CHARTS) {
        charts.add(against(found, i));
      }
    }
    page.table(values).heading("The search").figure(progress(found)).figures(charts);
    if (trials.trials().size() > 1) {
      repeats(page, trials);
    }
    return page.heading("Scenario").listing(found.scenario().toYaml());
  }

  private static Chart progress(Falsification found) {
    double[] places = numbers(found);
    double[] margins = margins(found.flights());
    double[] lowest = margins.clone();
    Arrays.parallelPrefix(lowest, Math::min);
    return new Chart("Robustness of each flight", "simulation", "robustness")
        .countedX()
        .flights("flight", places, margins, places, TITLE, RERUN)
        .line("lowest so far", places, lowest)
        .level("0 or less fails", 0);
  }

  private static Chart against(Falsification found, int input) {
    Setting setting = found.scenario().varied().get(input);
    List<Case> cases = found.flights().stream().map(Tried::flown).toList();
    return new Chart("Against " + setting.path(), CampaignParts.label(setting), "robustness")
        .flights(
            "flight",
            CampaignParts.shown(setting, cases, input),
            margins(found.flights()),
            numbers(found),
            TITLE,
            RERUN)
        .points(
            "worst",
            CampaignParts.shown(setting, List.of(found.worst().flown()), input),
            new double[] {found.worst().robustness()});
  }

  private static void repeats(Page page, Trials trials) {
    PageTable table = new PageTable("Seed", "Verdict", "Simulations", "Lowest robustness");
    for (Trials.Trial trial : trials.trials().stream().limit(MOST_TRIALS).toList()) {
      table.row(
          Long.toString(trial.seed()),
          Cell.status(!trial.falsified(), trial.falsified() ? "falsified" : "not falsified"),
          trial.simulations(),
          Format.unbounded(trial.robustness()));
    }
    page.heading("Every search")
        .paragraph("The search above had seed " + trials.shown().scenario().seed() + ".")
        .facts("Falsified", trials.successes() + " of " + trials.trials().size());
    if (trials.successes() > 0) {
      page.facts(
          "Mean simulations", trials.meanSimulations(),
          "Median simulations", trials.medianSimulations());
    }
    page.table(table);
  }

  private static double[] numbers(Falsification found) {
    return found.flights().stream().mapToDouble(tried -> tried.flown().run() + 1.0).toArray();
  }

  private static double[] margins(List<Tried> results) {
    return results.stream().mapToDouble(Tried::robustness).toArray();
  }
}
