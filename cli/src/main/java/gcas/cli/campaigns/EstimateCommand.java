package gcas.cli.campaigns;

import gcas.campaigns.estimate.Estimate;
import gcas.campaigns.estimate.Odds;
import gcas.cli.output.Json;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.AtomicFile;
import gcas.reports.EstimateReport;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code gcas estimate}. */
@Command(
    description = "Estimate the probability of a violation, however rare.",
    footer = {"", "Example: gcas estimate rare"})
public final class EstimateCommand extends CampaignCommand {
  private static final int MOST_CAUSES = 5;

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "How many flights to fly. Default: ${DEFAULT-VALUE}.")
  long budget = 100_000;

  @Override
  protected Summary execute(Scenario scenario, Terminal terminal) {
    try (OutputFolder folder = output.open(terminal, scenario);
        ProgressBar bar = new ProgressBar(terminal, budget, "flights")) {
      Path likeliest = folder.file("likeliest.yaml");
      Estimate estimate = Estimate.of(scenario, budget, threads, bar);
      estimate.likeliest().ifPresent(failure -> AtomicFile.write(likeliest, failure.toYaml()));
      output.report(folder, () -> EstimateReport.of(estimate));
      return folder.finish(summarise(estimate).put("seed", scenario.seed()));
    }
  }

  private static Summary summarise(Estimate estimate) {
    Odds odds = estimate.odds();
    String name = estimate.scenario().name();
    String searched = EstimateReport.searched(estimate);
    Summary summary =
        new Summary()
            .put("scenario", name)
            .put("probability", odds.probability())
            .put("interval", odds.interval().toArray())
            .put("simulations", estimate.simulations())
            .put("method", estimate.method())
            .put("samples", odds.flights())
            .put("failed_samples", odds.failures())
            .put(
                "causes",
                estimate.causes().stream()
                    .map(it -> Json.object("cause", it.name(), "probability", it.probability()))
                    .toList())
            .put("doubts", estimate.doubts())
            .put("undecided", estimate.undecided())
            .put("undecided_probability", estimate.undecidedProbability())
            .violatedIf(estimate.likeliest().isPresent() || estimate.undecided() > 0)
            .line(
                name
                    + ": "
                    + EstimateReport.headline(estimate)
                    + ". "
                    + EstimateReport.detail(estimate))
            .row(
                "simulations",
                Format.count(estimate.simulations()) + (searched.isEmpty() ? "" : "; " + searched))
            .row("method", EstimateReport.basis(estimate));
    estimate.causes().stream()
        .limit(MOST_CAUSES)
        .forEach(it -> summary.row("cause", it.name() + ": " + Format.number(it.probability(), 2)));
    estimate.doubts().forEach(doubt -> summary.row("widened since", doubt));
    if (estimate.undecided() > 0) {
      summary.row("undecided", EstimateReport.undecided(estimate));
    }
    return estimate.doubts().isEmpty() ? summary : summary.line(EstimateReport.ADVICE);
  }
}
