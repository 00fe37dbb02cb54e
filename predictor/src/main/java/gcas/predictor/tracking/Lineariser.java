package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.ALT;
import static gcas.predictor.tracking.Variables.COUNT;
import static gcas.predictor.tracking.Variables.GRAVITY;
import static gcas.predictor.tracking.Variables.PE;
import static gcas.predictor.tracking.Variables.PN;
import static gcas.predictor.tracking.Variables.STATES;
import static gcas.predictor.tracking.Variables.SURFACES;
import static gcas.predictor.tracking.Variables.THETA;
import static gcas.predictor.tracking.Variables.VT;
import static gcas.predictor.tracking.Variables.WIND;

import gcas.model.Aircraft;
import gcas.predictor.kalman.Gaussian;
import gcas.predictor.kalman.Jacobian;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes one step of the model, and finds its slopes by flying a nudged copy for each variable in
 * lanes. While the flight changes little the slopes are kept, and only the step itself is flown.
 */
final class Lineariser {
  /** How far each variable may move before the slopes are found anew. */
  private static final double[] REACH = new double[COUNT];

  /** How uncertain each variable may well be. */
  private static final double[] DOUBT = new double[COUNT];

  /** An effect under this share of a good sensor's noise is left out of the slopes. */
  private static final double SLIGHT = 0.002;

  /** A nudge, as a share of the reach. */
  private static final double NUDGE = 5e-6;

  static {
    Arrays.fill(REACH, 0.2);
    REACH[VT] = 40;
    REACH[Variables.ALPHA] = 0.04;
    REACH[Variables.BETA] = 0.04;
    REACH[Variables.P] = 1;
    REACH[ALT] = 2000;
    REACH[Variables.POW] = 20;
    REACH[Variables.INT_NZ] = 2;
    for (Drive drive : Drive.ALL) {
      REACH[drive.variable()] = 20 * drive.leap;
    }
    REACH[GRAVITY] = 10;
    Arrays.fill(REACH, SURFACES, SURFACES + 3, 5);
    REACH[Variables.CG_SHIFT] = 0.01;
    Arrays.setAll(
        DOUBT,
        v ->
            v < STATES
                ? 2 * Variables.resolution(v)
                : v < GRAVITY ? Drive.ALL[v - STATES].leap / 10 : 10);
  }

  final Jacobian jacobian = new Jacobian(COUNT);

  /** The rate of each state at the start of the last step, and at its end. */
  final double[] startRates = new double[STATES];

  final double[] endRates = new double[STATES];

  /** Whether a surface stood at its stop at either end of the last step. */
  boolean kinked;

  private final ModelLanes lanes;
  private final int[] flown;
  private final int[] nudged = new int[COUNT + 1];
  private final double[] row = new double[COUNT];

  // Where the slopes were last found, and along which variables.
  private final double[] anchor = new double[COUNT];
  private final boolean[] sloped = new boolean[COUNT];
  private @Nullable Knowledge anchorKnown;
  private double anchorSeconds;
  private int anchorStops;

  Lineariser(NominalF16 f16) {
    int end = f16.actuators().isPresent() ? SURFACES + 3 : GRAVITY;
    flown = IntStream.range(0, end).filter(v -> v < GRAVITY || v >= SURFACES).toArray();
    lanes = new ModelLanes(f16, COUNT + 1);
  }

  /** Moves a belief on, without noise. */
  void step(Gaussian belief, Knowledge known, double seconds) {
    double[] point = belief.mean();
    boolean kept = slopesStillHold(point, belief, known, seconds);
    if (!kept || fly(point, known, seconds, 1) != anchorStops) {
      findSlopes(point, belief, known, seconds);
    }
    for (int v : flown) {
      double carried = v >= PN && v <= ALT ? point[WIND + v - PN] * seconds : 0;
      belief.move(v, lanes.values(v)[0] + carried);
    }
    belief.propagate(jacobian);
  }

  /** The slope of a rate along gravity, at the end of the last step. */
  double perGravity(int state) {
    return lanes.perGravity(state);
  }

  /**
   * The acceleration across the flight path that the last step ended with, less that of the sound
   * F-16 under the true gravity, in ft/s².
   */
  double liftError(Knowledge known) {
    double flown = endRates[Variables.ALPHA];
    double[] sound = new double[COUNT];
    for (int v : this.flown) {
      sound[v] = v < STATES || v >= SURFACES ? lanes.values(v)[0] : 0;
    }
    sound[GRAVITY] = Aircraft.STANDARD_GRAVITY;
    lanes.load(0, sound, known.hasInnerLoop() ? known : Knowledge.of(Drive.FORCES, Set.of()), 0);
    lanes.start(1);
    return (flown - lanes.rate(Variables.ALPHA)) * sound[VT];
  }

  private boolean slopesStillHold(double[] point, Gaussian belief, Knowledge known, double step) {
    for (int v = 0; v < COUNT; v++) {
      if (needsSlope(v, belief) != sloped[v]
          || (sloped[v] && !(Math.abs(point[v] - anchor[v]) < REACH[v]))) {
        return false;
      }
    }
    return anchorKnown != null
        && Math.abs(point[THETA] - anchor[THETA]) < REACH[THETA] * Math.abs(Math.cos(point[THETA]))
        && known.slopes() == anchorKnown.slopes()
        && Math.abs(step - anchorSeconds) < 0.01 * step;
  }

  /** Nothing depends on the position over the ground, and what is certain needs no slope. */
  private static boolean needsSlope(int v, Gaussian belief) {
    return v != PN && v != PE && (v < WIND || v >= SURFACES) && belief.variance(v) > 0;
  }

  /** Flies the point and its first nudged copies, and returns the stops at the start and end. */
  private int fly(double[] point, Knowledge known, double seconds, int used) {
    int steps = lanes.steps(known, seconds, point[VT]);
    lanes.load(0, point, known, seconds / steps);
    for (int lane = 1; lane < used; lane++) {
      double value = point[nudged[lane]];
      point[nudged[lane]] += NUDGE * REACH[nudged[lane]];
      lanes.load(lane, point, known, seconds / steps);
      point[nudged[lane]] = value;
    }
    lanes.start(used);
    int stops = lanes.stops();
    for (int v = 0; v < STATES; v++) {
      startRates[v] = lanes.rate(v);
    }
    lanes.advance(used, steps);
    for (int v = 0; v < STATES; v++) {
      endRates[v] = lanes.rate(v);
    }
    kinked = (stops | lanes.stops()) != 0;
    return 8 * stops + lanes.stops();
  }

  private void findSlopes(double[] point, Gaussian belief, Knowledge known, double seconds) {
    System.arraycopy(point, 0, anchor, 0, COUNT);
    anchorKnown = known;
    anchorSeconds = seconds;
    int used = 1;
    for (int v = 0; v < COUNT; v++) {
      sloped[v] = needsSlope(v, belief);
      if (sloped[v]) {
        nudged[used++] = v;
      }
    }
    anchorStops = fly(point, known, seconds, used);
    for (int v : flown) {
      double[] next = lanes.values(v);
      Arrays.fill(row, 0);
      row[v] = 1;
      for (int lane = 1; lane < used; lane++) {
        int along = nudged[lane];
        double slope = (next[lane] - next[0]) / (NUDGE * REACH[along]);
        // Most slopes are too slight to carry any doubt, and the filter's time goes with their
        // number.
        row[along] =
            v < STATES
                    && along != v
                    && Math.abs(slope) * DOUBT[along] < SLIGHT * Variables.resolution(v)
                ? 0
                : slope;
      }
      if (v >= PN && v <= ALT) {
        row[WIND + v - PN] = seconds;
      }
      jacobian.set(v, row);
    }
  }
}
