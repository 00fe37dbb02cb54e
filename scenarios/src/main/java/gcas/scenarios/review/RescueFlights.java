package gcas.scenarios.review;

import java.util.Arrays;
import gcas.autopilot.avoidance.AutoGcas;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.model.Ground;
import gcas.autopilot.flight.Incident;
import java.util.stream.IntStream;
import gcas.autopilot.flight.LaneSimulator;
import java.util.List;
import gcas.autopilot.loop.LoopState;
import java.util.Optional;
import java.util.Set;
import gcas.autopilot.Signal;
import gcas.autopilot.flight.Simulator;
import gcas.model.State;
import gcas.autopilot.avoidance.TimeAvailable;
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
  private final LaneSimulator lanes = new LaneSimulator(Set.of(), LANES);

  RescueFlights(FilledPath path, Ground ground) {
    this.path = path;
    this.ground = ground;
    standIn = new StandIn(path);
  }

  /** A flight of one tick shows whether it takes over. Only then is the recovery flown. */
  List<Chance> chances(double[] seconds) {
    Chance[] chances = new Chance[seconds.length];
    Arrays.setAll(chances, i -> withoutFlying(seconds[i]));
    List<Integer> open =
        IntStream.range(0, seconds.length).filter(i -> chances[i].kind() == Chance.Kind.STANDS_BY).boxed().toList();
    List<Flight> looks = lanes.fly(open.stream().map(i -> plan(seconds[i]).endTick(1).build()).toList());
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
  Flight recovery(double seconds) {
    return new Simulator().fly(plan(seconds).build());
  }

  /** The moment's chance if it is plain without a flight, and otherwise that it stands by. */
  private Chance withoutFlying(double seconds) {
    double[] times = path.clock.times();
    int row = path.clock.rowAt(seconds);
    if (seconds > times[row] && row + 1 < times.length && times[row + 1] - times[row] > LONGEST_GAP_SECONDS) {
      return Chance.unknown("the log has a gap");
    }
    String obstacle = standIn.obstacle(seconds);
    if (!obstacle.isEmpty()) {
      return Chance.unknown(obstacle);
    }
    double agl = GroundBelow.above(ground, path.at(Signal.PN, seconds), path.at(Signal.PE, seconds), path.at(Signal.ALT, seconds));
    if (Double.isNaN(agl)) {
      return Chance.unknown("the ground is not known");
    }
    return new Chance(agl <= 0 ? Chance.Kind.TOO_LATE : Chance.Kind.STANDS_BY);
  }

  private FlightPlan.Builder plan(double seconds) {
    LoopState start = standIn.at(seconds);
    return FlightPlan.builder(start.aircraft(), AutoGcas.DEFAULT).initial(start).ground(ground).untilSeconds(RECOVERY_SECONDS);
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
            .allMatch(t -> ground.isKnown(start.pn() + t * velocity.north(), start.pe() + t * velocity.east()));
    if (!mapped || cause.equals(Optional.of(Incident.Cause.UNKNOWN_GROUND))) {
      return Chance.unknown("the ground ahead is not known");
    }
    return cause.isPresent()
        ? Chance.unknown("our F-16 leaves the range of its tables in the recovery")
        : new Chance(Chance.Kind.RECOVERS);
  }
}
