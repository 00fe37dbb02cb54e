package gcas.scenarios.sections;

import gcas.autopilot.flight.FlightPlan;
import gcas.model.Actuators;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.List;
import java.util.Optional;

/** Reads {@code actuators}. */
public final class ActuatorsSection implements PlanPart {
  public static final String KEY = "actuators";

  private static final Range RATES = Range.positiveUpTo(Math.toRadians(100_000));

  private final boolean on;

  /**
   * The lag and the three rate limits. Unmentioned, they are unknown, so no case sets them in vain.
   */
  private final List<Setting> settings;

  /** They are on if the scenario mentions them, unless it says that they are not. */
  public ActuatorsSection(Section actuators, boolean mentioned) {
    Actuators usual = Actuators.STANDARD;
    on = actuators.isOn(mentioned, "standard", "none");
    settings =
        mentioned
            ? List.of(
                actuators.number("lag", Dimension.TIME, TrimLimits.LAG, usual.lagSeconds()),
                rate(actuators, "elevator_rate", usual.elevatorRate()),
                rate(actuators, "aileron_rate", usual.aileronRate()),
                rate(actuators, "rudder_rate", usual.rudderRate()))
            : List.of();
  }

  private static Setting rate(Section actuators, String key, double degrees) {
    return actuators.number(key, Dimension.ANGULAR_RATE, RATES, Math.toRadians(degrees));
  }

  boolean areOn() {
    return on;
  }

  Optional<Actuators> actuators(double[] values) {
    if (!areOn()) {
      return Optional.empty();
    }
    double[] x = Setting.each(settings, values);
    return Optional.of(
        new Actuators(x[0], Math.toDegrees(x[1]), Math.toDegrees(x[2]), Math.toDegrees(x[3])));
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    actuators(values).ifPresent(plan::actuators);
  }
}
