package gcas.model;

import gcas.tables.AircraftData;

/**
 * One aircraft's make-up. Aircraft that fly together in lanes share the model, the data, the
 * geometry and the travel of their surfaces.
 *
 * @param gravity ft/s²
 * @param xcg the centre of gravity, as a share of the chord from its leading edge
 * @param scales factors on the static part of each coefficient
 */
public record Aircraft(
    AeroModel model,
    AircraftData data,
    Airframe airframe,
    double gravity,
    double xcg,
    Coefficients scales) {

  /** In ft/s². It is also the unit of load factors, whatever an aircraft's gravity is. */
  public static final double STANDARD_GRAVITY = 32.17;

  /** The centre of gravity that the data refer to. */
  public static final double REFERENCE_XCG = 0.35;

  public static Aircraft nominal(AeroModel model) {
    return nominal(model, AircraftData.shipped(), STANDARD_GRAVITY);
  }

  /**
   * The aircraft as designed, under this one's model, tables and gravity. It is all that an
   * autopilot, a monitor or a design may know. It is made afresh and not copied, so that nothing
   * else about this aircraft can leak into it.
   */
  public Aircraft nominal() {
    return nominal(model, data, gravity);
  }

  private static Aircraft nominal(AeroModel model, AircraftData data, double gravity) {
    return new Aircraft(model, data, Airframe.F16, gravity, REFERENCE_XCG, Coefficients.ONES);
  }

  public Aircraft withAirframe(Airframe airframe) {
    return new Aircraft(model, data, airframe, gravity, xcg, scales);
  }

  public Aircraft withGravity(double gravity) {
    return new Aircraft(model, data, airframe, gravity, xcg, scales);
  }

  public Aircraft withXcg(double xcg) {
    return new Aircraft(model, data, airframe, gravity, xcg, scales);
  }

  public Aircraft withScales(Coefficients scales) {
    return new Aircraft(model, data, airframe, gravity, xcg, scales);
  }
}
