package gcas.campaigns.adaptation;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Sensors;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.Prediction;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/** How one monitor did in one flight. A prediction that is no number counts as infinitely wrong. */
final class MonitorScore {
  /** Ratios and coverage are of the states up to the altitude. */
  static final int MARKED_STATES = Signal.ALT.ordinal() + 1;

  private static final int ALT = Signal.ALT.ordinal();

  /** Forecasts are fastest when read many at a time. */
  private static final int FORECASTS_HELD = 512;

  private static final double[] STANDARD_NOISE =
      Signal.STATES.stream()
          .mapToDouble(state -> Sensors.STANDARD.noise().getOrDefault(state, 0.0))
          .toArray();

  final ChangeTimeline timeline;
  final double[] scores;

  /** The largest error of any state in each row, over that state's standard noise. */
  final double[] errors;

  /** The error of each row's one-second forecast, or NaN if that second is not foreseeable. */
  final double[] forecastErrorsFt;

  final BitSet alarms = new BitSet();

  /** The alarms that name a cause other than a new command. */
  final BitSet faultAlarms = new BitSet();

  final ErrorRatio overall = new ErrorRatio();
  final ErrorRatio settled = new ErrorRatio();
  final Share covered = new Share();
  final Share forecastsCovered = new Share();

  MonitorScore(StudyFlight flight, Monitor monitor) {
    timeline = flight.timeline;
    scores = new double[flight.rows];
    errors = new double[flight.rows];
    forecastErrorsFt = new double[flight.rows];
    Arrays.fill(forecastErrorsFt, Double.NaN);
    Map<Integer, Forecast> held = new LinkedHashMap<>();
    for (int row = 0; row < flight.rows; row++) {
      int now = row;
      monitor
          .observe(Ticks.seconds(row), flight.readings[row])
          .ifPresent(
              prediction -> {
                mark(flight, now, prediction);
                if (timeline.isForeseeable(now)) {
                  prediction.forecast().ifPresent(forecast -> held.put(now, forecast));
                }
              });
      if (held.size() == FORECASTS_HELD || row == flight.rows - 1) {
        held.forEach((from, forecast) -> mark(flight, from, forecast));
        held.clear();
      }
    }
  }

  private void mark(StudyFlight flight, int row, Prediction prediction) {
    scores[row] = prediction.score();
    alarms.set(row, prediction.alarm().isPresent());
    faultAlarms.set(row, prediction.alarm().filter(MonitorScore::blamesFault).isPresent());
    for (int j = 0; j < STANDARD_NOISE.length; j++) {
      double error = distance(prediction.state()[j], flight.truth[row][j]);
      errors[row] = Math.max(errors[row], error / STANDARD_NOISE[j]);
      if (j < MARKED_STATES && row > ChangeTimeline.SETTLING_ROWS) {
        double priorError = flight.byPrior[row][j] - flight.truth[row][j];
        overall.add(j, error, priorError);
        if (timeline.isSettled(row)) {
          settled.add(j, error, priorError);
          double reading = flight.readings[row][j];
          covered.add(prediction.low()[j] <= reading && reading <= prediction.high()[j]);
        }
      }
    }
  }

  private void mark(StudyFlight flight, int row, Forecast forecast) {
    int later = row + Ticks.PER_SECOND;
    forecastErrorsFt[row] = distance(forecast.value(), flight.truth[later][ALT]);
    if (timeline.isSettled(row)) {
      double reading = flight.readings[later][ALT];
      forecastsCovered.add(forecast.low() <= reading && reading <= forecast.high());
    }
  }

  private static boolean blamesFault(Alarm alarm) {
    return !alarm.cause().equals(Alarm.COMMAND) && !alarm.cause().equals(Alarm.UNKNOWN_CAUSE);
  }

  private static double distance(double predicted, double actual) {
    return Double.isNaN(predicted) ? Double.POSITIVE_INFINITY : Math.abs(predicted - actual);
  }
}
