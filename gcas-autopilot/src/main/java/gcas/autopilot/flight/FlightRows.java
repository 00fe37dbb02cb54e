package gcas.autopilot.flight;

import gcas.autopilot.Note;
import gcas.autopilot.Signal;
import gcas.model.Ground;
import java.util.ArrayList;
import java.util.List;

/** The rows of a flight, as they are gathered. */
final class FlightRows {
  final List<Note> notes = new ArrayList<>(0);
  final List<Flight.Switch> switches = new ArrayList<>();
  String firstMode = "";
  int rows;

  double minAlt = Double.POSITIVE_INFINITY;
  double minAgl = Double.POSITIVE_INFINITY;
  double maxAlt = Double.NEGATIVE_INFINITY;
  double maxMach;

  /** As {@link LastSeconds#clearance} gives it, for a flight that no incident ended. */
  double clearanceAhead = Double.POSITIVE_INFINITY;

  double maxNz = Double.NEGATIVE_INFINITY;

  /** Whether the last row had the highest load factor so far. */
  boolean nzPeaking;

  private final Signal[] signals;
  private final double[][] columns;
  private String mode = "";

  FlightRows(Signal[] signals, int mostRows) {
    this.signals = signals;
    columns = new double[signals.length][mostRows];
  }

  /** Notes the mode of the row to come. */
  void fliesIn(String next, double seconds) {
    if (rows == 0) {
      firstMode = next;
    } else if (!next.equals(mode)) {
      switches.add(new Flight.Switch(rows, seconds, next));
    }
    mode = next;
  }

  void add(ActiveFlight flight, double alt, double agl, double nz) {
    for (int s = 0; s < signals.length; s++) {
      columns[s][rows] = flight.truth(signals[s]);
    }
    nzPeaking = nz > maxNz;
    maxNz = nzPeaking ? nz : maxNz;
    endRow(alt, agl);
  }

  /**
   * Adds the rows of the first so many ticks inside a stride. The load factor is not known there,
   * and is taken to run straight from the last row to the end of the stride.
   */
  void addInside(Stride stride, int count, Ground ground, double nzAtEnd) {
    double[] alt = stride.alt(count);
    double[] agl = stride.agl(count, alt, ground);
    for (int s = 0; s < signals.length; s++) {
      double[] column = columns[s];
      switch (signals[s]) {
        case AGL -> System.arraycopy(agl, 0, column, rows, count);
        case NZ -> stride.sampleLine(column[rows - 1], nzAtEnd, count, column, rows);
        default -> stride.sample(signals[s].ordinal(), count, column, rows);
      }
    }
    for (int i = 0; i < count; i++) {
      endRow(alt[i], agl[i]);
    }
  }

  private void endRow(double alt, double agl) {
    // Comparisons, so that the NaN of a diverged flight's last row is passed over.
    minAlt = alt < minAlt ? alt : minAlt;
    minAgl = agl < minAgl ? agl : minAgl;
    maxAlt = alt > maxAlt ? alt : maxAlt;
    rows++;
  }

  /** Takes the last row back, so that one at the same time can replace it. */
  void dropLast() {
    rows--;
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
