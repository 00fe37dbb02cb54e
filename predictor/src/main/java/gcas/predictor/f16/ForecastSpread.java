package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.ALT;
import static gcas.predictor.f16.Variables.STATES;

import gcas.predictor.kalman.ChangeFilter;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * How uncertain the altitude is a second ahead, if nothing changes: the filter's uncertainty,
 * carried forward by its last step's slopes as though they held for the whole second.
 */
final class ForecastSpread {
  /** The slopes change slowly, and carrying them forward costs as much as a step of the filter. */
  private static final double REFRESH_SECONDS = 0.25;

  /** The later altitude's slope along each of the present variables. */
  private final double[] slopes;

  /** The sum of its squared slopes along each state at the steps between. */
  private final double[] exposure = new double[STATES];

  private double age = Double.POSITIVE_INFINITY;

  ForecastSpread(int variables) {
    slopes = new double[variables];
  }

  /** The variance after a row, which came so many seconds after the last. */
  double variance(ChangeFilter filter, double step, boolean changed) {
    age += step;
    if (step > 0 && (changed || age >= REFRESH_SECONDS)) {
      refresh(filter.jacobian(), step);
      age = changed ? REFRESH_SECONDS / 2 : 0;
    }
    double variance = filter.belief().variance(slopes);
    for (int j = 0; j < STATES; j++) {
      variance += exposure[j] * filter.modelError(j);
    }
    return Math.max(0, variance);
  }

  private void refresh(double[][] jacobian, double step) {
    Arrays.fill(slopes, 0);
    Arrays.fill(exposure, 0);
    slopes[ALT] = 1;
    double[] later = new double[jacobian.length];
    for (long k = Math.min(Math.max(1, Math.round(1 / step)), 10_000); k > 0; k--) {
      for (int j = 0; j < STATES; j++) {
        exposure[j] += slopes[j] * slopes[j];
      }
      System.arraycopy(slopes, 0, later, 0, later.length);
      Arrays.fill(slopes, 0, later.length, 0);
      Rows.addCombination(slopes, later, jacobian);
    }
  }
}
