package gcas.reports;

import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.identify.Convergence;
import gcas.predictor.identify.LearnedModel;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import gcas.predictor.particle.Band;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Tone;
import gcas.scenarios.learning.LogIdentification;
import gcas.scenarios.learning.LogModel;
import gcas.scenarios.learning.LogSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The page for a learned model: its free run, and the function that it learned. */
public final class ModelReport {
  private static final int SLICE_POINTS = 81;
  private static final int MOST_SLICES = 16;

  /** A 95% band that covers less is plainly too narrow. */
  private static final double LEAST_COVERAGE = 0.85;

  private ModelReport() {}

  /** The test is the name of the log that was simulated, if not that which was learned from. */
  public static Page of(String name, @Nullable String test, LogIdentification.Result result) {
    Page page = new Page("Model of " + name);
    Optional<Convergence> convergence = result.identification().convergence();
    List<String> doubts = new ArrayList<>();
    if (!result.unexplainedOutputs().isEmpty()) {
      doubts.add(
          "It predicts "
              + String.join(", ", result.unexplainedOutputs())
              + " little better than the mean does.");
    }
    if (result.linearDoesBetter()) {
      doubts.add("The linear model does better on this log.");
    }
    if (!convergence.map(Convergence::converged).orElse(true)) {
      doubts.add("The chains did not converge.");
    }
    String where =
        test == null
            ? name + ", which the model learned from; give --test to try another log"
            : test + ", the test log";
    verdict(page, result.model(), result.simulation(), where, doubts);
    convergence.ifPresent(
        c ->
            page.paragraph(
                (c.converged() ? "The chains converged: " : "The chains did not converge: ")
                    + describe(c)
                    + "."));
    return complete(page, result.model(), result.simulation(), result.linear());
  }

  public static Page of(String name, LogModel model, LogSimulation simulation) {
    Page page = new Page("Simulation of " + name);
    verdict(page, model, simulation, name, List.of());
    return complete(page, model, simulation, null);
  }

  /** Only the reader knows what error is small enough, so the banner is never green. */
  private static void verdict(
      Page page, LogModel model, LogSimulation simulation, String where, List<String> doubts) {
    Map<String, Double> errors = simulation.rmse();
    if (errors.isEmpty()) {
      return;
    }
    Map<String, Double> shares = simulation.coverage(model.learned().outputDeviations());
    boolean sound =
        doubts.isEmpty()
            && errors.values().stream().allMatch(Double::isFinite)
            && shares.values().stream().allMatch(share -> share >= LEAST_COVERAGE);
    page.verdict(
        sound ? Tone.NEUTRAL : Tone.DOUBTFUL,
        "Free-run error: " + listed(errors, ModelReport::error),
        ("This is the root mean square on "
                + where
                + ". With sensor noise, the 95% bands cover "
                + listed(shares, Format::percent)
                + ". "
                + String.join(" ", doubts))
            .strip());
  }

  /** Such as "0.012 for q, 0.3 for nz". */
  public static String listed(Map<String, Double> byOutput, DoubleFunction<String> format) {
    return byOutput.entrySet().stream()
        .map(each -> format.apply(each.getValue()) + " for " + each.getKey())
        .collect(Collectors.joining(", "));
  }

  /** The diagnostics in a sentence, with advice if they are poor. */
  public static String describe(Convergence convergence) {
    return String.format(
            Locale.ROOT,
            "R-hat %.2f (limit %.1f), worth %.0f independent draws",
            convergence.rHat(),
            Convergence.LIMIT,
            convergence.effectiveDraws())
        + (convergence.converged() ? "" : "; the bands may be too narrow, so raise --sweeps");
  }

  /** A simulation's error in words, since one that diverged has none. */
  public static String error(double rmse) {
    return Double.isFinite(rmse) ? Format.number(rmse, 3) : "diverged";
  }

  private static Page complete(
      Page page, LogModel model, LogSimulation simulation, @Nullable LogSimulation linear) {
    page.facts("States", model.stateNames().size(), "Models", model.learned().size());
    page.heading("Free run").table(errors(simulation, linear));
    page.paragraph(
        "The model sees the inputs, and no output after the first row. Errors are root mean squares. The 95% band allows for what the model missed on held-out rows, and leaves out sensor noise.");
    for (int o = 0; o < model.outputs().size(); o++) {
      page.figure(freeRun(o, simulation, linear));
    }
    page.heading("The learned function")
        .paragraph(
            "Each state of the leading fit one step later, along one variable, with the others at their means.");
    page.figures(slices(model));
    PageTable basis = new PageTable("Variable", "Sines", "Box from", "to");
    for (int v = 0; v < model.variableNames().size(); v++) {
      HilbertBasis.Axis axis = model.learned().ensemble().form().basis().axes().get(v);
      boolean used = axis.count() > 0;
      basis.row(
          model.variableNames().get(v),
          axis.count(),
          used ? axis.centre() - axis.halfWidth() : "",
          used ? axis.centre() + axis.halfWidth() : "");
    }
    return page.heading("Basis").table(basis);
  }

  private static PageTable errors(LogSimulation simulation, @Nullable LogSimulation linear) {
    if (linear == null) {
      PageTable table = new PageTable("Output", "Error");
      simulation.rmse().forEach((output, rmse) -> table.row(output, error(rmse)));
      return table;
    }
    PageTable table = new PageTable("Output", "Error", "Linear model's error");
    simulation
        .rmse()
        .forEach(
            (output, rmse) ->
                table.row(
                    output, error(rmse), error(linear.rmse().getOrDefault(output, Double.NaN))));
    return table;
  }

  private static Chart freeRun(
      int output, LogSimulation simulation, @Nullable LogSimulation linear) {
    double[] times = simulation.log().times();
    Band band = simulation.run().outputs().get(output);
    String heading = simulation.outputs().get(output).heading();
    Chart chart =
        new Chart(
                heading,
                Double.isNaN(simulation.log().stepSeconds()) ? "time" : "time (s)",
                heading)
            .line("logged", times, simulation.log().recording().outputs()[output])
            .band("learned", times, band.low(), band.high())
            .line("learned", times, band.median());
    return linear == null
        ? chart
        : chart.dashed("linear", times, linear.run().outputs().get(output).median());
  }

  private static List<Chart> slices(LogModel model) {
    List<String> names = model.variableNames();
    List<Chart> charts = new ArrayList<>();
    for (int v = 0; v < names.size() && charts.size() < MOST_SLICES; v++) {
      LearnedModel.Slice slice = model.learned().slice(v, SLICE_POINTS);
      for (int s = 0; s < slice.nextStates().size(); s++) {
        charts.add(
            slice(names.get(s), names.get(v), slice.values(), slice.nextStates().get(s), s == v));
      }
    }
    return charts;
  }

  private static Chart slice(
      String state, String variable, double[] values, Band next, boolean ownAxis) {
    double[][] lines = Rows.copy(new double[][] {next.low(), next.median(), next.high()});
    double[] change = next.median().clone();
    Rows.addScaled(change, 0, -1, values);
    // A state that moves little in a step would plot as the diagonal, hiding what was learned.
    boolean asChange =
        ownAxis && Spread.of(change).deviation() < Spread.of(next.median()).deviation() / 2;
    for (int k = 0; k < lines.length && asChange; k++) {
      Rows.addScaled(lines[k], 0, -1, values);
    }
    String what = (asChange ? "Change in " : "Next ") + state;
    return new Chart(what + " against " + variable, variable, state)
        .band("median and 95% band", values, lines[0], lines[2])
        .line("median and 95% band", values, lines[1]);
  }
}
