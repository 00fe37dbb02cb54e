package gcas.predictor.identify;

import gcas.predictor.identify.LearnedModel.Member;
import gcas.predictor.matrix.Spread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Turns the chosen candidates into a {@link LearnedModel}, in the recording's own units. */
final class ModelDraws {
  private static final int MODELS_KEPT = 100;
  private static final int BOOTSTRAP_BATCH = 64;
  private static final int GIBBS_BATCH = 400;
  private static final int FEWEST_SWEEPS = 8;
  private static final double GENTLE_RATIO = 1e-2;

  /** Sampling ends after about so many multiplications, which take one core a quarter minute. */
  private static final double BUDGET = 1.2e11;

  /** The scaled process noise of a model that has none. A saved model's must be positive. */
  private static final double NO_NOISE = 1e-24;

  private final List<Candidate> chosen;
  private final Recording recording;
  private final Settings settings;
  private final SplittableRandom random;
  private final HeldOut heldOut;
  private final Spread[] units;
  private final double[] sensorNoise;
  private final List<Convergence> convergences = new ArrayList<>();

  /** The first candidate stands for them all. */
  ModelDraws(
      List<Candidate> chosen, Recording recording, Settings settings, SplittableRandom random) {
    this.chosen = chosen;
    this.recording = recording;
    this.settings = settings;
    this.random = random;
    heldOut = HeldOut.ofMedian(chosen.stream().map(Candidate::heldOut).toList());
    ModelFit best = chosen.get(0).fit();
    units = best.draft().frame.outputs();
    double[] known = settings.outputDeviations();
    // A filter with a high gain follows the noise, and so understates it.
    boolean eager = recording.inputs().length > 0 && best.noiseRatio() > GENTLE_RATIO;
    DraftRun run = (eager ? best.assuming(GENTLE_RATIO) : best).run();
    sensorNoise = new double[units.length];
    Arrays.setAll(
        sensorNoise,
        o ->
            known != null
                ? known[o] * known[o] / units[o].variance()
                : Math.max(ModelFit.LEAST_NOISE, Residuals.whiteVariance(run.evenErrors(o))));
  }

  /** The one best model. */
  LearnedModel best() {
    Candidate best = chosen.get(0);
    Parameters model =
        ParticleLearning.suits(best)
            ? new ParticleLearning(best, recording, settings).mostLikely(random.split())
            : best.fit().draft().unscaled(processNoise(best), sensorNoise);
    return new LearnedModel(List.of(member(best, List.of(model))), modelErrors());
  }

  /** Probable models of every candidate. */
  LearnedModel sampled() {
    return new LearnedModel(chosen.stream().map(this::sampled).toList(), modelErrors());
  }

  private Member sampled(Candidate candidate) {
    ModelFit fit = candidate.fit();
    ParticleLearning particles =
        ParticleLearning.suits(candidate)
            ? new ParticleLearning(candidate, recording, settings)
            : null;
    double workPerSweep =
        (particles == null ? Bootstrap.STEPS_PER_SWEEP + 1 : 1) * fit.workPerPass();
    double affordable = BUDGET / (workPerSweep * chosen.size() * settings.chains());
    ChainSampler sampler =
        ChainSampler.run(
            () ->
                particles == null
                    ? new Bootstrap(candidate, processNoise(candidate), sensorNoise, random.split())
                    : particles.gibbs(random.split()),
            new ChainSampler.Plan(
                settings.chains(),
                particles == null ? BOOTSTRAP_BATCH : GIBBS_BATCH,
                settings.sweeps() > Settings.USUAL_SWEEPS
                    ? settings.sweeps()
                    : (int) Math.min(settings.sweeps(), Math.max(FEWEST_SWEEPS, affordable)),
                MODELS_KEPT / chosen.size()),
            fit.draft().unscaledForm(),
            recording,
            trajectory(fit));
    convergences.add(sampler.convergence());
    return member(candidate, sampler.models());
  }

  /** With inputs, what process noise does to a free run is part of the model's error. */
  private double processNoise(Candidate candidate) {
    return recording.inputs().length == 0 ? candidate.fit().processNoise() : NO_NOISE;
  }

  private static double[][] trajectory(ModelFit fit) {
    return fit.draft().frame.unscaledStates(fit.run().trajectory());
  }

  private Member member(Candidate candidate, List<Parameters> models) {
    Draft draft = candidate.fit().draft();
    return new Member(
        new Ensemble(
            draft.unscaledForm(),
            models,
            draft.limits.unscaled(draft.frame.variables()),
            draft.frame.saturation().unscaled(draft.frame.outputs())),
        StartRule.of(candidate.fit().run(), candidate.fit().recording()).unscaled(draft.frame));
  }

  /** The standard deviation of what held-out runs missed, beyond the sensors' noise. */
  private double[] modelErrors() {
    double[] errors = new double[units.length];
    for (int o = 0; o < errors.length && recording.inputs().length > 0; o++) {
      double excess = Math.max(0, heldOut.bandVariance(o) - sensorNoise[o]);
      errors[o] = units[o].deviation() * Math.sqrt(excess);
    }
    return errors;
  }

  double[] heldOutErrors() {
    double[] errors = new double[units.length];
    Arrays.setAll(
        errors, o -> units[o].deviation() * Math.sqrt(Residuals.meanSquare(heldOut.errors()[o])));
    return errors;
  }

  /** That of the candidate whose chains agree least; empty if none was sampled. */
  Optional<Convergence> convergence() {
    return convergences.stream()
        .reduce(
            (a, b) ->
                new Convergence(
                    Math.max(a.rHat(), b.rHat()), a.effectiveDraws() + b.effectiveDraws()));
  }
}
