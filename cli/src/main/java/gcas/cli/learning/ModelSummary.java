package gcas.cli.learning;

import gcas.cli.output.Summary;
import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.identify.Convergence;
import gcas.reports.ModelReport;
import gcas.reports.kit.Format;
import gcas.scenarios.learning.LogIdentification;
import gcas.scenarios.learning.LogModel;
import gcas.scenarios.learning.LogSimulation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a learned model and its simulation appear in a summary. */
final class ModelSummary {
  private ModelSummary() {}

  static Summary learned(LogIdentification.Result result, boolean tested) {
    LogModel model = result.model();
    Summary summary = describe("Learned", model);
    Map<String, Double> noise = model.byOutput(model.learned().outputDeviations());
    summary.put("noise", noise).row("sensor noise", listed(noise));
    Optional<Convergence> convergence = result.identification().convergence();
    summary
        .put("converged", convergence.map(Convergence::converged))
        .put("r_hat", convergence.map(Convergence::rHat))
        .put("effective_draws", convergence.map(Convergence::effectiveDraws));
    convergence.ifPresent(
        c ->
            summary.row("converged", (c.converged() ? "yes: " : "no: ") + ModelReport.describe(c)));
    addErrors(summary, "held_out_rmse", "held-out RMSE", result.heldOutErrors());
    addErrors(
        summary,
        tested ? "simulation_rmse" : "training_rmse",
        tested ? "test RMSE" : "training RMSE",
        result.simulation().rmse());
    addErrors(summary, "linear_rmse", "linear model's", result.linear().rmse());
    if (result.linearDoesBetter()) {
      summary.line(
          "The linear model does better on this log, though it did not on the held-out rows.");
    }
    addCoverage(summary, model, result.simulation());
    if (!result.unexplainedOutputs().isEmpty()) {
      summary.line(
          "The model predicts "
              + String.join(", ", result.unexplainedOutputs())
              + " little better than the mean does. An input may be missing, or the log too short.");
    }
    long spikes = result.spikes();
    if (spikes > 0) {
      summary.line(
          String.format(Locale.ROOT, "Left out lone wild values of the outputs: %,d", spikes));
    }
    summary.put("spikes", spikes);
    return addCautions(
        summary,
        result.simulation(),
        result.training().filledRows() + (tested ? result.simulation().log().filledRows() : 0));
  }

  static Summary simulated(LogModel model, LogSimulation simulation) {
    Summary summary = describe("Simulated", model);
    addErrors(summary, "simulation_rmse", "RMSE", simulation.rmse());
    addCoverage(summary, model, simulation);
    return addCautions(summary, simulation, simulation.log().filledRows());
  }

  private static Summary describe(String verb, LogModel model) {
    List<HilbertBasis.Axis> axes = model.learned().ensemble().form().basis().axes();
    Map<String, Integer> sines = new LinkedHashMap<>();
    IntStream.range(0, axes.size())
        .forEach(v -> sines.put(model.variableNames().get(v), axes.get(v).count()));
    int states = model.stateNames().size();
    boolean linear = model.knownDynamics().isEmpty() && model.learned().isLinear();
    Summary summary =
        new Summary()
            .put("states", states)
            .put("basis", sines)
            .put("linear", linear)
            .put("members", model.learned().members().size())
            .line(
                verb
                    + (linear ? " a linear model with " : " a model with ")
                    + Format.count(states, "state"));
    if (axes.stream().anyMatch(axis -> axis.count() > 0)) {
      summary.row(
          "sines",
          sines.entrySet().stream()
              .map(e -> e.getKey() + " " + e.getValue())
              .collect(Collectors.joining(", ")));
    }
    int others = model.learned().members().size() - 1;
    return others == 0
        ? summary
        : summary.row("pooled with", Format.count(others, "other fit") + " nearly as good");
  }

  private static void addCoverage(Summary summary, LogModel model, LogSimulation simulation) {
    Map<String, Double> shares = simulation.coverage(model.learned().outputDeviations());
    summary.put("coverage", shares);
    if (!shares.isEmpty()) {
      summary.row("95% bands cover", ModelReport.listed(shares, Format::percent));
    }
  }

  private static void addErrors(
      Summary summary, String key, String label, Map<String, Double> errors) {
    summary.put(key, errors);
    if (!errors.isEmpty()) {
      summary.row(label, listed(errors));
    }
  }

  private static Summary addCautions(Summary summary, LogSimulation simulation, int filledRows) {
    if (simulation.rmse().size() < simulation.outputs().size()) {
      summary.line("Outputs that the simulated log lacks are not scored.");
    }
    double outside = simulation.run().shareOutside();
    if (outside > 0.001) {
      summary.line(
          Format.percent(outside)
              + " of the simulation lies outside the box that was learned, where the bands mean little.");
    }
    if (filledRows > 0) {
      summary.line(
          String.format(
              Locale.ROOT, "Held the last input over missing rows or cells: %,d", filledRows));
    }
    return summary.put("share_outside", outside).put("filled_rows", filledRows);
  }

  private static String listed(Map<String, Double> values) {
    return ModelReport.listed(values, ModelReport::error);
  }
}
