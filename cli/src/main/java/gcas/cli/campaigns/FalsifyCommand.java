package gcas.cli.campaigns;

import gcas.campaigns.Result;
import gcas.campaigns.falsify.Falsification;
import gcas.campaigns.falsify.SearchFiles;
import gcas.campaigns.falsify.SimulationsFile;
import gcas.campaigns.falsify.Trials;
import gcas.cli.output.Json;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.AtomicFile;
import gcas.reports.FalsificationReport;
import gcas.reports.VerdictText;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.SettingColumn;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code gcas falsify}. */
@Command(
    description = "Search a scenario's varied inputs for a flight that fails.",
    footer = {"", "Example: gcas falsify arch-comp --repeat 10"})
public final class FalsifyCommand extends CampaignCommand {

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "The most flights that a search may fly. Default: ${DEFAULT-VALUE}.")
  long budget = 1500;

  @Option(
      names = "--repeat",
      paramLabel = "N",
      description = "Search N times, each with the next seed, and give the ARCH-COMP figures.")
  int repeat = 1;

  @Option(
      names = "--arch-comp",
      description = "Also write arch-comp.csv, the table of results that ARCH-COMP asks for.")
  boolean archComp;

  @Override
  protected Summary execute(Scenario scenario, Terminal terminal) {
    try (OutputFolder folder = output.open(terminal, scenario);
        ProgressBar bar = new ProgressBar(terminal, budget * repeat, "flights")) {
      Path counterexample = folder.file("counterexample.yaml");
      Path closest = folder.file("closest.yaml");
      Path searched = folder.file(SimulationsFile.SCENARIO);
      Optional<Path> table =
          archComp ? Optional.of(folder.file(SearchFiles.ARCH_COMP)) : Optional.empty();
      SearchFiles files = new SearchFiles(scenario, folder::file, repeat > 1);
      Trials trials = Trials.run(scenario, budget, repeat, threads, bar, files);
      AtomicFile.write(searched, trials.shown().scenario().named().toYaml());
      table.ifPresent(file -> SearchFiles.writeArchComp(trials, file));
      Scenario worst = trials.shown().worstScenario();
      AtomicFile.write(trials.shown().falsified() ? counterexample : closest, worst.toYaml());
      output.report(folder, () -> FalsificationReport.of(trials));
      Summary summary = summarise(trials.shown());
      return folder.finish(addRepeats(summary, trials));
    }
  }

  private static Summary summarise(Falsification found) {
    Result worst = found.worst();
    String name = found.scenario().name();
    Map<String, Double> values = new LinkedHashMap<>();
    Summary summary =
        new Summary()
            .put("scenario", name)
            .put("falsified", found.falsified())
            .put("simulations", found.simulations())
            .put("robustness", worst.robustness())
            .put("outcome", worst.outcome())
            .put("failed", found.failed())
            .put("seed", found.scenario().seed())
            .put("inputs", values)
            .violatedIf(found.falsified())
            .line(
                name
                    + ": "
                    + FalsificationReport.headline(found)
                    + ". "
                    + FalsificationReport.detail(found))
            .row("robustness", Format.robustness(worst.robustness()))
            .row(
                "worst flight",
                found.falsified() ? VerdictText.failure(worst.outcome()) : worst.verdict().label());
    found.failed().forEach(cause -> summary.row("cause", cause));
    List<Setting> inputs = found.scenario().varied();
    for (int i = 0; i < inputs.size(); i++) {
      double value = worst.flown().values()[i];
      values.put(SettingColumn.heading(inputs.get(i)), value);
      summary.row(inputs.get(i).path(), inputs.get(i).dimension().brief(value));
    }
    return summary;
  }

  private static Summary addRepeats(Summary summary, Trials trials) {
    int count = trials.trials().size();
    if (count > 1) {
      summary.line("Falsified in " + trials.successes() + " of " + count + " searches.");
      if (trials.successes() > 0) {
        summary.row("mean", Format.number(trials.meanSimulations()) + " simulations");
        summary.row("median", Format.number(trials.medianSimulations()) + " simulations");
      }
    }
    if (trials.undecided() > 0) {
      summary.row("undecided", Format.count(trials.undecided(), "flight"));
    }
    return summary
        .violatedIf(trials.undecided() > 0)
        .put("undecided", trials.undecided())
        .put("simulations", trials.simulations())
        .put("rate", trials.rate())
        .put("mean_simulations", trials.meanSimulations())
        .put("median_simulations", trials.medianSimulations())
        .put("searches", trials.trials().stream().map(FalsifyCommand::json).toList());
  }

  private static Object json(Trials.Trial trial) {
    return Json.object(
        "seed", trial.seed(),
        "falsified", trial.falsified(),
        "simulations", trial.simulations(),
        "robustness", trial.robustness());
  }
}
