package gcas.campaigns.adaptation;

import gcas.autopilot.Ticks;
import java.util.BitSet;
import java.util.List;

/** What a flight's changes mean for each of its rows. */
final class ChangeTimeline {
  /** How long a monitor is given to settle, at the start and after each change. */
  static final int SETTLING_ROWS = Ticks.PER_SECOND / 2;

  final int rows;

  private final List<TrueChange> changes;
  private final BitSet changed = new BitSet();
  private final BitSet unsettled = new BitSet();
  private final BitSet afterSwitch = new BitSet();
  private final BitSet afterFault = new BitSet();
  private final BitSet switched = new BitSet();

  ChangeTimeline(int rows, List<TrueChange> changes) {
    this.rows = rows;
    this.changes = changes;
    unsettled.set(0, SETTLING_ROWS + 1);
    for (TrueChange change : changes) {
      changed.set(change.firstRow());
      unsettled.set(change.firstRow(), change.row() + SETTLING_ROWS + 1);
      (change.isFault() ? afterFault : afterSwitch).set(change.firstRow(), change.lastRow() + 1);
      if (!change.isFault()) {
        switched.set(change.row());
      }
    }
  }

  /** The changes that there is time to find, less the switches that crowd one another. */
  List<TrueChange> judged() {
    return changes.stream()
        .filter(change -> change.lastRow() < rows && (change.isFault() || isAlone(change.row())))
        .toList();
  }

  boolean isSettled(int row) {
    return !unsettled.get(row);
  }

  boolean followsSwitch(int row) {
    return afterSwitch.get(row);
  }

  /** Whether an alarm in this row is a true one. */
  boolean followsChange(int row) {
    return afterSwitch.get(row) || afterFault.get(row);
  }

  /** The first row after this one that shows a change, or else the number of rows. */
  int nextChange(int row) {
    int next = changed.nextSetBit(row + 1);
    return next < 0 ? rows : Math.min(next, rows);
  }

  /** Whether the flight goes on unchanged for a second after a row. */
  boolean isForeseeable(int row) {
    return nextChange(row) > row + Ticks.PER_SECOND;
  }

  private boolean isAlone(int row) {
    int from = Math.max(0, row - SETTLING_ROWS + 1);
    return switched.get(from, row + SETTLING_ROWS).cardinality() == 1;
  }
}
