package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The errors of free runs on rows that their models were not fitted to. A recording is cut into
 * blocks, and each fold hides the outputs of some. A run starts as one on a new log would, from a
 * single row, at several distances ahead of the block, so that both a poor start and a slow drift
 * count against it.
 *
 * @param errors scaled, by output, for each distance and time in turn; NaN where there is none
 * @param distances how many there are
 */
record HeldOut(double[][] errors, int distances) {
  private static final int BLOCKS = 8;

  /** Up to this length a fold hides one block. A longer recording can spare two at a time. */
  private static final int SHORT = 1200;

  /** How far ahead of a block runs start, in blocks. */
  private static final double[] LEADS = {0.25, 1, 4};

  /** For each fold the recording without the outputs that it hides, and last the whole. */
  static List<Recording> trainingSets(Recording recording) {
    int folds = recording.length() <= SHORT ? BLOCKS : BLOCKS / 2;
    return IntStream.rangeClosed(0, folds)
        .mapToObj(fold -> fold == folds ? recording : without(fold, folds, recording))
        .toList();
  }

  private static Recording without(int fold, int folds, Recording recording) {
    double[][] outputs = Rows.copy(recording.outputs());
    for (int block = fold; block < BLOCKS; block += folds) {
      for (double[] output : outputs) {
        Arrays.fill(output, edge(block, recording), edge(block + 1, recording), Double.NaN);
      }
    }
    return new Recording(recording.inputs(), outputs);
  }

  private static int edge(double blocks, Recording recording) {
    return (int) (blocks * recording.length() / BLOCKS);
  }

  /** Scores the fit of each fold, in order, on the whole scaled recording. */
  static HeldOut of(List<ModelFit> folds, Recording recording) {
    int length = recording.length();
    double[][] errors = new double[recording.outputs().length][];
    Arrays.setAll(errors, o -> Rows.filled(LEADS.length * length, Double.NaN));
    for (int fold = 0; fold < folds.size(); fold++) {
      ModelFit fit = folds.get(fold);
      StartRule rule = StartRule.of(fit.run(), fit.recording());
      for (int block = fold; block < BLOCKS; block += folds.size()) {
        int first = edge(Math.max(block, LEADS[0]), recording);
        for (int lead = 0; lead < LEADS.length; lead++) {
          int start = Math.max(0, edge(block - LEADS[lead], recording));
          Recording part = recording.part(start, edge(block + 1, recording));
          double[][] ofPart = errors(fit.draft(), fit, rule.firstState(part), part);
          for (int o = 0; o < errors.length; o++) {
            int count = part.length() - (first - start);
            System.arraycopy(ofPart[o], first - start, errors[o], lead * length + first, count);
          }
        }
      }
    }
    return new HeldOut(errors, LEADS.length);
  }

  /**
   * The errors of a free run, which are infinite where it broke down. Without inputs a free run
   * shows only the noise, so predictions of one step are scored, under the noises of a fit.
   */
  static double[][] errors(Draft draft, ModelFit fit, double[] firstState, Recording part) {
    Gains gains =
        part.inputs().length == 0
            ? Gains.of(draft.startingAt(firstState), part, fit.processNoise(), fit.noise())
            : Gains.none(part);
    double[][] errors = DraftRun.of(draft.startingAt(firstState), part, gains).errors();
    for (int o = 0; o < errors.length; o++) {
      for (int t = 0; t < part.length(); t++) {
        double measured = part.outputs()[o][t];
        double expected = draft.frame.saturation().clamp(o, measured - errors[o][t]);
        errors[o][t] = measured - (Double.isNaN(expected) ? Double.POSITIVE_INFINITY : expected);
      }
    }
    return errors;
  }

  /** The errors of the median of several models. */
  static HeldOut ofMedian(List<HeldOut> all) {
    double[][] errors = Rows.copy(all.get(0).errors);
    for (int o = 0; o < errors.length; o++) {
      for (int i = 0; i < errors[o].length; i++) {
        double[] each = new double[all.size()];
        for (int k = 0; k < each.length; k++) {
          each[k] = all.get(k).errors[o][i];
        }
        errors[o][i] = Double.isNaN(each[0]) ? Double.NaN : Spread.median(each);
      }
    }
    return new HeldOut(errors, all.get(0).distances);
  }

  /** The summed distance between two models' runs. */
  double distanceTo(HeldOut other) {
    double sum = 0;
    for (int o = 0; o < errors.length; o++) {
      for (int i = 0; i < errors[o].length; i++) {
        sum += Double.isNaN(errors[o][i]) ? 0 : Math.abs(errors[o][i] - other.errors[o][i]);
      }
    }
    return sum;
  }

  /** The geometric mean of the outputs' root-mean-square errors. */
  double score() {
    return Math.sqrt(
        ModelFit.geometricMean(
            Arrays.stream(errors)
                .mapToDouble(e -> ModelFit.LEAST_NOISE + Residuals.meanSquare(e))
                .toArray()));
  }

  /**
   * The variance of the Gaussian whose central 95% holds as much of an output's errors. Few
   * independent errors understate their spread, and Student's t widens it by about 1 + 2.5/n.
   */
  double bandVariance(int output) {
    double[] sizes =
        Arrays.stream(errors[output])
            .filter(e -> !Double.isNaN(e))
            .map(Math::abs)
            .sorted()
            .toArray();
    if (sizes.length == 0) {
      return 1;
    }
    double deviation = sizes[(int) (0.95 * sizes.length)] / LearnedModel.BAND_DEVIATIONS;
    double independent = sizes.length / (distances * Residuals.correlationTime(errors[output]));
    return deviation * deviation * (1 + 2.5 / independent);
  }
}
