package gcas.scenarios.learning;

import gcas.autopilot.Signal;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogReader;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Passes a flight log's columns to methods that know them as signals. */
final class LogChannels {
  private LogChannels() {}

  /** The names of those signals that the log has. One whose unit is not clear is refused. */
  static List<String> present(LogReader reader, List<Signal> signals) {
    List<String> names =
        signals.stream()
            .map(Signal::label)
            .filter(
                name -> reader.columns().stream().anyMatch(column -> column.name().equals(name)))
            .toList();
    reader.require(names);
    return names;
  }

  static Map<Signal, double[]> of(FlightLog log) {
    Map<Signal, double[]> channels = new EnumMap<>(Signal.class);
    Arrays.stream(Signal.values())
        .filter(signal -> log.has(signal.label()))
        .forEach(signal -> channels.put(signal, log.column(signal.label())));
    return channels;
  }
}
