package gcas.autopilot.avoidance;

import gcas.autopilot.Observer;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.pilots.Guarded;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Finds how much later each recovery could have begun. It flies the flight again, with its true
 * aircraft, faults and wind, and leaves it to the pilot for longer, until it has the last tick from
 * which the recovery still clears the ground. No observer rides along, since the recovery itself
 * has no use for one. Use it from one thread, for flights that could share lanes.
 */
public final class TimeAvailable {
  /** No longer delay is tried. */
  public static final double MOST_SECONDS = 10;

  /** For a first guess at how fast a delay costs height, in ft/s, if nothing shows it. */
  private static final double LEAST_COST = 100;

  /** Over flat ground, a recovery that has climbed for this long is over. */
  private static final double CLIMB_SECONDS = 0.3;

  private static final double LONGEST_RECOVERY_SECONDS = 45;

  private final LaneSimulator simulator = new LaneSimulator(Set.of(), 1);

  /** The flight's triggers, in order; none if no {@link AutoGcas} watched over it. */
  public List<Trigger> triggersOf(Flight flight) {
    List<ModeChange> changes = flight.notes(ModeChange.class);
    List<Trigger> triggers = new ArrayList<>();
    for (int i = 0; i < changes.size(); i++) {
      ModeChange change = changes.get(i);
      if (change.isTrigger() && AutoGcas.of(flight.plan()).isPresent()) {
        List<ModeChange> before = changes.subList(0, i);
        int guess = (int) (flight.minAglFt() / costOfDelay(change) * Ticks.PER_SECOND);
        int delay = longest(guess, ticks -> clears(flight.plan(), before, change.tick() + ticks));
        triggers.add(new Trigger(change, Ticks.seconds(delay)));
      }
    }
    return triggers;
  }

  /** How fast the predicted clearance was shrinking before the trigger. */
  private static double costOfDelay(ModeChange trigger) {
    List<EscapePath> escapes = trigger.escapes();
    if (escapes.size() < 2) {
      return Math.max(trigger.descent(), LEAST_COST);
    }
    EscapePath before = escapes.get(escapes.size() - 2);
    EscapePath last = escapes.get(escapes.size() - 1);
    double lost = before.clearanceFt() - last.clearanceFt();
    return Math.max(lost / (last.seconds() - before.seconds()), LEAST_COST);
  }

  /** Strides out from the guess, then bisects. Too late counts as no delay, so 0 is not tried. */
  private static int longest(int guess, IntPredicate works) {
    int good = 0;
    int bad = Ticks.from(MOST_SECONDS) + 1;
    int next = guess;
    for (int stride = 1; bad - good > 1; stride *= 2) {
      int delay = Math.min(Math.max(next, good + 1), bad - 1);
      if (works.test(delay)) {
        good = delay;
        next = Math.min(good + stride, (good + bad) / 2);
      } else {
        bad = delay;
        next = Math.max(bad - stride, (good + bad) / 2);
      }
    }
    return good;
  }

  private boolean clears(FlightPlan flown, List<ModeChange> before, int recoverTick) {
    double climbSeconds =
        flown.ground().steepestSlope() == 0 ? CLIMB_SECONDS : EscapePrediction.LOOK_AHEAD_SECONDS;
    DelayedRecovery replay =
        new DelayedRecovery(AutoGcas.of(flown).orElseThrow(), before, recoverTick, climbSeconds);
    FlightPlan.Builder trial =
        flown.toBuilder()
            .traffic(List.of())
            .ignoresGround(false)
            .observer(() -> Observer.NONE)
            .endTick(recoverTick + Ticks.from(LONGEST_RECOVERY_SECONDS));
    if (flown.guidance() instanceof Guarded both) {
      trial.guidance(new Guarded(both.pilot(), replay));
    } else {
      trial.guidance(replay);
    }
    return simulator.flyOnce(trial.build()).outcome() == Outcome.COMPLETED;
  }
}
