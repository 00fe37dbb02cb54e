package gcas.autopilot.flight;

import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Signal;
import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.lanes.GustLanes;
import gcas.autopilot.ode.RungeKutta;
import gcas.autopilot.policy.InnerPolicyLanes;
import gcas.model.Ground;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The closed loop and the autopilot that some flights share, a lane each. */
final class SharedLanes {
  private static final int PN = Signal.PN.ordinal();
  private static final int PE = Signal.PE.ordinal();
  private static final int ALT = Signal.ALT.ordinal();

  final ClosedLoop loop;
  final LaneAutopilot autopilot;
  final Recorder recorder;

  /** The last tick that each lane's flight arrived at. */
  final int[] tick;

  private final Ground[] ground;

  /** The height of each lane's ground if it is flat, and otherwise NaN. */
  private final double[] flatFt;

  final @Nullable GustLanes gusts;
  final @Nullable PolicyQueue policies;

  // The blocks of the last evaluation, which the stepper keeps up to date.
  double[][] state = {};
  double[][] rates = {};

  /** The integrator, if the stepper takes strides and so reads states inside its steps. */
  private @Nullable RungeKutta ode;

  /** The most ticks that a step may span. Controls move too sharply to be interpolated. */
  final int longestStride;

  private final FlightPlan kind;

  SharedLanes(FlightPlan kind, Set<Signal> recorded, int capacity) {
    this.kind = kind;
    recorder = new Recorder(this, recorded.toArray(Signal[]::new), capacity);
    tick = new int[capacity];
    ground = new Ground[capacity];
    flatFt = new double[capacity];
    autopilot = kind.guidance().lanes(capacity);
    InnerPolicyLanes inner =
        kind.innerPolicy().map(policy -> new InnerPolicyLanes(policy, capacity)).orElse(null);
    loop = new ClosedLoop(kind.aircraft(), autopilot, inner, kind.layout(), capacity);
    policies = PolicyQueue.of(this, kind, inner, capacity);
    gusts = loop.layout.gusts() ? new GustLanes(loop, capacity) : null;
    boolean smooth =
        gusts == null
            && policies == null
            && recorded.stream().allMatch(s -> s.isState() || s == Signal.AGL || s == Signal.NZ);
    longestStride = smooth ? Math.min(autopilot.longestStride(), LaneAutopilot.LONGEST_STRIDE) : 1;
  }

  /** Whether the plan differs from these lanes' kind only in what may differ by lane. */
  boolean suits(FlightPlan plan) {
    return loop.plant.suits(plan.aircraft())
        && loop.layout.equals(plan.layout())
        && kind.innerPolicy().equals(plan.innerPolicy())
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
    tick[lane] = plan.startTick();
    ground[lane] = plan.ground();
    flatFt[lane] = plan.ground() instanceof Ground.Flat flat ? flat.height() : Double.NaN;
    ActiveFlight flight = new ActiveFlight(this, lane, plan);
    if (policies != null) {
      policies.start(lane, flight);
    }
    return flight;
  }

  void stepWith(RungeKutta integrator) {
    ode = integrator;
    state = ode.state();
    rates = ode.rates();
  }

  RungeKutta ode() {
    return Objects.requireNonNull(ode);
  }

  /**
   * Does what every flight does at a tick, and gives whether its load factor is the highest yet.
   */
  boolean record(int lane) {
    if (gusts != null) {
      gusts.ask(lane, tick[lane], state, state[ALT][lane] - elevation(lane));
    }
    return recorder.add(lane);
  }

  /** Must be called between recording a tick and stepping on from it. */
  void drawGusts(int lanes) {
    if (gusts != null) {
      gusts.draw(lanes, state, rates);
    }
  }

  /** A signal's true value in the last evaluation. */
  double truth(int lane, Signal signal) {
    if (signal.isState()) {
      return state[signal.ordinal()][lane];
    }
    return signal == Signal.AGL
        ? state[ALT][lane] - elevation(lane)
        : loop.read(lane, signal, state, rates);
  }

  boolean isFlat(int lane) {
    return !Double.isNaN(flatFt[lane]);
  }

  double elevation(int lane) {
    return isFlat(lane) ? flatFt[lane] : ground[lane].elevation(state[PN][lane], state[PE][lane]);
  }

  /** The same at a fraction of the lane's last step. */
  double elevationWithin(int lane, double fraction) {
    return isFlat(lane)
        ? flatFt[lane]
        : ground[lane].elevation(
            ode().within(lane, PN, fraction), ode().within(lane, PE, fraction));
  }
}
