package gcas.scenarios;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.limits.Incident;
import gcas.model.Ground;
import gcas.scenarios.log.Signals;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Trace;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows one flight after another to formulas, in buffers that are reused. */
final class FlightTrace implements Trace {
  /** What a flight over a map must record, for its heights to be told from guesses. */
  static final List<Signal> POSITION = List.of(Signal.PN, Signal.PE, Signal.ALT);

  /** Below the shore of the Dead Sea. */
  private static final double LOWEST_GROUND_FT = -1500;

  private final Set<Signal> signals = EnumSet.noneOf(Signal.class);
  private final Map<String, TrafficSignal> traffic = new HashMap<>();
  private final double[][] columns = new double[Signal.values().length][0];
  private final Map<String, double[]> trafficColumns = new HashMap<>();
  private double[] times = {};
  private @Nullable Flight flight;
  private int rows;

  /** The aircraft whose end cuts the rows short, if one does. */
  private @Nullable Flight stopped;

  /** Has the signal with this bare name shown from now on. Call it before the first flight. */
  void include(String name) {
    Optional<Signal> own = Signals.signal(name);
    own.or(() -> traffic.computeIfAbsent(name, TrafficSignal::named).recorded())
        .ifPresent(signals::add);
  }

  /** The signals that a flight must have recorded. */
  Set<Signal> signals() {
    return Collections.unmodifiableSet(signals);
  }

  double laneError(String name) {
    TrafficSignal other = traffic.get(name);
    return other != null ? other.laneError() : Signals.signal(name).orElseThrow().laneError();
  }

  void show(Flight next) {
    flight = next;
    rows = next.rows();
    if (times.length < rows) {
      times = new double[rows];
      signals.forEach(signal -> columns[signal.ordinal()] = new double[rows]);
    }
    for (int row = 0; row < rows; row++) {
      times[row] = next.seconds(row);
    }
    for (Signal signal : signals) {
      next.copyColumn(signal, columns[signal.ordinal()]);
    }
    traffic.forEach((name, signal) -> trafficColumns.put(name, signal.column().apply(next)));
  }

  /** Ends the rows with the first to end of the aircraft that the requirement is about. */
  void limitTo(Requirement requirement) {
    Flight first = Objects.requireNonNull(flight);
    rows = first.rows();
    stopped = null;
    limitTo(first);
    if (!traffic.isEmpty()) {
      for (String name : requirement.signals()) {
        TrafficSignal signal = traffic.get(name);
        if (signal != null) {
          signal.sources().apply(first).forEach(this::limitTo);
        }
      }
    }
  }

  private void limitTo(Flight aircraft) {
    Optional<Incident> end = aircraft.earlyEnd();
    if (end.isEmpty()) {
      return;
    }
    // The last row of a flight that diverged holds no numbers.
    boolean diverged = end.get().cause() == Incident.Cause.DIVERGENCE;
    int shown = Math.max(1, aircraft.rows() - (diverged ? 1 : 0));
    if (shown < rows || stopped == null) {
      rows = Math.min(rows, shown);
      stopped = aircraft;
    }
  }

  Optional<Flight> stopped() {
    return Optional.ofNullable(stopped);
  }

  /**
   * Where the ground is unknown, a height above it rests on a guess that is meant to be too high.
   * This puts the lowest ground on Earth in its place, until the next {@link #show}.
   *
   * @return whether there was any such row
   */
  boolean lowerUnknownGround() {
    Flight first = Objects.requireNonNull(flight);
    boolean any = signals.contains(Signal.AGL) && lower(first, columns[Signal.AGL.ordinal()]);
    for (Map.Entry<String, TrafficSignal> each : traffic.entrySet()) {
      if (each.getValue().recorded().equals(Optional.of(Signal.AGL))) {
        any |= lower(each.getValue().sources().apply(first).get(0), column(each.getKey()));
      }
    }
    return any;
  }

  private static boolean lower(Flight aircraft, double[] agl) {
    Ground ground = aircraft.plan().ground();
    if (ground instanceof Ground.Formula || !POSITION.stream().allMatch(aircraft::has)) {
      return false;
    }
    double[] north = aircraft.column(Signal.PN);
    double[] east = aircraft.column(Signal.PE);
    boolean any = false;
    for (int row = 0; row < Math.min(north.length, agl.length); row++) {
      if (!ground.isKnown(north[row], east[row])) {
        agl[row] = aircraft.value(Signal.ALT, row) - LOWEST_GROUND_FT;
        any = true;
      }
    }
    return any;
  }

  @Override
  public int rows() {
    return rows;
  }

  @Override
  public boolean isCutShort() {
    return stopped != null;
  }

  @Override
  public double[] times() {
    return times;
  }

  @Override
  public double[] column(String name) {
    double[] other = trafficColumns.get(name);
    return other != null ? other : columns[Signals.signal(name).orElseThrow().ordinal()];
  }

  @Override
  public String mode(int row) {
    return Objects.requireNonNull(flight).mode(row);
  }
}
