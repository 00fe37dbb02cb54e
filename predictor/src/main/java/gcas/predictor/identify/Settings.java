package gcas.predictor.identify;

import gcas.io.BadInputException;
import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.matrix.Rows;
import org.jspecify.annotations.Nullable;

/**
 * What a user may tell {@link Identification}; it works out the rest from the data.
 *
 * @param states the most to use
 * @param particles for a system without inputs, which is learned by particle methods
 * @param sweeps the most of each chain, which stops once they agree
 * @param knownDynamics if given, only what it misses is learned, and the model has no linear terms
 * @param outputDeviations the standard deviation of each output's noise, if known
 * @param basisCounts the number of sines for each state and then each input, if not to be chosen
 */
public record Settings(
    int states,
    Method method,
    int particles,
    int sweeps,
    int chains,
    long seed,
    KernelShape shape,
    @Nullable KnownFunction knownDynamics,
    double @Nullable [] outputDeviations,
    int @Nullable [] basisCounts) {
  private static final int MOST_STATES = 20;
  private static final int USUAL_HIDDEN_STATES = 11;
  private static final int MOST_CHANNELS = 20;
  public static final int MOST_ROWS = 200_000;

  /** Up to so many sweeps, sampling also ends when its budget of work does. */
  static final int USUAL_SWEEPS = 2000;

  /** How the model is learned. */
  public enum Method {
    /** Many probable models. */
    BAYES,
    /** One model, by regularised maximum likelihood. */
    ML
  }

  public Settings {
    require("states", states, 1, MOST_STATES);
    require("particles", particles, 2, 100_000);
    require("sweeps", sweeps, 8, 1_000_000);
    require("chains", chains, 1, 64);
    for (double deviation : outputDeviations == null ? new double[0] : outputDeviations) {
      if (!(deviation > 0 && Double.isFinite(deviation))) {
        throw new BadInputException("an output's noise must be above 0, not " + deviation);
      }
    }
  }

  private static void require(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new BadInputException(
          "the number of " + name + " must be from " + least + " to " + most + ", not " + value);
    }
  }

  /** Refuses a recording that these settings cannot learn from. */
  public void requireSuitable(Recording recording) {
    int outputs = recording.outputs().length;
    int variables = states + recording.inputs().length;
    require("inputs", recording.inputs().length, 0, MOST_CHANNELS);
    require("outputs", outputs, 1, MOST_CHANNELS);
    require(
        "rows",
        recording.length(),
        Math.max(20, 4 * (leastStates(recording) + recording.inputs().length)),
        MOST_ROWS);
    if (outputDeviations != null && outputDeviations.length != outputs) {
      throw new BadInputException(
          "give a noise level for each of the "
              + outputs
              + " outputs, not "
              + outputDeviations.length);
    }
    if (basisCounts != null && basisCounts.length != variables) {
      throw new BadInputException(
          "give a basis count for each of the "
              + variables
              + " states and inputs, not "
              + basisCounts.length);
    }
    if (basisCounts != null) {
      HilbertBasis.requireRoom(
          states * (double) HilbertBasis.centred(Rows.filled(variables, 1), basisCounts).size());
    }
  }

  /** The fewest states to try. Known dynamics or a given basis fix their number. */
  int leastStates(Recording recording) {
    boolean fixed = knownDynamics != null || basisCounts != null;
    return fixed ? states : Math.min(states, recording.outputs().length);
  }

  /** The most states that are worth trying for so many outputs, when nothing else is known. */
  public static int usualStates(int outputs) {
    return Math.min(MOST_STATES, outputs + USUAL_HIDDEN_STATES);
  }

  /** The defaults, with at most so many states. */
  public static Settings of(int states, Method method) {
    return new Settings(
        states, method, 20, USUAL_SWEEPS, 2, 1, KernelShape.SQUARED_EXPONENTIAL, null, null, null);
  }

  public Settings withSampling(int newParticles, int newSweeps, int newChains, long newSeed) {
    return new Settings(
        states,
        method,
        newParticles,
        newSweeps,
        newChains,
        newSeed,
        shape,
        knownDynamics,
        outputDeviations,
        basisCounts);
  }

  public Settings withBasis(KernelShape newShape, int @Nullable [] counts) {
    return new Settings(
        states,
        method,
        particles,
        sweeps,
        chains,
        seed,
        newShape,
        knownDynamics,
        outputDeviations,
        counts);
  }

  public Settings withKnown(@Nullable KnownFunction dynamics, double @Nullable [] deviations) {
    return new Settings(
        states, method, particles, sweeps, chains, seed, shape, dynamics, deviations, basisCounts);
  }
}
