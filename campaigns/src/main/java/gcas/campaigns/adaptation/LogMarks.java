package gcas.campaigns.adaptation;

import static gcas.campaigns.adaptation.Measure.number;
import static gcas.campaigns.adaptation.Measure.share;

import gcas.autopilot.Signal;
import gcas.predictor.f16.MonitorMethod;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Prediction;
import gcas.scenarios.log.FlightLog;
import java.util.Arrays;
import java.util.List;

/** How one method did over all the logs of a {@link LogStudy}. */
public final class LogMarks {
  public static final List<Measure<LogMarks>> MEASURES =
      List.of(
          number("events", "events", m -> m.found.trials()),
          share("events_found", "events found", m -> m.found.value()),
          number("delay_median_s", "delay (s)", m -> m.delays.median()),
          number("false_alarms", "false alarms", m -> (double) m.falseAlarms),
          number(
              "false_alarms_per_min", "false alarms a minute", m -> m.falseAlarms * 60 / m.seconds),
          number("alt_1s_median_ft", "1 s altitude error, median (ft)", m -> m.errors.median()),
          number("alt_1s_p95_ft", "1 s altitude error, p95 (ft)", m -> m.errors.at(0.95)),
          number("alt_1s_worst_ft", "1 s altitude error, worst (ft)", m -> m.errors.at(1)),
          share("forecast_coverage", "95% intervals cover, 1 s ahead", m -> m.covered.value()));

  /** Forecasts are marked from this long after a log's start. */
  private static final double SETTLING_SECONDS = 3;

  private final MonitorMethod method;
  private final Share found = new Share();
  private final Share covered = new Share();
  private final Quantiles delays = new Quantiles();
  private final Quantiles errors = new Quantiles();
  private long falseAlarms;
  private double seconds;

  LogMarks(MonitorMethod method) {
    this.method = method;
  }

  public MonitorMethod method() {
    return method;
  }

  /** Takes a log, the altitudes that the monitor read, and its answer to each row but the first. */
  void add(FlightLog log, double[] readAltitudes, List<Prediction> predictions, double[] events) {
    double[] times = log.times();
    double end = times[times.length - 1];
    seconds += end - times[0];
    double[] alarms =
        predictions.stream()
            .flatMap(row -> row.alarm().stream())
            .mapToDouble(Alarm::seconds)
            .toArray();
    for (double event : events) {
      double delay = next(alarms, event) - event;
      found.add(delay <= 1);
      if (delay <= 1) {
        delays.add(delay);
      }
    }
    falseAlarms += Arrays.stream(alarms).filter(alarm -> next(events, alarm - 1) > alarm).count();
    if (!log.has(Signal.ALT.label())) {
      return;
    }
    double[] altitudes = log.column(Signal.ALT.label());
    for (Prediction row : predictions) {
      double later = row.seconds() + 1;
      if (row.seconds() >= times[0] + SETTLING_SECONDS
          && later <= end
          && next(events, row.seconds()) > later) {
        double actual = at(times, altitudes, later);
        if (!Double.isNaN(actual) && row.forecast().isPresent()) {
          Forecast forecast = row.forecast().get();
          double reading = at(times, readAltitudes, later);
          errors.add(
              Double.isNaN(forecast.value())
                  ? Double.POSITIVE_INFINITY
                  : Math.abs(forecast.value() - actual));
          covered.add(forecast.low() <= reading && reading <= forecast.high());
        }
      }
    }
  }

  /** The first of some rising times that is at or after this one, or infinity. */
  private static double next(double[] times, double from) {
    int place = place(times, from);
    return place < times.length ? times[place] : Double.POSITIVE_INFINITY;
  }

  private static int place(double[] times, double from) {
    int place = Arrays.binarySearch(times, from);
    return place < 0 ? -place - 1 : place;
  }

  /** A column at a time after its first, along a straight line between two rows. */
  private static double at(double[] times, double[] values, double time) {
    int after = place(times, time);
    double share = (times[after] - time) / (times[after] - times[after - 1]);
    return values[after] + share * (values[after - 1] - values[after]);
  }
}
