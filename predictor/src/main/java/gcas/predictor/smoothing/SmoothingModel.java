package gcas.predictor.smoothing;

import gcas.autopilot.Signal;
import gcas.autopilot.ode.RungeKutta;
import gcas.model.Aircraft;
import gcas.model.StateVariable;
import gcas.model.Surface;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.PlantLanes;
import gcas.model.lanes.StateLanes;
import gcas.predictor.kalman.GaussianModel;
import gcas.predictor.matrix.Rows;
import gcas.predictor.tracking.FreeFall;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An aircraft in moving air, between the rows of a log. Its variables are the 13 states, the four
 * controls, the wind, and how far each surface moves before the next row; no autopilot is assumed.
 *
 * <p>The aircraft is our F-16, or else any rigid body. That has an ideal control for each force and
 * moment, in the places of the F-16's power and controls, and of about their size.
 */
final class SmoothingModel implements GaussianModel {
  /** The variables that sensors read directly, in their order. */
  static final List<Signal> ESTIMATED =
      Stream.concat(
              Signal.STATES.stream().limit(StateVariable.COUNT),
              Stream.of(
                  Signal.THROTTLE,
                  Signal.ELEVATOR,
                  Signal.AILERON,
                  Signal.RUDDER,
                  Signal.WIND_N,
                  Signal.WIND_E,
                  Signal.WIND_UP))
          .toList();

  /** The outputs, in their order. */
  static final List<Signal> SENSED =
      Stream.concat(ESTIMATED.stream(), Stream.of(Signal.NZ)).toList();

  static final int THROTTLE = StateVariable.COUNT;
  static final int POW = Signal.POW.ordinal();
  static final int WIND = ESTIMATED.indexOf(Signal.WIND_N);
  static final int FIRST_MOVE = ESTIMATED.size();

  /** A rigid body's side force, for which the F-16 has no control. */
  static final int SIDE_FORCE = FIRST_MOVE + Surface.values().length;

  static final int VARIABLES = SIDE_FORCE + 1;

  // What a unit of each of a rigid body's controls gives, in ft/s² and in rad/s².
  static final double LIFT = 100;
  private static final double PUSH = 1;
  private static final double[] TURN = {0.1, 0.3, 0.05};
  private static final Signal[] TURNED = {Signal.Q, Signal.P, Signal.R};

  private static final double LONGEST_STEP_S = 0.035;

  /**
   * A stretch of a log, and what is assumed of it. The noises are changed in place as they are
   * learned.
   *
   * @param isF16 false for any rigid body
   * @param steps the seconds from each row to the next
   * @param processNoise the variance of each variable's noise after each row, by variable
   */
  record Stretch(
      boolean isF16,
      double[] steps,
      double[][] measurements,
      double[] outputNoise,
      double[][] processNoise,
      double[] initialMean,
      double[] initialDeviation) {}

  private final Stretch stretch;
  private final int lanes;
  private final PlantLanes plant;
  private final ControlLanes controls;
  private final RungeKutta integrator;
  private final double[][] rates;
  private final FreeFall fall;
  private final double[] gravity;
  private double[][] start = {};
  private double step;

  SmoothingModel(Aircraft aircraft, Stretch stretch, int lanes) {
    this.stretch = stretch;
    this.lanes = lanes;
    plant = new PlantLanes(aircraft, lanes);
    IntStream.range(0, lanes).forEach(lane -> plant.load(lane, aircraft));
    controls = new ControlLanes(lanes);
    fall = new FreeFall(lanes);
    gravity = Rows.filled(lanes, aircraft.gravity());
    rates = new double[StateVariable.COUNT][lanes];
    integrator =
        new RungeKutta(
            (n, seconds, x, dx) -> findRates(step > 0 ? seconds[0] / step : 0, x, dx),
            StateVariable.COUNT,
            lanes);
  }

  /** The rates when the surfaces have made this share of their move. */
  private void findRates(double share, double[][] x, double[][] dx) {
    System.arraycopy(start[THROTTLE], 0, controls.throttle, 0, lanes);
    for (Surface surface : Surface.values()) {
      double[] deflection = controls.of(surface);
      System.arraycopy(start[THROTTLE + 1 + surface.ordinal()], 0, deflection, 0, lanes);
      Rows.addScaled(deflection, 0, share, start[FIRST_MOVE + surface.ordinal()]);
    }
    if (stretch.isF16) {
      plant.rates(lanes, new StateLanes(x), controls, new StateLanes(dx));
    } else {
      moveRigidBody(x, dx);
    }
    for (int axis = 0; axis < 3; axis++) {
      Rows.addScaled(dx[Signal.PN.ordinal() + axis], 0, 1, start[WIND + axis]);
    }
  }

  private void moveRigidBody(double[][] x, double[][] dx) {
    StateLanes rate = new StateLanes(dx);
    plant.move(lanes, new StateLanes(x), rate);
    fall.rates(lanes, x, plant.kinematics, gravity, dx);
    for (int i = 0; i < lanes; i++) {
      double perVt = 1 / Math.max(x[Signal.VT.ordinal()][i], FreeFall.SLOWEST_FT_S);
      rate.vt[i] += PUSH * x[POW][i];
      rate.alpha[i] -= LIFT * controls.throttle[i] * perVt;
      rate.beta[i] += PUSH * start[SIDE_FORCE][i] * perVt;
      rate.pow[i] = 0;
    }
    for (Surface surface : Surface.values()) {
      int s = surface.ordinal();
      LaneMath.scale(lanes, TURN[s], controls.of(surface), dx[TURNED[s].ordinal()]);
    }
  }

  @Override
  public void predict(int t, double[][] x, double[][] into) {
    start = x;
    step = stretch.steps[t];
    int parts = (int) Math.ceil(step / LONGEST_STEP_S);
    copy(x, integrator.state(), StateVariable.COUNT);
    Arrays.fill(integrator.seconds, 0);
    Arrays.fill(integrator.step, step / parts);
    integrator.evaluate(lanes);
    for (int part = 0; part < parts; part++) {
      integrator.advance(lanes);
    }
    copy(x, into, VARIABLES);
    copy(integrator.state(), into, StateVariable.COUNT);
    for (int move = FIRST_MOVE; move < SIDE_FORCE; move++) {
      Rows.addScaled(into[THROTTLE + 1 + move - FIRST_MOVE], 0, 1, x[move]);
      Arrays.fill(into[move], 0);
    }
  }

  @Override
  public void observe(int t, double[][] x, double[][] into) {
    copy(x, into, FIRST_MOVE);
    if (!Double.isNaN(stretch.measurements[FIRST_MOVE][t])) {
      start = x;
      findRates(0, x, rates);
    }
    System.arraycopy(plant.nz, 0, into[FIRST_MOVE], 0, lanes);
  }

  private void copy(double[][] from, double[][] to, int rows) {
    for (int row = 0; row < rows; row++) {
      System.arraycopy(from[row], 0, to[row], 0, lanes);
    }
  }

  @Override
  public double[][] measurements() {
    return stretch.measurements;
  }

  @Override
  public double[] outputNoise() {
    return stretch.outputNoise;
  }

  @Override
  public double[][] processNoise(int t) {
    return Rows.diagonal(Rows.column(stretch.processNoise, t));
  }

  @Override
  public double[] initialMean() {
    return stretch.initialMean;
  }

  @Override
  public double[] initialDeviation() {
    return stretch.initialDeviation;
  }
}
