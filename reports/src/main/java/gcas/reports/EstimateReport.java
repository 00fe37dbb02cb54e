package gcas.reports;

import gcas.campaigns.estimate.Estimate;
import gcas.campaigns.estimate.Method;
import gcas.campaigns.estimate.Odds;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The page for a probability of failure: the figure, how it settled, and what fails. */
public final class EstimateReport {
  public static final String ADVICE = "Raise --budget to narrow the interval.";

  private static final int DIGITS = 3;
  private static final int MOST_INPUT_CHARTS = 12;
  private static final int QUANTILES = 100;

  /** On a linear axis, an estimate that is smaller than its interval by more would look like 0. */
  private static final double WIDEST_LINEAR = 20;

  private EstimateReport() {}

  public static String headline(Estimate estimate) {
    Odds odds = estimate.odds();
    return odds.failures() > 0
        ? "Violation probability " + Format.number(odds.probability(), DIGITS)
        : "Violation probability below " + Format.number(odds.interval().high(), DIGITS);
  }

  public static String detail(Estimate estimate) {
    Odds odds = estimate.odds();
    if (odds.failures() > 0) {
      return "The 95% interval runs from "
          + Format.number(odds.interval().low(), DIGITS)
          + " to "
          + Format.number(odds.interval().high(), DIGITS)
          + ".";
    }
    return (estimate.likeliest().isPresent()
            ? "Violations exist, but too few were met to measure"
            : "No flight failed")
        + "; this is the top of the 95% interval.";
  }

  /** Such as "importance sampling; 31,204 of its 62,000 flights were steered into failure". */
  public static String basis(Estimate estimate) {
    Odds odds = estimate.odds();
    return estimate.method().description()
        + "; "
        + Format.count(odds.failures())
        + " of its "
        + Format.count(odds.flights())
        + (estimate.method() == Method.PLAIN_SAMPLING
            ? " flights failed"
            : " flights were steered into failure");
  }

  /** Such as "2,784 of them only searched for failures", or empty if all went into the estimate. */
  public static String searched(Estimate estimate) {
    long flights = estimate.simulations() - estimate.odds().flights();
    return flights > 0 ? Format.count(flights) + " of them only searched for failures" : "";
  }

  /** Such as "12 flights, not counted as violations; their probability is about 3e-5". */
  public static String undecided(Estimate estimate) {
    return Format.count(estimate.undecided(), "flight")
        + ", not counted as violations"
        + (estimate.undecidedProbability() > 0
            ? "; their probability is about " + Format.number(estimate.undecidedProbability(), 2)
            : "; too rare to measure");
  }

  /** It links to the report of the likeliest failure, {@code flight.html}. */
  public static Page of(Estimate estimate) {
    Page page = new Page("Estimate: " + estimate.scenario().name());
    page.verdict(
            CampaignParts.tone(estimate.likeliest().isPresent(), estimate.undecided()),
            headline(estimate),
            detail(estimate))
        .facts(
            "Simulations",
            Cell.noted(estimate.simulations(), searched(estimate)),
            "Undecided",
            estimate.undecided(),
            "Likeliest failure",
            estimate
                .likeliest()
                .<Object>map(
                    it -> CampaignParts.linkToFlight(page, "its report", it, "flight.html"))
                .orElse("none"))
        .paragraph(
            "The estimate comes from "
                + basis(estimate)
                + "."
                + (estimate.method() == Method.PLAIN_SAMPLING
                    ? ""
                    : " That share is not the probability: each failure counts only for as much as"
                        + " the scenario itself makes it likely."));
    if (!estimate.doubts().isEmpty()) {
      page.paragraph(
          "The interval was widened, since "
              + String.join("; ", estimate.doubts())
              + ". "
              + ADVICE);
    }
    if (estimate.undecided() > 0) {
      page.paragraph("Undecided flights neither failed nor passed: " + undecided(estimate) + ".");
    }
    if (!estimate.causes().isEmpty()) {
      PageTable causes = new PageTable("Cause (a flight can have several)", "Probability");
      estimate
          .causes()
          .forEach(it -> causes.row(Cell.code(it.name()), Format.number(it.probability(), 2)));
      page.table(causes);
    }
    // Subset simulation has no estimate until its last level.
    if (estimate.method() != Method.SUBSET_SIMULATION) {
      page.figure(convergence(estimate.history()));
    }
    int inputs = Math.min(MOST_INPUT_CHARTS, estimate.scenario().varied().size());
    if (inputs > 0 && !estimate.typicalFailures().isEmpty()) {
      page.heading("What fails")
          .paragraph("The further apart an input's two curves lie, the more it matters.")
          .figures(IntStream.range(0, inputs).mapToObj(i -> failing(estimate, i)).toList());
    }
    return page.heading("Scenario").listing(estimate.scenario().toYaml());
  }

  private static Chart convergence(List<Odds> history) {
    double[] flights = each(history, odds -> (double) odds.flights());
    double[] low = each(history, odds -> odds.interval().low());
    double[] high = each(history, odds -> odds.interval().high());
    double[] estimates = each(history, Odds::probability);
    Chart chart = new Chart("The estimate as its flights came in", "flights", "probability");
    double least = Arrays.stream(estimates).filter(p -> p > 0).min().orElse(1);
    double most = Arrays.stream(high).max().orElse(0);
    if (most > WIDEST_LINEAR * least) {
      // An interval that starts at 0 runs off the foot of the chart.
      Arrays.setAll(low, i -> Math.max(low[i], Double.MIN_NORMAL));
      chart.logY().yRange(least / 10, 2 * most);
    }
    return chart.band("95% interval", flights, low, high).points("estimate", flights, estimates);
  }

  private static Chart failing(Estimate estimate, int input) {
    Variation variation = estimate.scenario().variations().get(input);
    Distribution distribution = variation.distribution();
    Setting setting = variation.setting();
    double[] failures = CampaignParts.shown(setting, estimate.typicalFailures(), input);
    Arrays.sort(failures);
    double[] shares = shares(QUANTILES);
    double[] all =
        Arrays.stream(shares)
            .map(share -> CampaignParts.shown(setting, distribution.quantile(share)))
            .toArray();
    return new Chart(setting.path(), CampaignParts.label(setting), "share below")
        .line("all flights", all, shares)
        .line("violations", failures, shares(failures.length))
        .yRange(0, 1);
  }

  private static double[] shares(int count) {
    return IntStream.range(0, count).mapToDouble(i -> (i + 0.5) / count).toArray();
  }

  private static double[] each(List<Odds> history, ToDoubleFunction<Odds> figure) {
    return history.stream().mapToDouble(figure).toArray();
  }
}
