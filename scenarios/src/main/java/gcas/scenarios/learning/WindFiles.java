package gcas.scenarios.learning;

import gcas.autopilot.Signal;
import gcas.io.CsvWriter;
import gcas.predictor.f16.WindMap;
import gcas.predictor.f16.WindSamples;
import gcas.predictor.gp.Estimates;
import gcas.scenarios.formats.Channels;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Reads the wind along logged flights, and writes maps of it. */
public final class WindFiles {

  private static final List<String> COMPONENTS =
      List.of("wind_north_ft_s", "wind_east_ft_s", "wind_up_ft_s");

  /** A normal distribution's central 95% reaches this many standard deviations. */
  public static final double BAND_DEVIATIONS = 1.96;

  private WindFiles() {}

  /** Uses the log's ground velocity if it has one, in columns such as vn_ft_s, ve_ft_s, vd_ft_s. */
  public static WindSamples read(LogOpener logs, Path file) {
    try (LogReader reader = logs.open(file)) {
      List<String> velocities =
          Channels.GROUND_VELOCITY.stream()
              .takeWhile(name -> reader.columns().contains(new LogColumn(name, Dimension.SPEED)))
              .toList();
      FlightLog log =
          FlightLog.readWithGaps(
              reader,
              Stream.concat(WindSamples.CHANNELS.stream().map(Signal::label), velocities.stream())
                  .toList());
      double[][] ground = velocities.stream().map(log::column).toArray(double[][]::new);
      if (ground.length == 3) {
        ground[2] = Arrays.stream(ground[2]).map(down -> -down).toArray();
      }
      return WindSamples.of(log.times(), LogChannels.of(log), ground);
    }
  }

  /** Writes the wind at each place, with its 95% band. */
  public static void write(WindMap map, double[][] places, Path file) {
    List<Estimates> winds = map.field().at(places);
    int components = map.samples().winds().get(0).length;
    CsvWriter.write(
        file,
        csv -> {
          csv.text("pn_ft").text("pe_ft").text("alt_ft");
          csv.row(
              COMPONENTS.stream()
                  .limit(components)
                  .flatMap(heading -> BandFile.headings(heading).stream())
                  .toList());
          for (int i = 0; i < places.length; i++) {
            Arrays.stream(places[i]).forEach(csv::number);
            for (int k = 0; k < components; k++) {
              double mean = winds.get(i).means()[k];
              double reach = BAND_DEVIATIONS * Math.sqrt(winds.get(i).bounds()[k]);
              csv.number(mean).number(mean - reach).number(mean + reach);
            }
            csv.endRow();
          }
        });
  }
}
