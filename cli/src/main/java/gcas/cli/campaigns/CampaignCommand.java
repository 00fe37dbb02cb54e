package gcas.cli.campaigns;

import gcas.campaigns.FlightPool;
import gcas.cli.flying.ScenarioOptions;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.scenarios.Scenario;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that flies many flights of a scenario. */
abstract class CampaignCommand extends Subcommand {
  @Mixin ScenarioOptions input;
  @Mixin ReportOptions output;

  @Option(
      names = "--seed",
      order = 700,
      paramLabel = "S",
      description = "Decides every random value. By default the scenario's seed, or else 0.")
  @Nullable Long seed;

  @Option(
      names = "--threads",
      order = 701,
      paramLabel = "T",
      description = "By default one for each core. The results do not depend on it.")
  int threads = FlightPool.allCores();

  /** Does the work, on the scenario with the seed that was asked for. */
  protected abstract Summary execute(Scenario scenario, Terminal terminal);

  @Override
  protected Summary execute(Terminal terminal) {
    Scenario scenario = input.load();
    return execute(seed == null ? scenario : scenario.with(List.of("seed=" + seed)), terminal);
  }
}
