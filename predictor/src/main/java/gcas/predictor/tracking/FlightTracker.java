package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.ALPHA;
import static gcas.predictor.tracking.Variables.ALT;
import static gcas.predictor.tracking.Variables.COUNT;
import static gcas.predictor.tracking.Variables.ELEVATOR_LOSS;
import static gcas.predictor.tracking.Variables.GRAVITY;
import static gcas.predictor.tracking.Variables.STATES;
import static gcas.predictor.tracking.Variables.VT;

import gcas.autopilot.Health;
import gcas.autopilot.Signal;
import gcas.io.Log;
import gcas.model.Aircraft;
import gcas.predictor.kalman.ChangeFilter;
import gcas.predictor.kalman.ChangeFilter.Finding;
import gcas.predictor.kalman.Gaussian;
import gcas.predictor.kalman.Row;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.Readings;
import gcas.predictor.monitor.RowClock;
import gcas.predictor.monitor.Timing;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The default monitor under one variant of the F-16, for rows of all 16 states whose angles never
 * jump. The filter follows the flight and finds its changes; {@link Learning} improves the filter's
 * model from what it has seen.
 */
public final class FlightTracker {
  private static final List<String> NAMES = Signal.STATES.stream().map(Signal::label).toList();

  private final NominalF16 f16;
  private final double threshold;

  private final RowClock clock = new RowClock();
  private final LoggedStates channels = new LoggedStates(clock);
  private final AlarmRules rules = new AlarmRules();
  private final FlightProcess process;
  private final ChangeFilter<Knowledge> filter;
  private final Learning learning;
  private final AltitudeForecaster forecaster;
  private final PriorStep priorStep;
  private Diagnosis diagnosis = new Diagnosis();

  // What was made of the last row.
  private Timing timing = Timing.RESTARTED;
  private boolean predicted;
  private Optional<Alarm> alarm = Optional.empty();
  private double score;
  private final double[] noise = new double[STATES];
  private final double[] last = new double[STATES];
  private final double[] beforeLast = new double[STATES];

  // Since the start of this flight.
  private long rows;
  private double age;
  private int doubts;
  private String lastCause = "";
  private double liftSquares;
  private long liftSamples;

  /**
   * Makes a monitor that has seen nothing.
   *
   * @param gusts a first guess at the variance that the air's velocity gains in a second
   * @param learns false to switch the kernel learners off
   */
  public FlightTracker(NominalF16 f16, double gusts, MonitorSettings settings, boolean learns) {
    this.f16 = f16;

    threshold = settings.threshold();
    process = new FlightProcess(f16, gusts, channels);
    filter = new ChangeFilter<>(process, STATES, GRAVITY, COUNT, threshold);
    learning =
        new Learning(
            filter, process.lineariser, channels, Optional.of(settings).filter(s -> learns));
    forecaster = new AltitudeForecaster(f16);
    priorStep = new PriorStep(f16.aircraft(), f16.gains());
  }

  /** Takes a row, with NaN for each missing reading, and keeps the array. */
  public Optional<Alarm> take(double seconds, double[] reading) {
    timing = clock.tick(seconds);
    alarm = Optional.empty();
    score = 0;
    predicted = false;
    System.arraycopy(last, 0, beforeLast, 0, STATES);
    if (timing == Timing.REPEATED) {
      return alarm;
    }
    reading[VT] = Math.max(reading[VT], FreeFall.SLOWEST_FT_S);
    estimateNoise();
    age += clock.step();
    boolean afresh = rows++ == 0 || timing == Timing.RESTARTED || channels.widenedBy(reading);
    boolean bridged =
        clock.step() <= Math.min(PriorStep.LONGEST, Tuning.LONGEST_BRIDGE * clock.usualStep());
    boolean hadInnerLoop = learning.known().hasInnerLoop();
    if (!afresh && clock.step() <= PriorStep.LONGEST) {
      afresh = !filter(seconds, bridged ? reading : Rows.filled(STATES, Double.NaN));
    }
    channels.add(reading);
    if (!afresh && bridged) {
      learn(seconds);
    }
    if (afresh || !bridged || hadInnerLoop != learning.known().hasInnerLoop()) {
      restart(reading, afresh || !filter.isFinite());
    }
    if (afresh || !bridged) {
      rules.start(age);
    }
    Gaussian belief = filter.latest().belief;
    Arrays.setAll(last, j -> Double.isNaN(reading[j]) ? belief.mean(j) : reading[j]);
    return alarm;
  }

  private void estimateNoise() {
    boolean exact =
        learning.known().exact().contains(Drive.LIFT)
            && filter.latest().levels[Variables.WIND] < Tuning.ROUGH_AIR;
    Arrays.setAll(noise, j -> channels.variance(j, exact));
  }

  /** Filters a row, and returns false if no flight could have led to it. */
  private boolean filter(double seconds, double[] reading) {
    Optional<Finding> found =
        filter.advance(
            new Row<>(clock.step(), reading, channels.cautiousVariances(noise), learning.known()));
    predicted = true;
    double worst = 0;
    for (double error : errors()) {
      worst = error > worst ? error : worst;
    }
    if (worst > Tuning.WILD || !filter.isFinite()) {
      score = Tuning.WILD;
      alarm =
          Optional.of(
              new Alarm(seconds, Readings.moved(NAMES, errors(), threshold), Alarm.UNKNOWN_CAUSE));
      return false;
    }
    if (found.isPresent() && rows > Tuning.ROWS_TO_LEARN_NOISE) {
      judge(seconds, found.get());
    }
    score =
        alarm.isPresent()
            ? Math.max(filter.score(), threshold)
            : Math.min(filter.score(), threshold);
    return true;
  }

  /** How far each reading of the last row was from what was expected, in deviations. */
  private double[] errors() {
    double[] errors = new double[STATES];
    double[] reading = filter.row(filter.now()).reading();
    for (int j = 0; j < STATES; j++) {
      double error =
          Math.abs(reading[j] - filter.expected(j))
              / Math.sqrt(filter.expectedVariance(j) + noise[j]);
      errors[j] = Double.isNaN(error) ? 0 : Math.min(error, Float.MAX_VALUE);
    }
    return errors;
  }

  private void learn(double seconds) {
    if (rows == Tuning.ROWS_TO_LEARN_NOISE) {
      estimateNoise();
      filter.repeatWith(channels.cautiousVariances(noise), finding -> diagnose(finding, 0));
    }
    if (rows <= Tuning.ROWS_TO_LEARN_NOISE) {
      learning.resume();
      return;
    }
    learning.follow();
    if (diagnosis.isConfirmed(age) && alarm.isEmpty()) {
      Gaussian belief = filter.latest().belief;
      alarm =
          rules.release(
              seconds, age, part -> diagnosis.isDamaged(belief, Explanations.damageOf(part)));
      score = alarm.isPresent() ? threshold : score;
    }
  }

  private void judge(double seconds, Finding finding) {
    boolean foreseen = learning.known().hasInnerLoop();
    boolean tried = !learning.known().exact().isEmpty();
    double onset = age - filter.secondsSince(finding.onset());
    boolean isNews = isNews(finding);
    String cause = diagnose(finding, onset);
    boolean fromTheStart =
        tried && onset < Tuning.PROBATION_SECONDS && !cause.equals(Alarm.COMMAND);
    if (!isNews || fromTheStart || Explanations.SILENT.contains(cause)) {
      return;
    }
    double[] scores = errors();
    for (Drive drive : Drive.ALL) {
      // A slow change shows in no one reading, but in its drive.
      double drift = channels.has(drive.state) ? filter.score(drive.variable()) : 0;
      scores[drive.state] = Math.max(scores[drive.state], Math.min(threshold, drift));
    }
    double highest = Arrays.stream(scores).max().orElseThrow();
    List<String> moved = Readings.moved(NAMES, scores, Math.min(threshold, highest));
    int state = NAMES.indexOf(moved.get(0));
    if (state == Variables.POW && moved.size() == 1 && cause.equals(Alarm.COMMAND)) {
      return; // the evidence is all the engine's, as when its afterburner lights
    }
    Alarm raised = new Alarm(seconds, moved, cause);
    if (Explanations.ROLLING_PARTS.contains(cause) && Explanations.rollsBriskly(filter.latest())) {
      rules.holdBack(raised, age);
    } else {
      alarm = rules.judge(raised, state, foreseen, onset, age, clock.usualStep());
    }
  }

  /**
   * Takes what a change says of the F-16's equations, and returns its cause as far as it is known.
   */
  private String diagnose(Finding finding, double onset) {
    String cause = finding.change().cause();
    boolean refuted = learning.changed(finding);
    boolean fault = Explanations.PARTS.contains(cause);
    doubts += fault || refuted ? 1 : 0;
    if (fault && isNews(finding) && diagnosis.fault(onset, age)) {
      learning.distrust(true);
      refuted = true;
    }
    if (refuted) {
      refute(onset);
    }
    lastCause = cause;
    return fault && (refuted || diagnosis.isEarly()) ? Alarm.UNKNOWN_CAUSE : cause;
  }

  /** A better account of the last change is news too, if that was no event, or was no fault. */
  private boolean isNews(Finding finding) {
    return finding.isNew()
        || Explanations.SILENT.contains(lastCause)
        || (Explanations.PARTS.contains(finding.change().cause())
            && !Explanations.PARTS.contains(lastCause));
  }

  private void refute(double onset) {

    Log.debug("after {} s the F-16's equations hold only for {}", age, learning.known().exact());
    if (diagnosis.misfit(onset, age)) {
      for (int v = ELEVATOR_LOSS; v < COUNT; v++) {
        filter.latest().belief.reset(v, 0, 0);
      }
    }
  }

  /** Starts from a row's readings. What is known of the aircraft is kept, unless it is another. */
  private void restart(double[] reading, boolean afresh) {
    if (afresh) {
      learning.forget();
      diagnosis = new Diagnosis();
      rows = 1;
      age = 0;
    }
    filter.begin(
        state -> {
          if (afresh) {
            process.forget(state);
          }
          channels.resetStates(state.belief, reading, afresh);
          process.loosen(state.belief, learning.known());
        });
    learning.resume();
  }

  /** What was expected of the last row's first states, and what is expected a second after it. */
  public Prediction prediction(double seconds, int count) {
    double[] state = new double[count];
    double[] variances = new double[count];
    double[] prior = new double[STATES];
    priorStep.step(beforeLast, clock.step(), prior);
    for (int j = 0; j < count; j++) {
      state[j] = !channels.has(j) ? Double.NaN : predicted ? filter.expected(j) : beforeLast[j];
      variances[j] = predicted ? Math.max(0, filter.expectedVariance(j)) + noise[j] : Double.NaN;
      prior[j] = channels.has(j) ? prior[j] : Double.NaN;
    }
    double step = filter.now() > 0 ? filter.row(filter.now()).step() : 0;
    Optional<Forecast> forecast =
        channels.has(ALT)
            ? Optional.of(
                forecaster.forecast(
                    filter.latest(),
                    learning.known(),
                    process.lineariser.jacobian,
                    step,
                    noise[ALT]))
            : Optional.empty();
    if (rows % Tuning.ROWS_TO_LEARN_NOISE == 0
        && step > 0
        && channels.has(VT)
        && channels.has(ALPHA)
        && channels.has(ALT)) {
      double error = process.lineariser.liftError(learning.known());
      liftSquares += error * error;
      liftSamples++;
    }
    return Prediction.of(
        seconds, state, variances, Arrays.copyOf(prior, count), score, alarm, forecast, timing);
  }

  /** How often anything but a command has had to be added to the F-16's equations. */
  public int doubts() {
    return doubts;
  }

  /** Twice the negative log-likelihood of the rows so far, less a constant. */
  public double cost() {
    return filter.cost();
  }

  /** The lift is compared at some of the rows for which a {@link #prediction} was asked. */
  public PriorFit fit() {
    Knowledge known = learning.known();
    double error = Math.sqrt(liftSquares / liftSamples) / Aircraft.STANDARD_GRAVITY;
    return new PriorFit(labels(known.fromF16()), labels(known.exact()), error, f16);
  }

  private static List<String> labels(Set<Drive> drives) {
    return drives.stream().filter(Drive::isAirframe).sorted().map(Drive::label).toList();
  }

  /** The estimate of gravity, in ft/s². */
  public double gravity() {
    return rows == 0 ? f16.aircraft().gravity() : filter.latest().belief.mean(GRAVITY);
  }

  public Health health() {
    return diagnosis.health(filter.latest().belief);
  }
}
