package gcas.campaigns.adaptation;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Sensors;
import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.Suggestions;
import gcas.model.AeroModel;
import gcas.model.Draws;
import gcas.predictor.f16.F16Monitor;
import gcas.predictor.f16.F16Prior;
import gcas.predictor.f16.MonitorMethod;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.Prediction;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * Shows logs to each of some monitors, and marks their alarms against a file of events and their
 * forecasts against the logs' own later altitudes.
 *
 * @param events the times of each log's events
 * @param sensors whose noise is added to what the monitors read
 */
public record LogStudy(
    Map<Path, double[]> events, List<MonitorMethod> methods, Sensors sensors, long seed) {
  /** The methods that need no F-16's 16 states. */
  public static final List<MonitorMethod> METHODS =
      List.of(MonitorMethod.DEFAULT, MonitorMethod.UNLEARNED, MonitorMethod.DATA);

  private static final String FLIGHT = "flight";
  private static final String TIME = "t_s";

  public LogStudy {
    methods = methods.stream().distinct().toList();
    for (MonitorMethod method : methods) {
      if (!METHODS.contains(method)) {
        throw new BadInputException(
            "the method "
                + method.label()
                + " needs our own flights; for logs choose from default, unlearned and data");
      }
    }
  }

  /**
   * Reads a file with a row for each event: its time, and the log's name up to its first dot.
   *
   * @param logs one log, for which the names may be left out; or a folder of them
   */
  public static Map<Path, double[]> readEvents(Path file, Path logs) {
    Map<String, Path> byName = new LinkedHashMap<>();
    for (Path log : logsIn(logs, file)) {
      Path twin = byName.put(log.getFileName().toString().split("\\.", -1)[0], log);
      if (twin != null) {
        throw new BadInputException(twin + " and " + log + " have one name; move one of them away");
      }
    }
    Map<Path, List<Double>> times = new LinkedHashMap<>();
    byName.values().forEach(log -> times.put(log, new ArrayList<>()));
    try (CsvInput csv = CsvInput.open(file)) {
      int time = csv.column(TIME);
      int flight =
          Files.isDirectory(logs) || csv.header().contains(FLIGHT) ? csv.column(FLIGHT) : -1;
      while (csv.next()) {
        String name = flight < 0 ? "" : csv.text(flight).split("\\.", -1)[0];
        List<Double> own = times.get(flight < 0 ? logs : byName.get(name));
        if (own != null) {
          own.add(csv.number(time));
        } else if (Files.isDirectory(logs)) {
          throw new BadInputException(
                  "no log is named "
                      + Suggestions.quote(name)
                      + "; "
                      + Suggestions.hint(name, List.copyOf(byName.keySet())))
              .at(file + ", line " + csv.line());
        }
      }
    }
    Map<Path, double[]> events = new LinkedHashMap<>();
    times.forEach(
        (log, own) -> events.put(log, own.stream().mapToDouble(t -> t).sorted().toArray()));
    return events;
  }

  private static List<Path> logsIn(Path logs, Path events) {
    if (!Files.isDirectory(logs)) {
      return List.of(logs);
    }
    try (Stream<Path> files = Files.list(logs)) {
      Path skipped = events.toAbsolutePath().normalize();
      List<Path> found =
          files
              .filter(file -> file.toString().matches("(?i).*\\.(csv|acmi)"))
              .filter(file -> !file.toAbsolutePath().normalize().equals(skipped))
              .sorted()
              .toList();
      if (found.isEmpty()) {
        throw new BadInputException(logs + ": the folder has no .csv or .acmi log");
      }
      return found;
    } catch (IOException e) {
      throw new BadInputException(logs + ": the folder cannot be read", e);
    }
  }

  /** Runs the study, and tells {@code progress} how many logs are done. */
  public List<LogMarks> run(LogOpener opener, LongConsumer progress) {
    List<LogMarks> marks = methods.stream().map(LogMarks::new).toList();
    long done = 0;
    for (Map.Entry<Path, double[]> entry : events.entrySet()) {
      FlightLog log = read(opener, entry.getKey());
      double[][] readings = readings(log, new Draws(seed, done));
      for (LogMarks each : marks) {
        Monitor monitor = each.method().monitor(F16Prior.of(AeroModel.STEVENS));
        List<Prediction> predictions = new ArrayList<>();
        for (int row = 0; row < log.rows(); row++) {
          monitor.observe(log.times()[row], Rows.column(readings, row)).ifPresent(predictions::add);
        }
        each.add(log, readings[Signal.ALT.ordinal()], predictions, entry.getValue());
      }
      progress.accept(++done);
    }
    return marks;
  }

  private static FlightLog read(LogOpener opener, Path file) {
    try (LogReader reader = opener.open(file)) {
      List<String> states = F16Monitor.STATES.stream().filter(reader::has).toList();
      if (states.isEmpty()) {
        throw reader.error("the log has none of the aircraft's states, such as vt_ft_s or alt_m");
      }
      return FlightLog.readWithGaps(reader, states);
    }
  }

  /** By state and then by row. */
  private double[][] readings(FlightLog log, Draws draws) {
    double[][] readings = new double[Signal.STATES.size()][log.rows()];
    for (Signal state : Signal.STATES) {
      double[] logged =
          log.has(state.label()) ? log.column(state.label()) : Rows.filled(log.rows(), Double.NaN);
      double noise = sensors.noise().getOrDefault(state, 0.0);
      long stream = Draws.stream("noise." + state.label());
      Arrays.setAll(
          readings[state.ordinal()],
          row -> logged[row] + (noise > 0 ? noise * draws.normal(stream, row) : 0));
    }
    return readings;
  }
}
