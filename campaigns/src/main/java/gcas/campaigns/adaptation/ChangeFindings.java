package gcas.campaigns.adaptation;

import static gcas.campaigns.adaptation.Measure.number;
import static gcas.campaigns.adaptation.Measure.share;

import gcas.autopilot.Ticks;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** How one method met one kind of switch or fault, over all flights. */
public final class ChangeFindings {
  public static final List<Measure<ChangeFindings>> MEASURES =
      List.of(
          number("count", "count", c -> c.found.trials()),
          share("recall", "found", c -> c.found.value()),
          number("delay_median_s", "delay (s)", c -> seconds(c.delays.median())),
          number("delay_p95_s", "delay, p95 (s)", c -> seconds(c.delays.at(0.95))),
          number("spike_score", "spike in score", c -> c.peakScores.median()),
          number("spike_error", "spike in error", c -> c.peakErrors.median()),
          number("adaptation_s", "adaptation (s)", c -> seconds(c.adaptation.median())),
          share("adapted", "adapted", c -> c.adaptation.finiteShare()),
          number(
              "forecast_adaptation_s",
              "forecast adaptation (s)",
              c -> seconds(c.forecastAdaptation.median())),
          share("forecast_adapted", "forecast adapted", c -> c.forecastAdaptation.finiteShare()));

  /** An error has recovered when it stays low for this many rows. */
  private static final int STEADY_ROWS = 10;

  private static final double SHARE_OF_PEAK = 0.1;
  private static final double GOOD_FORECAST_FT = 5;

  private final String kind;
  private final boolean isFault;
  private final Share found = new Share();
  private final Quantiles peakScores = new Quantiles();
  private final Quantiles peakErrors = new Quantiles();
  private final ErrorCurve errors = new ErrorCurve();
  private final ErrorCurve forecastErrors = new ErrorCurve();

  // In rows.
  private final Quantiles delays = new Quantiles();
  private final Quantiles adaptation = new Quantiles();
  private final Quantiles forecastAdaptation = new Quantiles();

  ChangeFindings(TrueChange first) {
    kind = first.kind();
    isFault = first.isFault();
  }

  /** Such as "roll to pull" or "elevator_loss". */
  public String kind() {
    return kind;
  }

  public boolean isFault() {
    return isFault;
  }

  /** The largest one-step error of any state, over its standard noise. */
  public ErrorCurve errors() {
    return errors;
  }

  /** The error of the altitude forecast a second ahead, in feet, by when it was made. */
  public ErrorCurve forecastErrors() {
    return forecastErrors;
  }

  Share found() {
    return found;
  }

  void add(TrueChange change, MonitorScore replay) {
    OptionalInt alarm = alarmFor(change, replay);
    found.add(alarm.isPresent());
    alarm.ifPresent(row -> delays.add(row - change.row()));

    int end = replay.timeline.nextChange(change.firstRow());
    int spikeEnd = Math.min(end, change.lastRow() + 1);
    int peak = highest(replay.errors, change.firstRow(), spikeEnd);
    peakErrors.add(replay.errors[peak]);
    peakScores.add(replay.scores[highest(replay.scores, change.firstRow(), spikeEnd)]);

    double low = SHARE_OF_PEAK * replay.errors[peak];
    addRecovery(adaptation, replay.errors, low, change.row(), peak + 1, end);
    addRecovery(
        forecastAdaptation,
        replay.forecastErrorsFt,
        GOOD_FORECAST_FT,
        change.row(),
        change.row() + 1,
        end - Ticks.PER_SECOND);
    errors.add(replay.errors, change.row(), end);
    forecastErrors.add(replay.forecastErrorsFt, change.row(), end);
  }

  /** An alarm just after a switch finds a fault only if it says that a fault is the cause. */
  private static OptionalInt alarmFor(TrueChange change, MonitorScore replay) {
    return IntStream.rangeClosed(change.firstRow(), change.lastRow())
        .filter(replay.alarms::get)
        .filter(
            row ->
                !change.isFault()
                    || !replay.timeline.followsSwitch(row)
                    || replay.faultAlarms.get(row))
        .findFirst();
  }

  private static int highest(double[] values, int from, int to) {
    return IntStream.range(from, to).reduce(from, (a, b) -> values[b] > values[a] ? b : a);
  }

  /** Adds the rows from a change until the errors stay low, if there are enough to tell. */
  private static void addRecovery(
      Quantiles times, double[] errors, double low, int changeRow, int from, int to) {
    int run = 0;
    for (int row = from; row < to; row++) {
      run = errors[row] < low ? run + 1 : 0;
      if (run == STEADY_ROWS) {
        times.add(row - STEADY_ROWS + 1 - changeRow);
        return;
      }
    }
    if (to - from >= STEADY_ROWS) {
      times.add(Double.POSITIVE_INFINITY);
    }
  }

  private static double seconds(double rows) {
    return rows / Ticks.PER_SECOND;
  }
}
