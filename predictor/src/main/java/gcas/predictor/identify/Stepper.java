package gcas.predictor.identify;

import gcas.predictor.gp.PointBasis;
import java.util.Arrays;

/** A draft's next state, and its slopes, at single points. Not thread-safe. */
final class Stepper {
  /** The step of finite differences, in standard deviations. */
  private static final double NUDGE = 1e-7;

  private final Draft draft;
  private final PointBasis basis;
  private final double[] base;
  private final double[] nudged;

  Stepper(Draft draft) {
    this.draft = draft;
    basis = new PointBasis(draft.basis);
    base = new double[draft.frame.states()];
    nudged = new double[base.length];
  }

  /** A point with zero states, the inputs at a time, and 1. */
  static double[] point(int states, double[][] inputs, int t) {
    double[] point = new double[states + inputs.length + 1];
    for (int j = 0; j < inputs.length; j++) {
      point[states + j] = inputs[j][t];
    }
    point[point.length - 1] = 1;
    return point;
  }

  void next(double[] point, double[] into) {
    draft.next(point, basis.values(point), into);
    for (int s = 0; s < into.length; s++) {
      into[s] = draft.limits.clamp(s, into[s]);
    }
  }

  /** The slope of each next state, one a row, along each state; no row for a state at a limit. */
  double[][] slopes(double[] point) {
    double[][] slopes = new double[base.length][base.length];
    double[] moved = Arrays.copyOf(point, point.length);
    next(point, base);
    for (int k = 0; k < base.length; k++) {
      moved[k] += NUDGE;
      next(moved, nudged);
      moved[k] = point[k];
      for (int s = 0; s < base.length; s++) {
        slopes[s][k] = (nudged[s] - base[s]) / NUDGE;
      }
    }
    for (int s = 0; s < base.length; s++) {
      slopes[s] = draft.limits.isReached(s, base[s]) ? new double[0] : slopes[s];
    }
    return slopes;
  }
}
