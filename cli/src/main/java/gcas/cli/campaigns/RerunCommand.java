package gcas.cli.campaigns;

import gcas.campaigns.batch.RunsFile;
import gcas.campaigns.batch.StoredFlight;
import gcas.cli.flying.RunCommand;
import gcas.cli.flying.ScenarioChanges;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gcas rerun}. */
@Command(
    description = "Fly one row of a batch again, alone and with its report.",
    footer = {"", "Example: gcas rerun out/speed-batch 1234"})
public final class RerunCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "BATCH",
      description = "A batch's folder or its runs.csv, or the folder a or b of a comparison.")
  Path batch = Path.of("");

  @Parameters(index = "1", paramLabel = "RUN", description = "The number in the row's run column.")
  long run;

  @Option(
      names = "--anyway",
      description = "Fly it even if the batch's files have changed, or it does not repeat its row.")
  boolean anyway;

  @Mixin ScenarioChanges changes;
  @Mixin ReportOptions output = ReportOptions.ofOneFlight();

  @Override
  protected Summary execute(Terminal terminal) {
    Path runs = Files.isDirectory(batch) ? batch.resolve(RunsFile.NAME) : batch;
    Path folder = runs.toAbsolutePath().normalize().resolveSibling("");
    Path pairs = folder.resolveSibling(CompareCommand.PAIRS);
    boolean compared = !Files.exists(runs) && Files.exists(pairs);
    Path saved = runs.resolveSibling(BatchCommand.SCENARIO_FILE);
    if (!Files.isRegularFile(saved)) {
      throw new BadInputException(
          batch
              + ": no batch here; give the folder that gcas batch wrote, with its "
              + BatchCommand.SCENARIO_FILE);
    }
    Scenario campaign = changes.load(saved.toString(), List.of());
    StoredFlight stored =
        compared
            ? StoredFlight.of(campaign, folder, pairs, folder.getFileName() + "_", run)
            : StoredFlight.of(campaign, folder, runs, "", run);
    if (!anyway && !stored.changes().isEmpty()) {
      throw new BadInputException(
          stored.changes().get(0) + "; restore it, fly the batch again, or add --anyway");
    }
    if (output.folder == null) {
      output.folder = runs.resolveSibling("run-" + run);
    }
    List<String> notes =
        Stream.concat(stored.changes().stream(), stored.remarks().stream()).toList();
    return RunCommand.fly(
        stored.flight().with(changes.overrides),
        output,
        terminal,
        summary -> {
          summary.put("repeats_row", stored.repeatsRow()).put("differs_from_batch", notes);
          notes.forEach(note -> summary.line("Not as in the batch: " + note + "."));
          return summary;
        });
  }
}
