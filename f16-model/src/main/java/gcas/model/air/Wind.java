package gcas.model.air;

/**
 * A wind. Its steady part is one velocity below a shear layer and another above it, and between
 * them follows 3s² - 2s³ of the share s of the layer, so that the shear has no corners. The shear
 * in the middle is therefore 1.5 times the mean.
 *
 * @param bottomFt where the layer begins, above sea level
 * @param gust is added to the steady part
 */
public record Wind(AirVelocity below, AirVelocity above, double bottomFt, double topFt, Gust gust) {
  /** In ft/s. The search for the ground counts on it, with room left for gusts. */
  public static final double FASTEST = 350;

  public static final Wind CALM = steady(AirVelocity.STILL);

  public Wind {
    if (!(topFt > bottomFt)) {
      throw new IllegalArgumentException("a shear layer's top must be above its bottom");
    }
    if (!(Math.max(below.speed(), above.speed()) + gust.fastest() <= FASTEST)) {
      throw new IllegalArgumentException("a wind may blow at up to " + FASTEST + " ft/s");
    }
  }

  /** One that is constant in time. */
  public Wind(AirVelocity below, AirVelocity above, double bottomFt, double topFt) {
    this(below, above, bottomFt, topFt, Gust.NONE);
  }

  /** The same at every height. */
  public static Wind steady(AirVelocity velocity) {
    return new Wind(velocity, velocity, 0, 1);
  }

  public boolean isCalm() {
    return below.speed() == 0 && above.speed() == 0 && !gust.isOn();
  }
}
