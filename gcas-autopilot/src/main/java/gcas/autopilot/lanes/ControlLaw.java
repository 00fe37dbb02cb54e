package gcas.autopilot.lanes;

import gcas.model.lanes.ControlLanes;

/** Sets some of the controls in place of the inner loop's gains. */
public interface ControlLaw {
  /** Overwrites those controls. It is called at trial states too, so it changes nothing else. */
  void override(int lanes, ControlLanes controls);
}
