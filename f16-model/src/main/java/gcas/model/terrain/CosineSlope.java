package gcas.model.terrain;

/** Half a cosine wave, which joins two levels smoothly. */
final class CosineSlope {
  /** The slope halfway up, as a multiple of the mean slope. */
  static final double STEEPEST = Math.PI / 2;

  private CosineSlope() {}

  /** The share of the height that is reached at a share of the way; level beyond 0 and 1. */
  static double rise(double way) {
    return way <= 0 ? 0 : way >= 1 ? 1 : (1 - StrictMath.cos(Math.PI * way)) / 2;
  }
}
