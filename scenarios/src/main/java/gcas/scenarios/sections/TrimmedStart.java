package gcas.scenarios.sections;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.loop.Carryover;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.LoopState;
import gcas.model.Controls;
import gcas.model.trim.Trim;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import java.util.List;

/**
 * Reads an {@code initial} that has a {@code trim}. The integrators, the actuators and the inner
 * loop's trim throttle start where they hold the trim's controls. A state that is given beside the
 * trim replaces the trim's. It must be applied after the aircraft and the gains.
 */
final class TrimmedStart implements PlanPart {
  private final SteadyFlightKeys keys;
  private final List<Setting> states;

  TrimmedStart(Section initial, Section trim) {
    keys = new SteadyFlightKeys(trim, initial.place(InitialSection.TRIM));
    states = Signal.STATES.stream().map(state -> InitialSection.optional(initial, state)).toList();
  }

  @Override
  public void apply(double[] values, FlightPlan.Builder plan) {
    FlightPlan soFar = plan.build();
    double vt = states.get(Signal.VT.ordinal()).in(values);
    double alt = states.get(Signal.ALT.ordinal()).orElse(values, 0);
    Trim trim = keys.trim(soFar.aircraft(), values, vt, alt);
    Controls controls = trim.controls();
    InnerLoopGains gains = soFar.gains().withTrimThrottle(controls.throttle());
    double[] x = gains.commanding(controls, controls, LoopState.of(trim.state())).toArray();
    for (int v = 0; v < x.length; v++) {
      x[v] = states.get(v).orElse(values, x[v]);
    }
    plan.gains(gains).initial(LoopState.of(x)).carryover(Carryover.at(controls));
  }
}
