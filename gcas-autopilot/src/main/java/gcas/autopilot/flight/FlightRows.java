package gcas.autopilot.flight;

import gcas.autopilot.Note;
import gcas.autopilot.Signal;
import gcas.autopilot.limits.LastSeconds;
import java.util.ArrayList;
import java.util.List;

/** The record of one flight. A {@link Recorder} fills in its rows and extremes. */
final class FlightRows {
  final List<Note> notes = new ArrayList<>(0);
  final List<Flight.Switch> switches = new ArrayList<>();
  String firstMode = "";
  int rows;

  double minAlt;
  double maxAlt;
  double minAgl;
  double maxNz;
  double maxMach;
  double[] lastState = {};

  /** As {@link LastSeconds#clearance} gives it, for a flight that no incident ended. */
  double clearanceAhead = Double.POSITIVE_INFINITY;

  private final Signal[] signals;
  private final double[][] columns;
  private String mode = "";

  FlightRows(Signal[] signals, int mostRows) {
    this.signals = signals;
    columns = new double[signals.length][mostRows];
  }

  /** Notes the mode of the row to come. */
  void fliesIn(String next, int row, double seconds) {
    if (row == 0) {
      firstMode = next;
    } else if (!next.equals(mode)) {
      switches.add(new Flight.Switch(row, seconds, next));
    }
    mode = next;
  }

  boolean has(Signal signal) {
    return List.of(signals).contains(signal);
  }

  double[] column(Signal signal) {
    for (int s = 0; s < signals.length; s++) {
      if (signals[s] == signal) {
        return columns[s];
      }
    }
    throw new IllegalArgumentException(signal.label() + " was not recorded in this flight");
  }
}
