package gcas.predictor.identify;

import gcas.predictor.gp.Statistics;
import gcas.predictor.kalman.ExtendedFilter;
import gcas.predictor.matrix.Cholesky;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A Metropolis move of the weights that carries the trajectory along. With little process noise
 * each pins the other, so Gibbs steps alone would take thousands of sweeps to cross the posterior.
 *
 * <p>Weights are proposed by a Crank-Nicolson step in a Gaussian approximation of their posterior.
 * The trajectory shifts as a fixed linear smoother would have it, and follows the true dynamics for
 * the rest. That map is its own inverse and preserves volume, so the chain stays exact however poor
 * the approximation is.
 */
final class JointMove {
  private static final double WANTED_ACCEPTANCE = 0.3;

  /** What a model makes of a state at each time, indexed by time. */
  private record Values(double[][] next, double[][] outputs) {
    Values(int length) {
      this(new double[length][], new double[length][]);
    }
  }

  /**
   * A model with a trajectory.
   *
   * @param states indexed by time
   * @param values along those states
   * @param anchored along the states at which the approximation was made
   * @param logDensity of weights, trajectory and measurements, less a constant
   */
  record Point(
      Parameters model, double[][] states, Values values, Values anchored, double logDensity) {}

  private final Problem problem;
  private final Equations.Inputs inputs;
  private final double[] variances;
  private final List<ExtendedFilter.Step> steps;
  private final double[][] anchor;
  private final Cholesky precision;
  private final double[] centre;
  private double step;

  /**
   * Approximates the posterior near this model and trajectory, and begins with steps of this size,
   * up to 1.
   */
  JointMove(
      Problem problem,
      Equations.Inputs inputs,
      Parameters near,
      double[][] trajectory,
      double step) {
    this.problem = problem;
    this.inputs = inputs;
    this.step = step;
    variances = problem.featureVariances();
    RecordedModel model = new RecordedModel(problem, near, inputs, problem.form().states() + 1);
    ExtendedFilter filter = ExtendedFilter.run(model, trajectory);
    steps = filter.steps();
    anchor = Rows.transpose(trajectory);
    Statistics regression = new Sensitivities(problem, near, filter).regression(problem.form());
    double[][] matrix = regression.featureSquares();
    double[][] noisePrecision = Cholesky.of(near.processNoise()).inverse();
    double[] right = regression.crossProducts()[0];
    double[] now = PredictionErrorFit.flatten(problem.form(), near);
    for (int j = 0; j < matrix.length; j++) {
      // This settles the directions in which hidden states can be re-mixed at no cost.
      double restraint = 1e-9 * matrix[j][j];
      matrix[j][j] += restraint;
      right[j] += restraint * now[j];
    }
    for (int s = 0; s < noisePrecision.length; s++) {
      for (int k = s; k < noisePrecision.length; k++) {
        for (int j = 0; j < variances.length; j++) {
          matrix[s * variances.length + j][k * variances.length + j] +=
              noisePrecision[s][k] / variances[j];
        }
      }
    }
    precision = Cholesky.overwriting(matrix);
    centre = precision.solve(right);
  }

  double step() {
    return step;
  }

  /** Where a chain stands. */
  Point at(Parameters model, double[][] trajectory) {
    Evaluator evaluator = new Evaluator(model);
    double[][] states = Rows.transpose(trajectory);
    Values values = evaluator.along(states);
    return new Point(
        model, states, values, evaluator.along(anchor), logDensity(model, states, values));
  }

  /**
   * Makes one move, or stays.
   *
   * @param tune whether to adjust the step, which is allowed only in sweeps that are discarded
   */
  Point next(Point from, boolean tune, RandomGenerator random) {
    double[] before = PredictionErrorFit.flatten(problem.form(), from.model);
    Rows.addScaled(before, 0, -1, centre);
    double[] whitened = precision.timesTransposed(before);
    double[] proposed =
        Arrays.stream(whitened)
            .map(z -> Math.sqrt(1 - step * step) * z + step * random.nextGaussian())
            .toArray();
    double[] after = precision.backward(proposed);
    Rows.addScaled(after, 0, 1, centre);
    Point to = moved(from, PredictionErrorFit.unflatten(problem.form(), from.model, after));
    double logRatio =
        to.logDensity
            - from.logDensity
            + (Rows.dot(proposed, proposed) - Rows.dot(whitened, whitened)) / 2;
    boolean accepted = Math.log(random.nextDouble()) < logRatio;
    if (tune) {
      step = Math.min(1, step * Math.exp(0.15 * ((accepted ? 1 : 0) - WANTED_ACCEPTANCE)));
    }
    return accepted ? to : from;
  }

  /** The point that a move from {@code from} to these parameters leads to. */
  private Point moved(Point from, Parameters model) {
    Evaluator evaluator = new Evaluator(model);
    Values anchored = evaluator.along(anchor);
    double[][] nudges = difference(anchored.next, from.anchored.next);
    double[][] linear =
        Response.smoothed(steps, nudges, difference(anchored.outputs, from.anchored.outputs));
    double[][] states = Rows.copy(from.states);
    Values values = new Values(states.length);
    // How far the true dynamics have carried the shift from the linear one.
    double[] stray = new double[states[0].length];
    for (int t = 0; t < states.length; t++) {
      double[] shift = linear[t];
      Response.add(shift, 1, stray);
      Response.add(states[t], 1, shift);
      evaluator.write(t, states[t], values);
      stray = Response.remaining(steps.get(t), stray);
      for (int s = 0; s < stray.length; s++) {
        double foreseen = nudges[t][s] + Rows.dot(steps.get(t).dynamics().slopes()[s], shift);
        stray[s] += values.next[t][s] - from.values.next[t][s] - foreseen;
      }
    }
    return new Point(model, states, values, anchored, logDensity(model, states, values));
  }

  private static double[][] difference(double[][] a, double[][] b) {
    double[][] difference = Rows.copy(a);
    for (int t = 0; t < a.length; t++) {
      Response.add(difference[t], -1, b[t]);
    }
    return difference;
  }

  private double logDensity(Parameters model, double[][] states, Values values) {
    double cost = 0;
    for (int o = 0; o < model.outputNoise().length; o++) {
      double[] measured = problem.recording().outputs()[o];
      for (int t = 0; t < measured.length; t++) {
        double error = measured[t] - values.outputs[t][o];
        cost += Double.isNaN(measured[t]) ? 0 : error * error / model.outputNoise()[o];
      }
    }
    double[][] noises =
        Rows.transpose(difference(Arrays.copyOfRange(states, 1, states.length), values.next));
    double[][] weights = Rows.copy(model.weights());
    Cholesky noise = Cholesky.of(model.processNoise());
    noise.forwardInPlace(noises);
    noise.forwardInPlace(weights);
    for (int s = 0; s < weights.length; s++) {
      cost += Rows.dot(noises[s], noises[s]);
      cost +=
          Math.pow(
              (states[0][s] - problem.priors().initialMean()[s])
                  / problem.priors().initialDeviation()[s],
              2);
      for (int j = 0; j < variances.length; j++) {
        cost += weights[s][j] * weights[s][j] / variances[j];
      }
    }
    return -cost / 2;
  }

  /** One model's equations at single points. */
  private final class Evaluator {
    private final Equations equations;
    private final double[][] state = new double[problem.form().states()][1];
    private final double[][] next = new double[state.length][1];
    private final double[][] outputs = new double[problem.form().outputs()][1];

    Evaluator(Parameters model) {
      equations = new Equations(problem.form(), model, inputs, 1);
    }

    Values along(double[][] states) {
      Values values = new Values(states.length);
      for (int t = 0; t < states.length; t++) {
        write(t, states[t], values);
      }
      return values;
    }

    void write(int t, double[] point, Values into) {
      for (int s = 0; s < point.length; s++) {
        state[s][0] = point[s];
      }
      equations.next(t, state, next);
      equations.outputs(t, state, outputs);
      into.next[t] = Rows.column(next, 0);
      into.outputs[t] = Rows.column(outputs, 0);
    }
  }
}
