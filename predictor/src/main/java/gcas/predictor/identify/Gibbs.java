package gcas.predictor.identify;

import gcas.predictor.gp.Posterior;
import gcas.predictor.gp.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/**
 * Bayesian learning by particle Gibbs with ancestor sampling (Svensson and Schön).
 *
 * @param discarded the first sweeps, whose models are not kept
 * @param annealed the first sweeps, in which the prior admits only the smoothest functions and then
 *     ever rougher ones; this steers the chain past poor local modes
 * @param kernelStep the size of the Metropolis steps on the log hyperparameters, or 0 to fix them
 */
public record Gibbs(int particles, int sweeps, int discarded, int annealed, double kernelStep) {
  public Gibbs {
    if (annealed < 0 || annealed > discarded || discarded >= sweeps) {
      throw new IllegalArgumentException("need 0 <= annealed <= discarded < sweeps");
    }
  }

  /** A sampler with a fixed kernel and no annealing. */
  public Gibbs(int particles, int sweeps, int discarded) {
    this(particles, sweeps, discarded, 0, 0);
  }

  /** Runs one chain from zero weights and unit process noise. */
  public Ensemble learn(Problem problem, long seed) {
    Chain chain = new Chain(problem, particles, new SplittableRandom(seed));
    return new Ensemble(problem.form(), run(chain));
  }

  /** Continues a chain, and returns the models that are kept. */
  List<Parameters> run(Chain chain) {
    List<Parameters> kept = new ArrayList<>();
    for (int sweep = 0; sweep < sweeps; sweep++) {
      Statistics[] statistics = chain.statistics(chain.drawTrajectory());
      UnaryOperator<double[]> prior = annealing(sweep);
      Posterior posterior = chain.posterior(statistics[0], prior);
      if (kernelStep > 0) {
        posterior = chain.moveKernel(statistics[0], posterior, kernelStep, prior);
      }
      chain.update(posterior, statistics, true);
      if (sweep >= discarded) {
        kept.add(chain.parameters());
      }
    }
    return kept;
  }

  /** Stretches the length scales, threefold at first, while keeping the largest variance. */
  private UnaryOperator<double[]> annealing(int sweep) {
    if (sweep >= annealed) {
      return UnaryOperator.identity();
    }
    double stretch = 3 - 2.0 * sweep / annealed;
    return variances -> {
      // The first function has the lowest frequency; only linear terms can exceed its variance.
      double peak = variances[0];
      return Arrays.stream(variances)
          .map(v -> v > peak ? v : peak * Math.pow(v / peak, stretch * stretch) + 1e-12)
          .toArray();
    };
  }
}
