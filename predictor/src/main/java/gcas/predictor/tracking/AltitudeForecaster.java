package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.ALT;
import static gcas.predictor.tracking.Variables.COUNT;
import static gcas.predictor.tracking.Variables.VT;
import static gcas.predictor.tracking.Variables.WIND;

import gcas.predictor.kalman.FilterState;
import gcas.predictor.kalman.Jacobian;
import gcas.predictor.monitor.Forecast;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Forecasts the altitude a second ahead, by flying the model on from the filter's belief. */
final class AltitudeForecaster {
  /** The slopes change slowly, and carrying them forward costs as much as a step of the filter. */
  private static final double REFRESH_SECONDS = 0.2;

  /** How far 12 g moves an aircraft in a second. */
  private static final double HARDEST_PULL_FT = 200;

  private record Start(double[] variables, Knowledge known, int steps) {}

  private final NominalF16 f16;
  private final LazyForecasts<Start> forecasts = new LazyForecasts<>(Start::steps, this::fly);
  private @Nullable ModelLanes lanes;
  private @Nullable Knowledge last;

  /** The later altitude's slope along each of the present variables. */
  private double[] slopes = new double[COUNT];

  /** The sum over the steps between of its squared slope along each, times their length. */
  private final double[] exposure = new double[COUNT];

  private double age = Double.POSITIVE_INFINITY;

  AltitudeForecaster(NominalF16 f16) {
    this.f16 = f16;
  }

  /**
   * Makes a forecast.
   *
   * @param step the seconds of the filter's last step, whose slopes are taken to hold throughout; 0
   *     if it has taken none
   * @param noise the variance of the altitude's readings
   */
  Forecast forecast(
      FilterState state, Knowledge known, Jacobian jacobian, double step, double noise) {
    if (last != null && !last.fromF16().equals(known.fromF16())) {
      forecasts.startBatch();
    }
    last = known;
    age += step;
    if (step > 0 && age >= REFRESH_SECONDS) {
      refresh(jacobian, step);
    }
    double variance = state.belief.variance(slopes) + exposure[ALT] * state.levels[ALT];
    for (Drive drive : Drive.ALL) {
      variance += exposure[drive.variable()] * FlightProcess.wandering(state, known, drive);
    }
    // A gust lifts the aircraft only once it has had time to follow the air.
    variance += state.levels[WIND] / 20;
    double[] variables = state.belief.mean();
    int steps =
        known.hasInnerLoop()
            ? f16.steps(
                1, f16.actuators().isPresent() ? Tuning.STEPS_PER_SECOND : 36, variables[VT])
            : 20;
    return forecasts.add(
        new Start(variables, known, steps), step > 0 ? Math.max(0, variance) + noise : Double.NaN);
  }

  private void refresh(Jacobian jacobian, double step) {
    age = 0;
    Arrays.fill(exposure, 0);
    slopes = new double[COUNT];
    slopes[ALT] = 1;
    for (long k = Math.min(Math.max(1, Math.round(1 / step)), 10_000); k > 0; k--) {
      for (int v = 0; v < COUNT; v++) {
        exposure[v] += slopes[v] * slopes[v] * step;
      }
      slopes = jacobian.before(slopes);
    }
  }

  /** Lanes are ordered by their number of steps, so that those still flying are the first. */
  private double[] fly(List<Start> starts) {
    if (lanes == null) {
      lanes = new ModelLanes(f16, LazyForecasts.BATCH);
    }
    for (int lane = 0; lane < starts.size(); lane++) {
      Start start = starts.get(lane);
      lanes.load(lane, start.variables(), start.known(), 1.0 / start.steps());
    }
    lanes.start(starts.size());
    double[] altitudes = new double[starts.size()];
    int taken = 0;
    for (int lane = starts.size() - 1; lane >= 0; lane--) {
      Start start = starts.get(lane);
      lanes.advance(lane + 1, start.steps() - taken);
      taken = start.steps();
      double altitude = lanes.values(ALT)[lane] + start.variables()[WIND + 2];
      // No aircraft climbs or sinks faster than it flies, so beyond that the model has run away.
      double reach =
          start.variables()[VT] + HARDEST_PULL_FT + Math.abs(start.variables()[WIND + 2]);
      altitudes[lane] = Math.abs(altitude - start.variables()[ALT]) < reach ? altitude : Double.NaN;
    }
    return altitudes;
  }
}
