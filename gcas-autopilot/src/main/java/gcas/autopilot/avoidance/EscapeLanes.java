package gcas.autopilot.avoidance;

import gcas.autopilot.Command;
import gcas.autopilot.CommandLanes;
import gcas.autopilot.Signal;
import gcas.autopilot.Situation;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.ode.RungeKutta;
import gcas.autopilot.ode.StepController;
import gcas.model.Fault;
import gcas.model.Surface;
import gcas.model.lanes.LaneMath;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

/**
 * Flies escapes together, a lane each, in the closed loop under the {@link RecoveryLaw}. They may
 * be those of many flights, and none depends on its lane or its neighbours.
 */
final class EscapeLanes {
  private static final double FIRST_STEP_SECONDS = 0.02;
  private static final double LONGEST_STEP_SECONDS = 0.2;

  /**
   * A step this short is taken whatever its error, which gets the Euler angles past the vertical.
   */
  private static final double SHORTEST_STEP_SECONDS = 1e-3;

  private final RecoveryLaw law;
  private final ClosedLoop loop;
  private final RungeKutta ode;
  private final StepController controller;
  private final double[] weights;
  private final Queue<EscapePrediction> waiting = new ArrayDeque<>();
  private final EscapePrediction[] flying;

  /** What is added to the law's command: the pilot's until the law takes over, and then 0. */
  private final CommandLanes held;

  /** Whether a lane must stand still for a sweep, to find its rates afresh. */
  private final boolean[] changed;

  private final InLane flown = new InLane();
  private int lanes;

  /** For aircraft of the briefing's kind. */
  EscapeLanes(Briefing briefing, int capacity) {
    law = new RecoveryLaw(capacity);
    loop = new ClosedLoop(briefing.nominal(), this::reference, briefing.layout(), capacity);
    ode = new RungeKutta(loop, loop.variables(), capacity);
    controller = new StepController(ode);
    flying = new EscapePrediction[capacity];
    held = new CommandLanes(capacity);
    changed = new boolean[capacity];
    // The reciprocal of the error allowed in a step. The path is a smooth integral of these.
    weights = new double[loop.variables()];
    weights[Signal.PHI.ordinal()] = 1 / 1.3e-3;
    weights[Signal.P.ordinal()] = 1 / 3e-2;
    weights[Signal.Q.ordinal()] = 1 / 2e-3;
    weights[Signal.R.ordinal()] = 1 / 7e-3;
  }

  private void reference(int count, Situation now, CommandLanes command) {
    law.reference(count, now, command);
    LaneMath.add(count, held.nz, command.nz);
    LaneMath.add(count, held.ps, command.ps);
    LaneMath.add(count, held.throttle, command.throttle);
  }

  void add(EscapePrediction prediction) {
    waiting.add(prediction);
  }

  /** Flies until all that were added have ended. */
  void flyAll() {
    while (lanes > 0 || !waiting.isEmpty()) {
      while (lanes < flying.length && !waiting.isEmpty()) {
        launch(lanes++, waiting.remove());
      }
      sweep();
    }
  }

  private void launch(int lane, EscapePrediction prediction) {
    EscapeStart start = prediction.start;
    double[] state = Arrays.copyOf(start.loop().toArray(), loop.variables());
    Vector position = start.navigation().position();
    state[Signal.PN.ordinal()] = position.north();
    state[Signal.PE.ordinal()] = position.east();
    state[Signal.ALT.ordinal()] = position.up();
    if (loop.layout.actuators()) {
      for (Surface surface : Surface.values()) {
        state[loop.layout.surface(surface)] = start.aircraft().controls().of(surface);
      }
    }
    load(lane, prediction);
    ode.set(lane, 0, state);
    controller.safeRate[lane] = 1 / FIRST_STEP_SECONDS;
    changed[lane] = true;
  }

  private void load(int lane, EscapePrediction prediction) {
    EscapeStart start = prediction.start;
    Briefing briefing = start.briefing();
    flying[lane] = prediction;
    loop.load(
        lane, start.capability().aircraft(briefing.nominal()), gains(start, prediction.mode()));
    briefing.actuators().ifPresent(actuators -> loop.loadActuators(lane, actuators));
    for (Fault fault : start.capability().faults()) {
      loop.plant.suffer(lane, fault);
    }
    loadLaw(lane, prediction);
  }

  private void loadLaw(int lane, EscapePrediction prediction) {
    EscapeStart start = prediction.start;
    Mode mode = prediction.mode();
    Manoeuvre manoeuvre = new Manoeuvre(mode, prediction.kind, start.capability().weight());
    law.enter(lane, manoeuvre, start.settings(), start.briefing());
    held.set(lane, mode == Mode.STANDBY ? start.held() : Command.NEUTRAL);
  }

  /** A held command is flown with the recovery's gains, which the start's integrators suit. */
  private static InnerLoopGains gains(EscapeStart start, Mode mode) {
    return (mode == Mode.STANDBY ? Mode.RECOVER : mode).gains(start.briefing());
  }

  private void sweep() {
    for (int lane = 0; lane < lanes; lane++) {
      double safe = 1 / controller.safeRate[lane];
      double step = safe < LONGEST_STEP_SECONDS ? safe : LONGEST_STEP_SECONDS;
      step = step > SHORTEST_STEP_SECONDS ? step : SHORTEST_STEP_SECONDS;
      double left = flying[lane].untilSeconds() - ode.seconds[lane];
      ode.step[lane] = changed[lane] ? 0 : step < left ? step : left;
    }
    ode.advance(lanes);
    ode.estimateError(lanes, weights, controller.excess);
    controller.review(lanes);
    // Downward, so that the lane which fills a gap has had its turn.
    for (int lane = lanes - 1; lane >= 0; lane--) {
      attend(lane);
      if (flying[lane].hasEnded() && lane != --lanes) {
        move(lanes, lane);
      }
    }
  }

  private void attend(int lane) {
    EscapePrediction prediction = flying[lane];
    if (changed[lane]) {
      changed[lane] = false;
      controller.ignore(lane);
    } else if (!stands(lane)) {
      controller.reject(lane);
      if (ode.step[lane] <= SHORTEST_STEP_SECONDS) {
        prediction.lose();
      }
      return;
    }
    Mode before = prediction.mode();
    flown.lane = lane;
    prediction.follow(flown);
    if (prediction.mode() != before) {
      InnerLoopGains gains = gains(prediction.start, prediction.mode());
      if (!gains.equals(gains(prediction.start, before))) {
        loop.loadGains(lane, gains);
        loop.carryOnFrom(lane, loop.commanded.get(lane), gains, ode.state());
      }
      loadLaw(lane, prediction);
      changed[lane] = true;
    }
  }

  /** Whether a lane's last step is to be kept. */
  private boolean stands(int lane) {
    if (!(ode.state()[Signal.VT.ordinal()][lane] > 0)) {
      controller.excess[lane] = Double.NaN;
    }
    double excess = controller.excess[lane];
    return excess <= 1 || (Double.isFinite(excess) && ode.step[lane] <= SHORTEST_STEP_SECONDS);
  }

  /** Keeps the lanes in use together, since a sweep costs as much as the highest of them. */
  private void move(int from, int to) {
    load(to, flying[from]);
    for (int v = 0; v < weights.length; v++) {
      ode.state()[v][to] = ode.state()[v][from];
      ode.rates()[v][to] = ode.rates()[v][from];
    }
    ode.seconds[to] = ode.seconds[from];
    controller.safeRate[to] = controller.safeRate[from];
    changed[to] = changed[from];
  }

  private final class InLane implements EscapePrediction.Flown {
    int lane;

    @Override
    public double seconds() {
      return ode.seconds[lane];
    }

    @Override
    public double value(Signal state) {
      return ode.state()[state.ordinal()][lane];
    }

    @Override
    public double valueAt(Signal state, double seconds) {
      return ode.within(lane, state.ordinal(), (seconds - ode.startSeconds(lane)) / ode.step[lane]);
    }

    @Override
    public double climb() {
      return ode.rates()[Signal.ALT.ordinal()][lane] / value(Signal.VT);
    }

    @Override
    public double nz() {
      return loop.plant.nz[lane];
    }

    @Override
    public boolean isSteady() {
      return law.isSteady(lane, value(Signal.BETA), value(Signal.P));
    }
  }
}
