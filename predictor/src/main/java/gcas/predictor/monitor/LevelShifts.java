package gcas.predictor.monitor;

import gcas.predictor.matrix.Spread;
import java.util.Arrays;

/**
 * Watches a column that is noise about a level, in which one row proves nothing: it may be an
 * outlier, and a shift of a few deviations hides in it. Several rows that agree do show a shift.
 */
final class LevelShifts {
  /** The rows that must agree, and the most and fewest rows before them that give the level. */
  private static final int AGREEING = 4;

  private static final int MOST_BEFORE = 10;
  private static final int FEWEST_BEFORE = 4;

  /** In noise about a level, rows this far apart differ no more than neighbours do. */
  private static final int APART = 6;

  private static final double LEVEL_RATIO = 1.6;

  /**
   * Two changes in a row have one sign a third of the time in noise, and always in smooth motion.
   */
  private static final double SMOOTH = 0.6;

  private static final int ROWS_TO_JUDGE = 16;

  /** The median size of the difference of two standard normal values. */
  private static final double MEDIAN_DIFFERENCE = 0.954;

  private final double[] recent = new double[128];
  private long rows;
  private long sinceShift;
  private double deviation;
  private boolean level;
  private double smoothness;
  private long oneSigned;

  /** Whether the column has lately been noise about a level, and no smooth signal. */
  boolean isLevel() {
    return level && smoothness < SMOOTH;
  }

  /** Whether it has lately kept one sign, as the changes of a counter do. */
  boolean keepsSign() {
    return oneSigned >= Math.min(rows - 1, recent.length);
  }

  /** Takes a value, and returns the evidence that the level has shifted, in deviations. */
  double add(double value) {
    recent[(int) (rows++ % recent.length)] = value;
    sinceShift++;
    oneSigned = rows > 1 && value * ago(1) >= 0 ? oneSigned + 1 : 0;
    smoothness +=
        rows < 3 ? 0 : 0.1 * (((value - ago(1)) * (ago(1) - ago(2)) > 0 ? 1 : 0) - smoothness);
    if (rows % ROWS_TO_JUDGE == 0) {
      double neighbours = medianDifference(1);
      double apart = medianDifference(APART);
      deviation = Math.min(neighbours, apart) / MEDIAN_DIFFERENCE;
      level = deviation > 0 && apart < LEVEL_RATIO * neighbours;
    }
    // The row between the two sides may be partly shifted, and is left out.
    int count = (int) Math.min(MOST_BEFORE, sinceShift - AGREEING - 1);
    if (!isLevel() || count < FEWEST_BEFORE) {
      return 0;
    }
    double[] before = new double[count];
    Arrays.setAll(before, k -> ago(AGREEING + 1 + k));
    double old = Spread.median(before);
    // What the rows on either side were drifting by themselves is no shift.
    double sign = Math.copySign(1, value - old);
    double driftBefore = 0;
    int half = count / 2;
    for (int k = 0; k < half; k++) {
      driftBefore += sign * (before[k] - before[count - 1 - k]) / half;
    }
    double driftAfter = sign * (value + ago(1) - ago(2) - ago(3)) / 2;
    old +=
        sign
            * (2 * Math.max(0, Math.abs(driftBefore) - deviation)
                + 3 * Math.max(0, driftAfter - deviation));
    double sum = 0;
    double nearest = Double.POSITIVE_INFINITY;
    for (int k = 0; k < AGREEING; k++) {
      double shift = sign * (ago(k) - old) / deviation;
      sum += shift;
      nearest = Math.min(nearest, shift);
    }
    // However far the others lie, they count for little more than the nearest.
    return Math.max(0, Math.min(sum, (nearest + 1) * AGREEING)) / Math.sqrt(AGREEING);
  }

  /** Hears of an alarm, before which the level was another. */
  void alarmed() {
    sinceShift = Math.min(sinceShift, AGREEING);
  }

  private double medianDifference(int lag) {
    double[] sizes = new double[(int) Math.min(rows, recent.length) - lag];
    Arrays.setAll(sizes, k -> Math.abs(ago(k) - ago(k + lag)));
    return Spread.median(sizes);
  }

  private double ago(int count) {
    return recent[(int) ((rows - 1 - count) % recent.length)];
  }
}
