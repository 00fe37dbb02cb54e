package gcas.predictor.monitor;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes a monitor of any one-step learner. A row's score is its largest error over the recent size
 * of that state's errors, so it needs no knowledge of the noise. A state that is noise about a
 * level is scored by {@link LevelShifts} instead.
 */
public final class SpikeMonitor implements Monitor {
  private static final int ROWS_AT_START = 12;

  /** A gap of more steps than this leaves nothing known of the size of the errors. */
  private static final int LONGEST_BRIDGE = 4;

  private static final int MOST_UNLEARNED = 30;
  private static final double CLIP = 3;

  /** In a noisy column, a lone spike of up to so many thresholds is taken for an outlier. */
  private static final double OUTLIERS = 4;

  /** Errors are averaged twice: to follow a manoeuvre quickly, and to know steady noise well. */
  private static final double QUICK = 0.15;

  private static final double SLOW = 0.03;

  /** A reading that comes and goes more often than this is taken to be a slower sensor's. */
  private static final double USUALLY_MISSING = 0.2;

  private final List<String> states;
  private final OneStepLearner learner;
  private final double threshold;
  private final RowClock clock = new RowClock();
  private final HoldOff holdOff = new HoldOff();
  private final LevelShifts[] levels;
  private final LevelShifts[] paces;
  private final double[] lastSpikes;
  private final double[] last;
  private final boolean[] everRead;
  private final int[] runs;
  private final double[] flips;
  private final double[] quick;
  private final double[] slow;
  private final int[] counts;
  private boolean started;

  /** Rows still to come whose predictions rest on a gap or on a guess. */
  private int doubtful;

  /** How far the learner has fallen behind, in rows. Each row that it learns from halves this. */
  private int unlearned;

  public SpikeMonitor(List<String> states, OneStepLearner learner, double threshold) {
    this.states = List.copyOf(states);
    this.learner = learner;
    this.threshold = threshold;
    last = new double[states.size()];
    levels = Stream.generate(LevelShifts::new).limit(last.length).toArray(LevelShifts[]::new);
    paces = Stream.generate(LevelShifts::new).limit(last.length).toArray(LevelShifts[]::new);
    lastSpikes = new double[last.length];
    everRead = new boolean[last.length];
    runs = new int[last.length];
    flips = new double[last.length];
    quick = new double[last.length];
    slow = new double[last.length];
    counts = new int[last.length];
  }

  @Override
  public List<String> states() {
    return states;
  }

  @Override
  public Optional<Prediction> observe(double seconds, double[] row) {
    double[] reading = Readings.checkedCopy(row, last.length);
    Timing timing = clock.tick(seconds);
    if (!started) {
      started = true;
      holdOff.start(ROWS_AT_START);
      keep(reading, last);
      doubtful = 2;
      return Optional.empty();
    }
    double[] prior = last.clone();
    double[] next = last.clone();
    double spread = clock.step() > 0 ? learner.predict(last, clock.step(), prior, next) : 1;
    double[] variances = new double[last.length];
    for (int j = 0; j < last.length; j++) {
      variances[j] = Math.pow(learner.resolution(j), 2) + spread * slow[j];
    }
    double[] scores = new double[last.length];
    Optional<Alarm> alarm = Optional.empty();
    if (timing == Timing.STEADY) {
      alarm = judge(seconds, reading, next, spread, scores);
    } else if (timing != Timing.REPEATED) {
      resume(reading, next);
    }
    for (int j = 0; j < last.length; j++) {
      next[j] = everRead[j] ? next[j] : Double.NaN;
      prior[j] = everRead[j] ? prior[j] : Double.NaN;
    }
    return Optional.of(
        Prediction.of(
            seconds,
            next,
            variances,
            prior,
            Arrays.stream(scores).max().orElse(0),
            alarm,
            learner.forecast(last, clock.usualStep(), variances),
            timing));
  }

  private Optional<Alarm> judge(
      double seconds, double[] reading, double[] next, double spread, double[] scores) {
    boolean trusted = doubtful == 0;
    doubtful = Math.max(0, doubtful - 1);
    // Errors that rest on guesses are larger, but a real change still stands out.
    double leeway = 1 + unlearned;
    double[] bars = new double[last.length];
    double[] continued = continued(reading);
    boolean surprising = false;
    int spikes = 0;
    for (int j = 0; j < last.length; j++) {
      if (runs[j] >= 2 && !Double.isNaN(reading[j])) {
        double usual = Math.sqrt(spread * Math.max(quick[j], slow[j]));
        bars[j] = leeway * Math.hypot(learner.resolution(j), usual);
        scores[j] = counts[j] < 5 || bars[j] == 0 ? 0 : Math.abs(reading[j] - next[j]) / bars[j];
        spikes += scores[j] > threshold ? 1 : 0;
      }
    }
    for (int j = 0; j < last.length; j++) {
      if (learner.mayShift(j) && !Double.isNaN(reading[j])) {
        scores[j] = withShifts(j, reading[j], scores[j], bars[j], spikes);
      }
      surprising |= scores[j] > threshold;
    }
    keep(reading, next);
    boolean learns = trusted && doubtful == 0;
    // The quiet is there for the learner to settle, so rows that teach it nothing do not count.
    boolean alarm = (learns || !holdOff.isQuiet()) && holdOff.raises(surprising, clock.step());
    for (int j = 0; j < last.length; j++) {
      double error = Math.abs(reading[j] - next[j]);
      if (alarm) {
        counts[j] = Math.min(counts[j], 5);
      } else if (bars[j] > 0 && trusted) {
        remember(j, counts[j] <= 5 || surprising ? error : Math.min(error, CLIP * bars[j]), spread);
      } else if (bars[j] > 0) {
        // What slipped by under the leeway must not raise a late alarm once that is gone.
        quick[j] += QUICK * Math.max(0, error * error / spread - quick[j]);
      }
    }
    if (alarm) {
      learner.alarmed();
      Arrays.stream(paces).forEach(LevelShifts::alarmed);
      Arrays.stream(levels).forEach(LevelShifts::alarmed);
    }
    if (learns) {
      learner.learn(last);
      unlearned /= 2;
    } else {
      learner.pass(continued, 1);
      unlearned = Math.min(unlearned + 1, MOST_UNLEARNED);
    }
    return alarm
        ? Optional.of(
            new Alarm(seconds, Readings.moved(states, scores, threshold), Alarm.UNKNOWN_CAUSE))
        : Optional.empty();
  }

  /** A state's score once its level is judged too, in a row with so many spikes. */
  private double withShifts(int j, double reading, double score, double bar, int spikes) {
    double change = reading - last[j];
    double shift = levels[j].add(reading);
    // A column that counts up, such as a distance, has its level in its changes.
    double pace = runs[j] > 0 ? paces[j].add(change) : 0;
    // An outlier comes back, whereas a column that has begun to move goes on the same way.
    boolean goesOn = change * lastSpikes[j] > 0 && Math.abs(change) > threshold * bar;
    lastSpikes[j] = score > threshold ? change : 0;
    if (!levels[j].isLevel()) {
      return paces[j].keepsSign() ? Math.max(score, pace) : score;
    }
    boolean outlier = spikes < 2 && !goesOn && score < OUTLIERS * threshold;
    return Math.max(shift, outlier ? Math.min(score, threshold) : score);
  }

  /** Takes the row after a gap or a restart, which is not judged. */
  private void resume(double[] reading, double[] next) {
    long steps = clock.step() > 0 ? Math.round(clock.step() / clock.usualStep()) : 0;
    if (steps > 0 && steps <= LONGEST_BRIDGE) {
      learner.pass(continued(reading), (int) steps);
      unlearned = Math.min(unlearned + (int) steps, MOST_UNLEARNED);
    } else {
      holdOff.start(ROWS_AT_START + 1);
      Arrays.fill(counts, 0);
    }
    doubtful = Math.max(doubtful, 1);
    keep(reading, next);
  }

  /** A row's readings, but NaN for those that were missing from the row before. */
  private double[] continued(double[] reading) {
    double[] continued = new double[last.length];
    Arrays.setAll(continued, j -> runs[j] > 0 ? reading[j] : Double.NaN);
    return continued;
  }

  private void remember(int state, double error, double spread) {
    counts[state] = Math.min(counts[state] + 1, 1000);
    double square = error * error / spread;
    quick[state] += Math.max(QUICK, 1.0 / counts[state]) * (square - quick[state]);
    slow[state] += Math.max(SLOW, 1.0 / counts[state]) * (square - slow[state]);
  }

  /** Keeps a row to predict from, with a guess in the place of each missing reading. */
  private void keep(double[] reading, double[] guess) {
    for (int j = 0; j < last.length; j++) {
      boolean read = !Double.isNaN(reading[j]);
      boolean flipped = read != (runs[j] > 0);
      if (flipped && flips[j] < USUALLY_MISSING) {
        doubtful = Math.max(doubtful, 1);
      }
      flips[j] += 0.05 * ((flipped ? 1 : 0) - flips[j]);
      runs[j] = read ? Math.min(runs[j] + 1, 2) : 0;
      everRead[j] |= read;
      last[j] = read ? reading[j] : Double.isFinite(guess[j]) ? guess[j] : last[j];
    }
  }
}
