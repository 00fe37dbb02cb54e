package gcas.predictor.identify;

import gcas.predictor.gp.Kernels;
import gcas.predictor.gp.Noise;
import gcas.predictor.gp.Noise.InverseWishart;
import gcas.predictor.gp.Noise.Known;
import gcas.predictor.gp.Posterior;
import gcas.predictor.gp.Statistics;
import gcas.predictor.kernel.StationaryKernel;
import gcas.predictor.matrix.Rows;
import gcas.predictor.particle.ConditionalFilter;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A trajectory and a model, each updated in turn given the other. Drawing the model makes this a
 * Gibbs sampler; taking its mode makes it stochastic EM.
 */
final class Chain {
  /** The prior standard deviation of each log hyperparameter about its nominal value. */
  static final double HYPERPRIOR_DEVIATION = 2;

  private static final double FLAT_VARIANCE = 1e12;

  private final Problem problem;
  private final int particles;
  private final SplittableRandom random;
  private final Equations.Inputs inputs;
  private final ConditionalFilter filter;
  private StationaryKernel kernel;
  private Parameters parameters;
  private double @Nullable [][] trajectory;

  Chain(Problem problem, int particles, SplittableRandom random) {
    this.problem = problem;
    this.particles = particles;
    this.random = random;
    Recording recording = problem.recording();
    inputs = Equations.Inputs.of(problem.form(), recording.inputs(), recording.length());
    filter = new ConditionalFilter(problem.form().states(), recording.length(), particles);
    kernel = problem.priors().kernel();
    parameters =
        Parameters.blank(
            problem.form(),
            problem.priors().outputNoise() instanceof Known known
                ? known.variances()
                : Rows.filled(problem.form().outputs(), 1));
  }

  /** Moves the chain to a model, and to a trajectory if one is known. */
  void startAt(Parameters start, double @Nullable [][] reference) {
    parameters = start;
    trajectory = reference;
  }

  Parameters parameters() {
    return parameters;
  }

  StationaryKernel kernel() {
    return kernel;
  }

  /** Draws the next trajectory, given the model. */
  double[][] drawTrajectory() {
    trajectory =
        filter.sweep(
            () -> new RecordedModel(problem, parameters, inputs, particles), trajectory, random);
    return trajectory;
  }

  /** The dynamics' statistics, and then each output's. */
  Statistics[] statistics(double[][] states) {
    ModelForm form = problem.form();
    double[][] channels = problem.recording().inputs();
    Statistics[] all = new Statistics[1 + (learnsOutputs() ? form.outputs() : 0)];
    all[0] = Transitions.of(form.knownDynamics(), states, channels).statistics(form.features());
    if (learnsOutputs()) {
      double[][] known = Transitions.along(form.knownOutputs(), form.outputs(), states, channels);
      double[][] terms = Rows.stack(Rows.stack(states, channels), Rows.filled(states[0].length, 1));
      for (int o = 0; o < form.outputs(); o++) {
        all[1 + o] = outputStatistics(o, known[o], terms);
      }
    }
    return all;
  }

  private boolean learnsOutputs() {
    return problem.priors().outputNoise() instanceof InverseWishart
        || Arrays.stream(problem.form().learnedOutputTerms()).anyMatch(terms -> terms.length > 0);
  }

  private Statistics outputStatistics(int output, double[] known, double[][] terms) {
    double[] measured = problem.recording().outputs()[output];
    int[] times =
        IntStream.range(0, known.length).filter(t -> !Double.isNaN(measured[t])).toArray();
    double[][] features =
        Arrays.stream(problem.form().learnedOutputTerms()[output])
            .mapToObj(term -> Arrays.stream(times).mapToDouble(t -> terms[term][t]).toArray())
            .toArray(double[][]::new);
    double[] targets = Arrays.stream(times).mapToDouble(t -> measured[t] - known[t]).toArray();
    return Statistics.of(features, new double[][] {targets});
  }

  /** The posterior of the dynamics, under a prior that {@code adjust} may anneal or flatten. */
  Posterior posterior(Statistics dynamics, UnaryOperator<double[]> adjust) {
    return posterior(dynamics, kernel, adjust);
  }

  private Posterior posterior(
      Statistics dynamics, StationaryKernel assumed, UnaryOperator<double[]> adjust) {
    Priors priors = problem.priors();
    return new Posterior(
        dynamics,
        adjust.apply(problem.form().features().priorVariances(assumed)),
        priors.processNoise());
  }

  /**
   * One Metropolis step on the logarithms of the kernel's hyperparameters.
   *
   * @return the posterior under the kernel that the chain then holds
   */
  Posterior moveKernel(
      Statistics dynamics, Posterior current, double step, UnaryOperator<double[]> adjust) {
    double[] nominal = Kernels.logarithms(problem.priors().kernel());
    double[] now = Kernels.logarithms(kernel);
    double[] proposed = Arrays.stream(now).map(x -> x + step * random.nextGaussian()).toArray();
    StationaryKernel candidate = Kernels.fromLogarithms(kernel.shape(), proposed);
    Posterior moved = posterior(dynamics, candidate, adjust);
    double logRatio = moved.logEvidence() - current.logEvidence();
    for (int i = 0; i < now.length; i++) {
      double before = (now[i] - nominal[i]) / HYPERPRIOR_DEVIATION;
      double after = (proposed[i] - nominal[i]) / HYPERPRIOR_DEVIATION;
      logRatio += (before * before - after * after) / 2;
    }
    if (Math.log(random.nextDouble()) >= logRatio) {
      return current;
    }
    kernel = candidate;
    return moved;
  }

  /** Sets the model to a draw from its posterior, or else to the mode. */
  void update(Posterior dynamics, Statistics[] statistics, boolean draw) {
    double[][] processNoise = draw ? dynamics.drawNoise(random) : dynamics.modalNoise();
    double[][] weights = draw ? dynamics.drawWeights(processNoise, random) : dynamics.meanWeights();
    double[][] outputWeights = Rows.copy(parameters.outputWeights());
    double[] outputNoise = parameters.outputNoise().clone();
    for (int o = 0; o < statistics.length - 1; o++) {
      int[] terms = problem.form().learnedOutputTerms()[o];
      Posterior output = new Posterior(statistics[1 + o], flat(statistics[1 + o]), outputPrior(o));
      double[][] noise = draw ? output.drawNoise(random) : output.modalNoise();
      double[] factors = (draw ? output.drawWeights(noise, random) : output.meanWeights())[0];
      outputNoise[o] = noise[0][0];
      for (int k = 0; k < terms.length; k++) {
        outputWeights[o][terms[k]] = factors[k];
      }
    }
    parameters = new Parameters(weights, processNoise, outputWeights, outputNoise);
  }

  /** Prior variances that constrain nothing, whatever the features' units. */
  private static double[] flat(Statistics statistics) {
    double[][] squares = statistics.featureSquares();
    return IntStream.range(0, squares.length)
        .mapToDouble(j -> FLAT_VARIANCE / Math.max(squares[j][j], Double.MIN_NORMAL * 1e100))
        .toArray();
  }

  private Noise outputPrior(int output) {
    Noise all = problem.priors().outputNoise();
    return all instanceof InverseWishart prior
        ? new InverseWishart(prior.degreesOfFreedom(), prior.scales()[output])
        : new Known(((Known) all).variances()[output]);
  }
}
