package gcas.cli.flying;

import gcas.scenarios.Scenario;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say how a scenario is loaded. */
public class ScenarioChanges {
  /** Finds a scenario by what the command line calls it, as {@link Scenario#load} does. */
  @FunctionalInterface
  public interface Finder {
    Scenario find(String source, List<String> overrides, boolean allowCode);
  }

  /** The server puts its own here. */
  public Finder finder = Scenario::load;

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

  public Scenario load(String source, List<String> changes) {
    return finder.find(source, changes, allowCode);
  }
}
