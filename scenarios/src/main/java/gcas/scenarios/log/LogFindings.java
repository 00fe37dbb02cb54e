package gcas.scenarios.log;

import gcas.predictor.monitor.Alarm;
import gcas.predictor.tracking.PriorFit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What monitoring a log has found: its alarms, and what was wrong with the log itself. */
public final class LogFindings {
  /** Later alarms are counted but not listed, so that an endless stream takes constant memory. */
  public static final int MAX_LISTED_ALARMS = 100_000;

  /** Something amiss in a log, which the monitor steps over. */
  public enum Flaw {
    GAPS,
    EMPTY_CELLS,
    REPEATED_TIMES,
    BACKWARD_TIMES,
    ROWS_WITHOUT_TIME
  }

  /** How often a flaw was met, and on which line of the file first. */
  public record Tally(long count, long firstLine) {}

  private final List<Alarm> alarms = new ArrayList<>();
  private final Map<Flaw, Tally> flaws = new EnumMap<>(Flaw.class);
  private final List<String> textColumns;
  private final List<String> used;
  private final List<String> unused;
  private Optional<PriorFit> fit = Optional.empty();
  private long rows;
  private long alarmCount;

  LogFindings(List<String> used, List<String> unused, List<String> textColumns) {
    this.used = used;
    this.unused = unused;
    this.textColumns = textColumns;
  }

  /** The states that were watched. */
  public List<String> used() {
    return used;
  }

  /** The headings of the log's other numeric columns. */
  public List<String> unused() {
    return unused;
  }

  /** How far the log bore out the F-16; empty unless the default monitor read it. */
  public Optional<PriorFit> fit() {
    return fit;
  }

  void set(PriorFit found) {
    fit = Optional.of(found);
  }

  /** Columns that would have been watched, had their first row not been text. */
  public List<String> textColumns() {
    return textColumns;
  }

  public long rows() {
    return rows;
  }

  public long alarmCount() {
    return alarmCount;
  }

  public List<Alarm> alarms() {
    return Collections.unmodifiableList(alarms);
  }

  /** The flaws that were met at least once. */
  public Map<Flaw, Tally> flaws() {
    return Collections.unmodifiableMap(flaws);
  }

  void addRow() {
    rows++;
  }

  void add(Alarm alarm) {
    if (++alarmCount <= MAX_LISTED_ALARMS) {
      alarms.add(alarm);
    }
  }

  void add(Flaw flaw, long line) {
    flaws.merge(flaw, new Tally(1, line), (old, one) -> new Tally(old.count + 1, old.firstLine));
  }
}
