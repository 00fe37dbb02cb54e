package gcas.predictor.kalman;

import java.util.Arrays;

/**
 * The recent errors of each measured variable, in standard deviations, and what follows from them:
 * whether something has changed, and how far the model can be trusted.
 */
final class Surprise {
  /** The cumulative sums (Page, 1954) count only what an error exceeds this by. */
  private static final double ALLOWANCE = 0.75;

  /** Puts the cumulative sums on the scale of a single error. */
  private static final double SUM_WEIGHT = 0.6;

  /** The least model error, as a share of the noise variance. */
  private static final double LEAST_MODEL_ERROR = 1e-6;

  private static final double ADAPTATION = 0.1;

  // What full distrust does: it divides scores, and raises the allowance and the least model error.
  private static final double DISTRUST_DIVISOR = 4;
  private static final double DISTRUST_ALLOWANCE = 1.5;
  private static final double DISTRUST_MODEL_ERROR = 0.01;
  private static final double WORSE = 10;
  private static final double DISTRUST_SECONDS = 30;

  /** The latest error of each variable, given the readings taken in before it. */
  final double[] errors;

  /** The variance that the model's own faults add to each variable in a step. */
  final double[] modelError;

  private final double[] bias;
  private final double[] sums;
  private final int[] runs;

  /** From 0 while the model has fitted the readings, to 1 once it is plain that it does not. */
  private double distrust;

  Surprise(int measured) {
    errors = new double[measured];
    modelError = new double[measured];
    bias = new double[measured];
    sums = new double[2 * measured];
    runs = new int[2 * measured];
  }

  void set(Surprise other) {
    distrust = other.distrust;
    System.arraycopy(other.errors, 0, errors, 0, errors.length);
    System.arraycopy(other.modelError, 0, modelError, 0, errors.length);
    System.arraycopy(other.bias, 0, bias, 0, errors.length);
    System.arraycopy(other.sums, 0, sums, 0, sums.length);
    System.arraycopy(other.runs, 0, runs, 0, runs.length);
  }

  /** Lets trust return with time. */
  void age(double seconds) {
    distrust *= Math.max(0, 1 - seconds / DISTRUST_SECONDS);
  }

  /** Whether nothing has yet shown the model to be wrong. */
  boolean trustsModel() {
    return distrust < 0.1;
  }

  /** Allows that a model which has proved wrong may be more so in a new manoeuvre. */
  void expectWorse() {
    for (int j = 0; distrust > 0.6 && j < modelError.length; j++) {
      modelError[j] *= WORSE;
    }
  }

  /** Trusts the model less, on a scale from 0 to 1. */
  void distrust(double amount) {
    distrust = Math.min(1, distrust + amount);
  }

  /** Forgets the errors so far, which a change has explained. */
  void settle() {
    Arrays.fill(bias, 0);
    Arrays.fill(sums, 0);
    Arrays.fill(runs, 0);
  }

  /**
   * Takes a variable's error. The model error grows while errors are large or one-sided, and
   * shrinks otherwise. It settles where errors are well under one deviation, unless sensor noise
   * accounts for them.
   *
   * @param z the error in deviations, given the readings taken in before it
   * @param ownZ the error in deviations, given only earlier rows
   * @param variance that of the first error, of which {@code noise} is the sensor's
   */
  void add(int variable, double z, double ownZ, double noise, double variance) {
    errors[variable] = z;
    accumulate(2 * variable, z);
    accumulate(2 * variable + 1, -z);
    // An error that other readings have put there is no reason to blame this variable's equation.
    double limit = Math.min(4, 6 * Math.abs(ownZ));
    double clipped = Math.max(-limit, Math.min(limit, z));
    bias[variable] += 0.1 * (clipped - bias[variable]);
    double usual = 0.4 + 1.2 * noise / variance;
    double excess = clipped * clipped + 4 * bias[variable] * bias[variable] - usual;
    if (Math.abs(clipped) + Math.abs(bias[variable]) < 0.1) {
      excess = -3;
    }
    double least = LEAST_MODEL_ERROR + DISTRUST_MODEL_ERROR * (distrust > 0.6 ? distrust : 0);
    modelError[variable] =
        Math.max(least * noise, modelError[variable] * (1 + ADAPTATION * excess));
    if (modelError[variable] > noise) {
      distrust(0.01);
    }
  }

  private void accumulate(int side, double z) {
    sums[side] = Math.max(0, sums[side] + z - ALLOWANCE - DISTRUST_ALLOWANCE * distrust);
    runs[side] = sums[side] > 0 ? runs[side] + 1 : 0;
  }

  /** The larger of a variable's latest error and its weighted cumulative sums. */
  double score(int variable) {
    double sum = Math.max(sums[2 * variable], sums[2 * variable + 1]);
    return Math.max(Math.abs(errors[variable]), SUM_WEIGHT * sum)
        / (1 + (DISTRUST_DIVISOR - 1) * distrust);
  }

  double score() {
    double score = 0;
    for (int j = 0; j < errors.length; j++) {
      score = Math.max(score, score(j));
    }
    return score;
  }

  /** For how many rows the largest cumulative sum has been growing. */
  int run() {
    int largest = 0;
    for (int side = 1; side < sums.length; side++) {
      largest = sums[side] > sums[largest] ? side : largest;
    }
    return runs[largest];
  }
}
