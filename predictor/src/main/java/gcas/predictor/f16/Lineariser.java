package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.ALL;
import static gcas.predictor.f16.Variables.ALPHA;
import static gcas.predictor.f16.Variables.ALT;
import static gcas.predictor.f16.Variables.BETA;
import static gcas.predictor.f16.Variables.CG_SHIFT;
import static gcas.predictor.f16.Variables.FIRST_SLOPE;
import static gcas.predictor.f16.Variables.FIRST_SURFACE;
import static gcas.predictor.f16.Variables.FIRST_WIND;
import static gcas.predictor.f16.Variables.GRAVITY;
import static gcas.predictor.f16.Variables.INT_PS;
import static gcas.predictor.f16.Variables.MOVING;
import static gcas.predictor.f16.Variables.NZ_COMMAND;
import static gcas.predictor.f16.Variables.PE;
import static gcas.predictor.f16.Variables.PN;
import static gcas.predictor.f16.Variables.POW;
import static gcas.predictor.f16.Variables.SLOPES;
import static gcas.predictor.f16.Variables.STATES;
import static gcas.predictor.f16.Variables.VT;

import gcas.predictor.kalman.Gaussian;
import gcas.predictor.kalman.Linearisation;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds one step of the model and its slopes, by flying a nudged copy for each variable in lanes.
 * While the flight changes little the slopes are kept, and only the step itself is flown.
 */
final class Lineariser {
  /** Slopes come from coarse steps, and the prediction from steps half as long. */
  private static final double COARSE_STEPS_PER_SECOND = 60;

  /** The fine steps' error, as a share of how far they differ from the coarse ones. */
  private static final double FINE_ERROR_SHARE = 0.7;

  /** Both kinds of step can miss a surface reaching its stop, which shows as a changing rate. */
  private static final double KINK_SHARE = 0.03;

  private static final int FINE = 0;
  private static final int COARSE = 1;

  /** How far each variable may move before the slopes are found anew. */
  private static final double[] REACH = reach();

  /** A nudge, as a share of the reach. */
  private static final double NUDGE = 1e-4;

  private final F16Prior prior;
  private final int count;

  /** The variables that have rates: the states, and the deflections of any actuators. */
  private final int[] integrated;

  /** Those and the commands. A step leaves every other variable as it is. */
  private final int[] flown;

  private final ModelLanes lanes;
  private final int[] nudged = new int[ALL + 2];
  private final double[] startRates = new double[ALL];

  // Where the slopes were last found, along which variables, and how the two steps differed there.
  private final double[] anchor = new double[ALL];
  private final boolean[] sloped = new boolean[ALL];
  private final double[] differences = new double[ALL];
  private double anchorSeconds;

  Lineariser(F16Prior prior) {
    this.prior = prior;
    count = Variables.count(prior);
    int end = prior.actuators().isPresent() ? FIRST_WIND : FIRST_SURFACE;
    flown = IntStream.range(0, end).filter(v -> v < MOVING || v >= FIRST_SURFACE).toArray();
    integrated = Arrays.stream(flown).filter(v -> v < STATES || v >= FIRST_SURFACE).toArray();
    lanes = new ModelLanes(prior, count + 2);
  }

  private static double[] reach() {
    double[] reach = new double[ALL];
    Arrays.fill(reach, 0.02);
    reach[VT] = 5;
    reach[ALPHA] = 0.005;
    reach[BETA] = 0.005;
    reach[INT_PS] = 0.003;
    reach[ALT] = 200;
    reach[POW] = 1;
    reach[GRAVITY] = 1;
    reach[NZ_COMMAND] = 0.1;
    reach[CG_SHIFT] = 0.002;
    Arrays.fill(reach, FIRST_SURFACE, FIRST_WIND, 0.3);
    Arrays.fill(reach, FIRST_WIND, ALL, 1000);
    for (int s = 0; s < SLOPES.size(); s++) {
      reach[FIRST_SLOPE + s] = 0.1 * SLOPES.get(s).deviation();
    }
    return reach;
  }

  /** Fills in a step, but for the errors of the commands. It must always be the same object. */
  void linearise(Linearisation step, double seconds, Gaussian belief) {
    int steps = ModelLanes.steps(prior, seconds, COARSE_STEPS_PER_SECOND, step.point()[VT]);
    if (slopesStillHold(step.point(), seconds, belief)) {
      lanes.load(FINE, step.point(), seconds / steps);
      start(1);
      lanes.advance(1, steps);
      Arrays.setAll(step.error(), v -> 2 * differences[v]);
    } else {
      findSlopes(step, seconds, steps, belief);
      Arrays.setAll(step.error(), v -> FINE_ERROR_SHARE * differences[v]);
    }
    System.arraycopy(step.point(), 0, step.next(), 0, step.next().length);
    for (int v : flown) {
      step.next()[v] = lanes.value(v, FINE);
    }
    for (int v : integrated) {
      step.error()[v] +=
          KINK_SHARE * Math.abs(lanes.rate(v, FINE) - startRates[v]) * seconds / steps;
    }
  }

  private boolean slopesStillHold(double[] point, double seconds, Gaussian belief) {
    for (int k = 0; k < count; k++) {
      if (needsSlope(k, belief) != sloped[k]
          || (sloped[k] && !(Math.abs(point[k] - anchor[k]) < REACH[k]))
          // Wrong slopes would mislead a belief that is wide enough to reach beyond them.
          || (k >= STATES && k < MOVING && belief.variance(k) > 100 * REACH[k] * REACH[k])) {
        return false;
      }
    }
    return Math.abs(seconds - anchorSeconds) < 0.001 * seconds;
  }

  /** Nothing depends on the position over the ground, and what is certain needs no slope. */
  private static boolean needsSlope(int variable, Gaussian belief) {
    return variable != PN && variable != PE && (variable < MOVING || belief.variance(variable) > 0);
  }

  private void findSlopes(Linearisation step, double seconds, int steps, Gaussian belief) {
    System.arraycopy(step.point(), 0, anchor, 0, count);
    anchorSeconds = seconds;
    lanes.load(FINE, anchor, seconds / steps / 2);
    lanes.load(COARSE, anchor, seconds / steps);
    int used = COARSE + 1;
    for (int k = 0; k < count; k++) {
      sloped[k] = needsSlope(k, belief);
      if (sloped[k]) {
        nudged[used] = k;
        anchor[k] += NUDGE * REACH[k];
        lanes.load(used++, anchor, seconds / steps);
        anchor[k] = step.point()[k];
      }
    }
    start(used);
    lanes.advance(used, steps);
    for (int v = 0; v < step.jacobian().length; v++) {
      Arrays.fill(step.jacobian()[v], 0);
      step.jacobian()[v][v] = 1;
    }
    for (int v : flown) {
      double[] slopes = step.jacobian()[v];
      step.next()[v] = lanes.value(v, COARSE);
      for (int lane = COARSE + 1; lane < used; lane++) {
        int k = nudged[lane];
        slopes[k] = (lanes.value(v, lane) - step.next()[v]) / (NUDGE * REACH[k]);
      }
    }
    lanes.advance(1, steps);
    for (int v : integrated) {
      differences[v] = Math.abs(lanes.value(v, FINE) - step.next()[v]);
    }
  }

  private void start(int used) {
    lanes.start(used);
    for (int v : integrated) {
      startRates[v] = lanes.rate(v, FINE);
    }
  }
}
