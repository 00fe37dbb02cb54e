package gcas.scenarios;

import gcas.scenarios.pilots.AutopilotSection;
import gcas.scenarios.pilots.CodeLoader;
import gcas.scenarios.pilots.PolicySection;
import gcas.scenarios.sections.ActuatorsSection;
import gcas.scenarios.sections.AircraftSection;
import gcas.scenarios.sections.FaultsSection;
import gcas.scenarios.sections.InitialSection;
import gcas.scenarios.sections.InnerLoopSection;
import gcas.scenarios.sections.Mentions;
import gcas.scenarios.sections.PlanPart;
import gcas.scenarios.sections.SensorsSection;
import gcas.scenarios.settings.Section;
import java.util.List;
import java.util.Optional;

/** The keys that each aircraft of a scenario has to itself, in the order to be applied. */
record AircraftParts(AircraftSection aircraft, AutopilotSection autopilot, List<PlanPart> all) {
  static AircraftParts read(
      Section own, Mentions mentions, CodeLoader code, Optional<AircraftSection> first) {
    AutopilotSection autopilot = AutopilotSection.read(own.section(AutopilotSection.KEY), code);
    FaultsSection faults = new FaultsSection(own.sections("faults"));
    AircraftSection aircraft = new AircraftSection(own, first);
    ActuatorsSection actuators =
        new ActuatorsSection(own.section(ActuatorsSection.KEY), mentions.any(ActuatorsSection.KEY));
    Section loop = own.section(InnerLoopSection.KEY);
    return new AircraftParts(
        aircraft,
        autopilot,
        List.of(
            aircraft,
            actuators,
            new InnerLoopSection(loop, mentions, aircraft, actuators, autopilot.modes()),
            PolicySection.innerLoop(loop, code),
            InitialSection.read(own.section("initial"), mentions),
            new SensorsSection(own.section("sensors"), faults),
            faults,
            autopilot));
  }
}
