package gcas.cli.campaigns;

import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.Sampling;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.settings.SettingPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say which flights a batch has. */
final class CaseOptions {
  /** Corners fix their own number, and this bounds it unless --runs does. */
  private static final long MOST_CORNERS = 1 << 24;

  @Option(
      names = "--runs",
      order = 1,
      paramLabel = "N",
      description = "How many flights to sample from the scenario's vary.")
  @Nullable Long runs;

  @Option(
      names = "--sampling",
      order = 2,
      paramLabel = "KIND",
      description = "random (the default), sobol, lhs (Latin hypercube), grid or corners.")
  @Nullable Sampling sampling;

  @Option(
      names = "--cases",
      order = 3,
      paramLabel = "CSV",
      description = "Fly a row of this file each instead, with columns such as vt_ft_s or phi_deg.")
  @Nullable Path file;

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  Cases of(Scenario scenario) {
    if (file != null) {
      if (runs != null || sampling != null) {
        throw new BadInputException(
            "--cases lists the flights, so leave out --runs and --sampling");
      }
      Cases cases = Cases.read(scenario, file, scenario.seed());
      refuseOverruled(command.findOption("--set").getValue(), cases, file);
      return cases;
    }
    if (runs == null && sampling != Sampling.CORNERS) {
      throw new BadInputException("say which flights to fly, with --runs N or --cases CSV");
    }
    return Cases.sampled(
        scenario,
        Objects.requireNonNullElse(sampling, Sampling.RANDOM),
        Objects.requireNonNullElse(runs, MOST_CORNERS),
        scenario.seed());
  }

  private static void refuseOverruled(List<String> overrides, Cases cases, Path file) {
    List<String> given = cases.settings().stream().map(Setting::path).toList();
    for (String override : overrides) {
      String[] parts = override.split("=", 2);
      String path = SettingPath.normalise(parts[0]);
      if (parts.length == 2 && !parts[1].isBlank() && given.contains(path)) {
        throw new BadInputException(
            file + ": a column gives " + path + ", so --set would do nothing; leave one out");
      }
    }
  }
}
