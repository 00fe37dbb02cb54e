package gcas.scenarios.pilots;

import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Guarded;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.settings.Section;
import java.util.List;
import java.util.stream.Stream;

/** An autopilot with the key {@code under}, which holds another: its guardian. */
record GuardedSection(AutopilotSection pilot, AutopilotSection guardian)
    implements AutopilotSection {
  static final String KEY = "under";

  /** Gives the pilot itself if it has no guardian. */
  static AutopilotSection read(Section autopilot, AutopilotSection pilot, CodeLoader code) {
    Section under = autopilot.section(KEY);
    if (!autopilot.has(KEY)) {
      return pilot;
    }
    AutopilotSection guardian = AutopilotSection.read(under, code);
    List<String> modes = guardian.modes();
    if (!modes.isEmpty() && modes.stream().noneMatch(LaneAutopilot::isStandby)) {
      throw autopilot.error(KEY, "needs an autopilot that stands by, as in 'under: gcas'");
    }
    return new GuardedSection(pilot, guardian);
  }

  @Override
  public List<FlightFigure> figures() {
    return Stream.concat(pilot.figures().stream(), guardian.figures().stream()).toList();
  }

  @Override
  public Guarded guidance(double[] values, FlightPlan.Builder plan) {
    return new Guarded(pilot.guidance(values, plan), guardian.guidance(values, plan));
  }

  /** The modes in which the guardian stands by never show. */
  @Override
  public List<String> modes() {
    if (pilot.modes().isEmpty() || guardian.modes().isEmpty()) {
      return List.of();
    }
    Stream<String> inControl =
        guardian.modes().stream().filter(mode -> !LaneAutopilot.isStandby(mode));
    return Stream.concat(pilot.modes().stream(), inControl).toList();
  }
}
