package gcas.reports;

import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.units.Dimension;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Charts of a log against time, in the units that people read most easily. */
final class LogCharts {
  /** More shaded stretches than this would only be a blur. */
  private static final int MOST_STRETCHES = 500;

  private static final Map<String, String> NAMES =
      Map.ofEntries(
          Map.entry("vt", "airspeed"),
          Map.entry("alt", "altitude"),
          Map.entry("agl", "height above ground"),
          Map.entry("phi", "bank"),
          Map.entry("theta", "pitch"),
          Map.entry("psi", "heading"),
          Map.entry("alpha", "angle of attack"),
          Map.entry("beta", "sideslip"),
          Map.entry("nz", "load factor"),
          Map.entry("p", "roll rate"),
          Map.entry("q", "pitch rate"),
          Map.entry("r", "yaw rate"),
          Map.entry("pn", "north"),
          Map.entry("pe", "east"),
          Map.entry("wind_n", "wind towards north"),
          Map.entry("wind_e", "wind towards east"),
          Map.entry("wind_up", "wind upwards"),
          Map.entry("pow", "engine power"));

  private final FlightLog log;
  private final int[] switchRows;

  LogCharts(FlightLog log) {
    this.log = log;
    switchRows =
        IntStream.range(1, log.modes().size())
            .filter(row -> !log.mode(row).equals(log.mode(row - 1)))
            .toArray();
  }

  /** A line for each signal, all of one dimension, over the shaded modes. */
  Chart signals(String title, String... names) {
    Chart chart = blank(title, dimension(names[0]).customary().symbol());
    for (String name : names) {
      chart.line(
          names.length > 1 ? label(name) : "", log.times(), readable(name, log.column(name)));
    }
    return shadeModes(chart);
  }

  /** One signal with a name in the legend, for a chart that will get other lines. */
  Chart signal(String title, String name, String legend) {
    Chart chart = blank(title, dimension(name).customary().symbol());
    return shadeModes(chart.line(legend, log.times(), readable(name, log.column(name))));
  }

  /** A chart with the log's time axis, and nothing on it yet. */
  Chart blank(String title, String unit) {
    Chart chart = Chart.overTime(title, unit);
    double start = log.times()[0];
    double end = log.times()[log.rows() - 1];
    return end > start ? chart.xRange(start, end) : chart;
  }

  double[] switchTimes() {
    return Arrays.stream(switchRows).mapToDouble(row -> log.times()[row]).toArray();
  }

  /** The elevation of the ground under the aircraft, at each row. */
  double[] ground() {
    double[] alt = log.column("alt");
    double[] agl = log.column("agl");
    return IntStream.range(0, log.rows()).mapToDouble(row -> alt[row] - agl[row]).toArray();
  }

  Dimension dimension(String name) {
    List<LogColumn> columns = log.columns();
    return columns.stream()
        .filter(c -> c.name().equals(name))
        .findFirst()
        .orElseThrow()
        .dimension();
  }

  /** Values of the named signal, with radians turned into degrees. */
  double[] readable(String name, double[] values) {
    return readable(dimension(name), values);
  }

  static double[] readable(Dimension dimension, double[] values) {
    double scale = dimension.fromInside(1, dimension.customary());
    return Arrays.stream(values).map(value -> scale * value).toArray();
  }

  /** Such as "bank (phi)". */
  static String label(String name) {
    return NAMES.containsKey(name) ? NAMES.get(name) + " (" + name + ")" : name;
  }

  static String title(String name) {
    return Format.capitalised(label(name));
  }

  private Chart shadeModes(Chart chart) {
    if (log.hasModes() && switchRows.length < MOST_STRETCHES) {
      int start = 0;
      for (int i = 0; i <= switchRows.length; i++) {
        int end = i < switchRows.length ? switchRows[i] : log.rows() - 1;
        chart.shade(log.mode(start), log.times()[start], log.times()[end]);
        start = end;
      }
    }
    return chart;
  }
}
