package gcas.scenarios.stl;

/** Finds the rows that windows cover in one trace after another. Ends are exclusive. */
final class Timeline {
  // Logs round their times, so a row this close to the edge of a window counts as on it.
  private static final double MAX_SLACK_S = 1e-4;
  private static final double SLACK_PER_STEP = 0.002;

  private double[] times = {};
  private int rows;
  private double slack;
  private int[] starts = {};
  private int[] ends = {};

  void load(Trace trace) {
    times = trace.times();
    rows = trace.rows();
    if (rows < 1) {
      throw new IllegalArgumentException("a trace needs at least one row");
    }
    double meanStep = (times[rows - 1] - times[0]) / Math.max(1, rows - 1);
    double resolution = Math.ulp(Math.max(Math.abs(times[0]), Math.abs(times[rows - 1])));
    slack = Math.min(MAX_SLACK_S, SLACK_PER_STEP * meanStep) + 4 * resolution;
  }

  int start(Window window, int row) {
    return startFor(window, row, rowsBefore(times[row] + window.startOffset(slack)));
  }

  int end(Window window, int row) {
    return endFor(window, row, rowsBefore(times[row] + window.endOffset(slack)));
  }

  /** Whether the row's window reaches beyond the last row. */
  boolean overruns(Window window, int row) {
    return !window.past() && times[row] + window.far() > times[rows - 1] + slack;
  }

  /** Finds the windows of many rows in one pass, for {@link #starts} and {@link #ends}. */
  void sweep(Window window, int from, int to) {
    if (starts.length < rows) {
      starts = new int[rows];
      ends = new int[rows];
    }
    double startOffset = window.startOffset(slack);
    double endOffset = window.endOffset(slack);
    int start = rowsBefore(times[from] + startOffset);
    int end = rowsBefore(times[from] + endOffset);
    for (int row = from; row < to; row++) {
      start = advance(start, times[row] + startOffset);
      end = advance(end, times[row] + endOffset);
      starts[row] = startFor(window, row, start);
      ends[row] = endFor(window, row, end);
    }
  }

  int[] starts() {
    return starts;
  }

  int[] ends() {
    return ends;
  }

  // Where times repeat, the future still begins at the present row and the past ends with it.
  private static int startFor(Window window, int row, int start) {
    return window.past() ? start : Math.max(start, row);
  }

  private static int endFor(Window window, int row, int end) {
    return window.past() ? Math.min(end, row + 1) : end;
  }

  private int advance(int row, double time) {
    while (row < rows && times[row] < time) {
      row++;
    }
    return row;
  }

  private int rowsBefore(double time) {
    int low = 0;
    int high = rows;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (times[middle] < time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
