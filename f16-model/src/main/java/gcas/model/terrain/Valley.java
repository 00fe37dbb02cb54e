package gcas.model.terrain;

import gcas.model.Ground;

/**
 * An endless valley that winds north through a plateau. Its floor passes through the origin heading
 * due north, and then bends to the east and back. All lengths are in feet.
 *
 * @param base the floor's height above sea level
 * @param height the plateau's height above the floor
 * @param width from rim to rim
 * @param bend how far to the east the floor swings
 */
public record Valley(double base, double height, double width, double bend)
    implements Ground.Formula {
  /** The floor is back at {@code pe = 0} after this distance. */
  private static final double WAVELENGTH_FT = 40_000;

  public Valley {
    if (!(height >= 0 && width > 0)) {
      throw new IllegalArgumentException("a valley needs a height of 0 or more, and a width");
    }
  }

  @Override
  public double elevation(double pn, double pe) {
    return highestWithin(pn, pe, 0);
  }

  @Override
  public double steepestSlope() {
    return CosineSlope.STEEPEST * height / (width / 2) * obliquity();
  }

  @Override
  public double highestWithin(double pn, double pe, double radiusFt) {
    double floor = bend * (1 - StrictMath.cos(2 * Math.PI * pn / WAVELENGTH_FT)) / 2;
    double aside = Math.abs(pe - floor) + radiusFt * obliquity();
    return base + height * CosineSlope.rise(aside / (width / 2));
  }

  /** The most that a foot of travel adds to the distance east or west of the floor. */
  private double obliquity() {
    double swing = Math.PI * bend / WAVELENGTH_FT;
    return Math.sqrt(1 + swing * swing);
  }
}
