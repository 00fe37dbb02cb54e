package gcas.autopilot.policy;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Consultation;
import gcas.autopilot.ReferenceLaw;
import gcas.autopilot.lanes.ControlLaw;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.LaneMath;
import java.util.List;

/**
 * A policy as the inner loop, in every lane. It sets the controls that it gives, and leaves the
 * others to the gains. The integrators run on, so it may read them. An autopilot's direct commands
 * bypass it.
 */
public final class InnerPolicyLanes implements ControlLaw {
  private final PolicyCall call;
  private final List<Effect> effects;
  private final CommandLanes pilotCommand;
  private final double[][] held;

  /** 1 in a lane whose held controls count, else 0. */
  private final double[] inUse;

  public InnerPolicyLanes(WiredPolicy wired, int capacity) {
    call = new PolicyCall(wired, capacity);
    effects = wired.outputs().stream().map(Port::meaning).toList();
    if (!effects.stream().allMatch(effect -> effect.isSurface() || effect == Effect.THROTTLE)) {
      throw new IllegalArgumentException("an inner loop commands only surfaces and the throttle");
    }
    pilotCommand = new CommandLanes(capacity);
    held = new double[effects.size()][capacity];
    inUse = new double[capacity];
  }

  /** Begins a flight in a lane. */
  public void start(int lane) {
    pilotCommand.clear(lane);
    inUse[lane] = 0;
    for (double[] control : held) {
      control[lane] = 0;
    }
  }

  /** Has the policy act for the flights that are due, once their autopilot has decided. */
  public void consult(Consultation waiting, ReferenceLaw autopilot) {
    if (!call.gather(waiting)) {
      return;
    }
    waiting.evaluate(autopilot, pilotCommand);
    for (int row = 0; row < call.rows; row++) {
      inUse[call.lanes[row]] = 1 - pilotCommand.direct[call.lanes[row]];
    }
    if (call.keep(lane -> inUse[lane] != 0)) {
      call.act(waiting, pilotCommand);
      for (int output = 0; output < held.length; output++) {
        for (int row = 0; row < call.rows; row++) {
          held[output][call.lanes[row]] = call.value(row, output);
        }
      }
    }
  }

  @Override
  public void override(int lanes, ControlLanes controls) {
    for (int output = 0; output < held.length; output++) {
      double[] control =
          switch (effects.get(output)) {
            case ELEVATOR -> controls.elevator;
            case AILERON -> controls.aileron;
            case RUDDER -> controls.rudder;
            default -> controls.throttle;
          };
      LaneMath.select(lanes, inUse, held[output], control);
    }
  }
}
