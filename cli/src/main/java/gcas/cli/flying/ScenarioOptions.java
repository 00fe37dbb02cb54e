package gcas.cli.flying;

import gcas.scenarios.Scenario;
import picocli.CommandLine.Parameters;

/** The arguments of every command that flies a scenario. */
public final class ScenarioOptions extends ScenarioChanges {
  @Parameters(
      index = "0",
      paramLabel = "SCENARIO",
      completionCandidates = ScenariosCommand.Names.class,
      description = "A YAML file, or the name of a shipped scenario such as dive.")
  String source = "";

  /** The argument as it was given. */
  public String source() {
    return source;
  }

  public Scenario load() {
    return load(source, overrides);
  }
}
