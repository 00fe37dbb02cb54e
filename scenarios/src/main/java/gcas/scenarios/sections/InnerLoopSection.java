package gcas.scenarios.sections;

import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Aircraft;
import gcas.scenarios.settings.Section;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads {@code inner_loop}: the LQR gains and the trim that they act about, overall and by mode.
 */
public final class InnerLoopSection implements PlanPart {
  public static final String KEY = "inner_loop";

  private static final String MODES = "modes";

  private final AircraftSection aircraft;
  private final InnerLoopGains usual;
  private final GainKeys main;
  private final Map<String, GainKeys> byMode = new LinkedHashMap<>();

  /** With no known modes, as under a user's own autopilot, any may be named. */
  public InnerLoopSection(
      Section loop,
      Mentions mentions,
      AircraftSection aircraft,
      ActuatorsSection actuators,
      List<String> knownModes) {
    this.aircraft = aircraft;
    usual = InnerLoopGains.usual(actuators.areOn());
    main = new GainKeys(loop, mentions.any(KEY, GainKeys.DESIGN), actuators);
    Section modes = loop.section(MODES);
    for (String mode : knownModes.isEmpty() ? modes.keys() : knownModes) {
      Section set = modes.section(mode);
      if (mentions.any(KEY, MODES, mode)) {
        byMode.put(
            mode, new GainKeys(set, mentions.any(KEY, MODES, mode, GainKeys.DESIGN), actuators));
      }
    }
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    Aircraft flown = aircraft.aircraft(values);
    InnerLoopGains gains = main.gains(flown, values, usual);
    plan.gains(gains);
    if (!byMode.isEmpty()) {
      Map<String, InnerLoopGains> sets = new HashMap<>();
      byMode.forEach((mode, keys) -> sets.put(mode, keys.gains(flown, values, gains)));
      plan.modeGains(sets);
    }
  }
}
