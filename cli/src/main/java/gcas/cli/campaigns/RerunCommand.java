package gcas.cli.campaigns;

import gcas.campaigns.FlightPool;
import gcas.campaigns.batch.RunsFile;
import gcas.campaigns.batch.StoredFlight;
import gcas.campaigns.falsify.SimulationsFile;
import gcas.cli.flying.RunCommand;
import gcas.cli.flying.ScenarioChanges;
import gcas.cli.options.OutputOptions;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gcas rerun}. */
@Command(
    modelTransformer = OutputOptions.InsideCampaign.class,
    description = "Fly one row of a batch or a search again, alone and with its report.",
    footer = {"", "Example: gcas rerun out/speed-batch 1234"})
public final class RerunCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "BATCH",
      description =
          "A batch's folder or its runs.csv, the folder a or b of a comparison, or"
              + " falsify's folder.")
  Path batch = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "RUN",
      description = "The number in the row's run or simulation column.")
  long run;

  @Option(
      names = "--anyway",
      description = "Fly it even if the batch's files have changed, or it does not repeat its row.")
  boolean anyway;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Which of falsify's searches. By default the one that its report shows.")
  @Nullable Long seed;

  @Mixin ScenarioChanges changes;
  @Mixin ReportOptions output = ReportOptions.ofOneFlight();

  @Override
  protected Summary execute(Terminal terminal) {
    Path rows = rowsFile();
    boolean searched = rows.endsWith(SimulationsFile.NAME);
    StoredFlight stored = searched ? ofSearch(rows) : ofBatch(rows);
    if (!anyway && !stored.changes().isEmpty()) {
      throw new BadInputException(
          stored.changes().get(0) + "; restore it, fly the batch again, or add --anyway");
    }
    if (output.folder == null) {
      output.folder = rows.resolveSibling((searched ? "simulation-" : "run-") + run);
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

  /**
   * In a folder that holds both a batch and a search, the batch is meant unless a seed is given.
   */
  private Path rowsFile() {
    if (!Files.isDirectory(batch)) {
      return batch;
    }
    Path runs = batch.resolve(RunsFile.NAME);
    Path simulations = batch.resolve(SimulationsFile.NAME);
    return Files.exists(simulations) && (seed != null || !Files.exists(runs)) ? simulations : runs;
  }

  private StoredFlight ofSearch(Path simulations) {
    Scenario searched =
        changes.load(
            simulations.resolveSibling(SimulationsFile.SCENARIO).toString(),
            seed == null ? List.of() : List.of("seed=" + seed));
    return SimulationsFile.find(searched, simulations, run, FlightPool.allCores());
  }

  private StoredFlight ofBatch(Path runs) {
    if (seed != null) {
      throw new BadInputException("--seed picks one of falsify's searches; a batch has only one");
    }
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
    return compared
        ? StoredFlight.of(campaign, folder, pairs, folder.getFileName() + "_", run)
        : StoredFlight.of(campaign, folder, runs, "", run);
  }
}
