package gcas.predictor.smoothing;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.model.Angles;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.RowClock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A log's channels made ready for smoothing: a row for every signal, and attitude that never jumps.
 */
final class FlightReadings {
  /** What is believed of a variable before a stretch's readings are weighed. */
  record Guess(double value, double deviation) {}

  /** Where any aircraft mostly keeps these states. */
  static final Map<Signal, Guess> USUAL =
      Map.of(
          Signal.VT,
          new Guess(400, 1000),
          Signal.ALPHA,
          new Guess(0.05, 0.2),
          Signal.BETA,
          new Guess(0, 0.05),
          Signal.PHI,
          new Guess(0, 1),
          Signal.THETA,
          new Guess(0, 1));

  private static final double USUAL_EVERY_S = 3;

  /** Rates at the start of a stretch are judged over this long. */
  private static final double RECENT_S = 1.1;

  private final double[] seconds;
  private final double[] steps;
  private final double[] nothing;
  private final Map<Signal, double[]> channels = new EnumMap<>(Signal.class);

  FlightReadings(double[] seconds, Map<Signal, double[]> given) {
    this.seconds = seconds;
    nothing = Rows.filled(seconds.length, Double.NaN);
    given.forEach(
        (signal, values) -> {
          if (FlightSmoother.CHANNELS.contains(signal)
              && Arrays.stream(values).anyMatch(Double::isFinite)) {
            channels.put(signal, values.clone());
          }
        });
    if (channels.keySet().stream().noneMatch(Signal::isState)) {
      throw new BadInputException(
          "the log has no readings of the aircraft's state, in columns such as vt_ft_s, q_rad_s or alt_m");
    }
    unwrapAttitude();
    steps = new double[seconds.length];
    RowClock clock = new RowClock();
    for (int row = 0; row < seconds.length; row++) {
      clock.tick(seconds[row]);
      steps[Math.max(0, row - 1)] = clock.step();
    }
  }

  /** Undoes whole turns, and the half turns of a log that keeps pitch within ±90°. */
  private void unwrapAttitude() {
    double[][] angles = {of(Signal.PHI), of(Signal.THETA), of(Signal.PSI)};
    double[] last = Rows.filled(angles.length, Double.NaN);
    for (int row = 0; row < seconds.length; row++) {
      double[] plain = Rows.column(angles, row);
      double[] flipped = {plain[0] + Math.PI, Math.PI - plain[1], plain[2] + Math.PI};
      double[] chosen = distance(flipped, last) < distance(plain, last) ? flipped : plain;
      for (int k = 0; k < angles.length; k++) {
        if (!Double.isNaN(chosen[k])) {
          last[k] = Double.isNaN(last[k]) ? chosen[k] : last[k] + Angles.wrap(chosen[k] - last[k]);
          angles[k][row] = last[k];
        }
      }
    }
  }

  private static double distance(double[] a, double[] b) {
    return IntStream.range(0, a.length)
        .mapToDouble(k -> Math.abs(Angles.wrap(a[k] - b[k])))
        .filter(Double::isFinite)
        .sum();
  }

  /** Whether the log shows how the aircraft moved through the air, and not only how it turned. */
  boolean showsForces() {
    return has(Signal.VT) || (has(Signal.PN) && has(Signal.PE));
  }

  boolean hasAttitude() {
    return has(Signal.PHI) && has(Signal.THETA);
  }

  int rows() {
    return seconds.length;
  }

  boolean has(Signal signal) {
    return channels.containsKey(signal);
  }

  /** The readings, with NaN where there is none. */
  double[] of(Signal signal) {
    return channels.getOrDefault(signal, nothing);
  }

  /**
   * The readings of some rows. A state that is never read, and that nothing else might pin, is
   * given its usual value now and then, to be taken with a deviation of {@link #USUAL}.
   */
  double[] withUsual(Signal signal, int from, int to) {
    double[] values = Arrays.copyOfRange(of(signal), from, to);
    Guess usual = USUAL.get(signal);
    for (int row = from, last = from; usual != null && !has(signal) && row < to; row++) {
      if (row == from || seconds[row] - seconds[last] >= (hasAttitude() ? USUAL_EVERY_S : 0)) {
        values[row - from] = usual.value();
        last = row;
      }
    }
    return values;
  }

  /** The seconds from each of these rows to the next; 0 for the last. */
  double[] steps(int from, int to) {
    double[] some = Arrays.copyOfRange(steps, from, to);
    some[some.length - 1] = 0;
    return some;
  }

  double seconds(int row) {
    return seconds[row];
  }

  /** The first row, and the row after the last, of each run of readings without a longer gap. */
  List<int[]> runs(double longestGapSeconds) {
    List<int[]> runs = new ArrayList<>();
    int[] run = {};
    for (int row = 0; row < seconds.length; row++) {
      int now = row;
      if (channels.values().stream().anyMatch(values -> !Double.isNaN(values[now]))) {
        if (runs.isEmpty() || seconds[row] - seconds[run[1] - 1] > longestGapSeconds) {
          run = new int[] {row, row};
          runs.add(run);
        }
        run[1] = row + 1;
      }
    }
    runs.forEach(each -> widen(each, longestGapSeconds / 4));
    return runs;
  }

  /** Takes in the empty rows that lie within a short time of a run's ends. */
  private void widen(int[] run, double reachSeconds) {
    double earliest = seconds[run[0]] - reachSeconds;
    double latest = seconds[run[1] - 1] + reachSeconds;
    while (run[0] > 0 && seconds[run[0] - 1] >= earliest) {
      run[0]--;
    }
    while (run[1] < seconds.length && seconds[run[1]] <= latest) {
      run[1]++;
    }
  }

  /** Of a state or control at the row {@code from}. An origin that is never seen is put at 0. */
  Guess guess(Signal signal, int from, int to) {
    double north = slope(Signal.PN, from, to);
    double east = slope(Signal.PE, from, to);
    double climb = slope(Signal.ALT, from, to);
    double level = Math.hypot(north, east);
    Guess blind =
        switch (signal) {
          case VT -> or(Math.hypot(level, climb), 80, new Guess(500, 150));
          case ALPHA, BETA -> new Guess(signal == Signal.ALPHA ? 0.05 : 0, 0.1);
          case THETA -> or(Math.atan2(climb, level), 0.2, new Guess(0, 0.5));
          case PSI -> or(Math.atan2(east, north), 0.3, new Guess(0, has(signal) ? 1 : 1e-3));
          case PHI, P, Q, R -> new Guess(0, 0.5);
          case PN, PE -> new Guess(0, has(signal) ? 1e3 : 0.1);
          case ALT -> new Guess(5000, 3000);
          case POW -> new Guess(20, 20);
          case WIND_N, WIND_E -> new Guess(0, has(Signal.PN) && has(Signal.PE) ? 40 : 0.1);
          case WIND_UP -> new Guess(0, has(Signal.ALT) ? 1 : 0.1);
          case THROTTLE -> new Guess(0.3, 0.3);
          default -> new Guess(0, 5);
        };
    double[] values = of(signal);
    return IntStream.range(from, to)
        .filter(row -> !Double.isNaN(values[row]))
        .mapToObj(
            row ->
                new Guess(values[row], blind.deviation * Math.max(1, seconds[row] - seconds[from])))
        .findFirst()
        .orElse(blind);
  }

  private static Guess or(double value, double deviation, Guess otherwise) {
    return Double.isNaN(value) ? otherwise : new Guess(value, deviation);
  }

  /** A channel's mean rate of change over the first readings, or NaN. */
  private double slope(Signal signal, int from, int to) {
    double[] values = of(signal);
    int[] rows =
        IntStream.range(from, to)
            .takeWhile(row -> seconds[row] - seconds[from] <= RECENT_S)
            .filter(row -> !Double.isNaN(values[row]))
            .toArray();
    if (rows.length == 0 || seconds[rows[rows.length - 1]] == seconds[rows[0]]) {
      return Double.NaN;
    }
    int last = rows[rows.length - 1];
    return (values[last] - values[rows[0]]) / (seconds[last] - seconds[rows[0]]);
  }
}
