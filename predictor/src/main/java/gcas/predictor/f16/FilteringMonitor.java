package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.ALT;
import static gcas.predictor.f16.Variables.GRAVITY;
import static gcas.predictor.f16.Variables.STATES;

import gcas.autopilot.Health;
import gcas.predictor.kalman.ChangeFilter;
import gcas.predictor.kalman.Row;
import gcas.predictor.kernel.StationaryKernel;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.Readings;
import gcas.predictor.monitor.ResidualLearner;
import gcas.predictor.monitor.RowClock;
import gcas.predictor.monitor.Timing;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The default monitor, for angles that are not wrapped. A filter estimates the state and whatever
 * the prior's equations can express, and a kernel learner takes what is left.
 */
final class FilteringMonitor implements Monitor {
  /** After this many rows the noise is roughly known, and those rows are filtered again. */
  private static final int ROWS_TO_LEARN_NOISE = 12;

  private static final int ROWS_AFTER_GAP = 5;

  /** A gap of more steps than this is not filtered across. */
  private static final double LONGEST_BRIDGE = 4.5;

  /** In resolutions. Filtering a reading this far off would spoil all that has been learned. */
  private static final double WILD = 1e4;

  private static final double GRAVITY_DEVIATION = 30;
  private static final double RIDGE = 1e-4;

  /** The kernel's length scale for each state. Heading and position are given no say. */
  private static final double[] LENGTH_SCALES = {
    400, 0.4, 0.2, 2, 2, 1e9, 4, 1, 1, 1e12, 1e12, 2e4, 100, 2, 1, 0.4
  };

  private final List<String> states;
  private final F16Prior prior;
  private final LastRow last = new LastRow();
  private final RowClock clock = new RowClock();
  private final AlarmRules alarms;
  private final SensorNoise noise = new SensorNoise();
  private final ForecastSpread spread;
  private final PriorStep priorStep;
  private final ChangeFilter filter;
  private final ResidualLearner learner;
  private final AltitudeForecaster forecaster;

  /** What the kernel learner adds to the filter's prediction of the next row. */
  private final double[] correction = new double[STATES];

  private Optional<Forecast> forecast = Optional.empty();
  private long rows;
  private long rowsSinceRestart;
  private boolean noiseLearned;

  FilteringMonitor(F16Prior prior, List<String> states, MonitorSettings settings) {
    this.states = states;
    this.prior = prior;
    alarms = new AlarmRules(settings.threshold());
    spread = new ForecastSpread(Variables.count(prior));
    priorStep = new PriorStep(prior);
    UnreadIntegrators unread = new UnreadIntegrators(prior.gains().withoutLag(), last);
    filter = new ChangeFilter(new F16Process(prior, unread), settings.threshold());
    StationaryKernel kernel = new StationaryKernel(settings.kernel(), 1, LENGTH_SCALES);
    learner = new ResidualLearner(kernel, STATES, STATES, settings.window(), RIDGE);
    forecaster = new AltitudeForecaster(prior);
  }

  @Override
  public List<String> states() {
    return states;
  }

  /** The estimate of gravity, in ft/s². */
  double gravity() {
    return rows == 0 ? prior.aircraft().gravity() : filter.belief().mean(GRAVITY);
  }

  Health health() {
    return Diagnosis.of(filter.belief(), alarms.hasUnexplained());
  }

  @Override
  public Optional<Prediction> observe(double seconds, double[] row) {
    double[] reading = Arrays.copyOf(Readings.checkedCopy(row, states.size()), STATES);
    Arrays.fill(reading, states.size(), STATES, Double.NaN);
    Timing timing = clock.tick(seconds);
    if (rows++ == 0) {
      noise.add(reading, last.states(), false);
      restart(reading, true);
      keep(reading, true);
      return Optional.empty();
    }
    Answer answer = new Answer();
    priorStep.step(last.states(), clock.step(), answer.prior);
    if (timing != Timing.REPEATED) {
      follow(seconds, reading, timing, answer);
    }
    return Optional.of(answer.toPrediction(seconds, timing));
  }

  /** A row's prediction as it is put together. Until the filter has its say, nothing moves. */
  private final class Answer {
    final double[] state = filter.belief().mean();
    final double[] variances = new double[STATES];
    final double[] prior = new double[STATES];
    final double[] scores = new double[STATES];
    final boolean[] known = last.everRead();
    Optional<Alarm> alarm = Optional.empty();

    Answer() {
      Arrays.setAll(variances, j -> filter.belief().variance(j) + noise.variance(j));
    }

    Prediction toPrediction(double seconds, Timing timing) {
      for (int j = 0; j < STATES; j++) {
        state[j] = known[j] ? state[j] : Double.NaN;
        prior[j] = known[j] ? prior[j] : Double.NaN;
      }
      int count = states.size();
      return Prediction.of(
          seconds,
          Arrays.copyOf(state, count),
          variances,
          Arrays.copyOf(prior, count),
          scores,
          alarm,
          forecast,
          timing);
    }
  }

  private void follow(double seconds, double[] reading, Timing timing, Answer answer) {
    double step = clock.step();
    boolean flown = step > 0 && step <= PriorStep.LONGEST;
    boolean bridged =
        flown && step <= LONGEST_BRIDGE * clock.usualStep() && !last.hasNewState(reading);
    if (bridged && isWild(reading, answer)) {
      Optional<String> unknown = Optional.of(Alarm.UNKNOWN_CAUSE);
      answer.alarm = alarms.judge(seconds, step, unknown, unknown, answer.scores);
      noise.add(Rows.filled(STATES, Double.NaN), answer.prior, false);
      restart(reading, true);
      keep(reading, true);
      return;
    }
    Optional<String> cause = Optional.empty();
    if (flown) {
      double[] taken = bridged ? reading : Rows.filled(STATES, Double.NaN);
      cause = filter.advance(new Row(step, clock.stepError(), taken, noise.cautiousVariances()));
      flown = filter.isFinite();
    }
    if (flown) {
      for (int j = 0; j < STATES; j++) {
        answer.state[j] = filter.expected(j) + (timing == Timing.STEADY ? correction[j] : 0);
        answer.variances[j] = Math.max(0, filter.expectedVariance(j)) + noise.variance(j);
        answer.scores[j] = bridged ? filter.score(j) : 0;
      }
    } else {
      Arrays.fill(answer.variances, Double.NaN);
    }
    noise.add(reading, answer.prior, timing == Timing.STEADY);
    if (flown && bridged) {
      answer.alarm = alarms.judge(seconds, step, cause, filter.reviewedCause(), answer.scores);
      learn(reading, cause.isPresent(), timing);
    } else {
      restart(reading, timing == Timing.RESTARTED);
    }
    keep(reading, cause.isPresent());
  }

  /** Whether a reading is further from the prior than any flight could take it. It is scored so. */
  private static boolean isWild(double[] reading, Answer answer) {
    boolean wild = false;
    for (int j = 0; j < STATES; j++) {
      double distance = Math.abs(reading[j] - answer.prior[j]) / Variables.resolution(j);
      if (answer.known[j] && distance > WILD) {
        answer.scores[j] = Math.min(distance, Float.MAX_VALUE);
        wild = true;
      }
    }
    return wild;
  }

  private void learn(double[] reading, boolean changed, Timing timing) {
    if (changed) {
      learner.forget();
    } else if (timing == Timing.STEADY) {
      double[] residual = new double[STATES];
      for (int j = 0; j < STATES; j++) {
        residual[j] = Double.isNaN(reading[j]) ? correction[j] : reading[j] - filter.expected(j);
      }
      learner.learn(residual);
    }
    if (++rowsSinceRestart == ROWS_TO_LEARN_NOISE && !noiseLearned) {
      noiseLearned = true;
      filter.repeatWith(noise.cautiousVariances());
      learner.forget();
      if (!filter.isFinite()) {
        restart(reading, true);
      }
    }
  }

  /** Starts from a row's readings. What is known of the aircraft is kept, unless it is another. */
  private void restart(double[] reading, boolean anotherAircraft) {
    boolean afresh = anotherAircraft || !filter.isFinite();
    filter.begin(
        afresh,
        belief -> {
          if (afresh) {
            belief.reset(GRAVITY, prior.aircraft().gravity(), GRAVITY_DEVIATION);
          }
          last.resetStates(belief, reading, afresh);
          F16Process.loosenCommands(belief);
          F16Process.loosenUnseen(prior, belief, afresh);
        });
    rowsSinceRestart = 0;
    learner.forget();
    alarms.restart(noiseLearned ? ROWS_AFTER_GAP : ROWS_TO_LEARN_NOISE);
  }

  /** Prepares the next row's prediction, and this row's forecast. */
  private void keep(double[] reading, boolean changed) {
    double[] variables = filter.belief().mean();
    last.take(reading, variables);
    learner.predict(Arrays.copyOf(variables, STATES), correction);
    double[] rates = new double[STATES];
    for (int j = 0; clock.usualStep() > 0 && j < STATES; j++) {
      rates[j] = correction[j] / clock.usualStep();
    }
    double variance =
        rowsSinceRestart == 0 ? Double.NaN : spread.variance(filter, clock.step(), changed);
    forecast = Optional.of(forecaster.forecast(variables, rates, variance + noise.variance(ALT)));
  }
}
