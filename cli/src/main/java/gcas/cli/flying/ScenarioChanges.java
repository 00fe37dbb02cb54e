package gcas.cli.flying;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say how a scenario is loaded. */
public class ScenarioChanges {
  @Option(
      names = "--set",
      order = 800,
      paramLabel = "KEY=VALUE",
      description = "Change a setting, as in --set initial.alt=\"900 ft\". May be repeated.")
  public List<String> overrides = new ArrayList<>();

  @Option(
      names = "--allow-code",
      order = 801,
      description = "Let the scenario load and run an autopilot from a jar.")
  public boolean allowCode;
}
