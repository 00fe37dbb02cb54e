package gcas.scenarios.log;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.formats.Channel;
import gcas.scenarios.formats.Channels;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * Reads anyone's log a row at a time, by column name and in any known unit. It passes on what it
 * finds: an empty cell is NaN, a row that was cut short is all NaN, and times may jump, repeat or
 * be NaN themselves. {@link FlightLog} holds a whole log.
 */
public final class LogReader implements AutoCloseable {
  private final Channels log;
  private final Channel time;
  private final int modeCell;
  private final List<LogColumn> columns = new ArrayList<>();
  private final List<LogColumn> logged;
  private final List<DoubleSupplier> values = new ArrayList<>();
  private final Map<String, Integer> indexByName = new HashMap<>();
  private final List<String> textColumns = new ArrayList<>();

  private LogReader(Channels log) {
    this.log = log;
    time = log.get(Channels.TIME).orElseThrow(() -> noTime(log));
    modeCell = log.find(Signals.MODE);
    Set<String> taken = new HashSet<>();
    for (int cell = 0; cell < log.header().size(); cell++) {
      if (time.cells().contains(cell) || cell == modeCell || log.isRowIndex(cell)) {
        continue;
      }
      Optional<Channel> signal = log.inPlaceOf(cell);
      String name = signal.isPresent() ? signal.get().name() : ownName(cell);
      if ((signal.isEmpty() && isSignalElsewhere(name))
          || (log.isForeign() && taken.contains(name))) {
        name += "_" + (cell + 1);
      }
      if (!taken.add(name)) {
        throw log.headerError("two columns hold " + quote(name) + "; remove or rename one");
      }
      if (signal.isPresent()) {
        add(signal.get());
      } else {
        addOwn(name, cell);
      }
    }
    logged = List.copyOf(columns);
    for (Channel channel : log.all()) {
      String name = channel.name();
      if ((Signals.named(name).isPresent() || Channels.GROUND_VELOCITY.contains(name))
          && taken.add(name)) {
        add(channel);
      }
    }
  }

  /** Whether a column of another name gives this signal, so that one of this name must yield. */
  private boolean isSignalElsewhere(String name) {
    return Signals.named(name).isPresent()
        && log.get(name)
            .map(signal -> ColumnName.parse(log.header().get(signal.cells().get(0))))
            .filter(source -> log.isForeign() || !source.name().equals(name))
            .isPresent();
  }

  public static LogReader open(Path file) {
    return new LogOpener().open(file);
  }

  /** Reads a stream, waiting for its first row, and closes it. The name is for messages. */
  public static LogReader open(InputStream in, String name) {
    return new LogOpener().open(in, name);
  }

  static LogReader of(Channels log) {
    try {
      return new LogReader(log);
    } catch (BadInputException e) {
      log.close();
      throw e;
    }
  }

  private static BadInputException noTime(Channels log) {
    return log.headerError(
        "no column gives the time with its unit in the header "
            + quote(String.join(",", log.header()))
            + "; name one t_s, t_ms or time_s, or say which it is, as in --column t_s=Time");
  }

  /** The heading as a formula can write it. */
  private String ownName(int cell) {
    String heading = log.header().get(cell);
    ColumnName name = ColumnName.parse(heading);
    ColumnName inner = ColumnName.parse(name.name());
    if (name.unit() != Unit.ONE
        && inner.unit() != Unit.ONE
        && Signals.named(inner.name()).isPresent()
        && heading.matches(".*[)\\]]")) {
      throw log.headerError("column " + quote(heading) + " has two units; keep one");
    }
    // So that 'Phi', with no unit, is refused just as 'phi' is, and a signal cannot stand twice.
    Stream<ColumnName> before = log.header().stream().limit(cell).map(ColumnName::parse);
    if (Signals.named(name.name()).isPresent()
        && (name.unit() == Unit.ONE || before.anyMatch(name::equals))) {
      return name.name();
    }
    String own = heading.replaceAll("[^\\p{L}\\p{N}_]++", "_").replaceAll("_$", "");
    return own.isEmpty() ? "column_" + (cell + 1) : own;
  }

  /** The first row tells other people's numbers from their notes. */
  private void addOwn(String name, int cell) {
    if (log.isMeantAsNumber(cell) || log.isMissing(cell)) {
      add(
          new LogColumn(name, Dimension.NONE),
          () -> log.isMeantAsNumber(cell) ? log.numberOrNaN(cell) : Double.NaN,
          Signals.named(name).isEmpty());
    } else {
      textColumns.add(name);
    }
  }

  private void add(Channel channel) {
    add(new LogColumn(channel.name(), channel.dimension()), channel::value, true);
  }

  private void add(LogColumn column, DoubleSupplier value, boolean isClear) {
    if (isClear) {
      indexByName.put(column.name(), columns.size());
    }
    columns.add(column);
    values.add(value);
  }

  /** Every numeric column of the file but the time, in its order. */
  public List<LogColumn> logged() {
    return logged;
  }

  /**
   * Those {@linkplain #logged logged}, and then the signals that they give under other names or
   * that follow from them, and the velocity over the ground as {@code vn}, {@code ve} and {@code
   * vd}.
   */
  public List<LogColumn> columns() {
    return List.copyOf(columns);
  }

  /** The names of the columns that were left out because their first row is text. */
  List<String> textColumns() {
    return List.copyOf(textColumns);
  }

  /** Whether {@link #indexOf} would succeed. */
  public boolean has(String name) {
    return indexByName.containsKey(name);
  }

  /**
   * The place in {@link #columns()} of the one with this name, such as {@code alt}.
   *
   * @throws BadInputException if there is none, or it is one of our signals with no clear unit
   */
  public int indexOf(String name) {
    require(List.of(name));
    return Objects.requireNonNull(indexByName.get(name));
  }

  /** Refuses a log that lacks any of these, and names them all. */
  public void require(Collection<String> names) {
    List<String> missing = names.stream().distinct().filter(name -> !has(name)).toList();
    if (missing.isEmpty()) {
      return;
    }
    String example =
        missing.stream()
            .flatMap(name -> Signals.named(name).stream())
            .findFirst()
            .map(signal -> ", or say which it is, as in --column " + signal.heading() + "=HEADING")
            .orElse("");
    String all = missing.size() == 1 ? "" : "the log lacks " + Suggestions.list(missing) + ": ";
    throw log.headerError(all + lack(missing.get(0)) + example);
  }

  private String lack(String name) {
    Optional<LogColumn> signal = Signals.named(name);
    if (signal.isEmpty()) {
      List<String> names = columns.stream().map(LogColumn::name).toList();
      return "no numeric column is named " + quote(name) + "; " + Suggestions.hint(name, names);
    }
    String wanted = signal.get().dimension().columnNames(name);
    return log.header().stream()
        .filter(heading -> ColumnName.parse(heading).name().equals(name))
        .map(heading -> "the unit of column " + quote(heading) + " is not clear; name it " + wanted)
        .findFirst()
        .orElse("no column holds " + name + "; add one named " + wanted);
  }

  public boolean hasModes() {
    return modeCell >= 0;
  }

  /** Moves to the next row, waiting for it if need be; false at the end. */
  public boolean next() {
    return log.next();
  }

  /** The row's time, or NaN. */
  public double seconds() {
    return time.value();
  }

  /** The row's value in one of {@link #columns()}, or NaN. Only cells asked for are parsed. */
  public double value(int column) {
    return values.get(column).getAsDouble();
  }

  /** The row's mode in lower case; empty if it has none. */
  public String mode() {
    return hasModes() ? log.text(modeCell).toLowerCase(Locale.ROOT) : "";
  }

  /** Whether its program writes rows before every sensor has come up. */
  boolean beginsBlank() {
    return log.beginsBlank();
  }

  /** Adds a sentence to the log's account. */
  public void note(String sentence) {
    log.note(sentence);
  }

  void refuseCutRow() {
    log.refuseCutRow();
  }

  /** The current row's line in the file, counted from 1. */
  public long line() {
    return log.line();
  }

  /** A complaint led by the file and the current line, for the caller to throw. */
  public BadInputException error(String message) {
    return log.error(message);
  }

  @Override
  public void close() {
    log.close();
  }
}
