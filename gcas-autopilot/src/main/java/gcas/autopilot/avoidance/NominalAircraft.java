package gcas.autopilot.avoidance;

import gcas.autopilot.Measurement;
import gcas.autopilot.Signal;
import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.StateVariable;
import gcas.model.lanes.AngleLanes;
import gcas.model.lanes.Atmosphere;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.PlantLanes;
import gcas.model.lanes.StateLanes;

/**
 * Says what readings mean for the aircraft as it was designed. It keeps nothing from one call to
 * the next, so the flights of a thread share it.
 */
final class NominalAircraft {
  /** Their sines are found in one loop, which costs a quarter of the plant's own kinematics. */
  private static final Signal[] ANGLES = {
    Signal.ALPHA, Signal.BETA, Signal.PHI, Signal.THETA, Signal.PSI
  };

  private static final int ALPHA = 0;
  private static final int BETA = 1;
  private static final int PHI = 2;
  private static final int THETA = 3;
  private static final int PSI = 4;

  private final PlantLanes plant;
  private final double seatAheadFt;
  private final double[][] block = new double[StateVariable.COUNT][1];
  private final StateLanes x = new StateLanes(block);
  private final StateLanes dx = new StateLanes(new double[StateVariable.COUNT][1]);
  private final ControlLanes u = new ControlLanes(1);
  private final double[] pressure = new double[1];
  private final double[] radians = new double[ANGLES.length];
  private final AngleLanes angles = new AngleLanes(ANGLES.length);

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
    for (int i = 0; i < ANGLES.length; i++) {
      radians[i] = states[ANGLES[i].ordinal()];
    }
    angles.set(ANGLES.length, radians);
    double vt = states[Signal.VT.ordinal()];
    x.vt[0] = vt;
    x.alt[0] = states[Signal.ALT.ordinal()];
    Atmosphere.dynamicPressure(1, x.vt, x.alt, pressure);
    double inPlane = vt * angles.cos[BETA];
    return new Snapshot(
        measurement.seconds(),
        states,
        new Controls(
            measurement.read(Signal.THROTTLE),
            measurement.read(Signal.ELEVATOR),
            measurement.read(Signal.AILERON),
            measurement.read(Signal.RUDDER)),
        measurement.read(Signal.NZ),
        toEarth(inPlane * angles.cos[ALPHA], vt * angles.sin[BETA], inPlane * angles.sin[ALPHA]),
        toEarth(angles.sin[ALPHA], 0, -angles.cos[ALPHA]),
        pressure[0]);
  }

  /** What the aircraft would do in a measured state, were its controls to stand like this. */
  Response respond(Snapshot now, Controls controls) {
    for (int v = 0; v < block.length; v++) {
      block[v][0] = now.states()[v];
    }
    u.set(0, controls);
    plant.rates(1, x, u, dx);
    return new Response(load(plant.nz[0], dx.q[0]), dx.p[0]);
  }

  /** The wing's load, from the load factor at the seat and the rate of change of the pitch rate. */
  double load(double nz, double pitching) {
    return nz + 1 - seatAheadFt * pitching / Aircraft.STANDARD_GRAVITY;
  }

  /** Turns a vector from body axes by bank, pitch and heading. */
  private Vector toEarth(double ahead, double right, double down) {
    double[] sin = angles.sin;
    double[] cos = angles.cos;
    double levelRight = right * cos[PHI] - down * sin[PHI];
    double under = right * sin[PHI] + down * cos[PHI];
    double forward = ahead * cos[THETA] + under * sin[THETA];
    return new Vector(
        forward * cos[PSI] - levelRight * sin[PSI],
        forward * sin[PSI] + levelRight * cos[PSI],
        ahead * sin[THETA] - under * cos[THETA]);
  }
}
