package gcas.reports.replay;

import gcas.autopilot.Signal;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.Signals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One aircraft's flight, and the rows of it that a replay keeps. */
final class ReplayedFlight {
  /** So small that the rows on each side of a switch or an alarm are kept before any others. */
  private static final double NOTICEABLE_IN_A_COUNT = 1e-6;

  private static final List<ReplaySignal> CHANNELS = List.of(ReplaySignal.values());

  final String name;
  final List<Point> waypoints;
  final List<Event> events;

  /** In order of first use, which is how the charts choose their colours too. */
  final List<String> modes;

  /** The rows that can be drawn: all but the end of a flight that diverged. */
  final int rows;

  final int[] kept;

  private final FlightLog log;
  private final double[] times;
  private final double[] modeNumbers;
  private final double[] alarmsSoFar;

  /** The log has modes, and every {@link ReplaySignal}. */
  ReplayedFlight(
      String name, FlightLog log, List<Point> waypoints, List<Event> events, int mostKept) {
    this.name = name;
    this.log = log;
    this.waypoints = waypoints;
    this.events = events;
    rows = (int) IntStream.range(0, log.rows()).takeWhile(this::isFinite).count();
    times = Arrays.copyOf(log.times(), rows);
    Map<String, Integer> numbers = new LinkedHashMap<>();
    modeNumbers =
        log.modes().stream()
            .mapToDouble(mode -> numbers.computeIfAbsent(mode, first -> numbers.size()))
            .toArray();
    modes = List.copyOf(numbers.keySet());
    alarmsSoFar = new double[rows];
    events.stream()
        .filter(event -> event.kind() == Event.Kind.ALARM)
        .forEach(alarm -> alarmsSoFar[rowAt(alarm.seconds())]++);
    for (int row = 1; row < rows; row++) {
      alarmsSoFar[row] += alarmsSoFar[row - 1];
    }

    List<KeptRows.Series> series = new ArrayList<>();
    for (ReplaySignal channel : CHANNELS) {
      series.add(new KeptRows.Series(log.column(channel.signal.label()), channel.noticeable));
    }
    series.add(new KeptRows.Series(modeNumbers, NOTICEABLE_IN_A_COUNT));
    series.add(new KeptRows.Series(alarmsSoFar, NOTICEABLE_IN_A_COUNT));
    kept = KeptRows.rows(rows, series, mostKept);
  }

  double seconds(int row) {
    return times[row];
  }

  /** The last row up to this time, or the first. */
  int rowAt(double seconds) {
    int found = Arrays.binarySearch(times, seconds + 1e-9);
    return Math.max(0, found >= 0 ? found : -found - 2);
  }

  /** An index into {@link #modes}. */
  int mode(int row) {
    return (int) modeNumbers[row];
  }

  int alarmsUpTo(int row) {
    return (int) alarmsSoFar[row];
  }

  double value(Signal signal, int row) {
    return log.column(Signals.of(signal).name())[row];
  }

  Point position(int row) {
    return new Point(value(Signal.PE, row), value(Signal.PN, row), value(Signal.ALT, row));
  }

  /** The point on the ground below. */
  Point foot(int row) {
    return position(row).plus(-value(Signal.AGL, row), new Point(0, 0, 1));
  }

  Attitude attitude(int row) {
    return Attitude.of(value(Signal.PHI, row), value(Signal.THETA, row), value(Signal.PSI, row));
  }

  /** The kept positions, and the ground below each. */
  Stream<Point> extent() {
    return Arrays.stream(kept).boxed().flatMap(row -> Stream.of(position(row), foot(row)));
  }

  private boolean isFinite(int row) {
    for (ReplaySignal each : CHANNELS) {
      if (row > 0 && !Double.isFinite(value(each.signal, row))) {
        return false;
      }
    }
    return true;
  }
}
