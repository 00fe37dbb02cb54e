package gcas.predictor.kalman;

import gcas.io.Log;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * A Kalman filter for a system that changes now and then. When the readings surprise it, it goes
 * back over its last rows and tries each kind of change at each likely moment. If the best makes
 * the readings much more likely, it carries on from there.
 *
 * @param <G> what each row gives the model beside its readings
 */
public final class ChangeFilter<G> {
  /** How many rows it can go back. */
  public static final int ROWS = 48;

  /** A search begins at this share of the threshold, since it sees more than the scores do. */
  private static final double SEARCH_SHARE = 0.72;

  /** Twice the log-likelihood that a change pays for having a size of its own to fit. */
  private static final double COST_OF_SIZE = 8;

  /** By how much a surprise must grow before a search that found nothing is made again. */
  private static final double GROWTH = 1.08;

  /** A change is looked at again after this many rows, which tell the causes apart better. */
  private static final int REVIEW_ROWS = 6;

  /**
   * A change that was taken up.
   *
   * @param onset the first row that shows it, counted from {@link #begin}
   * @param isNew false if it is a better account of the change found before
   */
  public record Finding(Change change, long onset, boolean isNew) {}

  private final ProcessModel<G> model;
  private final int watched;
  private final double threshold;
  private final FilterState[] states = new FilterState[ROWS + 1];
  private final List<Row<G>> rows = new ArrayList<>(Collections.nCopies(ROWS + 1, null));
  private final FilterState trial;
  private final double[][] scratch;
  private final double[] expected;
  private final double[] expectedVariance;
  private final double[] scores;
  private double score;
  private double fruitless;
  private long now;
  private long lastOnset;
  private long reviewAt;
  private List<Change> rivals = List.of();

  /**
   * Makes a filter, to be given its first belief by {@link #begin}.
   *
   * @param watched the number of leading variables whose drift is a sign of a change
   * @param threshold the evidence that a change needs, in deviations
   */
  public ChangeFilter(
      ProcessModel<G> model, int measured, int watched, int size, double threshold) {
    this.model = model;
    this.watched = watched;
    this.threshold = threshold;
    Arrays.setAll(states, i -> new FilterState(measured, size));
    trial = new FilterState(measured, size);
    scratch = new double[measured][size];
    expected = new double[measured];
    expectedVariance = new double[measured];
    scores = new double[watched];
  }

  /** Drops the history, and starts from what {@code start} makes of the present state. */
  public void begin(Consumer<FilterState> start) {
    states[0].set(latest());
    now = 0;
    lastOnset = 0;
    reviewAt = 0;
    states[0].cost = Double.isFinite(states[0].cost) ? states[0].cost : 0;
    start.accept(states[0]);
    states[0].forgetDrift();
  }

  /** Takes the rows since {@link #begin} again with other noise, if there are at most 48. */
  public void repeatWith(double[] noise, Consumer<Finding> findings) {
    List<Row<G>> taken = List.copyOf(rows.subList(1, (int) now + 1));
    now = 0;
    begin(state -> {});
    taken.forEach(
        row ->
            advance(new Row<>(row.step(), row.reading(), noise, row.given())).ifPresent(findings));
  }

  /** Takes a row, and returns the change that it showed, if any. */
  public Optional<Finding> advance(Row<G> row) {
    rows.set(slot(++now), row);
    FilterState latest = latest();
    latest.set(state(now - 1));
    step(latest, row);
    System.arraycopy(latest.expected, 0, expected, 0, expected.length);
    System.arraycopy(latest.expectedVariance, 0, expectedVariance, 0, expected.length);
    int worst = 0;
    for (int v = 0; v < watched; v++) {
      scores[v] = Math.max(latest.drift(v), v < expected.length ? Math.abs(latest.errors[v]) : 0);
      worst = scores[v] > scores[worst] ? v : worst;
    }
    score = Math.min(scores[worst], threshold);

    boolean searches = scores[worst] > Math.max(SEARCH_SHARE * threshold, fruitless);
    Optional<Finding> found = searches ? search(worst) : Optional.empty();
    if (found.isPresent() || scores[worst] < SEARCH_SHARE * threshold) {
      fruitless = 0;
    } else if (searches) {
      fruitless = Math.min(GROWTH * scores[worst], 2 * threshold);
    }
    return found.isEmpty() && now == reviewAt ? review() : found;
  }

  private Optional<Finding> search(int worst) {
    FilterState surprised = latest();
    long earliest = Math.max(1, now - ROWS + REVIEW_ROWS + 1);
    long drifting = now + 1 - Math.max(1, surprised.run(worst));
    TreeSet<Long> onsets = new TreeSet<>();
    for (long onset : new long[] {now, now - 1, (now + drifting) / 2, drifting, drifting - 2}) {
      onsets.add(Math.max(Math.max(earliest, lastOnset + 1), onset));
    }
    boolean revising = lastOnset >= earliest && now - lastOnset <= REVIEW_ROWS;
    if (revising) {
      onsets.add(lastOnset);
    }
    double needed = threshold * threshold - COST_OF_SIZE;
    double least = surprised.cost - needed;
    if (!revising
        && drifting < now - 2
        && scores[worst] < threshold
        && !isPromising(Math.max(onsets.first(), drifting), surprised.cost - needed / 2)) {
      return Optional.empty();
    }
    Finding best = null;
    // The usual changes are tried first, and need no rivals if one of them explains all.
    for (boolean usual : new boolean[] {true, false}) {
      boolean plain = false;
      for (long onset : onsets.descendingSet()) {
        List<Change> changes = model.changes(surprised, row(now), secondsSince(onset));
        for (Change change : changes) {
          double cost = (change.rarity() == 0) == usual ? tryOut(change, onset, least) : least;
          if (cost < least) {
            least = cost;
            best = new Finding(change, onset, onset != lastOnset);
            plain = usual && !revising && leavesNothing(trial, onset);
            rivals = plain ? List.of() : changes;
          }
        }
        if (plain && onset == now) {
          break;
        }
      }
      if (plain) {
        break;
      }
    }
    return best == null ? Optional.empty() : adopt(best, least);
  }

  /** Most slow drifts are chance, which one onset shows for a fraction of a whole search. */
  private boolean isPromising(long onset, double cost) {
    return model.changes(latest(), row(now), secondsSince(onset)).stream()
        .anyMatch(change -> tryOut(change, onset, cost) < cost);
  }

  /** Whether nothing was brewing before a change, and nothing is left to explain after it. */
  private boolean leavesNothing(FilterState explained, long onset) {
    for (int v = 0; v < watched; v++) {
      double error = v < expected.length ? Math.abs(explained.errors[v]) : 0;
      double drift = Math.max(explained.drift(v), state(onset - 1).drift(v));
      if (Math.max(error, drift) > SEARCH_SHARE * threshold) {
        return false;
      }
    }
    return true;
  }

  private Optional<Finding> review() {
    double least = latest().cost - 1;
    Finding best = null;
    for (Change change : rivals) {
      double cost = tryOut(change, lastOnset, least);
      if (cost < least) {
        least = cost;
        best = new Finding(change, lastOnset, false);
      }
    }
    rivals = List.of();
    return best == null ? Optional.empty() : adopt(best, least);
  }

  private Optional<Finding> adopt(Finding finding, double cost) {
    double evidence = Math.sqrt(latest().cost - cost + COST_OF_SIZE);
    if (finding.isNew()) {
      score = evidence;
    }
    if (Log.isOn()) {
      Log.debug(
          "row {}: {} from row {}, by {} deviations",
          now,
          finding.change().cause(),
          finding.onset(),
          evidence);
    }
    lastOnset = finding.onset();
    reviewAt = now + REVIEW_ROWS;
    for (long k = lastOnset; k <= now; k++) {
      state(k).set(state(k - 1));
      if (k == lastOnset) {
        apply(finding.change(), state(k));
      }
      step(state(k), row(k));
    }
    latest().forgetDrift();
    return Optional.of(finding);
  }

  /** The cost of the rows so far under a change. It only grows, so past a limit it is given up. */
  private double tryOut(Change change, long onset, double limit) {
    trial.set(state(onset - 1));
    apply(change, trial);
    for (long k = onset; k <= now && trial.cost < limit; k++) {
      step(trial, row(k));
    }
    return trial.cost;
  }

  private static void apply(Change change, FilterState state) {
    state.forgetDrift();
    change.apply().accept(state);
    state.cost += change.rarity();
  }

  private void step(FilterState state, Row<G> row) {
    model.predict(state, row);
    state.correct(row, scratch);
    model.settle(state, row);
  }

  /** The seconds from the row before this one to the last. */
  public double secondsSince(long onset) {
    double seconds = 0;
    for (long k = onset; k <= now; k++) {
      seconds += row(k).step();
    }
    return seconds;
  }

  /** False once readings or the model have led beyond the range of numbers. */
  public boolean isFinite() {
    double sum = latest().cost;
    for (int v = 0; v < trial.expected.length; v++) {
      sum += latest().belief.mean(v) + latest().belief.variance(v);
    }
    return Double.isFinite(sum);
  }

  /**
   * Twice the negative log-likelihood of all rows, less a constant, plus the rarity of each change.
   */
  public double cost() {
    return latest().cost;
  }

  /** The number of the last row; 0 after {@link #begin}. */
  public long now() {
    return now;
  }

  public FilterState latest() {
    return state(now);
  }

  /** The state after one of the last rows, as the changes found since would have it. */
  public FilterState state(long row) {
    return states[slot(row)];
  }

  public Row<G> row(long row) {
    return rows.get(slot(row));
  }

  /** What was expected of a measured variable before the last row was seen. */
  public double expected(int variable) {
    return expected[variable];
  }

  /** The variance of that expectation, without the reading's noise. */
  public double expectedVariance(int variable) {
    return expectedVariance[variable];
  }

  /** How surprising a watched variable was in the last row, before any change explained it. */
  public double score(int variable) {
    return scores[variable];
  }

  /** The evidence for a change in the last row. It is above the threshold if one was found. */
  public double score() {
    return score;
  }

  private static int slot(long row) {
    return (int) (row % (ROWS + 1));
  }
}
