package gcas.predictor.identify;

import gcas.predictor.particle.Band;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Equally probable models of one form, or a single best one.
 *
 * @param stateLimits within which a simulation holds the states
 * @param outputLimits at which the outputs saturate
 */
public record Ensemble(
    ModelForm form, List<Parameters> models, Limits stateLimits, Limits outputLimits) {
  /**
   * The outputs of free runs, without measurement noise.
   *
   * @param shareOutside the share of simulated points beyond the basis's box, where the models know
   *     only their linear and known parts
   */
  public record Simulation(List<Band> outputs, double shareOutside) {}

  public Ensemble {
    models = List.copyOf(models);
  }

  /** Models without limits. */
  public Ensemble(ModelForm form, List<Parameters> models) {
    this(form, models, Limits.none(form.states()), Limits.none(form.outputs()));
  }

  /**
   * Runs each model several times with process noise, from one state.
   *
   * @param inputs a row for each input, with {@code length} columns
   */
  public Simulation simulate(double[] initialState, double[][] inputs, int length, long seed) {
    return new FreeRuns(models.size(), inputs, length, new SplittableRandom(seed))
        .add(this, () -> initialState)
        .simulate();
  }

  /**
   * The learned function: each next state, without process noise, at some points.
   *
   * @param variables a row for each state and then each input, with a column for each point
   */
  public List<Band> nextStates(double[][] variables) {
    double[][][] values = nextStatesByModel(variables);
    List<Band> bands = Band.ofLength(variables[0].length, form.states());
    for (int s = 0; s < values.length; s++) {
      for (int k = 0; k < values[s].length; k++) {
        bands.get(s).set(k, values[s][k]);
      }
    }
    return bands;
  }

  /** Each next state at each point under each model, indexed in that order. */
  private double[][][] nextStatesByModel(double[][] variables) {
    int points = variables[0].length;
    double[][] inputs = Arrays.copyOfRange(variables, form.states(), variables.length);
    Equations.Inputs series = Equations.Inputs.of(form, inputs, points);
    double[][][] values = new double[form.states()][points][models.size()];
    double[][] state = new double[form.states()][1];
    double[][] next = new double[form.states()][1];
    for (int m = 0; m < models.size(); m++) {
      Equations equations = new Equations(form, models.get(m), series, 1);
      for (int k = 0; k < points; k++) {
        for (int s = 0; s < state.length; s++) {
          state[s][0] = variables[s][k];
        }
        equations.next(k, state, next);
        stateLimits.clamp(next);
        for (int s = 0; s < state.length; s++) {
          values[s][k][m] = next[s][0];
        }
      }
    }
    return values;
  }
}
