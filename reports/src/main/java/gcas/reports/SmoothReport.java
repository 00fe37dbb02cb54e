package gcas.reports;

import gcas.autopilot.Signal;
import gcas.predictor.particle.Band;
import gcas.predictor.smoothing.FlightSmoother;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import gcas.reports.kit.Palette;
import gcas.scenarios.learning.SmoothedLog;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.Signals;
import gcas.scenarios.units.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The page for a rebuilt flight: each state and control with its band. */
public final class SmoothReport {
  private SmoothReport() {}

  /** With the truth, if it is known, drawn alongside. */
  public static Page of(String name, SmoothedLog smoothed, @Nullable FlightLog truth) {
    FlightSmoother.Result flight = smoothed.flight();
    List<Chart> logged = new ArrayList<>();
    List<Chart> inferred = new ArrayList<>();
    flight
        .bands()
        .forEach(
            (signal, band) ->
                (flight.readings().containsKey(signal) ? logged : inferred)
                    .add(chart(signal, band, smoothed, truth)));
    PageTable noise = new PageTable("Channel", "Standard deviation", "");
    flight
        .noise()
        .forEach(
            (signal, deviation) -> {
              Dimension dimension = Signals.of(signal).dimension();
              noise.row(
                  LogCharts.label(signal.label()),
                  dimension.fromInside(deviation, dimension.customary()),
                  dimension.customary().symbol());
            });
    Page page =
        new Page("Smoothed " + name)
            .facts(
                "Rows",
                smoothed.times().length,
                "Channels read",
                flight.readings().size(),
                "Effective particles",
                Math.round(flight.effectiveParticles()))
            .paragraph("The equations are " + equations(flight) + ".");
    if (!inferred.isEmpty()) {
      page.heading("Not in the log").figures(inferred);
    }
    return page.heading("In the log").figures(logged).heading("Sensor noise").table(noise);
  }

  public static String equations(FlightSmoother.Result flight) {
    return flight.isF16()
        ? "the F-16's, which the log bears out"
        : "a rigid body's, since the log does not bear out the F-16";
  }

  private static Chart chart(
      Signal signal, Band band, SmoothedLog smoothed, @Nullable FlightLog truth) {
    Dimension dimension = Signals.of(signal).dimension();
    UnaryOperator<double[]> readable = values -> LogCharts.readable(dimension, values);
    double[] times = smoothed.times();
    Chart chart =
        Chart.overTime(LogCharts.title(signal.label()), dimension.customary().symbol())
            .band(
                "median and 95% band",
                times, readable.apply(band.low()), readable.apply(band.high()));
    double[] readings = smoothed.flight().readings().get(signal);
    if (readings != null) {
      chart.points("logged", times, readable.apply(readings)).colour("logged", Palette.QUIET);
    }
    chart.line("median and 95% band", times, readable.apply(band.median()));
    return truth != null && truth.has(signal.label())
        ? chart.dashed("true", times, readable.apply(truth.column(signal.label())))
        : chart;
  }
}
