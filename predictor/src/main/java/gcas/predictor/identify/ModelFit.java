package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * A draft fitted to a scaled recording.
 *
 * @param noiseRatio the variance of the process noise that the fit assumed, in multiples of the
 *     sensors'. With much, it is a fit of one-step predictions, which has few local minima. With
 *     none, it is a fit of the free run.
 * @param weightVariances the prior variance of each state's weights of the basis, in their order
 */
record ModelFit(Recording recording, DraftRun run, double noiseRatio, double[] weightVariances) {
  /** Noise variances stay above this share of the signal's, so that exact data can be used. */
  static final double LEAST_NOISE = 1e-10;

  private static final int ROUNDS = 3;
  private static final int STEPS_PER_ROUND = 8;

  /** The noise is estimated afresh, and the fit carried on, while its variance falls this much. */
  private static final double STILL_FALLING = 0.95;

  /** A linear draft, not yet fitted. Its basis is a constant, which only known dynamics lack. */
  static ModelFit of(Draft draft, Recording recording, double noiseRatio) {
    double[] alike = Rows.filled(recording.outputs().length, 0.01);
    Gains gains = Gains.of(draft, recording, noiseRatio * alike[0], alike);
    return new ModelFit(
        recording,
        DraftRun.of(draft, recording, gains),
        noiseRatio,
        Rows.filled(draft.frame.states(), draft.frame.known() == null ? LEAST_NOISE : 1));
  }

  Draft draft() {
    return run.draft();
  }

  /** The variance of each output's errors, as if they were all sensor noise. */
  double[] noise() {
    double[] noise = new double[recording.outputs().length];
    Arrays.setAll(noise, o -> Math.max(LEAST_NOISE, Residuals.meanSquare(run.evenErrors(o))));
    return noise;
  }

  /** The multiplications in one pass that finds the errors' slopes, roughly. */
  double workPerPass() {
    return recording.length()
        * ModelSearch.workPerRow(
            draft().frame.states(), recording.outputs().length, draft().numbers.length);
  }

  double processNoise() {
    return noiseRatio * geometricMean(noise());
  }

  static double geometricMean(double[] values) {
    return Math.exp(Arrays.stream(values).map(Math::log).average().orElseThrow());
  }

  /** The same draft, run with the gains that suit it under this noise. */
  ModelFit assuming(double ratio) {
    double[] noise = noise();
    Gains gains = Gains.of(draft(), recording, ratio * geometricMean(noise), noise);
    return new ModelFit(recording, DraftRun.of(draft(), recording, gains), ratio, weightVariances);
  }

  /** The same draft on another recording, whose first state is given. */
  ModelFit on(Recording other, double[] firstState) {
    Draft moved = draft().startingAt(firstState);
    Gains gains = Gains.of(moved, other, processNoise(), noise());
    return new ModelFit(other, DraftRun.of(moved, other, gains), noiseRatio, weightVariances);
  }

  /**
   * The cost near this fit. A wrong model's errors are correlated, and counting each as news would
   * let the basis fit them all, so they count only for as many independent ones as they are worth.
   * The numbers that are not weights are held loosely where they are, which settles the coordinates
   * of hidden states.
   */
  Cost cost() {
    double[] noise = noise();
    double[][] weights = new double[noise.length][recording.length()];
    for (int o = 0; o < noise.length; o++) {
      int output = o;
      double variance = noise[o] * Residuals.correlationTime(run.evenErrors(o));
      Arrays.setAll(weights[o], t -> 1 / (variance * run.gains().inflation()[t][output]));
    }
    Draft draft = draft();
    return new Cost(
        recording,
        run.gains(),
        weights,
        draft.on(draft.basis, draft.limits).numbers,
        priorVariances(draft, weightVariances));
  }

  static double[] priorVariances(Draft draft, double[] weightVariances) {
    double[] variances = Rows.filled(draft.numbers.length, 1);
    System.arraycopy(weightVariances, 0, variances, draft.firstWeight(0), weightVariances.length);
    return variances;
  }

  /** Fits the draft to the recording. */
  ModelFit improved() {
    ModelFit fit = this;
    for (int round = 0; round < ROUNDS; round++) {
      double before = geometricMean(fit.noise());
      DraftRun better = fit.cost().minimise(fit.draft(), STEPS_PER_ROUND);
      fit = new ModelFit(recording, better, noiseRatio, weightVariances);
      if (!(geometricMean(fit.noise()) < STILL_FALLING * before)) {
        break;
      }
      fit = fit.assuming(noiseRatio);
    }
    return fit;
  }
}
