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

/** Rides along in one flight: tells the autopilot the aircraft's health, and keeps the alarms. */
final class MonitorAboard implements Observer {
  record Factory(F16Prior prior) implements Supplier<MonitorAboard> {
    @Override
    public MonitorAboard get() {
      return new MonitorAboard(prior);
    }
  }

  private final F16Prior prior;
  private final F16Monitor monitor;
  private final List<Alarm> alarms = new ArrayList<>();
  private int rowsSeen;

  private MonitorAboard(F16Prior prior) {
    this.prior = prior;
    monitor = F16Monitor.sureOf(prior);
  }

  @Override
  public Health observe(Measurement measurement) {
    watch(measurement.seconds(), measurement.states());
    return monitor.health();
  }

  /** The alarms of every row, including a last one that fell between ticks. */
  List<Alarm> alarms(Flight flight) {
    if (rowsSeen == flight.rows() - 1 && isWhole(flight)) {
      double[] reading =
          Signal.STATES.stream().mapToDouble(s -> flight.measured(s)[rowsSeen]).toArray();
      watch(flight.seconds(rowsSeen), reading);
    }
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

  private void watch(double seconds, double[] reading) {
    monitor.watch(seconds, reading).ifPresent(alarms::add);
    rowsSeen++;
  }
}
