package gcas.scenarios;

import gcas.autopilot.Health;
import gcas.autopilot.Measurement;
import gcas.autopilot.Observer;
import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.predictor.f16.F16Monitor;
import gcas.predictor.f16.F16Prior;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Prediction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rides along in one flight: tells the autopilot the aircraft's health, and keeps the alarms. Rows
 * wait until either is asked for. So an attempt that is flown again costs nothing, and one flight's
 * filter stays in the cache instead of taking turns with every other lane's.
 */
final class MonitorAboard implements Observer {
  record Factory(F16Prior prior) implements Supplier<MonitorAboard> {
    @Override
    public MonitorAboard get() {
      return new MonitorAboard(prior);
    }
  }

  private record Waiting(double seconds, double[] reading) {}

  private final F16Prior prior;
  private final List<Waiting> waiting = new ArrayList<>();
  private @Nullable F16Monitor monitor;
  private final List<Alarm> alarms = new ArrayList<>();
  private int rowsSeen;

  private MonitorAboard(F16Prior prior) {
    this.prior = prior;
  }

  @Override
  public Health observe(Measurement measurement) {
    return observeLazily(measurement).get();
  }

  @Override
  public Supplier<Health> observeLazily(Measurement measurement) {
    keep(measurement.seconds(), measurement.states());
    return () -> caughtUp().health();
  }

  /** The alarms of every row, including a last one that fell between ticks. */
  List<Alarm> alarms(Flight flight) {
    if (rowsSeen == flight.rows() - 1 && isWhole(flight)) {
      double[] reading =
          Signal.STATES.stream().mapToDouble(s -> flight.measured(s)[rowsSeen]).toArray();
      keep(flight.seconds(rowsSeen), reading);
    }
    caughtUp();
    return alarms;
  }

  /**
   * Shows the recorded flight to the same monitor again, since most flights need no predictions.
   */
  List<Prediction> predictions(Flight flight) {
    List<Prediction> predictions = new ArrayList<>();
    if (isWhole(flight)) {
      F16Monitor again = F16Monitor.sureOf(prior);
      double[][] columns = Signal.STATES.stream().map(flight::measured).toArray(double[][]::new);
      for (int row = 0; row < flight.rows(); row++) {
        again.observe(flight.seconds(row), Rows.column(columns, row)).ifPresent(predictions::add);
      }
    }
    return predictions;
  }

  private static boolean isWhole(Flight flight) {
    return Signal.STATES.stream().allMatch(flight::has);
  }

  private void keep(double seconds, double[] reading) {
    waiting.add(new Waiting(seconds, reading));
    rowsSeen++;
  }

  private F16Monitor caughtUp() {
    if (monitor == null) {
      monitor = F16Monitor.sureOf(prior);
    }
    for (Waiting row : waiting) {
      monitor.watch(row.seconds(), row.reading()).ifPresent(alarms::add);
    }
    waiting.clear();
    return monitor;
  }
}
