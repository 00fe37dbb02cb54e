package gcas.autopilot.lanes;

import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.Layout;
import gcas.model.Actuators;
import gcas.model.Controls;
import gcas.model.Surface;
import gcas.model.lanes.ActuatorLanes;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.LaneMath;

/** The actuators in every lane, and the feedback of their deflections to the inner loop. */
final class Servos {
  private static final Surface[] SURFACES = Surface.values();

  private final ActuatorLanes actuators;
  private final int elevator;
  private final int aileron;
  private final int rudder;
  private final Layout layout;

  // Degrees of command for each degree of deflection.
  private final double[] elevatorOnElevator;
  private final double[] aileronOnAileron;
  private final double[] aileronOnRudder;
  private final double[] rudderOnAileron;
  private final double[] rudderOnRudder;
  private final double[] trimElevator;

  Servos(Layout layout, int capacity) {
    this.layout = layout;
    elevator = layout.surface(Surface.ELEVATOR);
    aileron = layout.surface(Surface.AILERON);
    rudder = layout.surface(Surface.RUDDER);
    actuators = new ActuatorLanes(capacity);
    elevatorOnElevator = new double[capacity];
    aileronOnAileron = new double[capacity];
    aileronOnRudder = new double[capacity];
    rudderOnAileron = new double[capacity];
    rudderOnRudder = new double[capacity];
    trimElevator = new double[capacity];
  }

  void load(int lane, Actuators fitted) {
    actuators.load(lane, fitted);
  }

  void load(int lane, InnerLoopGains gains) {
    elevatorOnElevator[lane] = -gains.elevator().elevator();
    aileronOnAileron[lane] = -gains.aileron().aileron();
    aileronOnRudder[lane] = -gains.rudder().aileron();
    rudderOnAileron[lane] = -gains.aileron().rudder();
    rudderOnRudder[lane] = -gains.rudder().rudder();
    trimElevator[lane] = gains.trimElevatorDeg();
  }

  /** Where a lane's actuators stand, even one whose surface has stuck. */
  Controls deflections(int lane, double[][] state) {
    return new Controls(0, state[elevator][lane], state[aileron][lane], state[rudder][lane]);
  }

  /** Adds the deflections' share to the commands. */
  void feedBack(int lanes, double[][] state, ControlLanes commands) {
    double[] position = state[elevator];
    for (int i = 0; i < lanes; i++) {
      commands.elevator[i] += elevatorOnElevator[i] * (position[i] - trimElevator[i]);
    }
    LaneMath.addProduct(lanes, aileronOnAileron, state[aileron], commands.aileron);
    LaneMath.addProduct(lanes, rudderOnAileron, state[rudder], commands.aileron);
    LaneMath.addProduct(lanes, aileronOnRudder, state[aileron], commands.rudder);
    LaneMath.addProduct(lanes, rudderOnRudder, state[rudder], commands.rudder);
  }

  /** Overwrites the deflections' rates, and {@code actual} with where the controls stand. */
  void follow(
      int lanes, ControlLanes commands, double[][] state, double[][] rates, ControlLanes actual) {
    System.arraycopy(commands.throttle, 0, actual.throttle, 0, lanes);
    for (Surface surface : SURFACES) {
      int row = layout.surface(surface);
      actuators.rate(lanes, surface, commands.of(surface), state[row], rates[row]);
      System.arraycopy(state[row], 0, actual.of(surface), 0, lanes);
    }
  }
}
