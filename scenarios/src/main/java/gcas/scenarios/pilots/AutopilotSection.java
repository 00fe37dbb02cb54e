package gcas.scenarios.pilots;

import gcas.autopilot.Guidance;
import gcas.autopilot.flight.FlightPlan;
import gcas.scenarios.sections.PlanPart;
import gcas.scenarios.settings.Section;
import java.util.List;

/** Reads {@code autopilot}. Each type of autopilot is one implementation. */
public interface AutopilotSection extends PlanPart {
  String KEY = "autopilot";
  List<String> TYPES =
      List.of(
          "gcas",
          "auto-gcas",
          "waypoints",
          "altitude-hold",
          "speed-hold",
          "script",
          "outside",
          "custom");

  /** The flight's autopilot, given the plan so far, under the rules of {@link PlanPart#apply}. */
  Guidance guidance(double[] values, FlightPlan.Builder plan);

  /** The modes that formulas may name; none if they are not known beforehand. */
  List<String> modes();

  @Override
  default void apply(double[] values, FlightPlan.Builder plan) {
    plan.guidance(guidance(values, plan));
  }

  static AutopilotSection read(Section autopilot, CodeLoader code) {
    return GuardedSection.read(autopilot, readByType(autopilot, code), code);
  }

  private static AutopilotSection readByType(Section autopilot, CodeLoader code) {
    boolean own =
        autopilot.has(OwnAutopilotSection.CLASS) || autopilot.has(OwnAutopilotSection.JAR);
    String type = autopilot.word(Section.TYPE, TYPES).orElse(own ? "custom" : "gcas");
    return switch (type) {
      case "gcas" -> new GcasSection(autopilot);
      case "auto-gcas" -> new AutoGcasSection(autopilot);
      case "waypoints" -> new WaypointsSection(autopilot);
      case "altitude-hold" -> HoldSection.altitude(autopilot);
      case "speed-hold" -> HoldSection.speed(autopilot);
      case "script" -> new ScriptSection(autopilot);
      case "outside" -> new OutsideSection();
      case "custom" -> new OwnAutopilotSection(autopilot, code);
      default -> throw new IllegalStateException("no reader for the autopilot type " + type);
    };
  }
}
