package gcas.autopilot.avoidance;

import gcas.autopilot.Measurement;
import gcas.autopilot.Signal;
import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.StateVariable;
import gcas.model.lanes.Atmosphere;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.Kinematics;
import gcas.model.lanes.PlantLanes;
import gcas.model.lanes.StateLanes;

/**
 * Says what readings mean for the aircraft as it was designed. It keeps nothing from one call to
 * the next, so the flights of a thread share it.
 */
final class NominalAircraft {
  private final PlantLanes plant;
  private final double seatAheadFt;
  private final double[][] block = new double[StateVariable.COUNT][1];
  private final StateLanes x = new StateLanes(block);
  private final StateLanes dx = new StateLanes(new double[StateVariable.COUNT][1]);
  private final ControlLanes u = new ControlLanes(1);
  private final double[] pressure = new double[1];

  /** The wing's load in g, and the rate of change of the roll rate in rad/s². */
  record Response(double load, double rolling) {}

  NominalAircraft(Aircraft nominal) {
    plant = new PlantLanes(nominal, 1);
    plant.load(0, nominal);
    seatAheadFt = nominal.airframe().geometry().seatAheadFt();
  }

  /** Reads the sensors. */
  Snapshot look(Measurement measurement) {
    double[] states = measurement.states();
    place(states);
    plant.move(1, x, dx);
    Atmosphere.dynamicPressure(1, x.vt, x.alt, pressure);
    return new Snapshot(
        measurement.seconds(),
        states,
        new Controls(
            measurement.read(Signal.THROTTLE),
            measurement.read(Signal.ELEVATOR),
            measurement.read(Signal.AILERON),
            measurement.read(Signal.RUDDER)),
        measurement.read(Signal.NZ),
        new Vector(dx.pn[0], dx.pe[0], dx.alt[0]),
        lift(),
        pressure[0]);
  }

  /** What the aircraft would do in a measured state, were its controls to stand like this. */
  Response respond(Snapshot now, Controls controls) {
    place(now.states());
    u.set(0, controls);
    plant.rates(1, x, u, dx);
    return new Response(load(plant.nz[0], dx.q[0]), dx.p[0]);
  }

  /** The wing's load, from the load factor at the seat and the rate of change of the pitch rate. */
  double load(double nz, double pitching) {
    return nz + 1 - seatAheadFt * pitching / Aircraft.STANDARD_GRAVITY;
  }

  private void place(double[] states) {
    for (int v = 0; v < block.length; v++) {
      block[v][0] = states[v];
    }
  }

  /** The body's (sin α, 0, -cos α), turned by bank, pitch and heading. */
  private Vector lift() {
    Kinematics k = plant.kinematics;
    double right = k.alpha.cos[0] * k.phi.sin[0];
    double over = k.alpha.cos[0] * k.phi.cos[0];
    double forward = k.alpha.sin[0] * k.theta.cos[0] - over * k.theta.sin[0];
    return new Vector(
        forward * k.psi.cos[0] - right * k.psi.sin[0],
        forward * k.psi.sin[0] + right * k.psi.cos[0],
        k.alpha.sin[0] * k.theta.sin[0] + over * k.theta.cos[0]);
  }
}
