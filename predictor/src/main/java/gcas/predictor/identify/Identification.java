package gcas.predictor.identify;

import gcas.io.BadInputException;
import gcas.io.Log;
import gcas.predictor.kernel.StationaryKernel;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model learned from a recording, with its order, domain, scales and basis chosen from the data.
 * The first outputs, less any part that follows the inputs at once, are the first states; further
 * states are hidden, and further outputs are linear in the states and inputs.
 *
 * @param linear the best linear model of the order asked for, as a yardstick
 * @param trajectory the states over the recording, a row for each
 * @param convergence empty for a maximum-likelihood fit
 */
public record Identification(
    LearnedModel model,
    LearnedModel linear,
    StationaryKernel kernel,
    double[][] trajectory,
    Optional<Convergence> convergence) {

  /** How many sweeps one round of the pilot counts for, in reports of progress. */
  private static final int SWEEPS_PER_ROUND = 50;

  /** The total that {@link #learn} counts up to. */
  public static long steps(Recording recording, Settings settings) {
    long chains = settings.method() == Settings.Method.ML ? 1 : settings.chains();
    return orders(recording, settings).count() * TrialFit.ROUNDS * SWEEPS_PER_ROUND
        + chains * settings.sweeps();
  }

  /**
   * Learns a model, leaving out any {@linkplain Recording#withoutSpikes spikes}. The result depends
   * on the seed, and not on the number of threads.
   */
  public static Identification learn(
      Recording recording, Settings settings, LongConsumer progress) {
    settings.requireSuitable(recording);
    try {
      return learnSuitable(recording.withoutSpikes(), settings, progress);
    } catch (ArithmeticException e) {
      throw new BadInputException(
          settings.knownDynamics() == null
              ? "no model fits these outputs; look for wild values, or try fewer states"
              : "no model fits on top of the known dynamics; check that they stay finite, and are for one step in the log's units",
          e);
    }
  }

  private static Identification learnSuitable(
      Recording recording, Settings settings, LongConsumer progress) {
    AtomicLong done = new AtomicLong();
    List<TrialFit> pilots =
        orders(recording, settings)
            .parallel()
            .mapToObj(
                order ->
                    TrialFit.run(
                        recording,
                        settings,
                        order,
                        () -> progress.accept(done.addAndGet(SWEEPS_PER_ROUND))))
            .toList();
    // A state that is not needed fits the noise, and can ruin a simulation.
    TrialFit best = Collections.max(pilots, Comparator.comparingDouble(TrialFit::logEvidence));
    Problem problem = best.problem();
    Log.debug("the evidence is highest for {} states", problem.form().states());
    double[][] trajectory = best.trajectory();
    Runnable sweepDone = () -> progress.accept(done.incrementAndGet());
    SplittableRandom random = new SplittableRandom(settings.seed());
    Supplier<Chain> newChain =
        () -> {
          Chain chain = new Chain(problem, settings.particles(), random.split());
          chain.startAt(best.parameters(), trajectory);
          return chain;
        };
    List<Parameters> models;
    Optional<Convergence> convergence = Optional.empty();
    if (settings.method() == Settings.Method.ML) {
      Psaem psaem = new Psaem(settings.particles(), settings.sweeps(), settings.sweeps() / 4, true);
      models = List.of(psaem.run(newChain.get(), sweepDone));
    } else {
      ChainSampler sampling =
          ChainSampler.run(
              Stream.generate(newChain).limit(settings.chains()).toList(),
              problem,
              trajectory,
              settings,
              sweepDone);
      convergence = Optional.of(sampling.convergence());
      models = sampling.models();
    }
    return new Identification(
        new LearnedModel(new Ensemble(problem.form(), models), StartRule.of(trajectory, recording)),
        TrialFit.linearModel(recording, settings.states()),
        problem.priors().kernel(),
        trajectory,
        convergence);
  }

  /** The numbers of states to try. Known dynamics or a given basis fix it. */
  private static IntStream orders(Recording recording, Settings settings) {
    boolean fixed = settings.knownDynamics() != null || settings.basisCounts() != null;
    int least = fixed ? settings.states() : Math.min(settings.states(), recording.outputs().length);
    return IntStream.rangeClosed(least, settings.states());
  }
}
