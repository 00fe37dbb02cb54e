package gcas.scenarios.review;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.model.Aircraft;
import gcas.scenarios.formats.Channels;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.Signals;
import gcas.scenarios.units.Dimension;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A log's path and attitude with nothing missing, for the replay and for our F-16 to start from.
 * What the log lacks is estimated from the rest, and listed. None of it counts as measured.
 */
public final class FilledPath {
  private static final double REACH_SECONDS = 0.25;
  private static final double G = Aircraft.STANDARD_GRAVITY;

  /** Where an aircraft is drawn if its log has no altitude. */
  private static final double SOME_ALT_FT = 1000;

  final Timebase clock;
  private final FlightLog log;
  private final int[] rows;
  private final Map<Signal, double[]> columns = new EnumMap<>(Signal.class);
  private final Map<String, String> assumed = new LinkedHashMap<>();
  private final double[][] velocity = new double[3][];
  private final double[][] wing = new double[3][];

  /** Keeps the rows that place the aircraft, but only the first at each time. */
  FilledPath(FlightLog log) {
    this.log = log;
    List<double[]> place = Stream.of("alt", "pn", "pe").filter(log::has).map(log::column).toList();
    int[] placed =
        IntStream.range(0, log.rows())
            .filter(row -> place.stream().noneMatch(column -> Double.isNaN(column[row])))
            .toArray();
    if (placed.length == 0) {
      throw new BadInputException("no row has the whole of the position; check its columns");
    }
    rows =
        IntStream.range(0, placed.length)
            .filter(i -> i == 0 || log.times()[placed[i]] > log.times()[placed[i - 1]])
            .map(i -> placed[i])
            .toArray();
    clock = new Timebase(IntStream.of(rows).mapToDouble(row -> log.times()[row]).toArray());
    for (Signal signal : Signal.values()) {
      logged(signal.label(), Signals.of(signal).dimension() == Dimension.ANGLE)
          .ifPresent(values -> columns.put(signal, values));
    }
    boolean moves = columns.containsKey(Signal.VT) || hasPosition();
    assume(Signal.ALT, "drawn at a fixed height", () -> clock.each(row -> SOME_ALT_FT));
    findVelocity();
    String reckoned =
        moves ? "reckoned from airspeed and heading, in still air" : "drawn in one place";
    assume(Signal.PN, reckoned, () -> clock.integral(velocity[0]));
    assume(Signal.PE, reckoned, () -> clock.integral(velocity[1]));
    assume(Signal.VT, "the speed over the ground", () -> clock.each(row -> velocity(row).length()));
    findAttitude();
  }

  private Optional<double[]> logged(String name, boolean isAngle) {
    if (!log.has(name)) {
      return Optional.empty();
    }
    double[] whole = log.column(name);
    double[] values = IntStream.of(rows).mapToDouble(row -> whole[row]).toArray();
    long gaps = Arrays.stream(values).filter(Double::isNaN).count();
    if (gaps > 0 && gaps < values.length) {
      assumed.put(name, "bridged by straight lines where rows lack it");
    }
    return gaps < values.length ? Optional.of(clock.bridged(values, isAngle)) : Optional.empty();
  }

  private void assume(Signal signal, String how, Supplier<double[]> values) {
    if (!columns.containsKey(signal)) {
      columns.put(signal, values.get());
      assumed.put(signal.label(), how);
    }
  }

  private void findVelocity() {
    velocity[2] =
        logged("vd", false)
            .orElseGet(
                () ->
                    Arrays.stream(clock.rate(column(Signal.ALT), REACH_SECONDS))
                        .map(up -> -up)
                        .toArray());
    for (int axis = 0; axis < 2; axis++) {
      Signal position = axis == 0 ? Signal.PN : Signal.PE;
      DoubleUnaryOperator part = axis == 0 ? Math::cos : Math::sin;
      velocity[axis] =
          logged(Channels.GROUND_VELOCITY.get(axis), false)
              .orElseGet(
                  () ->
                      hasPosition()
                          ? clock.rate(column(position), REACH_SECONDS)
                          : clock.each(
                              row ->
                                  levelSpeed(row) * part.applyAsDouble(orZero(Signal.PSI, row))));
    }
  }

  private double levelSpeed(int row) {
    double vt = orZero(Signal.VT, row);
    return Math.sqrt(Math.max(0, vt * vt - velocity[2][row] * velocity[2][row]));
  }

  private void findAttitude() {
    assume(
        Signal.PSI,
        "the direction of the path",
        () ->
            clock.bridged(clock.each(row -> Math.atan2(velocity[1][row], velocity[0][row])), true));
    assume(
        Signal.THETA,
        "the slope of the path",
        () ->
            clock.each(
                row ->
                    Math.atan2(-velocity[2][row], Math.hypot(velocity[0][row], velocity[1][row]))));
    double[][] pull =
        Arrays.stream(velocity)
            .map(part -> clock.rate(part, 2 * REACH_SECONDS))
            .toArray(double[][]::new);
    IntFunction<Ned> load =
        row -> new Ned(pull[0][row], pull[1][row], pull[2][row] - G).times(1 / G);
    assume(
        Signal.PHI,
        "the bank of a coordinated turn along the path",
        () ->
            clock.bridged(
                clock.each(
                    row -> {
                      Ned level = Ned.wing(0, column(Signal.THETA)[row], column(Signal.PSI)[row]);
                      // A push is likelier than inverted flight.
                      return Math.atan2(
                          load.apply(row).dot(level),
                          Math.abs(load.apply(row).dot(nose(row).cross(level))));
                    }),
                true));
    Arrays.setAll(wing, axis -> new double[rows.length]);
    for (int row = 0; row < rows.length; row++) {
      Ned right =
          Ned.wing(column(Signal.PHI)[row], column(Signal.THETA)[row], column(Signal.PSI)[row]);
      wing[0][row] = right.north();
      wing[1][row] = right.east();
      wing[2][row] = right.down();
    }
    IntFunction<Ned> belly = row -> nose(row).cross(of(wing, row));
    assume(
        Signal.NZ,
        "from the bend of the path",
        () -> clock.each(row -> -load.apply(row).dot(belly.apply(row)) - 1));
    assume(
        Signal.P,
        "from the change in attitude",
        () -> {
          double[][] swing =
              Arrays.stream(wing)
                  .map(part -> clock.rate(part, REACH_SECONDS / 2))
                  .toArray(double[][]::new);
          return clock.each(row -> of(swing, row).dot(belly.apply(row)));
        });
  }

  private Ned nose(int row) {
    return Ned.nose(column(Signal.THETA)[row], column(Signal.PSI)[row]);
  }

  private static Ned of(double[][] parts, int row) {
    return new Ned(parts[0][row], parts[1][row], parts[2][row]);
  }

  private Ned at(double[][] parts, double seconds) {
    return new Ned(
        clock.at(parts[0], seconds), clock.at(parts[1], seconds), clock.at(parts[2], seconds));
  }

  private double orZero(Signal signal, int row) {
    return columns.containsKey(signal) ? column(signal)[row] : 0;
  }

  /** Whether the log itself has north and east. */
  boolean hasPosition() {
    return log.has("pn") && log.has("pe");
  }

  /** Over the ground. */
  Ned velocity(int row) {
    return of(velocity, row);
  }

  Ned velocityAt(double seconds) {
    return at(velocity, seconds);
  }

  Ned wingAt(double seconds) {
    return at(wing, seconds);
  }

  /** NaN for a signal that the log lacks and the path has no need of. */
  double at(Signal signal, double seconds) {
    return has(signal) ? clock.at(column(signal), seconds) : Double.NaN;
  }

  boolean has(Signal signal) {
    return columns.containsKey(signal);
  }

  double[] column(Signal signal) {
    return Objects.requireNonNull(columns.get(signal));
  }

  /** What stands in for each signal that the log lacks. */
  public Map<String, String> assumed() {
    return Collections.unmodifiableMap(assumed);
  }

  /** The path as a log, with these heights above the ground. */
  FlightLog asLog(double[] agl) {
    Map<LogColumn, double[]> values = new LinkedHashMap<>();
    columns.forEach((signal, column) -> values.put(Signals.of(signal), column));
    values.put(Signals.of(Signal.AGL), agl);
    List<String> modes =
        IntStream.of(rows).mapToObj(row -> log.hasModes() ? log.mode(row) : "logged").toList();
    return new FlightLog(clock.times(), modes, values);
  }
}
