package gcas.campaigns.batch;

import gcas.campaigns.Case;
import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.Numbers;
import gcas.io.Suggestions;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.SettingColumn;
import gcas.scenarios.vary.UnusedColumns;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cases from a CSV file, a row each. Columns that give no setting are carried along as notes. */
final class CaseFile implements Cases {
  private static final Pattern OF_A_FAULT =
      Pattern.compile("((?:traffic\\.[^.]+\\.)?faults\\.\\d+)\\..+");

  /** Thousands of rows wait in memory for their flights to land. */
  private static final int MOST_NOTE_CHARS = 4000;

  private final Path file;
  private final List<SettingColumn> columns;
  private final int[] noteCells;
  private final List<String> unused;
  private final Completion completion;
  private final List<String> headings = new ArrayList<>();
  private final long count;

  CaseFile(Scenario scenario, Path file, long seed) {
    this.file = file;
    if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
      throw new BadInputException(file + ": cases are read twice, so save them to a file first");
    }
    try (CsvInput csv = CsvInput.open(file)) {
      requireFaults(csv, scenario);
      columns = SettingColumn.find(csv, scenario.settings());
      unused =
          UnusedColumns.of(
              csv,
              columns.stream().map(SettingColumn::cell).toList(),
              RunsFile.resultHeadings(scenario)::contains,
              "name a setting, such as alt_ft, theta_deg or autopilot.deck_ft");
      if (columns.isEmpty()) {
        throw csv.error("no column gives a setting; name them like vt_ft_s, phi_deg or alt_m");
      }
      completion =
          new Completion(columns.stream().map(SettingColumn::setting).toList(), scenario, seed);
      noteCells =
          IntStream.range(0, csv.header().size())
              .filter(cell -> columns.stream().noneMatch(column -> column.cell() == cell))
              .toArray();
      columns.forEach(column -> headings.add(csv.header().get(column.cell())));
      headings.addAll(completion.drawnHeadings());
      IntStream.of(noteCells).forEach(cell -> headings.add(csv.header().get(cell)));
      count = checkRows(csv);
    }
  }

  /** A bad row is found before the first flight, not hours into the campaign. */
  private long checkRows(CsvInput csv) {
    long rows = 0;
    for (; csv.next(); rows++) {
      for (SettingColumn column : columns) {
        column.read(csv);
      }
      int noteChars = 0;
      for (int cell : noteCells) {
        noteChars += csv.text(cell).length();
      }
      if (noteChars > MOST_NOTE_CHARS) {
        throw csv.error("the notes have more than " + MOST_NOTE_CHARS + " characters, the limit");
      }
    }
    if (rows == 0) {
      throw csv.error("no cases; add a row for each flight");
    }
    return rows;
  }

  @Override
  public List<Setting> settings() {
    return completion.settings();
  }

  @Override
  public List<String> headings() {
    return List.copyOf(headings);
  }

  @Override
  public long count() {
    return count;
  }

  @Override
  public boolean isRandom() {
    return false;
  }

  @Override
  public String description() {
    return "the cases in " + file.getFileName();
  }

  @Override
  public List<String> unusedColumns() {
    return unused;
  }

  @Override
  public List<Path> files() {
    return List.of(file);
  }

  @Override
  public RowReader open(long first) {
    CsvInput csv = CsvInput.open(file);
    for (long run = 0; run < first; run++) {
      advance(csv);
    }
    return new RowReader(first, count, run -> read(csv, run), csv::close);
  }

  private static void advance(CsvInput csv) {
    if (!csv.next()) {
      throw csv.error("the file was cut short while its cases were being flown");
    }
  }

  /** Inputs keep the file's own numbers and units, so that they read back to the same bits. */
  private Row read(CsvInput csv, long run) {
    advance(csv);
    Case flown = completion.of(run, column -> columns.get(column).read(csv));
    double[] inputs = flown.values().clone();
    for (int i = 0; i < columns.size(); i++) {
      inputs[i] = csv.number(columns.get(i).cell());
    }
    List<String> notes = new ArrayList<>(noteCells.length);
    for (int cell : noteCells) {
      notes.add(note(csv, cell));
    }
    return new Row(flown, inputs, notes);
  }

  /** A number written with a decimal comma takes a point, like the rest of the results. */
  private static String note(CsvInput csv, int cell) {
    String text = csv.text(cell);
    try {
      return text.contains(",") && csv.isNumber(cell) ? Numbers.exact(csv.number(cell)) : text;
    } catch (BadInputException notThisFilesKindOfNumber) {
      return text;
    }
  }

  /** A column can change a fault, but cannot add one. */
  private static void requireFaults(CsvInput csv, Scenario scenario) {
    for (String heading : csv.header()) {
      Matcher fault = OF_A_FAULT.matcher(heading.toLowerCase(Locale.ROOT));
      if (fault.matches()
          && scenario.settings().stream()
              .noneMatch(setting -> setting.path().startsWith(fault.group(1) + "."))) {
        throw csv.error(
            "column "
                + Suggestions.quote(heading)
                + " changes "
                + fault.group(1)
                + ", but the scenario has no such fault; add it to the scenario, or begin the name with note_ to keep it as a note");
      }
    }
  }
}
