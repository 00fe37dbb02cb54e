package gcas.predictor.f16;

import gcas.autopilot.Health;
import gcas.autopilot.Measurement;
import gcas.autopilot.Observer;
import gcas.autopilot.Signal;
import gcas.io.Log;
import gcas.model.StateVariable;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.Readings;
import gcas.predictor.tracking.ContinuousAttitude;
import gcas.predictor.tracking.FlightTracker;
import gcas.predictor.tracking.NominalF16;
import gcas.predictor.tracking.PriorFit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The default monitor. It starts from what holds for any aircraft and from our F-16, and learns the
 * rest in flight. It reads the time and whichever states there are, in feet and radians, and is
 * never told the autopilot's mode or law.
 *
 * <p>As an {@link Observer} it rides along in a flight and reports the aircraft's health.
 */
public final class F16Monitor implements Monitor, Observer {
  /** The aircraft's 13 states, then the inner loop's three integrators. */
  public static final List<String> STATES = Signal.STATES.stream().map(Signal::label).toList();

  /**
   * For so many rows the flight is kept, so that another variant of the F-16 can be tried on it.
   */
  private static final int ROWS_KEPT = 2000;

  /** In twice the log-likelihood: how much better another variant must fit. */
  private static final double CLEARLY_BETTER = 10;

  private record Kept(double seconds, double[] reading) {}

  private final List<String> states;
  private final Function<NominalF16, FlightTracker> trackers;
  private final List<NominalF16> untried;
  private final List<Kept> kept = new ArrayList<>();
  private FlightTracker tracker;
  private final ContinuousAttitude attitude = new ContinuousAttitude();
  private boolean started;

  /**
   * Makes a monitor for one log or flight. A state that is not recorded is given as NaN.
   *
   * @param states the length of a row: 16, or 13 without the integrators
   */
  public F16Monitor(F16Prior prior, int states, MonitorSettings settings) {
    this(prior, states, settings, true);
  }

  /** A monitor of all 16 states with the default settings. */
  public F16Monitor(F16Prior prior) {
    this(prior, STATES.size(), MonitorSettings.DEFAULT);
  }

  F16Monitor(F16Prior prior, int states, MonitorSettings settings, boolean learns) {
    if (states != StateVariable.COUNT && states != STATES.size()) {
      throw new IllegalArgumentException("a row has 13 or 16 states, not " + states);
    }
    this.states = STATES.subList(0, states);
    trackers = f16 -> new FlightTracker(f16, prior.gusts(), settings, learns);
    tracker = trackers.apply(prior.nominal());
    untried = prior.nominal().variants();
  }

  /** A monitor that is sure of the prior's aerodynamic model and actuators, so tries no others. */
  public static F16Monitor sureOf(F16Prior prior) {
    F16Monitor monitor = new F16Monitor(prior);
    monitor.untried.clear();
    return monitor;
  }

  @Override
  public List<String> states() {
    return states;
  }

  @Override
  public Optional<Prediction> observe(double seconds, double[] reading) {
    boolean first = !started;
    watch(seconds, reading);
    return first
        ? Optional.empty()
        : Optional.of(attitude.asLogged(tracker.prediction(seconds, states.size())));
  }

  /** Takes the next row as {@link #observe} does, but saves the time of writing a prediction. */
  public Optional<Alarm> watch(double seconds, double[] reading) {
    double[] row = Arrays.copyOf(Readings.checkedCopy(reading, states.size()), STATES.size());
    Arrays.fill(row, states.size(), row.length, Double.NaN);
    attitude.unwrap(row);
    started = true;
    int doubts = tracker.doubts();
    Optional<Alarm> alarm = tracker.take(seconds, row);
    if (!untried.isEmpty()) {
      kept.add(new Kept(seconds, row));
      alarm = tracker.doubts() > doubts ? tryVariants(alarm) : alarm;
    }
    if (untried.isEmpty() || kept.size() == ROWS_KEPT) {
      untried.clear();
      kept.clear();
    }
    return alarm;
  }

  /**
   * Before anything is blamed, carries on with a variant of the F-16 that needs no fault, if any.
   */
  private Optional<Alarm> tryVariants(Optional<Alarm> raised) {
    Optional<Alarm> alarm = raised;
    double least = tracker.cost() - CLEARLY_BETTER;
    for (NominalF16 variant : List.copyOf(untried)) {
      FlightTracker trial = trackers.apply(variant);
      Optional<Alarm> last = Optional.empty();
      for (int k = 0; k < kept.size() && trial.doubts() == 0; k++) {
        last = trial.take(kept.get(k).seconds(), kept.get(k).reading());
      }
      if (trial.doubts() > 0) {
        untried.remove(variant);
      } else if (trial.cost() < least) {
        least = trial.cost();
        tracker = trial;
        alarm = last;
      }
    }
    Log.debug(
        "after {} rows, {} other variants of the F-16 fit as they are",
        kept.size(),
        untried.size());
    return alarm;
  }

  @Override
  public Health observe(Measurement measurement) {
    watch(measurement.seconds(), Arrays.copyOf(measurement.states(), states.size()));
    return health();
  }

  /** What it believes of the aircraft after the last row. A change of command is no fault. */
  public Health health() {
    return tracker.health();
  }

  /** How far the rows given to {@link #observe} have borne out the F-16 prior. */
  public PriorFit fit() {
    return tracker.fit();
  }

  /** The gravity that it has learned so far, in ft/s². */
  public double gravity() {
    return tracker.gravity();
  }
}
