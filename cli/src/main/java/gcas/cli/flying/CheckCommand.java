package gcas.cli.flying;

import gcas.cli.options.LogOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.reports.VerdictText;
import gcas.scenarios.log.LogCheck;
import gcas.scenarios.log.LogReader;
import gcas.scenarios.stl.Verdict;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code gcas check}. */
@Command(
    description = "Check requirements against a flight log.",
    footer = {"", "Example: gcas check out/dive/flight.csv 'always(alt > 100 m)'"})
public final class CheckCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "LOG",
      description = "A log: " + LogOptions.KINDS + "; or - for standard input.")
  String log = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FORMULA",
      description = "A formula in signal temporal logic, in quotes, or flight_limits.")
  List<String> formulas = new ArrayList<>();

  @Mixin LogOptions logs;

  @Override
  protected Summary execute(Terminal terminal) {
    List<Verdict> verdicts;
    try (LogReader reader = logs.open(log, terminal)) {
      verdicts = LogCheck.check(reader, formulas);
    }
    Summary summary = new Summary().verdict(Verdict.overall(verdicts), Verdict.reason(verdicts));
    return logs.describe(Verdicts.addTo(summary.line(VerdictText.tally(verdicts)), verdicts));
  }
}
