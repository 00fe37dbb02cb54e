package gcas.reports;

import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import gcas.predictor.surrogate.Surrogate;
import gcas.reports.kit.Cell;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.scenarios.learning.PredictedCases;
import gcas.scenarios.learning.RunTable;
import gcas.scenarios.units.ColumnName;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The page for a surrogate: how well it predicts, and how its target depends on each input. */
public final class SurrogateReport {
  private static final int SLICE_POINTS = 121;

  /** Slices reach this many half-ranges from the middle, to show what extrapolation does. */
  private static final double REACH = 1.4;

  private SurrogateReport() {}

  public static Page of(RunTable table, Surrogate surrogate, @Nullable PredictedCases cases) {
    String target = table.target().heading();
    double[] actual = surrogate.checks().stream().mapToDouble(Surrogate.Check::actual).toArray();
    double[] predicted =
        surrogate.checks().stream().mapToDouble(Surrogate.Check::predicted).toArray();
    double[] errors = predicted.clone();
    Rows.addScaled(errors, 0, -1, actual);
    Page page =
        new Page("Surrogate for " + target)
            .facts(
                "Method",
                name(surrogate.method()),
                "Rows",
                surrogate.rows(),
                "Rows fitted",
                surrogate.rowsFitted(),
                "Held-out error (RMS)",
                error(surrogate.rmse(), target));
    if (cases != null) {
      boolean scored = !Double.isNaN(cases.coverage());
      page.heading("The predicted cases")
          .facts(
              "Cases",
              cases.cases(),
              "Their error (RMS)",
              scored ? error(cases.rmse(), target) : "not known",
              "Coverage",
              scored
                  ? Cell.noted(
                      Format.percent(cases.coverage()),
                      "for intervals of " + Format.percent(surrogate.level()))
                  : "not known",
              "Extrapolated",
              Cell.noted(cases.extrapolated(), "cases unlike the runs"));
    }
    return page.heading("On rows that it had not seen")
        .figures(
            List.of(
                new Chart("Predicted against actual", "actual " + target, "predicted")
                    .points("", actual, predicted),
                new Chart("Errors", "predicted less actual", "rows").histogram("", errors, 60)))
        .heading("Along each input")
        .paragraph(
            "The other inputs are at their means. Beyond the marks the surrogate extrapolates.")
        .figures(
            IntStream.range(0, table.inputs().size())
                .filter(d -> surrogate.spread(d).varies())
                .mapToObj(d -> slice(table, surrogate, d))
                .toList());
  }

  private static String error(double rmse, String heading) {
    return (Format.number(rmse, 3) + " " + ColumnName.parse(heading).unit().symbol()).strip();
  }

  public static String name(Surrogate.Method method) {
    return switch (method) {
      case AUTO, EXACT -> "exact GP";
      case REDUCED_RANK -> "reduced-rank GP";
      case SPICE -> "SPICE";
    };
  }

  private static Chart slice(RunTable table, Surrogate surrogate, int input) {
    Spread range = surrogate.spread(input);
    double[] values =
        Rows.evenlySpaced(
            range.centre() - REACH * range.halfRange(),
            range.centre() + REACH * range.halfRange(),
            SLICE_POINTS);
    double[][] cases = new double[table.inputs().size()][];
    Arrays.setAll(
        cases, d -> d == input ? values : Rows.filled(SLICE_POINTS, surrogate.spread(d).mean()));
    List<Surrogate.Prediction> predictions = surrogate.predict(List.of(Rows.transpose(cases)));
    Function<ToDoubleFunction<Surrogate.Prediction>, double[]> line =
        part -> predictions.stream().mapToDouble(part).toArray();
    String heading = table.inputs().get(input).heading();
    String legend = "prediction and " + Format.percent(surrogate.level()) + " interval";
    return new Chart(heading, heading, table.target().heading())
        .band(
            legend,
            values,
            line.apply(Surrogate.Prediction::low),
            line.apply(Surrogate.Prediction::high))
        .line(legend, values, line.apply(Surrogate.Prediction::value))
        .marks("range of the runs", range.min(), range.max());
  }
}
