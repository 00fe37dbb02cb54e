package gcas.scenarios.sections;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Sensors;
import gcas.model.Airframe;
import gcas.model.Fault;
import gcas.model.Surface;
import gcas.scenarios.log.Signals;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Reads {@code faults}. Those of the sensors are passed on to {@link SensorsSection}. */
public final class FaultsSection implements PlanPart {
  private static final String AMOUNT = "amount";
  private static final String STATE = "state";
  private static final List<String> TYPES =
      List.of(
          "elevator_loss",
          "aileron_loss",
          "rudder_loss",
          "elevator_stuck",
          "aileron_stuck",
          "rudder_stuck",
          "thrust_loss",
          "cg_shift",
          "sensor_bias");

  private record When(Setting at, Setting lasts) {
    double length(double[] values) {
      return lasts.orElse(values, Fault.FOR_GOOD);
    }
  }

  private final List<Function<double[], Fault>> faults = new ArrayList<>();
  private final List<Function<double[], Sensors.Bias>> biases = new ArrayList<>();

  public FaultsSection(List<Section> items) {
    items.forEach(this::read);
  }

  private void read(Section fault) {
    String type =
        fault
            .word(Section.TYPE, TYPES)
            .orElseThrow(() -> fault.missing(Section.TYPE, TYPES.get(0)));
    When when =
        new When(
            fault.number("at", Dimension.TIME, DurationSection.TIMES, 0),
            fault.optional("for", Dimension.TIME, DurationSection.TIMES));
    switch (type) {
      case "sensor_bias" -> biases.add(bias(fault, when));
      case "thrust_loss" -> faults.add(thrustLoss(fault, when));
      case "cg_shift" -> faults.add(cgShift(fault, when));
      default -> {
        Surface surface =
            Surface.valueOf(type.substring(0, type.indexOf('_')).toUpperCase(Locale.ROOT));
        faults.add(
            type.endsWith("_loss") ? loss(fault, when, surface) : stuck(fault, when, surface));
      }
    }
  }

  private static Function<double[], Fault> loss(Section fault, When when, Surface surface) {
    Setting amount = fault.required(AMOUNT, Dimension.NONE, Range.SHARE);
    return values ->
        new Fault.SurfaceLoss(when.at.in(values), surface, amount.in(values), when.length(values));
  }

  private static Function<double[], Fault> stuck(Section fault, When when, Surface surface) {
    Setting position =
        fault.optional(
            "position", Dimension.DEFLECTION, Range.within(Airframe.F16.travel().of(surface)));
    return values -> {
      double degrees = position.in(values);
      OptionalDouble given =
          Double.isNaN(degrees) ? OptionalDouble.empty() : OptionalDouble.of(degrees);
      return new Fault.StuckSurface(when.at.in(values), surface, given, when.length(values));
    };
  }

  private static Function<double[], Fault> thrustLoss(Section fault, When when) {
    Setting amount = fault.required(AMOUNT, Dimension.NONE, Range.SHARE);
    return values ->
        new Fault.ThrustLoss(when.at.in(values), amount.in(values), when.length(values));
  }

  private static Function<double[], Fault> cgShift(Section fault, When when) {
    Setting amount = fault.required(AMOUNT, Dimension.NONE, Range.within(1));
    return values -> new Fault.CgShift(when.at.in(values), amount.in(values), when.length(values));
  }

  private static Function<double[], Sensors.Bias> bias(Section fault, When when) {
    List<String> names = Signal.STATES.stream().map(Signal::label).toList();
    String name = fault.word(STATE, names).orElseThrow(() -> fault.missing(STATE, "alt"));
    Signal state = Signal.STATES.get(names.indexOf(name));
    Setting amount = fault.required(AMOUNT, Signals.of(state).dimension(), Range.within(1e6));
    return values ->
        new Sensors.Bias(when.at.in(values), state, amount.in(values), when.length(values));
  }

  List<Sensors.Bias> biases(double[] values) {
    return each(biases, values);
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    plan.faults(each(faults, values));
  }

  private static <T> List<T> each(List<Function<double[], T>> makers, double[] values) {
    if (makers.isEmpty()) {
      return List.of();
    }
    List<T> made = new ArrayList<>(makers.size());
    for (Function<double[], T> maker : makers) {
      made.add(maker.apply(values));
    }
    return made;
  }
}
