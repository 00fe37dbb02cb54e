package gcas.predictor.smoothing;

import gcas.autopilot.Signal;
import gcas.autopilot.ode.RungeKutta;
import gcas.model.Aircraft;
import gcas.model.StateVariable;
import gcas.model.Surface;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.PlantLanes;
import gcas.model.lanes.StateLanes;
import gcas.predictor.kalman.GaussianModel;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The bare airframe between the rows of a log. Its variables are the 13 states, the four controls,
 * and how far each surface moves before the next row; no autopilot is assumed.
 */
final class SmoothingModel implements GaussianModel {
  /** The variables that sensors read directly, in their order. */
  static final List<Signal> ESTIMATED =
      Stream.concat(
              Signal.STATES.stream().limit(StateVariable.COUNT),
              Stream.of(Signal.THROTTLE, Signal.ELEVATOR, Signal.AILERON, Signal.RUDDER))
          .toList();

  /** The outputs, in their order. */
  static final List<Signal> SENSED =
      Stream.concat(ESTIMATED.stream(), Stream.of(Signal.NZ)).toList();

  static final int THROTTLE = StateVariable.COUNT;
  static final int FIRST_MOVE = ESTIMATED.size();
  static final int VARIABLES = FIRST_MOVE + Surface.values().length;

  private static final double LONGEST_STEP_S = 0.035;

  /**
   * A stretch of a log, and what is assumed of it. The noises are changed in place as they are
   * learned.
   *
   * @param steps the seconds from each row to the next
   * @param processNoise the variance of each variable's noise after each row, by variable
   */
  record Stretch(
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
  private double[][] start = {};
  private double step;

  SmoothingModel(Aircraft aircraft, Stretch stretch, int lanes) {
    this.stretch = stretch;
    this.lanes = lanes;
    plant = new PlantLanes(aircraft, lanes);
    IntStream.range(0, lanes).forEach(lane -> plant.load(lane, aircraft));
    controls = new ControlLanes(lanes);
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
    plant.rates(lanes, new StateLanes(x), controls, new StateLanes(dx));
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
    copy(x, into, FIRST_MOVE);
    copy(integrator.state(), into, StateVariable.COUNT);
    for (int move = FIRST_MOVE; move < VARIABLES; move++) {
      Rows.addScaled(into[move - Surface.values().length], 0, 1, x[move]);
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
