package gcas.scenarios;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.model.Aircraft;
import gcas.model.air.Turbulence;
import gcas.model.air.Wind;
import gcas.predictor.f16.F16Prior;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Prediction;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.PredictionsWriter;
import gcas.scenarios.log.Signals;
import gcas.scenarios.sections.FlightFigure;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the monitor made of one flight, from its times and measured states alone.
 *
 * @param states the order of the arrays in each prediction
 * @param predictions one for each row of the flight but the first
 */
public record Monitoring(List<LogColumn> states, List<Prediction> predictions) {
  static final List<FlightFigure> FIGURES =
      List.of(
          new FlightFigure("alarms", true, flight -> alarmsIn(flight).size()),
          new FlightFigure(
              "first_alarm_s",
              false,
              flight ->
                  alarmsIn(flight).stream().mapToDouble(Alarm::seconds).min().orElse(Double.NaN)));

  public Monitoring {
    states = List.copyOf(states);
    predictions = List.copyOf(predictions);
  }

  /** The plan with the monitor riding along. */
  public static FlightPlan aboard(FlightPlan plan) {
    return plan.toBuilder().observer(new MonitorAboard.Factory(priorFor(plan))).build();
  }

  /**
   * What a monitor believes of a plan's aircraft: its model, tables, actuators and inner loop, but
   * the nominal aircraft and the paper's wrong gravity. Of the air it knows only whether it moves,
   * and how roughly.
   */
  public static F16Prior priorFor(FlightPlan plan) {
    Aircraft believed = plan.aircraft().nominal().withGravity(F16Prior.PAPER_GRAVITY);
    return new F16Prior(believed, plan.gains(), plan.actuators(), airOf(plan));
  }

  /** Crossing a shear layer changes the wind about as fast as moderate gusts do. */
  private static Optional<Turbulence> airOf(FlightPlan plan) {
    if (plan.turbulence().isOn()) {
      return Optional.of(plan.turbulence());
    }
    Wind wind = plan.wind();
    boolean sheared = !wind.below().equals(wind.above()) || wind.gust().isOn();
    return wind.isCalm()
        ? Optional.empty()
        : Optional.of(sheared ? Turbulence.of(Turbulence.Level.MODERATE) : Turbulence.NONE);
  }

  /** Empty unless the monitor was {@linkplain #aboard aboard}. */
  public static Optional<Monitoring> of(Flight flight) {
    if (flight.observer() instanceof MonitorAboard monitor) {
      List<LogColumn> states = Signal.STATES.stream().map(Signals::of).toList();
      return Optional.of(new Monitoring(states, monitor.predictions(flight)));
    }
    return Optional.empty();
  }

  private static List<Alarm> alarmsIn(Flight flight) {
    return flight.observer() instanceof MonitorAboard monitor ? monitor.alarms(flight) : List.of();
  }

  public List<Alarm> alarms() {
    return predictions.stream().flatMap(prediction -> prediction.alarm().stream()).toList();
  }

  /** Writes {@code predictions.csv}, atomically. */
  public void write(Path file) {
    PredictionsWriter.write(file, states, predictions);
  }
}
