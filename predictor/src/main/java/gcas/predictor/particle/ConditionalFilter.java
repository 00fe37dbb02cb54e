package gcas.predictor.particle;

import gcas.io.BadInputException;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The conditional particle filter with ancestor sampling (Lindsten, Jordan and Schön): a Markov
 * chain over trajectories that leaves the smoothing distribution invariant for any two or more
 * particles. An instance is the storage for sweeps of one size. Trajectories are indexed by state
 * and then time.
 *
 * <p>A long sweep holds the reference fixed at a few times, chosen afresh each sweep. The stretches
 * between them are then independent and run in parallel, and the chain stays exact (Singh, Lindsten
 * and Moulines). The number of threads does not change the result.
 */
public final class ConditionalFilter {
  private static final int STRETCH = 400;

  private final double[][][] history;
  private final int[][] ancestors;
  private final int stretch;

  public ConditionalFilter(int states, int length, int particles) {
    this(states, length, particles, STRETCH);
  }

  ConditionalFilter(int states, int length, int particles, int stretch) {
    if (particles < 2) {
      throw new BadInputException("at least 2 particles are needed, not " + particles);
    }
    double bytes = (double) length * particles * (states * Double.BYTES + Integer.BYTES);
    if (bytes > Runtime.getRuntime().maxMemory() / 4.0) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%,d particles over %,d times need %,.1f GB; use fewer particles or a shorter log",
              particles,
              length,
              bytes / 1e9));
    }
    history = new double[length][states][particles];
    ancestors = new int[length][particles];
    this.stretch = stretch;
  }

  /**
   * The next trajectory of the chain; with no reference, one from an ordinary filter.
   *
   * @param model makes the same model on each call, for one thread's use
   */
  public double[][] sweep(
      Supplier<StateSpaceModel> model, double @Nullable [][] reference, SplittableRandom random) {
    int length = history.length;
    double[][] next =
        reference == null ? new double[history[0].length][length] : Rows.copy(reference);
    // Nearly equal stretches, a power of two of them, share out evenly among threads.
    int count = reference == null ? 1 : Integer.highestOneBit(Math.max(1, length / stretch));
    int reach = Math.max(1, stretch / 6);
    int shift = random.nextInt(-reach, reach + 1);
    int[] bounds = new int[count + 1];
    Arrays.setAll(bounds, k -> (int) ((long) k * length / count) + (k % count == 0 ? 0 : shift));
    SplittableRandom[] randoms =
        Stream.generate(random::split).limit(bounds.length - 1).toArray(SplittableRandom[]::new);
    IntStream.range(0, randoms.length)
        .parallel()
        .forEach(
            k -> new Pass(model.get(), reference, randoms[k]).run(bounds[k], bounds[k + 1], next));
    return next;
  }

  /** One run of the filter over one stretch. */
  private final class Pass {
    private final int count = ancestors[0].length;
    private final double[][] predicted = new double[history[0].length][count];
    private final double[][] whitened = new double[predicted.length][count];
    private final double[] logWeights = new double[count];
    private final ParticleWeights weights = new ParticleWeights(count);
    private final Propagation propagation = new Propagation(predicted.length, count);
    private final StateSpaceModel model;
    private final double @Nullable [][] reference;
    private final RandomGenerator random;

    Pass(StateSpaceModel model, double @Nullable [][] reference, RandomGenerator random) {
      this.model = model;
      this.reference = reference;
      this.random = random;
    }

    /** Redraws the times from {@code start} to before {@code end}; a start after 0 stays fixed. */
    void run(int start, int end, double[][] trajectory) {
      if (start == 0) {
        model.drawInitial(random, history[0]);
      } else {
        for (int s = 0; s < trajectory.length; s++) {
          Arrays.fill(history[start][s], trajectory[s][start]);
        }
      }
      int particle = 0;
      for (int t = start; t < end; t++) {
        particle = step(t, t + 1 < end);
      }
      for (int t = end - 1; t >= start; t--) {
        for (int s = 0; s < trajectory.length; s++) {
          trajectory[s][t] = history[t][s][particle];
        }
        particle = ancestors[t][particle];
      }
    }

    /** Returns a draw of the particle at time {@code t} that leads on to the reference, if any. */
    private int step(int t, boolean propagate) {
      double[][] particles = history[t];
      if (reference != null) {
        for (int s = 0; s < particles.length; s++) {
          particles[s][count - 1] = reference[s][t];
        }
      }
      model.logLikelihoods(t, particles, logWeights);
      weights.set(logWeights);
      if (t + 1 == history.length) {
        return weights.draw(random);
      }
      model.predict(t, particles, predicted);
      double[][] noiseFactor = model.noiseFactor(t);
      if (propagate) {
        // Systematic resampling would break the chain's exactness.
        weights.drawIndependently(random, ancestors[t + 1]);
        propagation.apply(predicted, ancestors[t + 1], noiseFactor, random, history[t + 1]);
      }
      if (reference != null) {
        weighByTransitionTo(reference, t + 1, noiseFactor);
      }
      int leading = weights.draw(random);
      if (propagate && reference != null) {
        ancestors[t + 1][count - 1] = leading;
      }
      return leading;
    }

    private void weighByTransitionTo(double[][] path, int t, double[][] noiseFactor) {
      for (int s = 0; s < whitened.length; s++) {
        double[] z = whitened[s];
        double[] mean = predicted[s];
        double target = path[s][t];
        double precision = 1 / noiseFactor[s][s];
        for (int i = 0; i < z.length; i++) {
          z[i] = (target - mean[i]) * precision;
        }
        for (int k = 0; k < s; k++) {
          Rows.addScaled(z, 0, -noiseFactor[s][k] * precision, whitened[k]);
        }
        for (int i = 0; i < z.length; i++) {
          logWeights[i] -= 0.5 * z[i] * z[i];
        }
      }
      weights.set(logWeights);
    }
  }
}
