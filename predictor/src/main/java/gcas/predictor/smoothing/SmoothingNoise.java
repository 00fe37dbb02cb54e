package gcas.predictor.smoothing;

import static gcas.predictor.smoothing.SmoothingModel.ESTIMATED;
import static gcas.predictor.smoothing.SmoothingModel.SENSED;
import static gcas.predictor.smoothing.SmoothingModel.VARIABLES;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Sensors;
import gcas.predictor.kalman.ExtendedSmoother;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import gcas.predictor.monitor.NoiseEstimator;
import gcas.predictor.smoothing.SmoothingModel.Stretch;
import java.util.Arrays;
import java.util.Set;

/**
 * Learns a stretch's noises: one level for each sensor, and for each variable a process noise that
 * changes with time, since a flight is calm for long and then is not.
 */
final class SmoothingNoise {
  private static final double TICK_S = 1.0 / 30;

  /** No sensor is trusted beyond this share of a good one's noise. */
  private static final double SENSOR_FLOOR = 0.01;

  /** The process noise's deviation stays above this share of its first guess. */
  private static final double PROCESS_FLOOR = 0.1;

  /** A row's process noise is judged on this many rows to either side. */
  private static final int NEIGHBOURS = 10;

  /** It moves only as far as its evidence outweighs this much evidence that it is right. */
  private static final double INERTIA = 0.3;

  private SmoothingNoise() {}

  /** The standard deviation of a good sensor's noise. */
  static double goodSensor(Signal signal) {
    return switch (signal) {
      case THROTTLE -> 0.002;
      case ELEVATOR, AILERON, RUDDER -> 0.05;
      case NZ -> 0.01;
      case WIND_N, WIND_E, WIND_UP -> 0.1;
      default -> Sensors.STANDARD.noise().getOrDefault(signal, 0.0);
    };
  }

  /** A first guess at the variance that a step adds to a variable. */
  static double firstProcessNoise(int variable, double stepSeconds) {
    double perTick = variable == SmoothingModel.SIDE_FORCE ? 0.05 : 0.3; // Degrees, for a surface.
    if (variable < ESTIMATED.size()) {
      Signal signal = ESTIMATED.get(variable);
      perTick =
          goodSensor(signal) * (signal == Signal.THROTTLE ? 3 : signal == Signal.POW ? 1 : 0.1);
    }
    return perTick * perTick * Math.max(0.01, stepSeconds / TICK_S);
  }

  /** A first guess at a sensor's variance, from the differences of its readings. */
  static double firstOutputNoise(int output, double[] readings) {
    NoiseEstimator estimator = new NoiseEstimator();
    Arrays.stream(readings).forEach(reading -> estimator.add(1, reading));
    double good = Math.pow(goodSensor(SENSED.get(output)), 2);
    return Double.isFinite(estimator.variance()) ? Math.max(good / 10, estimator.variance()) : good;
  }

  /** Moves the noises towards their most likely values. */
  static void learn(Stretch stretch, ExtendedSmoother smoother, Set<Signal> knownSensors) {
    for (int o = 0; o < SENSED.size(); o++) {
      if (!knownSensors.contains(SENSED.get(o))) {
        double floor = Math.pow(SENSOR_FLOOR * goodSensor(SENSED.get(o)), 2);
        stretch.outputNoise()[o] =
            Math.max(
                floor, stretch.outputNoise()[o] * Math.max(0.1, smoother.outputNoise().ratio(o)));
      }
    }
    for (int v = 0; v < VARIABLES; v++) {
      double[] noise = stretch.processNoise()[v];
      double[] before = noise.clone();
      double[] seen = smoother.processNoise().seen()[v];
      double[] expected = smoother.processNoise().expected()[v];
      for (int t = 0; t < noise.length; t++) {
        double found = INERTIA;
        double due = INERTIA;
        for (int k = Math.max(0, t - NEIGHBOURS);
            k <= Math.min(noise.length - 1, t + NEIGHBOURS);
            k++) {
          double weight = before[k] * (1 - Math.abs(k - t) / (NEIGHBOURS + 1.0));
          found += weight * seen[k];
          due += weight * expected[k];
        }
        double floor = PROCESS_FLOOR * PROCESS_FLOOR * firstProcessNoise(v, stretch.steps()[t]);
        noise[t] = Math.max(floor, before[t] * found / due);
      }
    }
    // What jolts the air data is mostly gusts, which move the wind by as much. Positions alone
    // would
    // show too little of that.
    for (int t = 0; t < stretch.steps().length; t++) {
      double squaredSpeed = Math.pow(smoother.means()[Signal.VT.ordinal()][t], 2);
      double[] noise = Rows.column(stretch.processNoise(), t);
      double gust =
          Spread.median(
              noise[Signal.VT.ordinal()],
              noise[Signal.ALPHA.ordinal()] * squaredSpeed,
              noise[Signal.BETA.ordinal()] * squaredSpeed);
      for (int v = SmoothingModel.WIND; v < SmoothingModel.FIRST_MOVE; v++) {
        stretch.processNoise()[v][t] = Math.max(noise[v], gust);
      }
    }
  }
}
