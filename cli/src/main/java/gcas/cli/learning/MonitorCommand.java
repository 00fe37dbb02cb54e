package gcas.cli.learning;

import gcas.cli.options.LogOptions;
import gcas.cli.options.OutputOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.LiveOutput;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.AtomicFile;
import gcas.scenarios.log.LogFindings;
import gcas.scenarios.log.LogMonitor;
import gcas.scenarios.log.LogReader;
import gcas.scenarios.log.MonitorChoice;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code gcas monitor}. */
@Command(
    modelTransformer = OutputOptions.WithoutReport.class,
    description = "Predict each row of a log from the rows before it, and raise alarms.",
    footer = {
      "",
      "On standard input each row is answered on standard output as it arrives, unless --json",
      "is given. Files are then written only with --out or --json.",
      "",
      "Example: gcas monitor out/dive/flight.csv"
    })
public final class MonitorCommand extends Subcommand {
  /** A file that the shell has redirected to us is an input too. */
  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

  @Parameters(
      index = "0",
      paramLabel = "LOG",
      description = "A log: " + LogOptions.KINDS + "; or - for standard input.")
  String log = "";

  @Mixin MonitorOptions options = new MonitorOptions();
  @Mixin LogOptions logs;
  @Mixin OutputOptions output;

  @Override
  protected Summary execute(Terminal terminal) {
    MonitorChoice choice = options.choice();
    if (!log.equals("-")) {
      try (LogReader reader = logs.open(log, terminal)) {
        LogMonitor monitor = new LogMonitor(reader, choice);
        return intoFolder(output.open(terminal, log, Path.of(log)), monitor::write);
      }
    }
    try (LogReader reader = logs.open(log, terminal)) {
      LogMonitor monitor = new LogMonitor(reader, choice);
      if (json) {
        return intoFolder(output.open(terminal, "", STANDARD_INPUT), monitor::write);
      }
      Function<OutputStream, LogFindings> live =
          copy -> monitor.answer(new LiveOutput(terminal.out(), copy));
      Summary summary =
          output.folder == null
              ? logs.describe(MonitorSummary.of(live.apply(OutputStream.nullOutputStream())))
              : intoFolder(output.open(terminal, "", STANDARD_INPUT), live);
      terminal.err().print(summary.text());
      return new Summary();
    }
  }

  private Summary intoFolder(OutputFolder opened, Function<OutputStream, LogFindings> monitoring) {
    try (OutputFolder folder = opened) {
      List<LogFindings> findings = new ArrayList<>();
      AtomicFile.write(folder.file("predictions.csv"), out -> findings.add(monitoring.apply(out)));
      return folder.finish(logs.describe(MonitorSummary.of(findings.get(0))));
    }
  }
}
