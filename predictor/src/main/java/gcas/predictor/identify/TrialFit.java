package gcas.predictor.identify;

import gcas.io.Log;
import gcas.predictor.gp.Features;
import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.gp.Noise.Known;
import gcas.predictor.gp.Posterior;
import gcas.predictor.gp.Statistics;
import gcas.predictor.kalman.ExtendedFilter;
import gcas.predictor.kalman.ExtendedSmoother;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a recording into a well-posed {@link Problem} and a good model to start from. It grows a
 * linear model into a nonlinear one, in rounds that choose the box, basis and scales by their
 * evidence, and then fit the weights and the noise levels.
 */
final class TrialFit {
  static final int ROUNDS = 4;

  /** A chosen basis is limited to about this many weights over all the states. */
  private static final int WEIGHTS = 600;

  private static final int SEARCHES_PER_ROUND = 2;
  private static final int STEPS_PER_FIT = 12;
  private static final double FIRST_NOISE_SHARE = 0.1;

  /** Lowering the noise no faster than this keeps the descent out of poor local minima. */
  private static final double LARGEST_NOISE_STEP = 4;

  /**
   * Process noise must account for this share of the prediction error's variance. With less, the
   * sampler would need many thousands of sweeps to mix.
   */
  private static final double LEAST_PROCESS_SHARE = 0.1;

  /** The prior variance of a linear weight, as a share of its state's, when orders are compared. */
  private static final double LINEAR_SHARE = 1e3;

  private final int budget;
  private Outline outline;
  private BasisChoice choice;
  private PredictionErrorFit descent;

  /** Fits a linear model, starting from a regression on a guess at the trajectory. */
  private TrialFit(Outline outline, double[][] trajectory) {
    budget = WEIGHTS / trajectory.length;
    this.outline = outline;
    choice = BasisChoice.linear(outline.ranges().length);
    Recording recording = outline.recording();
    Problem problem = outline.problem(choice, choice.basis(outline.ranges(), budget));
    ModelForm form = problem.form();
    double[][] terms =
        Rows.stack(Rows.stack(trajectory, recording.inputs()), Rows.filled(recording.length(), 1));
    double[][] outputWeights = new double[form.outputs()][terms.length];
    for (int o = 0; o < form.outputs(); o++) {
      if (form.learnedOutputTerms()[o].length == terms.length) {
        outputWeights[o] = Rows.leastSquares(terms, recording.withGapsFilled().outputs()[o])[0];
      }
    }
    double[][] weights =
        regress(problem, Transitions.of(form.knownDynamics(), trajectory, recording.inputs()));
    descent =
        new PredictionErrorFit(
            problem,
            new Parameters(
                weights,
                outline.processNoise(),
                outputWeights,
                outline.outputNoise(FIRST_NOISE_SHARE)));
    fit(false);
  }

  /** Runs every round, for a model with so many states. */
  static TrialFit run(Recording recording, Settings settings, int states, Runnable afterRound) {
    TrialFit pilot = linear(recording, settings, states);
    pilot.choice = BasisChoice.initial(pilot.outline.ranges().length, pilot.budget);
    boolean settled = false;
    for (int round = 0; round < ROUNDS; round++) {
      settled = settled || (pilot.round() && round > 0);
      Log.debug(
          "{} states, round {}: {} basis functions, log-likelihood {}",
          states,
          round + 1,
          pilot.problem().form().basis().size(),
          pilot.descent.filter().logLikelihood());
      afterRound.run();
    }
    return pilot;
  }

  private static TrialFit linear(Recording recording, Settings settings, int states) {
    int variables = states + recording.inputs().length;
    HilbertBasis none = HilbertBasis.centred(Rows.filled(variables, 1), new int[variables]);
    ModelForm template =
        ModelForm.seenThroughStates(
            states, recording.outputs().length, none, settings.knownDynamics());
    double[][] trajectory = FirstGuess.trajectory(recording, settings, template);
    Outline outline = Outline.of(recording, settings, template, trajectory, FIRST_NOISE_SHARE);
    return new TrialFit(outline, trajectory);
  }

  /** The linear model whose free run comes closest to the recording. */
  static LearnedModel linearModel(Recording recording, int states) {
    TrialFit pilot = linear(recording, Settings.of(states, Settings.Method.ML), states);
    pilot.fit(true);
    pilot.fit(true);
    return new LearnedModel(
        new Ensemble(pilot.problem().form(), List.of(pilot.parameters())),
        StartRule.of(pilot.trajectory(), recording));
  }

  Problem problem() {
    return descent.problem();
  }

  Parameters parameters() {
    return descent.parameters();
  }

  /** The smoothed states under the present model. */
  double[][] trajectory() {
    return ExtendedSmoother.run(descent.filter()).means();
  }

  /** Laplace's approximation to the log density of the outputs, given the form and the noises. */
  double logEvidence() {
    ModelForm form = problem().form();
    double evidence =
        logEvidence(descent.sensitivities().regression(form), problem(), parameters());
    evidence -= updates().mapToDouble(update -> Math.log(update.variance()) / 2).sum();
    // The flat prior that suits fitting would charge too much for each state's linear weights.
    int linearWeights = form.states() * (form.features().size() - form.basis().size());
    return evidence
        + linearWeights
            / 2.0
            * Math.log(Features.LINEAR_VARIANCE * outline.noiseShare() / LINEAR_SHARE);
  }

  private static double logEvidence(Statistics regression, Problem problem, Parameters noise) {
    return new Posterior(regression, PredictionErrorFit.variances(problem, noise), new Known(1))
        .logEvidence();
  }

  /**
   * Chooses the basis afresh, carries the model over to it, and fits that.
   *
   * @return whether nothing is left to do
   */
  private boolean round() {
    Sensitivities sensitivities = descent.sensitivities();
    outline =
        Outline.of(
            outline.recording(),
            outline.settings(),
            outline.template(),
            trajectory(),
            outline.noiseShare());
    Parameters before = parameters().withNoise(outline.processNoise(), parameters().outputNoise());
    Map<HilbertBasis, Statistics> regressions = new HashMap<>();
    BasisChoice previous = choice;
    for (int search = 0; search < SEARCHES_PER_ROUND; search++) {
      BasisChoice anchor = choice;
      // A large basis is slow to try, and could hardly grow, so it is kept while its kernel varies.
      boolean large = basis(anchor).size() > 0.6 * budget;
      choice =
          anchor.improved(
              candidate -> {
                Problem problem =
                    outline.problem(
                        candidate, basis(large ? candidate.withLengthsOf(anchor) : candidate));
                Statistics regression =
                    regressions.computeIfAbsent(
                        problem.form().basis(), basis -> sensitivities.regression(problem.form()));
                return logEvidence(regression, problem, before);
              });
      if (!large || choice.equals(anchor)) {
        break;
      }
    }
    Problem chosen = outline.problem(choice, basis(choice));
    descent =
        new PredictionErrorFit(
            chosen, before.withWeights(regress(chosen, sensitivities.transitions())));
    return fit(false) && choice.equals(previous);
  }

  private HilbertBasis basis(BasisChoice candidate) {
    int[] counts = outline.settings().basisCounts();
    Spread[] ranges = outline.ranges();
    return counts == null ? candidate.basis(ranges, budget) : candidate.basis(ranges, counts);
  }

  private static double[][] regress(Problem problem, Transitions transitions) {
    Statistics statistics = transitions.statistics(problem.form().features());
    return new Posterior(statistics, problem.featureVariances(), problem.priors().processNoise())
        .meanWeights();
  }

  /**
   * Alternates steps on the weights with steps on the noise levels.
   *
   * @param noiseless whether to drive the process noise out, whatever the data say
   * @return whether the fit came to rest
   */
  private boolean fit(boolean noiseless) {
    for (int step = 0; step < STEPS_PER_FIT; step++) {
      double before = descent.filter().logLikelihood();
      descent.step();
      ExtendedSmoother smoother = ExtendedSmoother.run(descent.filter());
      outline =
          outline.withNoiseShare(
              outline.noiseShare() * limited(noiseless ? 0 : processNoiseFactor(smoother)));
      double[] outputNoise = outline.outputNoise(Outline.LEAST_NOISE);
      for (int o = 0;
          o < outputNoise.length && outline.settings().outputDeviations() == null;
          o++) {
        outputNoise[o] =
            Math.max(
                outputNoise[o],
                parameters().outputNoise()[o] * limited(smoother.outputNoise().ratio(o)));
      }
      descent =
          descent.with(
              outline.problem(choice, problem().form().basis()),
              parameters().withNoise(outline.processNoise(), outputNoise));
      if (!noiseless && Math.abs(descent.filter().logLikelihood() - before) < 1) {
        return true;
      }
    }
    return false;
  }

  private double processNoiseFactor(ExtendedSmoother smoother) {
    double[] variances = outline.variances(1);
    ToDoubleFunction<double[][]> total =
        rows ->
            IntStream.range(0, rows.length)
                .mapToDouble(s -> variances[s] * Arrays.stream(rows[s]).sum())
                .sum();
    double ratio =
        total.applyAsDouble(smoother.processNoise().seen())
            / total.applyAsDouble(smoother.processNoise().expected());
    double share =
        Spread.median(
            updates()
                .mapToDouble(
                    update -> 1 - parameters().outputNoise()[update.output()] / update.variance())
                .toArray());
    // The ratio alone approaches a small noise too slowly.
    return Math.max(ratio < 1 ? ratio * ratio : ratio, LEAST_PROCESS_SHARE / share);
  }

  private static double limited(double factor) {
    return Math.max(1 / LARGEST_NOISE_STEP, Math.min(LARGEST_NOISE_STEP, factor));
  }

  private Stream<ExtendedFilter.Update> updates() {
    return descent.filter().steps().stream().flatMap(step -> step.updates().stream());
  }
}
