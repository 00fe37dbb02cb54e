package gcas.cli.campaigns;

import gcas.campaigns.envelope.EnvelopeMapper;
import gcas.campaigns.envelope.Recovery;
import gcas.campaigns.envelope.SafeEnvelope;
import gcas.campaigns.envelope.Sweep;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.reports.EnvelopeReport;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code gcas envelope}. */
@Command(
    description = "Map the lowest recoverable starting altitude over two inputs.",
    footer = {
      "",
      "Example: gcas envelope dive --x \"initial.theta=-80 deg..-10 deg\" \\",
      "                            --y \"initial.phi=0 deg..180 deg\""
    })
public final class EnvelopeCommand extends CampaignCommand {

  @Option(
      names = "--x",
      paramLabel = "KEY[=LOW..HIGH]",
      description = "The setting across the chart. Without ends, it must be under vary.")
  @Nullable String across;

  @Option(
      names = "--y",
      paramLabel = "KEY[=LOW..HIGH]",
      description = "The setting up the chart. If only two vary, --x and --y may be left out.")
  @Nullable String up;

  @Option(
      names = "--grid",
      paramLabel = "N[xM]",
      description = "The points along each axis. Default: ${DEFAULT-VALUE}.")
  String grid = "50x50";

  @Option(
      names = "--tolerance",
      paramLabel = "LENGTH",
      description = "How finely to find each altitude. Default: ${DEFAULT-VALUE}.")
  String tolerance = "1 ft";

  @Override
  protected Summary execute(Scenario scenario, Terminal terminal) {
    if (!grid.matches("(?i)\\d{1,9}(x\\d{1,9})?")) {
      throw new BadInputException("--grid must be like 50 or 50x30, not " + grid);
    }
    String[] points = grid.split("[xX]", -1);
    List<String> axes = axes(scenario);
    Sweep x = Sweep.parse(axes.get(0), scenario, Integer.parseInt(points[0]));
    Sweep y = Sweep.parse(axes.get(1), scenario, Integer.parseInt(points[points.length - 1]));
    double stepFt = Dimension.LENGTH.parse(tolerance);
    try (OutputFolder folder = output.open(terminal, scenario);
        ProgressBar bar = new ProgressBar(terminal, (long) x.size() * y.size(), "cells")) {
      Path table = folder.file("envelope.csv");
      SafeEnvelope envelope = EnvelopeMapper.map(scenario, x, y, stepFt, threads, bar);
      envelope.write(table);
      output.report(folder, () -> EnvelopeReport.of(envelope));
      return folder.finish(summarise(envelope));
    }
  }

  private List<String> axes(Scenario scenario) {
    if (across != null && up != null) {
      return List.of(across, up);
    }
    List<String> varied =
        scenario.varied().stream()
            .map(setting -> setting.path())
            .filter(path -> !path.equals(EnvelopeMapper.ALTITUDE))
            .toList();
    if (across != null || up != null || varied.size() != 2) {
      throw new BadInputException(
          "choose two inputs, as in --x \"initial.theta=-80 deg..-10 deg\""
              + " --y \"initial.phi=0 deg..180 deg\"");
    }
    return varied;
  }

  private static Summary summarise(SafeEnvelope envelope) {
    String name = envelope.scenario().name();
    Summary summary =
        new Summary()
            .put("scenario", name)
            .put("x", envelope.x().setting().path())
            .put("y", envelope.y().setting().path())
            .put("cells", envelope.cells().size())
            .put("statuses", envelope.counts())
            .put("undecided", envelope.undecided())
            .put("reasons", envelope.doubts())
            .violatedIf(envelope.undecided() > 0)
            .put("lowest_alt_ft", envelope.altitudesFt().getMin())
            .put("highest_alt_ft", envelope.altitudesFt().getMax())
            .put("tolerance_ft", envelope.stepFt())
            .put("simulations", envelope.simulations())
            .line(
                name
                    + ": "
                    + EnvelopeReport.headline(envelope)
                    + ". "
                    + EnvelopeReport.detail(envelope));
    envelope
        .counts()
        .forEach(
            (status, count) -> {
              if (status != Recovery.Status.RECOVERS) {
                summary.row(status.description(), Format.count(count.longValue(), "cell"));
              }
            });
    String held =
        envelope.held().stream()
            .map(s -> s.path() + " = " + s.dimension().brief(envelope.scenario().value(s)))
            .collect(Collectors.joining(", "));
    if (!held.isEmpty()) {
      summary.row("held at", held);
    }
    return summary.row("simulations", Format.count(envelope.simulations()));
  }
}
