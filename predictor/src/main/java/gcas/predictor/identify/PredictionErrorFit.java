package gcas.predictor.identify;

import gcas.predictor.gp.Statistics;
import gcas.predictor.kalman.ExtendedFilter;
import gcas.predictor.matrix.Cholesky;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Levenberg-Marquardt steps on the weights, down the extended Kalman filter's prediction error and
 * the prior's penalty. With little process noise a trajectory pins the weights and the weights pin
 * the trajectory, so that a sampler creeps; these steps move both at once.
 */
final class PredictionErrorFit {
  private static final double OUTPUT_TERM_VARIANCE = 1e30;
  private static final double LEAST_DAMPING = 1e-9;
  private static final double MOST_DAMPING = 10;

  private final Problem problem;
  private final Equations.Inputs inputs;
  private Parameters parameters;
  private ExtendedFilter filter;
  private double damping = 1e-5;

  PredictionErrorFit(Problem problem, Parameters start) {
    this.problem = problem;
    inputs =
        Equations.Inputs.of(
            problem.form(), problem.recording().inputs(), problem.recording().length());
    parameters = start;
    filter = filter(start);
  }

  /** Carries on from other noise levels. */
  PredictionErrorFit with(Problem changed, Parameters start) {
    PredictionErrorFit next = new PredictionErrorFit(changed, start);
    next.damping = Math.min(damping, 1e-3);
    return next;
  }

  Problem problem() {
    return problem;
  }

  Parameters parameters() {
    return parameters;
  }

  ExtendedFilter filter() {
    return filter;
  }

  private ExtendedFilter filter(Parameters model) {
    return ExtendedFilter.run(
        new RecordedModel(problem, model, inputs, problem.form().states() + 1));
  }

  Sensitivities sensitivities() {
    return new Sensitivities(problem, parameters, filter);
  }

  /** Takes one step if any helps, and returns the gain in log posterior density. */
  double step() {
    Statistics regression = sensitivities().regression(problem.form());
    double[] variances = variances(problem, parameters);
    double[] now = flatten(problem.form(), parameters);
    double before = filter.logLikelihood() - penalty(now, variances);
    for (; damping <= MOST_DAMPING; damping *= 10) {
      double[] weights = solve(regression, variances, now);
      Parameters trial = unflatten(problem.form(), parameters, weights);
      ExtendedFilter filtered = filter(trial);
      double gain = filtered.logLikelihood() - penalty(weights, variances) - before;
      if (gain > 0) {
        parameters = trial;
        filter = filtered;
        damping = Math.max(LEAST_DAMPING, damping / 10);
        return gain;
      }
    }
    return 0;
  }

  private double[] solve(Statistics regression, double[] variances, double[] now) {
    double[][] normal = Rows.copy(regression.featureSquares());
    double[] right = regression.crossProducts()[0].clone();
    for (int j = 0; j < now.length; j++) {
      double pull = damping * (normal[j][j] + 1 / variances[j]);
      normal[j][j] += pull + 1 / variances[j];
      right[j] += pull * now[j];
    }
    return Cholesky.overwriting(normal).solve(right);
  }

  private static double penalty(double[] weights, double[] variances) {
    return IntStream.range(0, weights.length)
        .mapToDouble(j -> weights[j] * weights[j] / variances[j] / 2)
        .sum();
  }

  /** The number of learned weights. */
  static int count(ModelForm form) {
    return form.states() * form.features().size()
        + Arrays.stream(form.learnedOutputTerms()).mapToInt(terms -> terms.length).sum();
  }

  /** Each weight's prior variance, taking the states' process noises as independent. */
  static double[] variances(Problem problem, Parameters noise) {
    double[] relative = problem.featureVariances();
    double[] variances = Rows.filled(count(problem.form()), OUTPUT_TERM_VARIANCE);
    for (int s = 0; s < problem.form().states(); s++) {
      for (int j = 0; j < relative.length; j++) {
        variances[s * relative.length + j] = relative[j] * noise.processNoise()[s][s];
      }
    }
    return variances;
  }

  /** The rows of A, and then each output's learned terms. */
  static double[] flatten(ModelForm form, Parameters model) {
    int[][] terms = form.learnedOutputTerms();
    DoubleStream ofOutputs =
        IntStream.range(0, terms.length)
            .boxed()
            .flatMapToDouble(
                o -> Arrays.stream(terms[o]).mapToDouble(k -> model.outputWeights()[o][k]));
    return DoubleStream.concat(
            Arrays.stream(model.weights()).flatMapToDouble(Arrays::stream), ofOutputs)
        .toArray();
  }

  /** The model with these weights, in the order of {@link #flatten}. */
  static Parameters unflatten(ModelForm form, Parameters parameters, double[] flat) {
    double[][] weights = new double[form.states()][];
    Arrays.setAll(
        weights,
        s ->
            Arrays.copyOfRange(flat, s * form.features().size(), (s + 1) * form.features().size()));
    double[][] outputWeights = Rows.copy(parameters.outputWeights());
    int next = form.states() * form.features().size();
    for (int o = 0; o < form.outputs(); o++) {
      for (int term : form.learnedOutputTerms()[o]) {
        outputWeights[o][term] = flat[next++];
      }
    }
    return new Parameters(
        weights, parameters.processNoise(), outputWeights, parameters.outputNoise());
  }
}
