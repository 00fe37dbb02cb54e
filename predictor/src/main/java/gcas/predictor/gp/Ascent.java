package gcas.predictor.gp;

import gcas.io.Log;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Finds the logarithms of hyperparameters that maximise a likelihood, by BFGS. Each evaluation
 * factors a large matrix, and Hipparchus's optimisers need several times as many.
 */
final class Ascent {
  private static final int MOST_STEPS = 50;
  private static final double LONGEST_STEP = 1.5;
  private static final double GAIN_WORTH_A_STEP = 0.02;

  /** A weak prior about the start, which keeps a parameter with no effect from running away. */
  private static final double PRIOR_VARIANCE = 25;

  /** A log-likelihood, whose gradient is worked out only if wanted. */
  record Height(double value, Supplier<double[]> gradient) {}

  private final Function<double[], Height> likelihood;
  private final double[] start;

  private Ascent(Function<double[], Height> likelihood, double[] start) {
    this.likelihood = likelihood;
    this.start = start;
  }

  static double[] maximise(Function<double[], Height> likelihood, double[] start) {
    return new Ascent(likelihood, start).climb();
  }

  private double[] climb() {
    double[] x = start;
    Height here = height(x);
    double[] gradient = here.gradient.get();
    double[][] inverseCurvature = Rows.diagonal(Rows.filled(x.length, 0.1));
    for (int step = 0, idle = 0; step < MOST_STEPS && idle < 2; step++) {
      double[] move = Rows.apply(inverseCurvature, gradient);
      double longest = Arrays.stream(move).map(Math::abs).max().orElse(0);
      Rows.scale(move, 0, Math.min(1, LONGEST_STEP / longest));
      Height there = height(plus(x, move));
      for (int halvings = 0; !(there.value > here.value); halvings++) {
        if (halvings == 8) {
          return x;
        }
        Rows.scale(move, 0, 0.3);
        there = height(plus(x, move));
      }
      double[] fall = gradient;
      gradient = there.gradient.get();
      Rows.addScaled(fall, 0, -1, gradient);
      learnCurvature(inverseCurvature, move, fall);
      idle = there.value - here.value < GAIN_WORTH_A_STEP ? idle + 1 : 0;
      x = plus(x, move);
      here = there;
      Log.debug("kernel fit, step {}: log-likelihood {}", step + 1, here.value);
    }
    return x;
  }

  private static void learnCurvature(double[][] inverse, double[] move, double[] fall) {
    double curvature = Rows.dot(move, fall);
    if (curvature > 0) {
      double[] predicted = Rows.apply(inverse, fall);
      double along = (1 + Rows.dot(fall, predicted) / curvature) / curvature;
      for (int i = 0; i < move.length; i++) {
        Rows.addScaled(inverse[i], 0, along * move[i] - predicted[i] / curvature, move);
        Rows.addScaled(inverse[i], 0, -move[i] / curvature, predicted);
      }
    }
  }

  private Height height(double[] x) {
    double[] offset = x.clone();
    Rows.addScaled(offset, 0, -1, start);
    try {
      Height height = likelihood.apply(x);
      return new Height(
          height.value - Rows.dot(offset, offset) / (2 * PRIOR_VARIANCE),
          () -> {
            double[] gradient = height.gradient.get();
            Rows.addScaled(gradient, 0, -1 / PRIOR_VARIANCE, offset);
            return gradient;
          });
    } catch (ArithmeticException tooIllConditioned) {
      return new Height(Double.NEGATIVE_INFINITY, () -> new double[x.length]);
    }
  }

  private static double[] plus(double[] x, double[] move) {
    double[] sum = x.clone();
    Rows.addScaled(sum, 0, 1, move);
    return sum;
  }
}
