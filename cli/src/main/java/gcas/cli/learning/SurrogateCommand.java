package gcas.cli.learning;

import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.surrogate.Surrogate;
import gcas.reports.SurrogateReport;
import gcas.reports.kit.Format;
import gcas.scenarios.learning.Column;
import gcas.scenarios.learning.PredictedCases;
import gcas.scenarios.learning.RunTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gcas surrogate}. */
@Command(
    description = "Fit a column of a campaign's runs.csv, and predict new cases with error bars.",
    footer = {
      "",
      "Example: gcas surrogate out/speed-batch/runs.csv --target min_alt --predict cases.csv"
    })
public final class SurrogateCommand extends Subcommand {
  /** Progress counts the steps of reading the table, and as many again for what follows. */
  private static final int STEPS = 2 * RunTable.STEPS;

  @Parameters(
      index = "0",
      paramLabel = "RUNS",
      description = "A runs.csv, or any CSV table of numbers.")
  Path runs = Path.of("");

  @Option(
      names = {"--target", "--column"},
      paramLabel = "COL",
      description = "The column to fit (min_alt_ft).")
  String target = "min_alt_ft";

  @Option(
      names = "--inputs",
      split = ",",
      paramLabel = "COLS",
      description = "The columns to fit it to. By default, the campaign's settings.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = {"--predict", "--cases"},
      paramLabel = "CSV",
      description = "Cases to predict. If they have the target too, they are scored.")
  @Nullable Path cases;

  @Option(
      names = "--level",
      paramLabel = "P",
      description = "The share of cases that the intervals should cover (0.9).")
  double level = 0.9;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "auto (the default), exact, reduced_rank or spice.")
  Surrogate.Method method = Surrogate.Method.AUTO;

  @Option(
      names = "--kernel",
      paramLabel = "NAME",
      description = "matern_52 (the default), matern_32 or squared_exponential.")
  KernelShape kernel = KernelShape.MATERN_52;

  @Mixin ReportOptions output;

  @Override
  protected Summary execute(Terminal terminal) {
    try (ProgressBar bar = new ProgressBar(terminal, STEPS, "steps")) {
      RunTable table = new RunTable(runs, target, inputs, bar);
      List<String> unused =
          cases == null ? List.of() : PredictedCases.unusedColumns(table, runs, cases);
      try (OutputFolder folder =
          output.open(terminal, runs.toString(), runs, Objects.requireNonNullElse(cases, runs))) {
        Path file = folder.file("predicted.csv");
        Surrogate surrogate = Surrogate.fit(table, table.inputs().size(), method, kernel, level);
        bar.accept(STEPS * 9L / 10);
        Summary summary = summarise(table, surrogate);
        PredictedCases predicted =
            cases == null ? null : PredictedCases.write(surrogate, table, cases, file);
        if (predicted != null) {
          addPredictions(summary, predicted);
          summary.unusedColumns(unused);
        }
        output.report(folder, () -> SurrogateReport.of(table, surrogate, predicted));
        return folder.finish(summary);
      }
    }
  }

  private static Summary summarise(RunTable table, Surrogate surrogate) {
    List<String> names = table.inputs().stream().map(Column::heading).toList();
    Summary summary =
        new Summary()
            .put("target", table.target().heading())
            .put("inputs", names)
            .put("method", surrogate.method())
            .put("rows", surrogate.rows())
            .put("rows_fitted", surrogate.rowsFitted())
            .put("rows_skipped", table.skipped())
            .put("level", surrogate.level())
            .put("held_out_rmse", surrogate.rmse())
            .line(
                String.format(
                    Locale.ROOT,
                    "Fitted %s to %,d of %,d rows by %s",
                    table.target().heading(),
                    surrogate.rowsFitted(),
                    surrogate.rows(),
                    SurrogateReport.name(surrogate.method())))
            .row("inputs", String.join(", ", names))
            .row("held-out RMSE", Format.number(surrogate.rmse(), 3));
    return table.skipped() == 0
        ? summary
        : summary.line(
            String.format(Locale.ROOT, "Left out rows with an empty cell: %,d", table.skipped()));
  }

  private void addPredictions(Summary summary, PredictedCases predicted) {
    summary
        .put("cases", predicted.cases())
        .put("extrapolated", predicted.extrapolated())
        .put("rmse", predicted.rmse())
        .put("coverage", predicted.coverage())
        .row("cases predicted", String.format(Locale.ROOT, "%,d", predicted.cases()));
    if (!Double.isNaN(predicted.coverage())) {
      summary
          .row("their RMSE", Format.number(predicted.rmse(), 3))
          .row(
              "coverage",
              Format.percent(predicted.coverage()) + ", for intervals of " + Format.percent(level));
    }
    if (predicted.extrapolated() > 0) {
      summary.line(
          String.format(
              Locale.ROOT,
              "Cases unlike the runs, marked as extrapolated, whose intervals may mislead: %,d",
              predicted.extrapolated()));
    }
  }
}
