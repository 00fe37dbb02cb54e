package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.BETA;
import static gcas.predictor.tracking.Variables.CG_SHIFT;
import static gcas.predictor.tracking.Variables.DRIVES;
import static gcas.predictor.tracking.Variables.ELEVATOR_LOSS;
import static gcas.predictor.tracking.Variables.GRAVITY;
import static gcas.predictor.tracking.Variables.STATES;
import static gcas.predictor.tracking.Variables.SURFACES;
import static gcas.predictor.tracking.Variables.THRUST_LOSS;

import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.loop.Layout;
import gcas.autopilot.ode.RungeKutta;
import gcas.model.Fault;
import gcas.model.Surface;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.StateLanes;
import java.util.Arrays;

/**
 * The monitor's model of an aircraft, flown in each lane as one set of {@link Variables} describes.
 * A state's rate is that of a rigid body or of the F-16, plus its {@link Drive}; and a drive
 * follows its inputs along the slopes that have been learned. The wind is left to the caller.
 */
final class ModelLanes {
  private static final Surface[] EACH_SURFACE = Surface.values();

  private final NominalF16 f16;
  private final ClosedLoop loop;
  private final ControlLanes neutral;
  private final RungeKutta stepper;
  private final int firstDrive;
  private final double[] gravity;
  private final double[][][] slopes;
  private final boolean[] sloped = new boolean[DRIVES];
  private final boolean[] fromF16 = new boolean[DRIVES];
  private final double[][] rigid;
  private final FreeFall fall;
  private boolean innerLoop;

  ModelLanes(NominalF16 f16, int capacity) {
    this.f16 = f16;
    Layout layout = new Layout(f16.actuators().isPresent(), false);
    loop = new ClosedLoop(f16.aircraft(), (lanes, now, command) -> {}, layout, capacity);
    neutral = new ControlLanes(capacity);
    firstDrive = layout.variables();
    stepper = new RungeKutta(this::rates, firstDrive + DRIVES, capacity);
    gravity = new double[capacity];
    slopes = new double[DRIVES][Drive.INPUTS][capacity];
    rigid = new double[STATES][capacity];
    fall = new FreeFall(capacity);
    for (int lane = 0; lane < capacity; lane++) {
      loop.load(lane, f16.aircraft(), f16.gains());
      if (layout.actuators()) {
        loop.loadActuators(lane, f16.actuators().orElseThrow());
      }
    }
  }

  /** The number of steps in which to fly so many seconds. */
  int steps(Knowledge known, double seconds, double airspeed) {
    return known.hasInnerLoop()
        ? f16.steps(seconds, Tuning.STEPS_PER_SECOND, airspeed)
        : (int) Math.max(1, Math.ceil(seconds * Tuning.STEPS_PER_SECOND / 2 - 0.2));
  }

  /**
   * Puts a set of variables in a lane, to be moved in steps of so many seconds. Lanes are loaded
   * from the first on, and must agree on what they take from the F-16.
   */
  void load(int lane, double[] variables, Knowledge known, double step) {
    double[][] state = stepper.state();
    for (int v = 0; v < STATES; v++) {
      state[v][lane] = variables[v];
    }
    for (int d = 0; d < DRIVES; d++) {
      state[firstDrive + d][lane] = variables[STATES + d];
      if (lane == 0) {
        sloped[d] = false;
        fromF16[d] = known.fromF16().contains(Drive.ALL[d]);
      }
      for (int k = 0; k < Drive.INPUTS; k++) {
        slopes[d][k][lane] = known.slopes()[d][k];
        sloped[d] |= slopes[d][k][lane] != 0;
      }
    }
    innerLoop = known.hasInnerLoop();
    stepper.step[lane] = step;
    gravity[lane] = variables[GRAVITY];
    loop.plant.load(lane, f16.aircraft().withGravity(variables[GRAVITY]));
    for (Surface surface : EACH_SURFACE) {
      if (loop.layout.actuators()) {
        state[loop.layout.surface(surface)][lane] = variables[SURFACES + surface.ordinal()];
      }
      double loss = variables[ELEVATOR_LOSS + surface.ordinal()];
      if (loss != 0) {
        loop.plant.suffer(lane, new Fault.SurfaceLoss(0, surface, loss));
      }
    }
    if (variables[THRUST_LOSS] != 0) {
      loop.plant.suffer(lane, new Fault.ThrustLoss(0, variables[THRUST_LOSS]));
    }
    if (variables[CG_SHIFT] != 0) {
      loop.plant.suffer(lane, new Fault.CgShift(0, variables[CG_SHIFT]));
    }
  }

  /** Must follow the loading of the first lanes. */
  void start(int lanes) {
    stepper.evaluate(lanes);
  }

  /** Takes steps in the first lanes. The other lanes are lost. */
  void advance(int lanes, int steps) {
    for (int k = 0; k < steps; k++) {
      stepper.advance(lanes);
    }
    if (fromF16[Drive.LIFT.ordinal()]) {
      // Under the F-16's forces only the first lane's last slopes along gravity are wanted.
      fall.rates(1, stepper.state(), loop.plant.kinematics, gravity, rigid);
    }
  }

  /** A state, a drive or an actuator's deflection, in each lane. */
  double[] values(int variable) {
    return stepper.state()[row(variable)];
  }

  /** Its rate in the first lane. */
  double rate(int variable) {
    return stepper.rates()[row(variable)][0];
  }

  /** The slope of a state's rate along gravity, in the first lane. */
  double perGravity(int state) {
    return state <= BETA ? fall.perGravity[state][0] : 0;
  }

  /** Which surfaces stand at their stops in the first lane, as bits. */
  int stops() {
    int stops = 0;
    for (Surface surface : EACH_SURFACE) {
      double travel = f16.aircraft().airframe().travel().of(surface);
      stops = 2 * stops + (Math.abs(loop.commanded.of(surface)[0]) < travel ? 0 : 1);
    }
    return innerLoop ? stops : 0;
  }

  private int row(int variable) {
    return variable < STATES
        ? variable
        : variable < GRAVITY
            ? firstDrive + variable - STATES
            : loop.layout.surface(EACH_SURFACE[variable - SURFACES]);
  }

  private void rates(int lanes, double[] seconds, double[][] state, double[][] rates) {
    if (innerLoop) {
      loop.rates(lanes, seconds, state, rates);
    } else {
      if (fromF16[Drive.LIFT.ordinal()]) {
        loop.plant.rates(lanes, new StateLanes(state), neutral, new StateLanes(rates));
      } else {
        loop.plant.move(lanes, new StateLanes(state), new StateLanes(rates));
      }
      for (int v = STATES; v < firstDrive; v++) {
        Arrays.fill(rates[v], 0, lanes, 0);
      }
    }
    if (!fromF16[Drive.LIFT.ordinal()]) {
      fall.rates(lanes, state, loop.plant.kinematics, gravity, rigid);
    }
    for (Drive drive : Drive.ALL) {
      double[] rate = rates[drive.state];
      if (!fromF16[drive.ordinal()]) {
        System.arraycopy(rigid[drive.state], 0, rate, 0, lanes);
      }
      LaneMath.add(lanes, state[firstDrive + drive.ordinal()], rate);
    }
    for (int d = 0; d < DRIVES; d++) {
      double[] rate = rates[firstDrive + d];
      Arrays.fill(rate, 0, lanes, 0);
      Drive.Input[] inputs = Drive.ALL[d].inputs;
      for (int k = 0; sloped[d] && k < inputs.length; k++) {
        LaneMath.addProduct(lanes, slopes[d][k], rates[inputs[k].state()], rate);
      }
    }
  }
}
