package gcas.scenarios.pilots;

import gcas.autopilot.Guidance;
import gcas.autopilot.flight.FlightPlan;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads an autopilot that the user wrote: {@code {class: ..., jar: ...}}. */
final class OwnAutopilotSection implements AutopilotSection {
  static final String CLASS = "class";
  static final String JAR = "jar";

  private final Guidance guidance;

  OwnAutopilotSection(Section autopilot, CodeLoader code) {
    Optional<Path> jar = autopilot.file(JAR);
    Text name =
        autopilot.text(CLASS).orElseThrow(() -> autopilot.missing(CLASS, "org.example.MyPilot"));
    guidance = Guidance.of(name.read(className -> code.classes().load(className, jar)));
  }

  @Override
  public Guidance guidance(double[] values, FlightPlan.Builder plan) {
    return guidance;
  }

  @Override
  public List<String> modes() {
    return List.of();
  }
}
