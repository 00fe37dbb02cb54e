package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.CG_SHIFT;
import static gcas.predictor.f16.Variables.COUNT;
import static gcas.predictor.f16.Variables.ELEVATOR_LOSS;
import static gcas.predictor.f16.Variables.FIRST_SLOPE;
import static gcas.predictor.f16.Variables.FIRST_SURFACE;
import static gcas.predictor.f16.Variables.FIRST_WIND;
import static gcas.predictor.f16.Variables.GRAVITY;
import static gcas.predictor.f16.Variables.SLOPES;
import static gcas.predictor.f16.Variables.STATES;
import static gcas.predictor.f16.Variables.THRUST_LOSS;

import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.loop.Layout;
import gcas.autopilot.ode.RungeKutta;
import gcas.model.Fault;
import gcas.model.Surface;
import gcas.model.lanes.LaneMath;
import gcas.predictor.f16.Variables.Slope;
import java.util.Arrays;

/** The plant and inner loop, flown in each lane as one set of {@link Variables} describes. */
final class ModelLanes {
  private static final Surface[] SURFACES = Surface.values();
  private static final Slope[] ALL_SLOPES = SLOPES.toArray(new Slope[0]);

  /** The loop stiffens with the square of the airspeed; up to this speed, steps are as asked. */
  private static final double STIFF_FT_S = 750;

  private static final double FASTEST_FT_S = 2500;

  /** Actuators quicker than this need shorter steps too. */
  private static final double STIFF_LAG_SECONDS = 0.04;

  private final F16Prior prior;
  private final ClosedLoop loop;
  private final RungeKutta stepper;
  private final double[][] commands;

  // A command is its level plus its slopes times their states. All are by lane.
  private final double[][] levels;
  private final double[][] slopes;
  private final double[][] extraRates;
  private final double[][] winds;
  private boolean anyExtraRates;

  ModelLanes(F16Prior prior, int capacity) {
    this.prior = prior;
    Layout layout = new Layout(prior.actuators().isPresent(), false);
    loop = new ClosedLoop(prior.aircraft(), (lanes, now, command) -> {}, layout, capacity);
    stepper = new RungeKutta(this::rates, layout.variables(), capacity);
    commands =
        new double[][] {loop.command.nz, loop.command.ps, loop.command.nyr, loop.command.throttle};
    levels = new double[commands.length][capacity];
    slopes = new double[ALL_SLOPES.length][capacity];
    extraRates = new double[STATES][capacity];
    winds = new double[prior.air().isPresent() ? 3 : 0][capacity];
    for (int lane = 0; lane < capacity; lane++) {
      loop.load(lane, prior.aircraft(), prior.gains());
      if (layout.actuators()) {
        loop.loadActuators(lane, prior.actuators().orElseThrow());
      }
    }
  }

  /** The variables of the prior itself in a state: no command, no damage, and its own gravity. */
  static double[] priorVariables(F16Prior prior, double[] state) {
    double[] variables = Arrays.copyOf(state, COUNT);
    variables[GRAVITY] = prior.aircraft().gravity();
    return variables;
  }

  /** The number of steps for a stretch of time, given how many a second do at modest speed. */
  static int steps(F16Prior prior, double seconds, double perSecond, double airspeed) {
    double stiffness = airspeed > STIFF_FT_S ? Math.min(airspeed, FASTEST_FT_S) / STIFF_FT_S : 1;
    double haste =
        prior.actuators().map(a -> Math.max(1, STIFF_LAG_SECONDS / a.lagSeconds())).orElse(1.0);
    return Math.max(1, (int) Math.ceil(seconds * perSecond * stiffness * stiffness * haste - 0.2));
  }

  /** Puts a set of variables in a lane, to be moved in steps of so many seconds. */
  void load(int lane, double[] variables, double step) {
    stepper.set(lane, 0, variables);
    stepper.step[lane] = step;
    for (int c = 0; c < levels.length; c++) {
      levels[c][lane] = variables[STATES + c];
    }
    for (int s = 0; s < ALL_SLOPES.length; s++) {
      Slope slope = ALL_SLOPES[s];
      slopes[s][lane] = variables[FIRST_SLOPE + s];
      levels[slope.command() - STATES][lane] -= slopes[s][lane] * variables[slope.state()];
    }
    loop.plant.load(lane, prior.aircraft().withGravity(variables[GRAVITY]));
    for (int axis = 0; axis < winds.length; axis++) {
      winds[axis][lane] = variables[FIRST_WIND + axis];
    }
    for (Surface surface : SURFACES) {
      if (loop.layout.actuators()) {
        stepper.state()[loop.layout.surface(surface)][lane] =
            variables[FIRST_SURFACE + surface.ordinal()];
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

  /** Adds to the rate of each state in a lane, until other rates are given. */
  void addRates(int lane, double[] rates) {
    for (int v = 0; v < STATES; v++) {
      extraRates[v][lane] = rates[v];
    }
    anyExtraRates = true;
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
  }

  /** A state, a command or an actuator's deflection in a lane. */
  double value(int variable, int lane) {
    return variable < STATES || variable >= FIRST_SURFACE
        ? stepper.state()[row(variable)][lane]
        : commands[variable - STATES][lane];
  }

  /** The rate of a state or of an actuator's deflection in a lane. */
  double rate(int variable, int lane) {
    return stepper.rates()[row(variable)][lane];
  }

  private int row(int variable) {
    return variable < STATES ? variable : loop.layout.surface(SURFACES[variable - FIRST_SURFACE]);
  }

  private void rates(int lanes, double[] seconds, double[][] state, double[][] rates) {
    for (int c = 0; c < commands.length; c++) {
      System.arraycopy(levels[c], 0, commands[c], 0, lanes);
    }
    for (int s = 0; s < ALL_SLOPES.length; s++) {
      Slope slope = ALL_SLOPES[s];
      LaneMath.addProduct(
          lanes, slopes[s], state[slope.state()], commands[slope.command() - STATES]);
    }
    loop.rates(lanes, seconds, state, rates);
    for (int axis = 0; axis < winds.length; axis++) {
      LaneMath.add(lanes, winds[axis], rates[Variables.PN + axis]);
    }
    for (int v = 0; anyExtraRates && v < STATES; v++) {
      LaneMath.add(lanes, extraRates[v], rates[v]);
    }
  }
}
