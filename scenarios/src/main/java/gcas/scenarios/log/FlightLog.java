package gcas.scenarios.log;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.flight.Traffic;
import gcas.io.BadInputException;
import gcas.io.CsvWriter;
import gcas.io.Suggestions;
import gcas.scenarios.stl.Trace;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A whole log in memory, column by column, with times that never decrease. Its arrays are shared
 * for speed: read them, and never change them.
 */
public final class FlightLog implements Trace {
  /** A recorder's sensors stop a moment apart, so rows this near the end may lack a value. */
  public static final double LONGEST_BLANK_END_S = 2;

  private final double[] times;
  private final List<String> modes;
  private final List<LogColumn> columns;
  private final Map<String, double[]> values = new LinkedHashMap<>();

  /**
   * Takes over the arrays.
   *
   * @param modes one for each row, or none
   * @param values each column's rows, in the order to be written
   */
  public FlightLog(double[] times, List<String> modes, Map<LogColumn, double[]> values) {
    if (times.length == 0
        || (!modes.isEmpty() && modes.size() != times.length)
        || values.values().stream().anyMatch(column -> column.length != times.length)) {
      throw new IllegalArgumentException("a log needs at least one row, and columns of one length");
    }
    this.times = times;
    this.modes = List.copyOf(modes);
    this.columns = List.copyOf(values.keySet());
    values.forEach((column, rows) -> this.values.put(column.name(), rows));
  }

  /** What really happened in a flight: every signal that was recorded, and any distances. */
  public static FlightLog truth(Flight flight) {
    Map<LogColumn, double[]> values = new LinkedHashMap<>();
    for (Signal signal : Signal.values()) {
      if (flight.has(signal) && flight.plan().shows(signal)) {
        values.put(Signals.of(signal), flight.column(signal));
      }
    }
    List<Traffic> traffic = flight.plan().traffic();
    if (!traffic.isEmpty()) {
      values.put(Signals.DISTANCE, Separation.least(flight));
    }
    if (traffic.size() > 1) {
      for (Traffic other : traffic) {
        values.put(
            Signals.distanceTo(other.name()), Separation.to(flight, flight.traffic(other.name())));
      }
    }
    return of(flight, values);
  }

  /** The states as the sensors gave them. The flight must have recorded them all. */
  public static FlightLog measured(Flight flight) {
    Map<LogColumn, double[]> values = new LinkedHashMap<>();
    Signal.STATES.forEach(state -> values.put(Signals.of(state), flight.measured(state)));
    return of(flight, values);
  }

  private static FlightLog of(Flight flight, Map<LogColumn, double[]> values) {
    List<String> modes = IntStream.range(0, flight.rows()).mapToObj(flight::mode).toList();
    return new FlightLog(flight.times(), modes, values);
  }

  /** Reads the modes and every numeric column that has a clear meaning. Empty cells are NaN. */
  public static FlightLog read(Path file) {
    try (LogReader reader = LogReader.open(file)) {
      List<String> names =
          reader.columns().stream()
              .filter(column -> reader.logged().contains(column) || Signals.all().contains(column))
              .map(LogColumn::name)
              .filter(reader::has)
              .toList();
      return new LogLoader(reader, names, true, true).load();
    }
  }

  /** Reads only the named columns, which must have a value in every row, and the modes if asked. */
  public static FlightLog read(LogReader reader, Collection<String> names, boolean withModes) {
    return new LogLoader(reader, names, withModes, false).load();
  }

  /** Reads only the named columns, with NaN for their empty cells. */
  public static FlightLog readWithGaps(LogReader reader, Collection<String> names) {
    return readWithGaps(reader, names, false);
  }

  /** The same, and the modes if asked. A last row that was cut short is left out. */
  public static FlightLog readWithGaps(
      LogReader reader, Collection<String> names, boolean withModes) {
    return new LogLoader(reader, names, withModes, true).load();
  }

  /** Writes the log atomically, in numbers that read back exactly. */
  public void write(Path file) {
    CsvWriter.write(file, this::write);
  }

  public void write(CsvWriter csv) {
    csv.text(Signals.TIME.heading());
    if (hasModes()) {
      csv.text(Signals.MODE);
    }
    csv.row(columns.stream().map(LogColumn::heading).toList());
    double[][] numbers = values.values().toArray(double[][]::new);
    csv.rows(
        times.length,
        (cells, row) -> {
          cells.number(times[row]);
          if (hasModes()) {
            cells.text(modes.get(row));
          }
          for (double[] column : numbers) {
            cells.number(column[row]);
          }
        });
  }

  /** Every column but the time and the mode. */
  public List<LogColumn> columns() {
    return columns;
  }

  public boolean has(String name) {
    return values.containsKey(name);
  }

  public boolean hasModes() {
    return !modes.isEmpty();
  }

  /** Each row's mode, or none at all. */
  public List<String> modes() {
    return modes;
  }

  @Override
  public int rows() {
    return times.length;
  }

  @Override
  public double[] times() {
    return times;
  }

  @Override
  public double[] column(String name) {
    double[] column = values.get(name);
    if (column == null) {
      throw new BadInputException(
          "the log has no column " + quote(name) + "; " + Suggestions.hint(name, values.keySet()));
    }
    return column;
  }

  @Override
  public String mode(int row) {
    return modes.get(row);
  }
}
