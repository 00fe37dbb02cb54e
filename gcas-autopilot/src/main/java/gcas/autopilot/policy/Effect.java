package gcas.autopilot.policy;

import gcas.autopilot.CommandLanes;

/** What a policy can command: the parts of a {@link gcas.autopilot.Command}, and a takeover. */
public enum Effect {
  NZ,
  PS,
  NYR,
  /** Beside references it is added to the trim throttle; beside surfaces it is the whole. */
  THROTTLE,
  ELEVATOR,
  AILERON,
  RUDDER,
  /** A guardian flies while this is above 0, and otherwise stands by. */
  TAKEOVER;

  public boolean isReference() {
    return this == NZ || this == PS || this == NYR;
  }

  public boolean isSurface() {
    return this == ELEVATOR || this == AILERON || this == RUDDER;
  }

  /** Where commands of one kind, direct or by references, keep this part. */
  double[] in(CommandLanes command, boolean direct) {
    return switch (this) {
      case NZ -> command.nz;
      case PS -> command.ps;
      case NYR -> command.nyr;
      case THROTTLE -> direct ? command.controls.throttle : command.throttle;
      case ELEVATOR -> command.controls.elevator;
      case AILERON -> command.controls.aileron;
      case RUDDER -> command.controls.rudder;
      case TAKEOVER -> throw new IllegalArgumentException("a takeover is no part of a command");
    };
  }
}
