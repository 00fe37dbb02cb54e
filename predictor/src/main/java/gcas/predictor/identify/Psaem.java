package gcas.predictor.identify;

import gcas.predictor.gp.Statistics;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;

/**
 * One model by maximum likelihood: particle stochastic approximation EM.
 *
 * @param exploring the first iterations, each of which forgets the trajectories before it
 * @param regularised whether the kernel's prior penalises the weights
 */
public record Psaem(int particles, int iterations, int exploring, boolean regularised) {
  private static final double UNREGULARISED_VARIANCE = 1e9;

  /** A regularised fit that explores for 50 iterations. */
  public Psaem(int particles, int iterations) {
    this(particles, iterations, 50, true);
  }

  /** Learns from zero weights and unit process noise. */
  public Ensemble learn(Problem problem, long seed) {
    Chain chain = new Chain(problem, particles, new SplittableRandom(seed));
    return new Ensemble(problem.form(), List.of(run(chain)));
  }

  Parameters run(Chain chain) {
    UnaryOperator<double[]> prior =
        regularised ? UnaryOperator.identity() : v -> Rows.filled(v.length, UNREGULARISED_VARIANCE);
    Statistics[] averages = {};
    for (int k = 1; k <= iterations; k++) {
      Statistics[] fresh = chain.statistics(chain.drawTrajectory());
      if (k > exploring + 1) {
        double gain = Math.pow(k - exploring, -0.7);
        Statistics[] old = averages;
        Arrays.setAll(fresh, i -> old[i].blend(fresh[i], gain));
      }
      averages = fresh;
      chain.update(chain.posterior(averages[0], prior), averages, false);
    }
    return chain.parameters();
  }
}
