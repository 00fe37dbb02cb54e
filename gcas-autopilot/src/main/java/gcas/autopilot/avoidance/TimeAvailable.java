package gcas.autopilot.avoidance;

import gcas.autopilot.Observer;
import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Bookmark;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds how much later each recovery could have begun. It flies on from the trigger, with the true
 * aircraft, faults and wind, and leaves the aircraft to the pilot for longer, until it has the last
 * tick from which the same escape still ends somewhere safe. No observer rides along. Use it from
 * one thread, for flights that could share lanes.
 */
public final class TimeAvailable {
  /** No longer delay is tried. */
  public static final double MOST_SECONDS = 10;

  /** For a first guess at how fast a delay costs height, in ft/s, if nothing shows it. */
  private static final double LEAST_COST = 100;

  private final LaneSimulator simulator = new LaneSimulator(Set.of(), LaneSimulator.BEST_CAPACITY);

  /** The flight's triggers, in order; none if no {@link AutoGcas} watched over it. */
  public List<Trigger> triggersOf(Flight flight) {
    return triggersOf(List.of(flight)).get(0);
  }

  /** The same for each of many flights. Their trials are flown together, which is much faster. */
  public List<List<Trigger>> triggersOf(List<Flight> flights) {
    List<List<DelaySearch>> searches = flights.stream().map(TimeAvailable::searches).toList();
    List<DelaySearch> open = searches.stream().flatMap(List::stream).toList();
    while (!open.isEmpty()) {
      List<Flight> trials = simulator.flyOnce(open.stream().map(DelaySearch::nextTrial).toList());
      for (int i = 0; i < open.size(); i++) {
        open.get(i).learn(trials.get(i).outcome() == Outcome.COMPLETED);
      }
      open = open.stream().filter(DelaySearch::isOpen).toList();
    }
    return searches.stream().map(own -> own.stream().map(DelaySearch::trigger).toList()).toList();
  }

  private static List<DelaySearch> searches(Flight flight) {
    if (AutoGcas.of(flight.plan()).isEmpty()) {
      return List.of();
    }
    Map<Integer, FlightPlan> rests = new HashMap<>();
    flight.notes(Bookmark.class).forEach(mark -> rests.put(mark.rest().startTick(), mark.rest()));
    List<ModeChange> changes = flight.notes(ModeChange.class);
    List<DelaySearch> searches = new ArrayList<>();
    for (int i = 0; i < changes.size(); i++) {
      ModeChange change = changes.get(i);
      if (change.isTrigger()) {
        int guess = (int) (flight.minAglFt() / costOfDelay(change) * Ticks.PER_SECOND);
        // A pilot that cannot be copied is flown again from the start.
        FlightPlan rest = rests.get(change.tick());
        searches.add(
            rest == null
                ? new DelaySearch(flight.plan(), changes.subList(0, i), change, guess)
                : new DelaySearch(rest, List.of(), change, guess));
      }
    }
    return searches;
  }

  /** How fast the predicted clearance of the escape was shrinking before the trigger. */
  private static double costOfDelay(ModeChange trigger) {
    List<EscapePath> shown = trigger.escapes();
    List<EscapePath> escapes =
        shown
            .subList(Math.max(shown.size() - 2 * EscapeKind.values().length, 0), shown.size())
            .stream()
            .filter(escape -> escape.kind() == trigger.escape())
            .toList();
    if (escapes.size() < 2) {
      return Math.max(trigger.descent(), LEAST_COST);
    }
    EscapePath before = escapes.get(escapes.size() - 2);
    EscapePath last = escapes.get(escapes.size() - 1);
    double lost = before.clearanceFt() - last.clearanceFt();
    return Math.max(lost / (last.seconds() - before.seconds()), LEAST_COST);
  }

  /** Strides out from a guess, then bisects. Too late counts as no delay, so 0 is not tried. */
  private static final class DelaySearch {
    private final FlightPlan plan;
    private final List<ModeChange> before;
    private final ModeChange change;

    // Delays, in ticks.
    private int good;
    private int bad = Ticks.from(MOST_SECONDS) + 1;
    private int next;
    private int stride = 1;

    DelaySearch(FlightPlan plan, List<ModeChange> before, ModeChange change, int guess) {
      this.plan = plan;
      this.before = before;
      this.change = change;
      next = guess;
    }

    boolean isOpen() {
      return bad - good > 1;
    }

    FlightPlan nextTrial() {
      next = Math.min(Math.max(next, good + 1), bad - 1);
      int recoverTick = change.tick() + next;
      return new FixedRecovery(
              AutoGcas.of(plan).orElseThrow(), before, change.escape(), recoverTick)
          .in(plan)
          .traffic(List.of())
          .ignoresGround(false)
          .endsWhenDone(true)
          .observer(() -> Observer.NONE)
          .endTick(recoverTick + Ticks.from(3 * EscapePrediction.PATIENCE_SECONDS))
          .build();
    }

    void learn(boolean cleared) {
      if (cleared) {
        good = next;
        next = Math.min(good + stride, (good + bad) / 2);
      } else {
        bad = next;
        next = Math.max(bad - stride, (good + bad) / 2);
      }
      stride *= 2;
    }

    Trigger trigger() {
      return new Trigger(change, Ticks.seconds(good));
    }
  }
}
