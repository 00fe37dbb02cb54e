package gcas.cli.learning;

import gcas.cli.options.Arguments;
import gcas.cli.options.LogOptions;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.predictor.f16.WindMap;
import gcas.predictor.f16.WindSamples;
import gcas.predictor.gp.Constraint;
import gcas.reports.WindReport;
import gcas.reports.kit.Format;
import gcas.scenarios.learning.WindFiles;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gcas wind}. */
@Command(
    description = "Map the wind from the air and ground velocities along flights.",
    footer = {"", "Example: gcas wind north.csv east.csv --alt '5000 ft'"})
public final class WindCommand extends Subcommand {
  private static final int LARGEST_GRID = 301;

  @Parameters(
      arity = "1..*",
      paramLabel = "LOG",
      description = "Logs with vt, alpha, beta, phi, theta, psi, pn, pe and alt.")
  List<Path> logs = new ArrayList<>();

  @Option(
      names = "--constraint",
      paramLabel = "NAME",
      description = "divergence_free (the default), curl_free or none.")
  Constraint constraint = Constraint.DIVERGENCE_FREE;

  @Option(
      names = "--vertical",
      description = "Map the vertical wind too, and constrain all three components.")
  boolean vertical;

  @Option(
      names = "--alt",
      paramLabel = "H",
      description = "The map's altitude. By default, the flights' mean.")
  @Nullable String alt;

  @Option(
      names = "--grid",
      paramLabel = "N",
      description = "Points along each side of wind.csv's grid (41).")
  int grid = 41;

  @Mixin LogOptions reading;
  @Mixin ReportOptions output;

  @Override
  protected Summary execute(Terminal terminal) {
    if (grid < 2 || grid > LARGEST_GRID) {
      throw new BadInputException("--grid must be from 2 to " + LARGEST_GRID + ", not " + grid);
    }
    Double chosen = alt == null ? null : Arguments.quantity("--alt", alt, Dimension.LENGTH);
    try (ProgressBar bar = new ProgressBar(terminal, logs.size() + WindMap.STEPS + 1L, "steps")) {
      List<WindSamples> flights = new ArrayList<>();
      for (Path log : logs) {
        flights.add(WindFiles.read(reading.opener(), log));
        bar.accept(flights.size());
      }
      try (OutputFolder folder =
          output.open(terminal, logs.get(0).toString(), logs.toArray(Path[]::new))) {
        Path file = folder.file("wind.csv");
        WindMap map =
            WindMap.fit(flights, constraint, vertical, done -> bar.accept(logs.size() + done));
        double altitude = chosen == null ? map.extent()[2].mean() : chosen;
        WindFiles.write(map, map.grid(grid, altitude), file);
        output.report(folder, () -> WindReport.of(map, altitude));
        return folder.finish(reading.describe(summarise(map, altitude)));
      }
    }
  }

  private static Summary summarise(WindMap map, double altitude) {
    int samples = map.samples().points().size();
    double[] mean = map.meanWind();
    double north = mean[0];
    double east = mean[1];
    double fromDeg = Math.toDegrees(Math.atan2(east, north) + Math.PI) % 360;
    double length = map.field().prior().lengths()[0];
    double error = map.field().leaveOneOut().rootMeanSquare();
    return new Summary()
        .put("samples", samples)
        .put("alt_ft", altitude)
        .put("mean_north_ft_s", north)
        .put("mean_east_ft_s", east)
        .put("length_scale_ft", length)
        .put("held_out_rmse_ft_s", error)
        .line(
            String.format(
                Locale.ROOT, "Mapped the wind at %,.0f ft from %,d samples", altitude, samples))
        .row(
            "mean wind",
            String.format(Locale.ROOT, "%.1f ft/s from %.0f deg", Math.hypot(north, east), fromDeg))
        .row("length scale", Format.number(length, 3) + " ft")
        .row("held-out RMSE", Format.number(error, 3) + " ft/s");
  }
}
