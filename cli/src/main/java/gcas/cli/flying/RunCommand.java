package gcas.cli.flying;

import gcas.autopilot.flight.Traffic;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.reports.FlightReport;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.log.FlightLog;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code gcas run}. */
@Command(
    description = "Fly one scenario under the monitor, and report on it.",
    footer = {"", "Example: gcas run dive --set initial.alt=\"3500 ft\""})
public final class RunCommand extends Subcommand {
  @Mixin ScenarioOptions input;
  @Mixin ReportOptions output = ReportOptions.ofOneFlight();

  @Override
  protected Summary execute(Terminal terminal) {
    return fly(input.load(), output, terminal, UnaryOperator.identity());
  }

  /** The caller may add to the summary before it is saved. */
  public static Summary fly(
      Scenario scenario,
      ReportOptions output,
      Terminal terminal,
      UnaryOperator<Summary> additions) {
    ScenarioRun run = ScenarioRun.of(scenario);
    try (OutputFolder folder = output.open(terminal, scenario)) {
      run.truth().write(folder.file("flight.csv"));
      for (Traffic other : run.flight().plan().traffic()) {
        FlightLog.truth(run.flight().traffic(other.name()))
            .write(folder.file("flight." + other.name() + ".csv"));
      }
      run.measured().ifPresent(log -> log.write(folder.file("measured.csv")));
      run.monitoring().ifPresent(monitoring -> monitoring.write(folder.file("predictions.csv")));
      output.report(folder, () -> FlightReport.of(run));
      output.exportFlight(folder, run);
      return folder.finish(additions.apply(FlightSummary.of(run)));
    }
  }
}
