package gcas.scenarios.log;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.io.Suggestions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers a reader's rows into a {@link FlightLog}. */
final class LogLoader {
  private static final int FIRST_CAPACITY = 64;
  private static final double HEAP_SHARE = 0.6;
  private static final int MOST_MODES = 10_000;
  private static final int LONGEST_MODE = 200;

  private final LogReader reader;
  private final int[] wanted;
  private final boolean withModes;
  private final boolean allowEmptyCells;
  private final double[][] values;
  private final List<String> modes = new ArrayList<>();
  private final Map<String, String> distinctModes = new HashMap<>();
  private double[] times = new double[FIRST_CAPACITY];
  private int rows;
  private @Nullable BadInputException unfinished;
  private double lastSeconds;

  LogLoader(
      LogReader reader, Collection<String> names, boolean withModes, boolean allowEmptyCells) {
    this.reader = reader;
    reader.require(names);
    this.wanted = names.stream().distinct().mapToInt(reader::indexOf).toArray();
    this.withModes = withModes && reader.hasModes();
    this.allowEmptyCells = allowEmptyCells;
    this.values = new double[wanted.length][FIRST_CAPACITY];
  }

  FlightLog load() {
    while (reader.next()) {
      if (rows == times.length) {
        grow();
      }
      if (allowEmptyCells || !reader.beginsBlank() || isWhole()) {
        addRow();
      }
    }
    if (unfinished != null
        && (rows == 0 || lastSeconds > times[rows - 1] + FlightLog.LONGEST_BLANK_END_S)) {
      throw unfinished;
    }
    resize(rows);
    List<LogColumn> columns = reader.columns();
    Map<LogColumn, double[]> byColumn = new LinkedHashMap<>();
    for (int i = 0; i < wanted.length; i++) {
      byColumn.put(columns.get(wanted[i]), values[i]);
    }
    return new FlightLog(times, modes, byColumn);
  }

  /** A recorder's sensors come up one by one, and end a moment apart. Gaps between are refused. */
  private boolean isWhole() {
    lastSeconds = reader.seconds();
    for (int column : wanted) {
      if (Double.isNaN(reader.value(column))) {
        reader.note("Rows at the start or the very end that lack a value were left out.");
        unfinished = unfinished == null ? noNumber(column) : unfinished;
        return false;
      }
    }
    if (unfinished != null && rows > 0) {
      throw unfinished;
    }
    unfinished = null;
    return true;
  }

  private BadInputException noNumber(int column) {
    String name = Suggestions.quote(reader.columns().get(column).name());
    return reader.error(name + " has no number here; fill it in or remove the row");
  }

  private void addRow() {
    double time = reader.seconds();
    if (Double.isNaN(time)) {
      leaveOutOrRefuse();
      return;
    }
    if (rows > 0 && time < times[rows - 1]) {
      throw reader.error(
          "time goes back from "
              + Numbers.exact(times[rows - 1])
              + " s to "
              + Numbers.exact(time)
              + " s; sort the rows, or keep one flight in each file");
    }
    times[rows] = time;
    for (int i = 0; i < wanted.length; i++) {
      values[i][rows] = reader.value(wanted[i]);
      if (!allowEmptyCells && Double.isNaN(values[i][rows])) {
        throw noNumber(wanted[i]);
      }
    }
    if (withModes) {
      String mode = reader.mode();
      if (!allowEmptyCells && mode.isEmpty()) {
        throw reader.error("'mode' is empty here; fill it in or remove the row");
      }
      if (distinctModes.size() == MOST_MODES || mode.length() > LONGEST_MODE) {
        throw reader.error(
            "a log may have fewer than "
                + MOST_MODES
                + " modes, of up to "
                + LONGEST_MODE
                + " characters");
      }
      // One string serves all the rows that have it.
      modes.add(distinctModes.computeIfAbsent(mode, first -> first));
    }
    rows++;
  }

  /** A log that ends in a crash is often cut off within its last row. */
  private void leaveOutOrRefuse() {
    try {
      reader.refuseCutRow();
    } catch (BadInputException cut) {
      if (!allowEmptyCells || rows == 0 || reader.next()) {
        throw cut;
      }
      reader.note("The last row was cut short, and was left out.");
      return;
    }
    throw reader.error("the row has no time; fill it in or remove the row");
  }

  /** Leaves room for the modes, for growing an array, and for evaluating a formula. */
  private int mostRows() {
    double bytesPerRow = Double.BYTES * (wanted.length + 3.0);
    return (int) Math.min(1 << 30, HEAP_SHARE * Runtime.getRuntime().maxMemory() / bytesPerRow);
  }

  private void grow() {
    if (rows >= mostRows()) {
      throw reader.error(
          "the log does not fit in memory beyond "
              + rows
              + " rows; split it, or raise Java's -Xmx");
    }
    resize(Math.min(mostRows(), rows + rows / 2));
  }

  private void resize(int capacity) {
    times = Arrays.copyOf(times, capacity);
    for (int i = 0; i < values.length; i++) {
      values[i] = Arrays.copyOf(values[i], capacity);
    }
  }
}
