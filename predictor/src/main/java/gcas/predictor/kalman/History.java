package gcas.predictor.kalman;

import java.util.Arrays;

/** The last rows and the estimate after each, from which any stretch can be filtered again. */
final class History {
  /** How many rows it can go back. */
  static final int ROWS = 40;

  private final KalmanStep step;
  private final FilterState[] estimates = new FilterState[ROWS + 1];
  private final Row[] rows = new Row[ROWS + 1];
  private final FilterState trial;
  private long now;

  History(ProcessModel model) {
    step = new KalmanStep(model);
    Arrays.setAll(estimates, i -> new FilterState(model));
    trial = new FilterState(model);
  }

  /** The number of the last row; 0 at the start. */
  long now() {
    return now;
  }

  FilterState latest() {
    return estimate(now);
  }

  FilterState estimate(long row) {
    return estimates[slot(row)];
  }

  Row row(long row) {
    return rows[slot(row)];
  }

  /** The slopes of the last step taken. */
  double[][] jacobian() {
    return step.jacobian();
  }

  /** Makes an estimate that of row 0, and row 0 the last. */
  void restartFrom(FilterState start) {
    estimates[0].set(start);
    now = 0;
  }

  void add(Row row) {
    rows[slot(++now)] = row;
    step.take(estimate(now - 1), row, estimate(now));
  }

  /**
   * What the latest estimate would be under an explanation; it holds until the next trial. The
   * trial is given up once its cost, which only grows, has passed the limit.
   */
  FilterState tryOut(Explanation explanation, double costLimit) {
    startTrial(explanation);
    for (long k = explanation.onset(); k <= now && trial.cost < costLimit; k++) {
      step.take(trial, row(k), trial);
    }
    return trial;
  }

  /** Filters the rows from an explanation's onset again, under it. */
  void adopt(Explanation explanation) {
    startTrial(explanation);
    for (long k = explanation.onset(); k <= now; k++) {
      step.take(k == explanation.onset() ? trial : estimate(k - 1), row(k), estimate(k));
    }
    latest().surprise.settle();
  }

  private void startTrial(Explanation explanation) {
    trial.set(estimate(explanation.onset() - 1));
    explanation.apply().accept(trial);
    trial.surprise.settle();
    trial.cost += explanation.rarity();
    trial.age = 0;
  }

  private int slot(long row) {
    return (int) (row % estimates.length);
  }
}
