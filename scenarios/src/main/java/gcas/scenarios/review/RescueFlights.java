package gcas.scenarios.review;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas;
import gcas.autopilot.avoidance.TimeAvailable;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Simulator;
import gcas.autopilot.limits.Incident;
import gcas.autopilot.loop.LoopState;
import gcas.model.Ground;
import gcas.model.State;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Flies our F-16 under the Auto-GCAS from moments of a logged flight. Use it from one thread. */
final class RescueFlights {
  /** No longer time available is told apart. */
  static final double MOST_SECONDS = TimeAvailable.MOST_SECONDS;

  /** Across a longer gap in the log, nobody knows how the aircraft flew. */
  static final double LONGEST_GAP_SECONDS = 5;

  private static final double RECOVERY_SECONDS = 30;
  private static final int SECONDS_OF_MAP_AHEAD = 15;
  private static final int LANES = 64;

  private final FilledPath path;
  private final Ground ground;
  private final StandIn standIn;
  private final LaneSimulator lanes;

  RescueFlights(FilledPath path, Ground ground) {
    this.path = path;
    this.ground = ground;
    standIn = new StandIn(path);
    lanes =
        new LaneSimulator(
            ground instanceof Ground.Formula ? Set.of() : Set.of(Signal.PN, Signal.PE, Signal.ALT),
            LANES);
  }

  /** A flight of one tick shows whether it takes over. Only then is the recovery flown. */
  List<Chance> chances(double[] seconds) {
    Chance[] chances = new Chance[seconds.length];
    Arrays.setAll(chances, i -> withoutFlying(seconds[i]));
    List<Integer> open =
        IntStream.range(0, seconds.length)
            .filter(i -> chances[i].kind() == Chance.Kind.STANDS_BY)
            .boxed()
            .toList();
    List<Flight> looks =
        lanes.fly(open.stream().map(i -> plan(seconds[i]).endTick(1).build()).toList());
    List<Integer> taken =
        IntStream.range(0, open.size())
            .filter(k -> !looks.get(k).mode(0).equals(AutoGcas.Mode.STANDBY.label()))
            .mapToObj(open::get)
            .toList();
    List<Flight> recoveries = lanes.fly(taken.stream().map(i -> plan(seconds[i]).build()).toList());
    for (int k = 0; k < taken.size(); k++) {
      chances[taken.get(k)] = outcome(recoveries.get(k), seconds[taken.get(k)]);
    }
    return List.of(chances);
  }

  /** The recovery from this moment, flown the accurate way and recorded whole. */
  Rescue.Takeover recovery(double seconds, boolean recovers) {
    Flight flight = new Simulator().fly(plan(seconds).build());
    double[] heights = mappedHeights(flight);
    int lowest =
        IntStream.range(0, heights.length)
            .boxed()
            .min(Comparator.comparingDouble(row -> heights[row]))
            .orElse(0);
    return new Rescue.Takeover(seconds, recovers, flight, lowest);
  }

  /** The moment's chance if it is plain without a flight, and otherwise that it stands by. */
  private Chance withoutFlying(double seconds) {
    double[] times = path.clock.times();
    int row = path.clock.rowAt(seconds);
    if (seconds > times[row]
        && row + 1 < times.length
        && times[row + 1] - times[row] > LONGEST_GAP_SECONDS) {
      return Chance.unknown("the log has a gap");
    }
    String obstacle = standIn.obstacle(seconds);
    if (!obstacle.isEmpty()) {
      return Chance.unknown(obstacle);
    }
    double agl =
        GroundBelow.above(
            ground,
            path.at(Signal.PN, seconds),
            path.at(Signal.PE, seconds),
            path.at(Signal.ALT, seconds));
    if (Double.isNaN(agl)) {
      return Chance.unknown("the ground is not known");
    }
    return new Chance(agl <= 0 ? Chance.Kind.TOO_LATE : Chance.Kind.STANDS_BY);
  }

  private FlightPlan.Builder plan(double seconds) {
    LoopState start = standIn.at(seconds);
    return FlightPlan.builder(start.aircraft(), AutoGcas.DEFAULT)
        .initial(start)
        .ground(ground)
        .untilSeconds(RECOVERY_SECONDS);
  }

  private Chance outcome(Flight recovery, double seconds) {
    Optional<Incident.Cause> cause = recovery.earlyEnd().map(Incident::cause);
    if (cause.equals(Optional.of(Incident.Cause.GROUND))) {
      return new Chance(Chance.Kind.TOO_LATE);
    }
    // To the Auto-GCAS the edge of the map is a wall, which the real aircraft never faced.
    State start = recovery.plan().initial().aircraft();
    Ned velocity = path.velocityAt(seconds);
    boolean mapped =
        IntStream.rangeClosed(1, SECONDS_OF_MAP_AHEAD)
            .allMatch(
                t ->
                    ground.isKnown(
                        start.pn() + t * velocity.north(), start.pe() + t * velocity.east()));
    if (!mapped || cause.equals(Optional.of(Incident.Cause.UNKNOWN_GROUND))) {
      return escapesKnownGround(recovery)
          ? new Chance(Chance.Kind.RECOVERS)
          : Chance.unknown("the ground ahead is not known");
    }
    return cause.isPresent()
        ? Chance.unknown("our F-16 leaves the range of its tables in the recovery")
        : new Chance(Chance.Kind.RECOVERS);
  }

  /** Whether it was drawing near enough to mapped ground to explain the takeover, and got away. */
  private boolean escapesKnownGround(Flight recovery) {
    double[] heights = mappedHeights(recovery);
    double lowest = Arrays.stream(heights).min().orElseThrow();
    double buffer = AutoGcas.DEFAULT.settings().bufferFt();
    return lowest < Math.max(buffer, Math.min(heights[0], 3 * buffer))
        && heights[heights.length - 1] > lowest + buffer;
  }

  /** At each row up to any edge of the map, but for the second in which that rises as a wall. */
  private double[] mappedHeights(Flight recovery) {
    double[] heights =
        IntStream.range(0, recovery.rows())
            .mapToDouble(
                row ->
                    GroundBelow.above(
                        ground,
                        recovery.value(Signal.PN, row),
                        recovery.value(Signal.PE, row),
                        recovery.value(Signal.ALT, row)))
            .takeWhile(height -> !Double.isNaN(height))
            .toArray();
    boolean meetsEdge =
        recovery.incidents().stream()
            .anyMatch(each -> each.cause() == Incident.Cause.UNKNOWN_GROUND);
    return meetsEdge
        ? Arrays.copyOf(heights, Math.max(1, heights.length - Ticks.PER_SECOND))
        : heights;
  }
}
