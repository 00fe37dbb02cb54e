package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Flies one flight at a time, the accurate way. Use it from one thread, and keep it for the next
 * flight, which then starts sooner.
 */
public final class Simulator {
  private final Set<Signal> recorded;
  private @Nullable SharedLanes shared;
  private @Nullable TrafficSimulator formation;

  /** Records every signal. */
  public Simulator() {
    this(EnumSet.allOf(Signal.class));
  }

  public Simulator(Set<Signal> recorded) {
    this.recorded = Set.copyOf(recorded);
  }

  public Flight fly(FlightPlan plan) {
    if (!plan.traffic().isEmpty()) {
      formation = formation == null ? new TrafficSimulator(recorded, 1) : formation;
      return formation.flyAccurately(plan);
    }
    AdaptiveStepper stepper = start(plan);
    stepper.flyTo(Integer.MAX_VALUE);
    return stepper.flight.flight();
  }

  /**
   * Flies up to a tick, and gives the rest of the flight as a plan: state, mode, timers and faults.
   * That plan may be changed, and flown any number of times by either simulator. Its observer
   * starts afresh.
   *
   * @throws IllegalArgumentException if the flight ends before the tick
   */
  public FlightPlan continuation(FlightPlan plan, int tick) {
    if (!plan.traffic().isEmpty()) {
      List<FlightPlan> rests =
          TrafficSimulator.apart(plan).stream().map(each -> continuation(each, tick)).toList();
      List<Traffic> traffic = new ArrayList<>();
      for (Traffic other : plan.traffic()) {
        traffic.add(new Traffic(other.name(), rests.get(traffic.size() + 1)));
      }
      return rests.get(0).toBuilder().traffic(traffic).build();
    }
    AdaptiveStepper stepper = start(plan);
    if (!stepper.flyTo(tick)) {
      throw new IllegalArgumentException("the flight ends before tick " + tick);
    }
    return stepper.flight.continuation();
  }

  private AdaptiveStepper start(FlightPlan plan) {
    if (shared == null || !shared.suits(plan)) {
      shared = new SharedLanes(plan, recorded, 1);
    }
    return new AdaptiveStepper(shared, plan);
  }
}
