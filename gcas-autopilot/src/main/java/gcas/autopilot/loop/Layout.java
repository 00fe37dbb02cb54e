package gcas.autopilot.loop;

import gcas.model.Surface;
import gcas.model.lanes.AirLanes;
import org.jspecify.annotations.Nullable;

/**
 * Which variables a closed loop has. Those of a {@link LoopState} come first; then, with actuators,
 * each surface's deflection; then, with gusts, their velocity and its rate along each axis.
 */
public record Layout(boolean actuators, boolean gusts) {
  public static final Layout IDEAL = new Layout(false, false);

  private static final int FIRST_SURFACE = LoopState.COUNT;
  private static final int SURFACES = Surface.values().length;

  public int variables() {
    return gust(0) + (gusts ? 2 * AirLanes.AXES : 0);
  }

  public int surface(Surface surface) {
    return FIRST_SURFACE + surface.ordinal();
  }

  public int gust(int axis) {
    return FIRST_SURFACE + (actuators ? SURFACES : 0) + axis;
  }

  public int gustRate(int axis) {
    return gust(AirLanes.AXES + axis);
  }

  // The generated equals would be linked at every start, which takes some milliseconds.

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Layout that && actuators == that.actuators && gusts == that.gusts;
  }

  @Override
  public int hashCode() {
    return variables();
  }
}
