package gcas.predictor.identify;

import gcas.predictor.gp.Noise.InverseWishart;
import gcas.predictor.gp.Noise.Known;
import gcas.predictor.kernel.StationaryKernel;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Carries a fit on by particle methods, for a system that only its noise drives. A Kalman filter's
 * linearisation is poor under so much noise, and a Gibbs sampler mixes well there.
 */
final class ParticleLearning {
  /** The prior on process noise counts for this share of the data. */
  private static final double PRIOR_WEIGHT = 0.02;

  private static final int ITERATIONS = 100;

  private final Settings settings;
  private final Problem problem;
  private final Parameters start;
  private final double[][] trajectory;

  static boolean suits(Candidate candidate) {
    ModelFit fit = candidate.fit();
    return fit.recording().inputs().length == 0 && fit.noiseRatio() >= 1 && !fit.draft().isLinear();
  }

  ParticleLearning(Candidate candidate, Recording recording, Settings settings) {
    this.settings = settings;
    ModelFit fit = candidate.fit();
    Draft draft = fit.draft();
    int states = candidate.states();
    start = draft.unscaled(fit.processNoise(), fit.noise());
    trajectory = draft.frame.unscaledStates(fit.run().trajectory());
    Spread[] scaled = Spread.ofEach(fit.run().variables());
    double size =
        Arrays.stream(fit.weightVariances()).max().orElseThrow()
            / draft.basis.priorVariances(candidate.choice().kernel(settings.shape(), scaled, 1))[0];
    StationaryKernel kernel =
        candidate
            .choice()
            .kernel(settings.shape(), Spread.ofEach(trajectory), size / fit.processNoise());
    double weight = states + 1 + PRIOR_WEIGHT * recording.length();
    double[] scales =
        IntStream.range(0, states).mapToDouble(s -> weight * start.processNoise()[s][s]).toArray();
    double[] known = settings.outputDeviations();
    problem =
        new Problem(
            recording,
            draft.unscaledForm(),
            new Priors(
                kernel,
                new InverseWishart(weight, scales),
                known == null
                    ? new InverseWishart(1, start.outputNoise())
                    : new Known(Arrays.stream(known).map(sd -> sd * sd).toArray()),
                Rows.column(trajectory, 0),
                Arrays.stream(Spread.ofEach(trajectory)).mapToDouble(Spread::deviation).toArray()));
  }

  private Chain chain(SplittableRandom random) {
    Chain chain = new Chain(problem, settings.particles(), random);
    chain.startAt(start, trajectory);
    return chain;
  }

  ChainSampler.Source gibbs(SplittableRandom random) {
    Chain chain = chain(random);
    Gibbs oneSweep = new Gibbs(settings.particles(), 1, 0);
    return () -> oneSweep.run(chain).get(0);
  }

  Parameters mostLikely(SplittableRandom random) {
    int iterations = Math.min(ITERATIONS, settings.sweeps());
    return new Psaem(settings.particles(), iterations, iterations / 4, true).run(chain(random));
  }
}
