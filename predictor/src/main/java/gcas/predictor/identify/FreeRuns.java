package gcas.predictor.identify;

import gcas.predictor.matrix.Cholesky;
import gcas.predictor.matrix.Rows;
import gcas.predictor.particle.Band;
import gcas.predictor.particle.Propagation;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Several runs of each of many models on one series of inputs, pooled into bands. */
final class FreeRuns {
  private static final int RUNS_PER_MODEL = 5;
  private static final int FEWEST_RUNS = 200;

  /** One model's runs. */
  private record Runs(
      Ensemble ensemble,
      Equations equations,
      double[][] noiseFactor,
      Propagation propagation,
      double[][] states,
      double[][] predicted) {}

  private final double[][] inputs;
  private final int length;
  private final int runs;
  private final SplittableRandom random;
  private final List<Runs> all = new ArrayList<>();

  /**
   * Prepares for so many models in all. The inputs have a row each, with {@code length} columns.
   */
  FreeRuns(int models, double[][] inputs, int length, SplittableRandom random) {
    this.inputs = inputs;
    this.length = length;
    this.random = random;
    runs = Math.max(RUNS_PER_MODEL, FEWEST_RUNS / models);
  }

  /** Adds an ensemble's models, asking for the first state of each run. */
  FreeRuns add(Ensemble ensemble, Supplier<double[]> firstState) {
    ModelForm form = ensemble.form();
    Equations.Inputs series = Equations.Inputs.of(form, inputs, length);
    for (Parameters model : ensemble.models()) {
      all.add(
          new Runs(
              ensemble,
              new Equations(form, model, series, runs),
              Cholesky.of(model.processNoise()).lower(),
              new Propagation(form.states(), runs),
              Rows.transpose(
                  IntStream.range(0, runs)
                      .mapToObj(r -> firstState.get())
                      .toArray(double[][]::new)),
              new double[form.states()][runs]));
    }
    return this;
  }

  Ensemble.Simulation simulate() {
    int[] themselves = IntStream.range(0, runs).toArray();
    double[][] outputs = new double[all.get(0).ensemble.form().outputs()][runs];
    double[][] draws = new double[outputs.length][runs * all.size()];
    List<Band> bands = Band.ofLength(length, outputs.length);
    long outside = 0;
    for (int t = 0; t < length; t++) {
      for (int m = 0; m < all.size(); m++) {
        Runs model = all.get(m);
        outside += isOutside(model, t) ? 1 : 0;
        model.equations.outputs(t, model.states, outputs);
        model.ensemble.outputLimits().clamp(outputs);
        for (int o = 0; o < outputs.length; o++) {
          System.arraycopy(outputs[o], 0, draws[o], m * runs, runs);
        }
        model.equations.next(t, model.states, model.predicted);
        model.propagation.apply(
            model.predicted, themselves, model.noiseFactor, random, model.states);
        model.ensemble.stateLimits().clamp(model.states);
      }
      for (int o = 0; o < outputs.length; o++) {
        bands.get(o).set(t, draws[o]);
      }
    }
    return new Ensemble.Simulation(bands, (double) outside / length / all.size());
  }

  private boolean isOutside(Runs model, int t) {
    double[] point = Stepper.point(model.states.length, inputs, t);
    for (int s = 0; s < model.states.length; s++) {
      point[s] = model.states[s][0];
    }
    return !model.ensemble.form().basis().contains(point);
  }
}
