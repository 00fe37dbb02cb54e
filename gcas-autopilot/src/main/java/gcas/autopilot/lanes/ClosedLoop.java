package gcas.autopilot.lanes;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.ReferenceLaw;
import gcas.autopilot.Signal;
import gcas.autopilot.Situation;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.Layout;
import gcas.autopilot.loop.LoopState;
import gcas.autopilot.ode.LaneSystem;
import gcas.model.Actuators;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.model.Controls;
import gcas.model.StateVariable;
import gcas.model.lanes.AirLanes;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.PlantLanes;
import gcas.model.lanes.StateLanes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The reference, the inner loop and the plant, joined. A {@link Layout} lists its variables. */
public final class ClosedLoop implements LaneSystem {
  public final PlantLanes plant;

  /** What the law last asked for. */
  public final CommandLanes command;

  /** Where the controls stood in the last evaluation. */
  public final ControlLanes controls;

  /** Where they were told to stand. Without actuators these are the {@link #controls}. */
  public final ControlLanes commanded;

  /** The second derivative of each lane's gust, by axis; to be written. */
  public final double[][] gustBend;

  public final Layout layout;

  final Airframe.Travel travel;
  private final InnerLoop inner;
  private final @Nullable Servos servos;

  /**
   * The equations, in order. Called through a list, each is compiled once. Called directly, the JIT
   * copies them all into every caller, and a campaign takes several seconds more to reach speed.
   */
  private final Part[] parts;

  private interface Part {
    void evaluate(int lanes, Blocks at);
  }

  private record Blocks(
      double[] seconds, double[][] state, double[][] rates, StateLanes x, StateLanes dx) {}

  /** Makes room for aircraft with this one's model and data. A lane must be loaded before use. */
  public ClosedLoop(Aircraft kind, ReferenceLaw law, int capacity) {
    this(kind, law, Layout.IDEAL, capacity);
  }

  public ClosedLoop(Aircraft kind, ReferenceLaw law, Layout layout, int capacity) {
    this(kind, law, null, layout, capacity);
  }

  /** The same, with a law that may set some controls in place of the gains. */
  public ClosedLoop(
      Aircraft kind, ReferenceLaw law, @Nullable ControlLaw instead, Layout layout, int capacity) {
    this.layout = layout;
    plant = new PlantLanes(kind, capacity);
    command = new CommandLanes(capacity);
    controls = new ControlLanes(capacity);
    commanded = layout.actuators() ? new ControlLanes(capacity) : controls;
    gustBend = new double[layout.gusts() ? AirLanes.AXES : 0][capacity];
    travel = kind.airframe().travel();
    inner = new InnerLoop(travel, capacity);
    servos = layout.actuators() ? new Servos(layout, capacity) : null;
    parts = assemble(law, instead).toArray(Part[]::new);
  }

  private List<Part> assemble(ReferenceLaw law, @Nullable ControlLaw instead) {
    List<Part> all = new ArrayList<>();
    if (layout.gusts()) {
      all.add((lanes, at) -> blow(lanes, at.state, at.rates));
    }
    all.add((lanes, at) -> plant.move(lanes, at.x, at.dx));
    all.add(
        (lanes, at) ->
            law.reference(
                lanes, new Situation(at.seconds, at.x, at.dx, plant.kinematics), command));
    all.add((lanes, at) -> inner.feedBack(lanes, at.state, at.x, command, commanded));
    Servos fitted = servos;
    if (fitted != null) {
      all.add((lanes, at) -> fitted.feedBack(lanes, at.state, commanded));
    }
    if (instead != null) {
      all.add((lanes, at) -> instead.override(lanes, commanded));
    }
    all.add((lanes, at) -> inner.overrideAndLimit(lanes, command, commanded));
    if (fitted != null) {
      all.add((lanes, at) -> fitted.follow(lanes, commanded, at.state, at.rates, controls));
    }
    all.add((lanes, at) -> plant.runEngine(lanes, at.x, controls, at.dx));
    all.add((lanes, at) -> plant.meetAir(lanes, at.x, controls));
    all.add((lanes, at) -> plant.accelerate(lanes, at.x, at.dx));
    all.add((lanes, at) -> inner.integratorRates(lanes, at.x, plant, command, at.rates));
    return all;
  }

  public int variables() {
    return layout.variables();
  }

  public void load(int lane, Aircraft aircraft, InnerLoopGains gains) {
    plant.load(lane, aircraft);
    loadGains(lane, gains);
    command.clear(lane);
    for (double[] bend : gustBend) {
      bend[lane] = 0;
    }
  }

  public void loadGains(int lane, InnerLoopGains gains) {
    if (servos == null) {
      inner.load(lane, gains.withoutLag());
    } else {
      inner.load(lane, gains);
      servos.load(lane, gains);
    }
  }

  /** A loop whose layout has actuators needs them in each lane. */
  public void loadActuators(int lane, Actuators actuators) {
    Objects.requireNonNull(servos, "this loop has no actuators").load(lane, actuators);
  }

  /** Where a lane's actuators stand, if the loop has any. */
  public Optional<Controls> actuatorsAt(int lane, double[][] state) {
    return Optional.ofNullable(servos).map(fitted -> fitted.deflections(lane, state));
  }

  /** Sets a lane's integrators so that its gains command the surfaces to stand like this. */
  public void carryOnFrom(int lane, Controls commands, InnerLoopGains gains, double[][] state) {
    double[] x = new double[Signal.STATES.size()];
    Arrays.setAll(x, v -> state[v][lane]);
    Controls surfaces = actuatorsAt(lane, state).orElse(commands);
    double[] matched = gains.commanding(commands, surfaces, LoopState.of(x)).toArray();
    for (int v = StateVariable.COUNT; v < matched.length; v++) {
      state[v][lane] = matched[v];
    }
  }

  @Override
  public void rates(int lanes, double[] seconds, double[][] state, double[][] rates) {
    Blocks blocks = new Blocks(seconds, state, rates, new StateLanes(state), new StateLanes(rates));
    for (Part part : parts) {
      part.evaluate(lanes, blocks);
    }
  }

  /**
   * Brings a lane's rates up to date with a new command without evaluating the loop, if only the
   * integrators feel the change. The rates then have the bits that an evaluation would give.
   *
   * @return false, having changed nothing, if the loop must be evaluated
   */
  public boolean follow(int lane, CommandLanes next, double[][] state, double[][] rates) {
    if (next.throttle[lane] != command.throttle[lane]
        || next.direct[lane] + command.direct[lane] != 0
        || next.antiWindup[lane] != 0) {
      return false;
    }
    rates[Signal.INT_NZ.ordinal()][lane] = plant.nz[lane] - next.nz[lane];
    rates[Signal.INT_PS.ordinal()][lane] = inner.ps[lane] - next.ps[lane];
    rates[Signal.INT_NYR.ordinal()][lane] = read(lane, Signal.NYR, state, rates) - next.nyr[lane];
    return true;
  }

  /**
   * Whether a lane's elevator or rudder was told to stand at its stop in the last evaluation. They
   * alone keep the aircraft from diverging; the aileron is at its stop in any hard roll.
   */
  public boolean isAtStop(int lane) {
    return Math.abs(commanded.elevator[lane]) >= travel.elevatorDeg()
        || Math.abs(commanded.rudder[lane]) >= travel.rudderDeg();
  }

  /** Adds a positive amount to the flag of each lane that is {@linkplain #isAtStop at a stop}. */
  public void flagStops(int lanes, double[] flags) {
    double elevator = Math.nextDown(travel.elevatorDeg());
    double rudder = Math.nextDown(travel.rudderDeg());
    for (int i = 0; i < lanes; i++) {
      flags[i] +=
          LaneMath.shortfall(elevator - Math.abs(commanded.elevator[i]))
              + LaneMath.shortfall(rudder - Math.abs(commanded.rudder[i]));
    }
  }

  private void blow(int lanes, double[][] state, double[][] rates) {
    plant.air.readGustsFrom(state, layout.gust(0));
    for (int axis = 0; axis < AirLanes.AXES; axis++) {
      System.arraycopy(state[layout.gustRate(axis)], 0, rates[layout.gust(axis)], 0, lanes);
      System.arraycopy(gustBend[axis], 0, rates[layout.gustRate(axis)], 0, lanes);
    }
  }

  /**
   * A signal in one lane, given the blocks of the last evaluation. The loop knows no ground, so its
   * height above ground is that above sea level.
   */
  public double read(int lane, Signal signal, double[][] state, double[][] rates) {
    return switch (signal) {
      case THROTTLE -> controls.throttle[lane];
      case ELEVATOR -> controls.elevator[lane];
      case AILERON -> controls.aileron[lane];
      case RUDDER -> controls.rudder[lane];
      case NZ -> plant.nz[lane];
      case PS -> inner.ps[lane];
      case NYR -> plant.ny[lane] + state[Signal.R.ordinal()][lane];
      case AGL -> state[Signal.ALT.ordinal()][lane];
      case PS_DOT -> inner.psRate(lane, new StateLanes(state), new StateLanes(rates));
      case ELEVATOR_CMD -> commanded.elevator[lane];
      case AILERON_CMD -> commanded.aileron[lane];
      case RUDDER_CMD -> commanded.rudder[lane];
      case WIND_N, WIND_E, WIND_UP ->
          plant.air.velocity(signal.ordinal() - Signal.WIND_N.ordinal(), lane);
      default -> state[signal.ordinal()][lane];
    };
  }
}
