package gcas.scenarios.learning;

import gcas.predictor.identify.Ensemble;
import gcas.predictor.identify.LearnedModel;
import gcas.scenarios.log.Signals;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;

/** A model's free run on a log's inputs, beside whatever outputs the log has. */
public record LogSimulation(List<Column> outputs, SteadyLog log, Ensemble.Simulation run) {
  /** The median's error for each output that the log has, by label. NaN if the run diverged. */
  public Map<String, Double> rmse() {
    return scored((o, logged) -> run.outputs().get(o).rmse(logged));
  }

  /** The share of each output's values that lie in its band, once that is widened by noise. */
  public Map<String, Double> coverage(double[] noiseDeviations) {
    return scored(
        (o, logged) ->
            LearnedModel.widened(run.outputs().get(o), noiseDeviations[o]).coverage(logged));
  }

  private Map<String, Double> scored(ToDoubleBiFunction<Integer, double[]> score) {
    Map<String, Double> errors = new LinkedHashMap<>();
    for (int o = 0; o < outputs.size(); o++) {
      double[] logged = log.recording().outputs()[o];
      if (!Arrays.stream(logged).allMatch(Double::isNaN)) {
        errors.put(outputs.get(o).label(), score.applyAsDouble(o, logged));
      }
    }
    return errors;
  }

  /** Writes each step's time, and each output's median and 95% band. */
  public void write(Path file) {
    String time = Double.isNaN(log.stepSeconds()) ? "t" : Signals.TIME.heading();
    BandFile.write(
        file, time, log.times(), outputs.stream().map(Column::heading).toList(), run.outputs());
  }
}
