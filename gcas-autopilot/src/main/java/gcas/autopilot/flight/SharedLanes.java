package gcas.autopilot.flight;

import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Signal;
import gcas.autopilot.loop.ClosedLoop;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The closed loop and the autopilot that some flights share, a lane each. */
final class SharedLanes {
  final ClosedLoop loop;
  final LaneAutopilot autopilot;
  final Signal[] recorded;

  // The blocks of the last evaluation, which the stepper keeps up to date.
  double[][] state = {};
  double[][] rates = {};

  /** The stride whose ticks are being passed, if the stepper takes any. */
  @Nullable Stride stride;

  /** The most ticks that a step may span. Controls move too sharply to be interpolated. */
  final int longestStride;

  private final FlightPlan kind;

  SharedLanes(FlightPlan kind, Set<Signal> recorded, int capacity) {
    this.kind = kind;
    this.recorded = recorded.toArray(Signal[]::new);
    autopilot = kind.guidance().lanes(capacity);
    loop = new ClosedLoop(kind.aircraft(), autopilot, kind.layout(), capacity);
    boolean smooth =
        !kind.turbulence().isOn()
            && recorded.stream().allMatch(s -> s.isState() || s == Signal.AGL || s == Signal.NZ);
    longestStride = smooth ? Math.min(autopilot.longestStride(), LaneAutopilot.LONGEST_STRIDE) : 1;
  }

  /** Whether the plan differs from this fleet's kind only in what may differ by lane. */
  boolean suits(FlightPlan plan) {
    return loop.plant.suits(plan.aircraft())
        && loop.layout.equals(plan.layout())
        && kind.guidance().sharesLanesWith(plan.guidance());
  }

  /** Puts a flight in a lane. The stepper must then evaluate it at its initial state. */
  ActiveFlight launch(int lane, FlightPlan plan) {
    if (!suits(plan)) {
      throw new IllegalArgumentException(
          "flights in lanes must share their model, their tables, their kind of autopilot,"
              + " and whether they have actuators and turbulence");
    }
    loop.load(lane, plan.aircraft(), plan.gains());
    loop.plant.air.load(lane, plan.wind());
    plan.actuators().ifPresent(actuators -> loop.loadActuators(lane, actuators));
    autopilot.start(lane, plan.guidance());
    return new ActiveFlight(this, lane, plan);
  }
}
