package gcas.predictor.kalman;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A Kalman filter for a system that changes now and then. When the readings surprise it, it goes
 * back over its last rows, tries each kind of change at each likely moment, and carries on from the
 * one that explains them best.
 */
public final class ChangeFilter {
  /** For how many seconds a belief that was vague may still be too sure of itself. */
  private static final double SETTLING = 0.4;

  /** What has been so since these first rows is how the system is, and no change. */
  private static final int FIRST_ROWS = 5;

  private final ProcessModel model;
  private final double threshold;
  private final History history;
  private final ChangeSearch search;
  private final double[] expected;
  private final double[] expectedVariance;
  private final double[] scores;
  private long lastOnset;
  private String lastCause = "";
  private long reviewAt;
  private double vagueSeconds;

  /** Whether the last row showed only a part of a change, so that the next shows the rest. */
  private boolean midStep;

  /**
   * Makes a filter, to be given its first belief by {@link #begin}.
   *
   * @param threshold the score above which it looks for a change
   */
  public ChangeFilter(ProcessModel model, double threshold) {
    this.model = model;
    this.threshold = threshold;
    history = new History(model);
    search = new ChangeSearch(model, history);
    expected = new double[model.measured()];
    expectedVariance = new double[model.measured()];
    scores = new double[model.measured()];
  }

  /**
   * Drops the history, and starts from a belief that {@code start} sets up.
   *
   * @param afresh whether that belief is at first zero and certain, instead of the present one
   */
  public void begin(boolean afresh, Consumer<Gaussian> start) {
    rewind(afresh ? new FilterState(model) : history.latest());
    FilterState first = history.latest();
    start.accept(first.belief);
    first.surprise.settle();
    first.age = 0;
    first.cost = 0;
  }

  /** Takes the rows since {@link #begin} again with other noise. There must be at most 40. */
  public void repeatWith(double[] noise) {
    long count = history.now();
    if (count > History.ROWS) {
      throw new IllegalStateException("the first rows have left the history");
    }
    rewind(history.estimate(0));
    for (long k = 1; k <= count; k++) {
      Row row = history.row(k);
      advance(new Row(row.step(), row.stepError(), row.reading(), noise));
    }
  }

  private void rewind(FilterState start) {
    history.restartFrom(start);
    Arrays.fill(expected, 0);
    lastOnset = 0;
    reviewAt = 0;
    midStep = false;
  }

  /** Takes a row, and returns the cause of the change that it showed, if any. */
  public Optional<String> advance(Row row) {
    boolean wasFresh = vagueSeconds > SETTLING / 2;
    // Clearing makes the belief vague for a moment, which must not start the wait again.
    boolean cleared = vagueSeconds > 0 && !wasFresh;
    vagueSeconds = !cleared && model.isVague(belief()) ? SETTLING : vagueSeconds - row.step();
    history.add(row);
    FilterState latest = history.latest();
    for (int j = 0; j < scores.length; j++) {
      expected[j] = latest.expected[j];
      expectedVariance[j] = latest.expectedVariance[j];
      scores[j] = latest.surprise.score(j);
    }
    boolean surprised = latest.surprise.score() > threshold;
    if (surprised) {
      rankByOwnErrors(row, latest.surprise.score());
    }
    // What was learned while the belief was vague is not to be kept.
    boolean clearing = wasFresh && vagueSeconds <= SETTLING / 2;
    if (midStep || clearing || (surprised && vagueSeconds > 0)) {
      adopt(search.usual());
      Arrays.fill(scores, 0);
      reviewAt = 0;
    } else if (surprised) {
      ChangeSearch.Finding finding = search.explain(lastOnset);
      adopt(finding.explanation());
      reviewAt = finding.certain() ? 0 : history.now() + ChangeSearch.REVIEW_ROWS;
      if (lastOnset > FIRST_ROWS) {
        return Optional.of(lastCause);
      }
      Arrays.fill(scores, 0);
    } else if (history.now() == reviewAt) {
      search.review(lastOnset).ifPresent(this::adopt);
    }
    return Optional.empty();
  }

  /**
   * A score is conditional on the readings before it, so one great surprise spills into the scores
   * of variables that never moved. After one, the score is shared out by each variable's own error.
   */
  private void rankByOwnErrors(Row row, double score) {
    double[] errors = new double[scores.length];
    double largest = 0;
    for (int j = 0; j < errors.length; j++) {
      double error =
          (row.reading()[j] - expected[j]) / Math.sqrt(expectedVariance[j] + row.noise()[j]);
      errors[j] = Double.isNaN(error) ? 0 : Math.abs(error);
      largest = Math.max(largest, errors[j]);
    }
    for (int j = 0; largest > threshold && j < errors.length; j++) {
      scores[j] = errors[j] / largest * score;
    }
  }

  private void adopt(Explanation explanation) {
    history.adopt(explanation);
    lastOnset = explanation.onset();
    lastCause = explanation.cause();
    midStep = explanation.midStep();
  }

  /** The cause of the last change once it has had its second look, which may have altered it. */
  public Optional<String> reviewedCause() {
    return history.now() >= reviewAt && lastOnset > 0 ? Optional.of(lastCause) : Optional.empty();
  }

  /** False once readings or the model have led beyond the range of numbers. */
  public boolean isFinite() {
    Gaussian belief = belief();
    double sum = history.latest().cost;
    for (int v = 0; v < model.size(); v++) {
      sum += belief.mean(v) + belief.variance(v) + (v < expected.length ? expected[v] : 0);
    }
    return Double.isFinite(sum);
  }

  /** The belief after the last row. */
  public Gaussian belief() {
    return history.latest().belief;
  }

  /** What was expected of a measured variable before the last row was seen. */
  public double expected(int variable) {
    return expected[variable];
  }

  /** The variance of that expectation, without the reading's noise. */
  public double expectedVariance(int variable) {
    return expectedVariance[variable];
  }

  /** How surprising a measured variable was in the last row, before any change explained it. */
  public double score(int variable) {
    return scores[variable];
  }

  /** The variance that the model's own faults add to a measured variable in a step. */
  public double modelError(int variable) {
    return history.latest().surprise.modelError[variable];
  }

  /** The slopes of the last step, a row for each variable that moves. Do not change them. */
  public double[][] jacobian() {
    return history.jacobian();
  }
}
