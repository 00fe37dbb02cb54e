package gcas.cli.campaigns;

import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.AtomicFile;
import gcas.io.BadInputException;
import gcas.proof.Proof;
import gcas.proof.Proof.Answer;
import gcas.proof.ProofFiles;
import gcas.proof.ProofProblem;
import gcas.proof.Prover;
import gcas.reports.ProofReport;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.vary.SettingColumn;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code gcas prove}. */
@Command(
    description = "Prove that every flight in a scenario's box passes, or find one that does not.",
    footer = {"", "Example: gcas prove box"})
public final class ProveCommand extends CampaignCommand {
  private static final double LONGEST_SECONDS = 1e8;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description =
          "When to stop and give what is proved, as in 30s or 5min. The same command carries on"
              + " from there. Default: ${DEFAULT-VALUE}.")
  String timeLimit = "10min";

  @Option(
      names = "--map",
      description =
          "Carry on past a flight that fails, to find the part of the box that is proved.")
  boolean map;

  @Option(
      names = "--axes",
      split = ",",
      paramLabel = "INPUT",
      description = "Draw the cells over these inputs. By default, the four that are cut most.")
  List<String> axes = List.of();

  @Override
  protected Summary execute(Scenario scenario, Terminal terminal) {
    Duration limit = limit();
    ProofProblem problem = ProofProblem.of(scenario);
    List<Setting> drawn = axes.stream().map(path -> axis(problem.scenario(), path)).toList();
    try (OutputFolder folder = output.open(terminal, scenario);
        ProgressBar bar = new ProgressBar(terminal, 1000, "thousandths of the box")) {
      Path counterexample = folder.file("counterexample.yaml");
      Path undecided = folder.file("undecided.yaml");
      Path tube = folder.file("tube.csv");
      Path cells = folder.file("cells.csv");
      Prover.Options options =
          new Prover.Options(
              threads,
              limit,
              map,
              Optional.of(folder.checkpoints(Prover.nameOf(problem, map))),
              share -> bar.accept((long) (1000 * share)));
      Proof proof = Prover.prove(problem, options);
      Path witness = proof.answer() == Answer.FALSIFIED ? counterexample : undecided;
      proof.witnessScenario().ifPresent(flight -> AtomicFile.write(witness, flight.toYaml()));
      if (!proof.tube().isEmpty()) {
        ProofFiles.writeTube(proof.tube(), tube);
      }
      ProofFiles.writeCells(proof, cells);
      output.report(folder, () -> ProofReport.of(problem, proof, drawn));
      if (proof.timedOut()) {
        folder.keepCheckpoints();
      }
      return folder.finish(summarise(proof));
    }
  }

  private Duration limit() {
    try {
      boolean bare = timeLimit.strip().matches("[-+0-9.]+");
      double seconds = Dimension.TIME.parse(bare ? timeLimit + " s" : timeLimit);
      if (!(seconds > 0)) {
        throw new BadInputException("must be above 0, not " + timeLimit);
      }
      return Duration.ofNanos((long) (1e9 * Math.min(seconds, LONGEST_SECONDS)));
    } catch (BadInputException e) {
      throw e.at("--time-limit");
    }
  }

  private static Setting axis(Scenario scenario, String path) {
    try {
      Setting setting = scenario.setting(path.strip());
      if (!scenario.varied().contains(setting)) {
        throw new BadInputException(setting.path() + " does not vary; name inputs under vary");
      }
      return setting;
    } catch (BadInputException e) {
      throw e.at("--axes");
    }
  }

  private static Summary summarise(Proof proof) {
    String name = proof.scenario().name();
    Summary summary =
        new Summary()
            .put("scenario", name)
            .put("verdict", proof.answer().label())
            .put("reason", proof.reason())
            .put("min_alt_bound_ft", proof.minAltBoundFt().stream().boxed().findAny().orElse(null))
            .put("proved_share", proof.provedShare())
            .put("cells", proof.parts().size())
            .put("proved_cells", proof.count(Answer.PROVED))
            .put("falsified_cells", proof.count(Answer.FALSIFIED))
            .put("undecided_cells", proof.count(Answer.UNDECIDED))
            .put("timed_out", proof.timedOut())
            .violatedIf(proof.answer() != Answer.PROVED)
            .line(name + ": " + ProofReport.headline(proof) + ". " + ProofReport.detail(proof));
    proof.scenario().requirements().forEach(each -> summary.row("requirement", each.text()));
    for (Answer answer : Answer.values()) {
      if (proof.count(answer) > 0 && (proof.parts().size() > 1 || answer == Answer.PROVED)) {
        summary.row(answer.label(), Format.count(proof.count(answer), "cell"));
      }
    }
    proof.witness().ifPresent(found -> addInputs(summary, proof, found.flown().values()));
    return proof.timedOut() ? summary.line("Give the same command to carry on.") : summary;
  }

  private static void addInputs(Summary summary, Proof proof, double[] values) {
    Map<String, Double> named = new LinkedHashMap<>();
    List<Setting> inputs = proof.scenario().varied();
    for (int i = 0; i < inputs.size(); i++) {
      named.put(SettingColumn.heading(inputs.get(i)), values[i]);
      summary.row(inputs.get(i).path(), inputs.get(i).dimension().brief(values[i]));
    }
    summary.put("inputs", named);
  }
}
