package gcas.predictor.kalman;

import gcas.predictor.monitor.Alarm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Looks for the change that best explains a surprise in the last row of a history. */
final class ChangeSearch {
  /** A change is looked at again after this many rows, which tell the causes apart better. */
  static final int REVIEW_ROWS = 6;

  /** The score below which a variable looks as it should. */
  private static final double ORDINARY = 4;

  /** A drop in cost that leaves no doubt: that of one error of 12 standard deviations. */
  private static final double DECISIVE = 144;

  /** How far a change within a step may leave each reading, as a share of its error. */
  private static final double MID_STEP_SHARE = 0.3;

  private static final double MID_STEP_RARITY = 10;
  private static final double JUMP_RARITY = 50;
  private static final double MISFIT_RARITY = 52;

  /** One rare change is a fault, but several in a row are more likely a wrong model. */
  private static final double DISTRUST_PER_RARE_CHANGE = 0.4;

  /** The usual change is sudden. If it creeps in, the model is missing something. */
  private static final double DISTRUST_PER_DRIFT = 0.3;

  private final ProcessModel model;
  private final History history;

  /**
   * The result of a search.
   *
   * @param certain whether the explanation needs no second look
   */
  record Finding(Explanation explanation, boolean certain) {}

  ChangeSearch(ProcessModel model, History history) {
    this.model = model;
    this.history = history;
  }

  /** The model's usual change, at the last row. */
  Explanation usual() {
    return modelChanges(history.now()).get(0);
  }

  /**
   * Tries the usual change, and unless that plainly fits, every change at every likely row.
   *
   * @param lastOnset of the change found before, which may have been misjudged
   */
  Finding explain(long lastOnset) {
    long now = history.now();
    FilterState before = history.estimate(now - 1);
    double cost = history.latest().cost;
    Explanation usual = usual();
    FilterState trial = history.tryOut(usual, cost);
    boolean decisive = trial.cost < cost - DECISIVE;
    if (decisive && (model.isVague(trial.belief) || fitsPlainly(trial, before))) {
      return new Finding(usual, true);
    }
    double[] excesses = excesses();
    List<Explanation> candidates = new ArrayList<>();
    boolean mostly = trial.cost - before.cost < 0.3 * (cost - before.cost);
    boolean direct = decisive && model.followsDirectly(furthestOff());
    if (direct || (decisive && mostly)) {
      candidates.add(midStep(usual));
    }
    for (long onset : onsets(lastOnset).descendingSet()) {
      candidates.addAll(modelChanges(onset));
      candidates.add(misfit(onset, excesses));
    }
    candidates.add(jump(excesses));
    if (direct && before.surprise.trustsModel()) {
      candidates.removeIf(candidate -> candidate.cause().equals(Alarm.UNKNOWN_CAUSE));
    }
    Explanation best = best(candidates, Double.POSITIVE_INFINITY).orElse(usual);
    boolean crept = best.cause().equals(usual.cause()) && !decisive;
    return new Finding(crept ? distrusting(best, DISTRUST_PER_DRIFT) : best, best.midStep());
  }

  /** A change at an earlier row that fits the rows since better than the one adopted there. */
  Optional<Explanation> review(long onset) {
    return best(modelChanges(onset), history.latest().cost);
  }

  /**
   * Nothing is left to explain, nothing was brewing, and no missing reading hides another cause.
   */
  private boolean fitsPlainly(FilterState trial, FilterState before) {
    for (double reading : history.row(history.now()).reading()) {
      if (Double.isNaN(reading)) {
        return false;
      }
    }
    return trial.surprise.score() < ORDINARY && before.surprise.score() < ORDINARY;
  }

  /** The variable whose reading is the most standard deviations from what was expected. */
  private int furthestOff() {
    double[] noise = history.row(history.now()).noise();
    return IntStream.range(0, model.measured())
        .boxed()
        .max(
            Comparator.comparingDouble(
                j -> squaredError(j) / (history.latest().expectedVariance[j] + noise[j])))
        .orElseThrow();
  }

  private NavigableSet<Long> onsets(long lastOnset) {
    long now = history.now();
    long earliest = Math.max(1, now - History.ROWS + REVIEW_ROWS + 1);
    long driftStart = now + 1 - Math.max(1, history.latest().surprise.run());
    long revised = now - lastOnset <= 2 * REVIEW_ROWS ? lastOnset : now;
    TreeSet<Long> onsets = new TreeSet<>();
    for (long onset : new long[] {now, now - 1, driftStart, revised, earliest == 1 ? 1 : now}) {
      onsets.add(Math.max(earliest, onset));
    }
    return onsets;
  }

  /** The squared error of each surprising reading, and 0 for the others. */
  private double[] excesses() {
    Surprise surprise = history.latest().surprise;
    double[] excesses = new double[model.measured()];
    Arrays.setAll(excesses, j -> surprise.score(j) > 0.75 * ORDINARY ? squaredError(j) : 0);
    return excesses;
  }

  private double squaredError(int variable) {
    double reading = history.row(history.now()).reading()[variable];
    return Double.isNaN(reading) ? 0 : Math.pow(reading - history.latest().expected[variable], 2);
  }

  private static Consumer<FilterState> leaping(double[] variances) {
    return estimate -> System.arraycopy(variances, 0, estimate.leap, 0, variances.length);
  }

  private List<Explanation> modelChanges(long onset) {
    List<Explanation> explanations = new ArrayList<>();
    for (Change change : model.changes()) {
      Consumer<FilterState> apply = estimate -> change.loosen().accept(estimate.belief);
      explanations.add(
          change.cause().equals(model.changes().get(0).cause())
              ? new Explanation(
                  change.cause(),
                  change.rarity(),
                  onset,
                  apply.andThen(estimate -> estimate.surprise.expectWorse()),
                  false)
              : rare(change.cause(), change.rarity(), onset, apply));
    }
    return explanations;
  }

  /** The usual change came during the step, and so moved the readings in other proportions. */
  private Explanation midStep(Explanation usual) {
    double[] leap = new double[model.measured()];
    Arrays.setAll(leap, j -> MID_STEP_SHARE * MID_STEP_SHARE * squaredError(j));
    Consumer<FilterState> apply = usual.apply().andThen(leaping(leap));
    return new Explanation(usual.cause(), MID_STEP_RARITY, usual.onset(), apply, true);
  }

  /** The surprising readings moved once, by themselves, as a faulty sensor's would. */
  private Explanation jump(double[] excesses) {
    return rare(Alarm.UNKNOWN_CAUSE, JUMP_RARITY, history.now(), leaping(excesses));
  }

  /** The model has become worse for the surprising readings, and will stay so. */
  private Explanation misfit(long onset, double[] excesses) {
    long rows = history.now() - onset + 1;
    boolean usualKind = true;
    for (int j = 0; j < excesses.length; j++) {
      usualKind &= excesses[j] == 0 || model.followsDirectly(j);
    }
    return rare(
        usualKind ? usual().cause() : Alarm.UNKNOWN_CAUSE,
        MISFIT_RARITY,
        onset,
        estimate -> {
          for (int j = 0; j < excesses.length; j++) {
            estimate.surprise.modelError[j] += excesses[j] / rows;
          }
        });
  }

  private static Explanation rare(
      String cause, double rarity, long onset, Consumer<FilterState> apply) {
    return distrusting(
        new Explanation(cause, rarity, onset, apply, false), DISTRUST_PER_RARE_CHANGE);
  }

  private static Explanation distrusting(Explanation explanation, double amount) {
    return new Explanation(
        explanation.cause(),
        explanation.rarity(),
        explanation.onset(),
        explanation.apply().andThen(estimate -> estimate.surprise.distrust(amount)),
        explanation.midStep());
  }

  private Optional<Explanation> best(List<Explanation> candidates, double costToBeat) {
    Optional<Explanation> best = Optional.empty();
    double least = costToBeat;
    for (Explanation candidate : candidates) {
      double cost = history.tryOut(candidate, least).cost;
      if (cost < least) {
        least = cost;
        best = Optional.of(candidate);
      }
    }
    return best;
  }
}
