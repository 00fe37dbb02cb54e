package gcas.cli.options;

import gcas.cli.output.OutputFolder;
import gcas.cli.output.Terminal;
import gcas.scenarios.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that writes files. */
public sealed class OutputOptions permits ReportOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--out",
      order = 900,
      paramLabel = "DIR",
      description = "The folder for the results. By default, one under out/.")
  public @Nullable Path folder;

  @Option(names = "--no-report", order = 901, description = "Skip charts and HTML.")
  boolean noReport;

  /** For a command that writes no report. It still accepts --no-report, as every other does. */
  public static final class WithoutReport implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      return amend(spec, "--no-report", option -> option.hidden(true));
    }
  }

  /** For a command that writes into the folder of a campaign. */
  public static final class InsideCampaign implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      return amend(
          spec,
          "--out",
          option ->
              option.description(
                  "The folder for the results. By default, run-RUN in the batch's folder, or simulation-RUN in falsify's."));
    }
  }

  private static CommandSpec amend(
      CommandSpec spec, String name, UnaryOperator<OptionSpec.Builder> change) {
    OptionSpec option = spec.findOption(name);
    return spec.remove(option).addOption(change.apply(option.toBuilder()).build());
  }

  boolean wantsReport() {
    return !noReport;
  }

  /** Opens the folder for the results of a scenario, sparing every file that it reads. */
  public OutputFolder open(Terminal terminal, Scenario scenario) {
    return open(terminal, scenario, List.of());
  }

  /** As above, sparing some other inputs too. */
  public OutputFolder open(Terminal terminal, Scenario scenario, List<Path> others) {
    Stream<Path> inputs = Stream.concat(scenario.files().stream(), others.stream());
    return open(terminal, scenario.name(), inputs.toArray(Path[]::new));
  }

  /**
   * Opens the folder for results. Call it once the input has been read and found good.
   *
   * @param subject what was flown or read: a name, or a file's path. The default folder is {@code
   *     out/dive} for {@code run dive}, and {@code out/dive-batch} for {@code batch dive}.
   * @param inputs files that must survive, even if an earlier command wrote them there
   */
  public OutputFolder open(Terminal terminal, String subject, Path... inputs) {
    String verb = command.name().substring(command.name().indexOf(' ') + 1);
    String stem = stem(subject);
    String name = stem.isEmpty() ? verb : verb.equals("run") ? stem : stem + "-" + verb;
    Path chosen = folder != null ? folder : Path.of("out", name);
    OutputFolder opened = OutputFolder.open(chosen, verb, List.of(inputs), terminal);
    try {
      opened.file(OutputFolder.SUMMARY);
      if (wantsReport()) {
        opened.report();
      }
    } catch (RuntimeException refused) {
      opened.close();
      throw refused;
    }
    return opened;
  }

  /**
   * A file's name without its folders and extension, short and in characters that any shell takes.
   */
  public static String stem(String subject) {
    return subject
        .replaceFirst("(?s).*[/\\\\]", "")
        .replaceFirst("\\.\\p{Alpha}+$", "")
        .replaceAll("[^\\p{L}\\d._-]+", "_")
        .replaceFirst("^[._-]+", "")
        .replaceFirst("^(.{60}).+", "$1");
  }
}
