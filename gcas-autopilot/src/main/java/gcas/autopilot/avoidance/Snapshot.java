package gcas.autopilot.avoidance;

import gcas.autopilot.Signal;
import gcas.autopilot.loop.LoopState;
import gcas.model.Controls;

/**
 * The aircraft as measured at a tick.
 *
 * @param states the readings of the {@link Signal#STATES}
 * @param nz the load factor in g, less the 1 of level flight
 * @param velocity through the air, ft/s
 * @param lift the unit vector along which the wing lifts
 * @param pressure dynamic, lb/ft²
 */
record Snapshot(
    double seconds,
    double[] states,
    Controls controls,
    double nz,
    Vector velocity,
    Vector lift,
    double pressure) {
  double read(Signal state) {
    return states[state.ordinal()];
  }

  LoopState loop() {
    return LoopState.of(states);
  }

  /** The sine of the flight path. */
  double climb() {
    return velocity.up() / read(Signal.VT);
  }
}
