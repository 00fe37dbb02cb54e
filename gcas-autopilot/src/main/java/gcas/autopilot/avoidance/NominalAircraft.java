package gcas.autopilot.avoidance;

import gcas.autopilot.Command;
import gcas.autopilot.CommandLanes;
import gcas.autopilot.Measurement;
import gcas.autopilot.Signal;
import gcas.autopilot.Situation;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.LoopState;
import gcas.autopilot.ode.RungeKutta;
import gcas.autopilot.ode.StepController;
import gcas.model.Controls;
import gcas.model.Fault;
import gcas.model.Surface;
import gcas.model.lanes.Atmosphere;
import gcas.model.lanes.Kinematics;
import gcas.model.lanes.StateLanes;
import java.util.Arrays;
import java.util.Optional;

/**
 * The model that escapes are flown in: one lane of the closed loop under the {@link RecoveryLaw}.
 * It keeps nothing from one prediction to the next, so the flights of a thread share it.
 */
final class NominalAircraft {
  private static final double FIRST_STEP_SECONDS = 0.02;
  private static final double LONGEST_STEP_SECONDS = 0.15;

  /**
   * A step this short is taken whatever its error, which gets the Euler angles past the vertical.
   */
  private static final double SHORTEST_STEP_SECONDS = 1e-3;

  private final RecoveryLaw law = new RecoveryLaw(1);
  private final ClosedLoop loop;
  private final RungeKutta ode;
  private final StepController controller;
  private final double[] weights;
  private final double[] scratch = new double[1];
  private InnerLoopGains gains;
  private boolean holding;

  NominalAircraft(Briefing briefing) {
    loop = new ClosedLoop(briefing.nominal(), this::reference, briefing.layout(), 1);
    gains = Mode.RECOVER.gains(briefing);
    ode = new RungeKutta(loop, loop.variables(), 1);
    controller = new StepController(ode);
    // The reciprocal of the error allowed in a step. The path is a smooth integral of these.
    weights = new double[loop.variables()];
    weights[Signal.PHI.ordinal()] = 1 / 1.3e-3;
    weights[Signal.P.ordinal()] = 1 / 3e-2;
    weights[Signal.Q.ordinal()] = 1 / 2e-3;
    weights[Signal.R.ordinal()] = 1 / 7e-3;
  }

  boolean suits(Briefing briefing) {
    return loop.plant.suits(briefing.nominal()) && loop.layout.equals(briefing.layout());
  }

  private void reference(int lanes, Situation now, CommandLanes command) {
    if (!holding) {
      law.reference(lanes, now, command);
    }
  }

  /**
   * Reads the sensors. The integrators are those that a recovery would begin with.
   *
   * @param handover the commands that it would carry on from, if it would reset them
   */
  Snapshot look(Measurement measurement, Optional<Controls> handover, Briefing briefing) {
    InnerLoopGains recovery = Mode.RECOVER.gains(briefing);
    LoopState state = LoopState.of(measurement.states());
    Controls controls =
        new Controls(
            measurement.read(Signal.THROTTLE),
            measurement.read(Signal.ELEVATOR),
            measurement.read(Signal.AILERON),
            measurement.read(Signal.RUDDER));
    if (handover.isPresent()) {
      state = recovery.commanding(handover.get(), controls, state);
    }
    place(state, controls);
    loop.plant.move(1, new StateLanes(ode.state()), new StateLanes(ode.rates()));
    Command.Reference held =
        new Command.Reference(
            measurement.read(Signal.NZ),
            measurement.read(Signal.PS),
            0,
            controls.throttle() - recovery.trimThrottle());
    return new Snapshot(
        measurement.seconds(), state, controls, held, velocity(), lift(), pressure());
  }

  private void place(LoopState state, Controls controls) {
    double[] values = Arrays.copyOf(state.toArray(), loop.variables());
    if (loop.layout.actuators()) {
      for (Surface surface : Surface.values()) {
        values[loop.layout.surface(surface)] = controls.of(surface);
      }
    }
    ode.set(0, 0, values);
  }

  /** Starts the clock at 0 in the measured state, and goes on as the aircraft was going. */
  void start(Briefing briefing, Weakness weakness, Snapshot now) {
    gains = Mode.RECOVER.gains(briefing);
    loop.load(0, briefing.nominal(), gains);
    briefing.actuators().ifPresent(actuators -> loop.loadActuators(0, actuators));
    if (!weakness.equals(Weakness.NONE)) {
      loop.plant.suffer(0, new Fault.SurfaceLoss(0, Surface.ELEVATOR, weakness.elevatorLoss()));
      loop.plant.suffer(0, new Fault.SurfaceLoss(0, Surface.AILERON, weakness.aileronLoss()));
      loop.plant.suffer(0, new Fault.ThrustLoss(0, weakness.thrustLoss()));
    }
    place(now.loop(), now.controls());
    controller.safeRate[0] = 1 / FIRST_STEP_SECONDS;
    holding = true;
    loop.command.set(0, now.held());
    ode.evaluate(1);
  }

  void enter(Mode mode, AutoGcas.Settings settings, Briefing briefing) {
    if (!mode.gains(briefing).equals(gains)) {
      gains = mode.gains(briefing);
      loop.loadGains(0, gains);
      loop.carryOnFrom(0, loop.commanded.get(0), gains, ode.state());
    }
    holding = false;
    law.enter(0, mode, settings, briefing);
    ode.evaluate(1);
  }

  /** Takes a step, of at most so long. Gives false, and stays, if the equations have diverged. */
  boolean step(double mostSeconds) {
    while (true) {
      double safe = Math.min(1 / controller.safeRate[0], LONGEST_STEP_SECONDS);
      double taken = Math.min(Math.max(safe, SHORTEST_STEP_SECONDS), mostSeconds);
      ode.step[0] = taken;
      ode.advance(1);
      ode.estimateError(1, weights, controller.excess);
      double excess = value(Signal.VT) > 0 ? controller.excess[0] : Double.NaN;
      controller.excess[0] = excess;
      controller.review(1);
      if (excess <= 1 || (Double.isFinite(excess) && taken <= SHORTEST_STEP_SECONDS)) {
        return true;
      }
      controller.reject(0);
      if (taken <= SHORTEST_STEP_SECONDS) {
        return false;
      }
    }
  }

  double seconds() {
    return ode.seconds[0];
  }

  double value(Signal state) {
    return ode.state()[state.ordinal()][0];
  }

  Vector position() {
    return new Vector(value(Signal.PN), value(Signal.PE), value(Signal.ALT));
  }

  Vector velocity() {
    double[][] rates = ode.rates();
    return new Vector(
        rates[Signal.PN.ordinal()][0],
        rates[Signal.PE.ordinal()][0],
        rates[Signal.ALT.ordinal()][0]);
  }

  /** The body's (sin α, 0, -cos α), turned by bank, pitch and heading. */
  Vector lift() {
    Kinematics k = loop.plant.kinematics;
    double right = k.alpha.cos[0] * k.phi.sin[0];
    double over = k.alpha.cos[0] * k.phi.cos[0];
    double forward = k.alpha.sin[0] * k.theta.cos[0] - over * k.theta.sin[0];
    return new Vector(
        forward * k.psi.cos[0] - right * k.psi.sin[0],
        forward * k.psi.sin[0] + right * k.psi.cos[0],
        k.alpha.sin[0] * k.theta.sin[0] + over * k.theta.cos[0]);
  }

  double pressure() {
    double[][] x = ode.state();
    Atmosphere.dynamicPressure(1, x[Signal.VT.ordinal()], x[Signal.ALT.ordinal()], scratch);
    return scratch[0];
  }

  double nz() {
    return loop.plant.nz[0];
  }
}
