package gcas.campaigns.adaptation;

import gcas.autopilot.Ticks;
import java.util.Arrays;

/** The geometric mean of an error, at each tick from just before a change until 3 s after it. */
public final class ErrorCurve {
  private static final int BEFORE = ChangeTimeline.SETTLING_ROWS;
  private static final int POINTS = BEFORE + 3 * Ticks.PER_SECOND + 1;

  /** Errors are kept within this factor of 1, or one that is zero or infinite would be the mean. */
  private static final double WIDEST = 1e9;

  private final double[] logSums = new double[POINTS];
  private final long[] counts = new long[POINTS];

  ErrorCurve() {}

  /** The time of each point, in seconds since the change. */
  public static double[] seconds() {
    double[] seconds = new double[POINTS];
    Arrays.setAll(seconds, point -> Ticks.seconds(point - BEFORE));
    return seconds;
  }

  /** NaN where no flight has an error. */
  public double[] values() {
    double[] values = new double[POINTS];
    Arrays.setAll(values, point -> StrictMath.exp(logSums[point] / counts[point]));
    return values;
  }

  /** Takes a flight's errors around the row of a change, up to but excluding the row at the end. */
  void add(double[] errors, int changeRow, int end) {
    for (int point = 0; point < POINTS; point++) {
      int row = changeRow - BEFORE + point;
      if (row > 0 && row < end && !Double.isNaN(errors[row])) {
        logSums[point] += StrictMath.log(Math.max(1 / WIDEST, Math.min(WIDEST, errors[row])));
        counts[point]++;
      }
    }
  }
}
