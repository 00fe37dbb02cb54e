package gcas.autopilot.policy;

import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.model.Controls;

/**
 * A policy as an autopilot. A reference that it does not give is 0.
 *
 * <p>As the guardian of a {@code Guarded}, it changes those parts of the pilot's command that it
 * gives. With the output {@link Effect#TAKEOVER}, it does so only in the mode {@link #TAKEOVER}.
 * Without it, it is a filter, and the flight's mode stays the pilot's.
 *
 * @param trim stands in for each control that it does not give, if it commands surfaces
 * @param guards whether it is a guardian
 */
public record PolicyPilot(WiredPolicy wired, Controls trim, boolean guards) implements Guidance {
  public static final String MODE = "policy";
  public static final String STANDBY = "standby";
  public static final String TAKEOVER = "takeover";

  @Override
  public LaneAutopilot lanes(int capacity) {
    return new PolicyLanes(wired, guards, capacity);
  }

  @Override
  public boolean sharesLanesWith(Guidance other) {
    return other instanceof PolicyPilot pilot
        && wired.equals(pilot.wired)
        && guards == pilot.guards;
  }

  @Override
  public int preferredLanes() {
    return wired.policy().preferredRows();
  }
}
