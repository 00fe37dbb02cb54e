package gcas.scenarios.pilots;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Command;
import gcas.autopilot.Signal;
import gcas.autopilot.pilots.Script;
import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.scenarios.sections.DurationSection;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.vary.SettingColumn;
import gcas.scenarios.vary.UnusedColumns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a script from CSV: a column of times, and one for each {@link CommandPart} that it moves.
 */
final class ScriptFile {
  /** More than a row for each tick of the longest flight. */
  private static final int MOST_ROWS = 2_000_000;

  /** With room for the flight itself. */
  private static final int BYTES_A_ROW = 300;

  /** The place of the time among a row's values, after the channels. */
  private static final int TIME = CommandPart.values().length;

  private static final List<Setting> TIMES =
      Stream.of("t", "time", "at")
          .map(name -> new Setting(name, TIME, Dimension.TIME, DurationSection.TIMES, Double.NaN))
          .toList();

  /** A flight's log may serve as a script, with all else that it recorded. */
  private static final String LOGGED =
      Stream.of(Signal.values()).map(Signal::label).collect(Collectors.joining("|"))
          + "|distance.*";

  private ScriptFile() {}

  static List<Script.Row> read(Path file) {
    try (CsvInput csv = CsvInput.open(file)) {
      List<SettingColumn> columns = columns(csv);
      long most = Math.min(MOST_ROWS, Runtime.getRuntime().maxMemory() / BYTES_A_ROW);
      List<Script.Row> rows = new ArrayList<>();
      Script.Row last = new Script.Row(0, Command.NEUTRAL);
      while (csv.next()) {
        if (rows.size() == most) {
          throw csv.error(
              "the script has more than "
                  + most
                  + " rows, "
                  + (most == MOST_ROWS ? "the limit" : "all that fit in Java's memory"));
        }
        last = row(csv, columns, last);
        rows.add(last);
      }
      if (rows.isEmpty()) {
        throw csv.error("the script has a header but no rows");
      }
      return List.copyOf(rows);
    }
  }

  private static List<SettingColumn> columns(CsvInput csv) {
    List<SettingColumn> columns =
        SettingColumn.find(
            csv, Stream.concat(TIMES.stream(), CommandPart.settings().stream()).toList());
    if (columns.stream().filter(column -> column.setting().index() == TIME).count() != 1) {
      throw csv.error("one column must give the time with its unit; name it t_s or t_ms");
    }
    if (columns.size() == 1) {
      throw csv.error(
          "no column of "
              + quote(String.join(",", csv.header()))
              + " gives a command; name one nz_g, ps_deg_s, throttle or elevator_deg, for instance");
    }
    UnusedColumns.of(
        csv,
        columns.stream().map(SettingColumn::cell).toList(),
        heading -> ColumnName.parse(heading).name().matches(LOGGED),
        "name a command, such as nz_g, ps_deg_s or elevator_deg");
    // A flight's log has both kinds of column, and its surfaces replay it.
    boolean isLog = columns.size() > TIME && csv.find("mode") >= 0;
    return columns.stream()
        .filter(column -> !isLog || column.setting().index() >= CommandPart.THROTTLE.ordinal())
        .toList();
  }

  private static Script.Row row(CsvInput csv, List<SettingColumn> columns, Script.Row last) {
    double[] given = new double[TIME + 1];
    Arrays.fill(given, Double.NaN);
    for (SettingColumn column : columns) {
      int place = column.setting().index();
      if (place == TIME || !csv.isBlank(column.cell())) {
        given[place] = column.read(csv);
      }
    }
    if (given[TIME] < last.atSeconds()) {
      throw csv.error(
          "time goes back to " + Dimension.TIME.brief(given[TIME]) + "; sort the rows by time");
    }
    try {
      return new Script.Row(
          given[TIME], CommandPart.command(given, last.command(), Script.AT_TRIM));
    } catch (BadInputException e) {
      throw csv.error(String.valueOf(e.getMessage()));
    }
  }
}
