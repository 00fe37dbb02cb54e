package gcas.model.terrain;

import gcas.model.Ground;

/**
 * An endless ridge that runs east and west across a plain. All lengths are in feet.
 *
 * @param base the plain's height above sea level
 * @param height the crest's height above the plain
 * @param width from foot to foot
 * @param distance how far north of the origin the crest lies
 */
public record Ridge(double base, double height, double width, double distance)
    implements Ground.Formula {
  public Ridge {
    if (!(height >= 0 && width > 0)) {
      throw new IllegalArgumentException("a ridge needs a height of 0 or more, and a width");
    }
  }

  @Override
  public double elevation(double pn, double pe) {
    return highestWithin(pn, pe, 0);
  }

  @Override
  public double steepestSlope() {
    return CosineSlope.STEEPEST * height / (width / 2);
  }

  @Override
  public double highestWithin(double pn, double pe, double radiusFt) {
    return base + height * CosineSlope.rise(1 - (Math.abs(pn - distance) - radiusFt) / (width / 2));
  }
}
