package gcas.reports;

import gcas.predictor.f16.WindMap;
import gcas.predictor.gp.Estimates;
import gcas.predictor.matrix.Rows;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page for a wind map: arrows over the flights, and the fit along them. */
public final class WindReport {
  /** With more, a chart would thin the line that draws them. */
  private static final int ARROWS_ACROSS = 21;

  private static final List<String> DIRECTIONS = List.of("north", "east", "up");

  private WindReport() {}

  public static Page of(WindMap map, double altitude) {
    double[][] grid = map.grid(ARROWS_ACROSS, altitude);
    List<Estimates> winds = map.field().at(grid);
    double strongest =
        winds.stream()
            .mapToDouble(wind -> Math.hypot(wind.means()[0], wind.means()[1]))
            .max()
            .orElseThrow();
    double feetPerSpeed = 1.2 * (grid[1][1] - grid[0][1]) / Math.max(strongest, 1);
    List<double[]> sure = new ArrayList<>();
    List<double[]> unsure = new ArrayList<>();
    for (int i = 0; i < grid.length; i++) {
      Estimates wind = winds.get(i);
      boolean known =
          Math.sqrt(wind.bounds()[0] + wind.bounds()[1]) < 0.1 * Math.max(strongest, 10);
      (known ? sure : unsure)
          .addAll(arrow(grid[i], wind.means()[0] * feetPerSpeed, wind.means()[1] * feetPerSpeed));
    }
    double[][] points = map.samples().points().toArray(double[][]::new);
    Chart arrows =
        new Chart("Wind at " + Format.number(altitude) + " ft", "east (ft)", "north (ft)")
            .height(900)
            .toScale()
            .colour("wind, uncertain", Palette.QUIET);
    addLine(arrows, "wind", sure);
    addLine(arrows, "wind, uncertain", unsure);
    arrows.points("flights", Rows.column(points, 1), Rows.column(points, 0));
    return new Page("Wind map")
        .facts(
            "Samples",
            points.length,
            "Strongest wind",
            Format.number(strongest, 3) + " ft/s",
            "Length scale",
            Format.number(map.field().prior().lengths()[0], 3) + " ft")
        .figure(arrows)
        .paragraph(
            "Arrows point downwind, and the longest is the strongest wind. An arrow is grey where its standard error is over a tenth of that.")
        .heading("Along the flights")
        .figures(fits(map, points));
  }

  private static void addLine(Chart chart, String name, List<double[]> corners) {
    double[][] rows = corners.toArray(double[][]::new);
    if (rows.length > 0) {
      chart.line(name, Rows.column(rows, 1), Rows.column(rows, 0));
    }
  }

  /** The corners of a line that draws an arrow centred on a place, and then a gap. */
  private static List<double[]> arrow(double[] place, double north, double east) {
    DoubleBinaryOperator northOf = (along, across) -> place[0] + along * north - across * east;
    DoubleBinaryOperator eastOf = (along, across) -> place[1] + along * east + across * north;
    return Stream.of(
            new double[][] {
              {-0.5, 0}, {0.5, 0}, {0.2, 0.13}, {0.5, 0}, {0.2, -0.13}, {Double.NaN, 0}
            })
        .map(
            at ->
                new double[] {
                  northOf.applyAsDouble(at[0], at[1]), eastOf.applyAsDouble(at[0], at[1])
                })
        .toList();
  }

  private static List<Chart> fits(WindMap map, double[][] points) {
    double[][] measured = map.samples().winds().toArray(double[][]::new);
    double[][] fitted =
        map.field().at(points).stream().map(Estimates::means).toArray(double[][]::new);
    double[] numbers = Rows.evenlySpaced(1, points.length, points.length);
    return IntStream.range(0, measured[0].length)
        .mapToObj(
            k ->
                new Chart("Wind towards " + DIRECTIONS.get(k), "sample", "ft/s")
                    .points("measured", numbers, Rows.column(measured, k))
                    .colour("measured", Palette.QUIET)
                    .line("map", numbers, Rows.column(fitted, k)))
        .toList();
  }
}
