package gcas.scenarios.pilots;

import gcas.autopilot.Guidance;
import gcas.autopilot.flight.FlightPlan;
import gcas.scenarios.sections.PlanPart;
import gcas.scenarios.settings.Section;
import java.util.List;

/** Reads {@code autopilot}. {@link AutopilotTypes} lists the implementations. */
public interface AutopilotSection extends PlanPart {
  String KEY = "autopilot";

  /** The flight's autopilot, given the plan so far, under the rules of {@link PlanPart#apply}. */
  Guidance guidance(double[] values, FlightPlan.Builder plan);

  /** The modes that formulas may name; none if they are not known beforehand. */
  List<String> modes();

  @Override
  default void apply(double[] values, FlightPlan.Builder plan) {
    plan.guidance(guidance(values, plan));
  }

  static AutopilotSection read(Section autopilot, CodeLoader code) {
    return GuardedSection.read(autopilot, AutopilotTypes.read(autopilot, code), code);
  }
}
