package gcas.model.air;

import gcas.tables.Axis;
import gcas.tables.Curve;
import java.util.Arrays;

/**
 * Dryden turbulence at a level of MIL-F-8785C.
 *
 * <p>Up to a height h of 1,000 ft above the ground, let k = 0.177 + 0.000823 h, with h at least 10
 * ft. The vertical gust then has the standard deviation σw = 0.1 W and the scale length h, where W
 * is the level's wind at 20 ft. The other two have σw / k^0.4 and h / k^1.2.
 *
 * <p>From 2,000 ft above the ground, all three have the scale length 1,750 ft and the level's
 * intensity at that altitude. Between the two heights, the values are blended linearly.
 *
 * @param scale a factor on the gusts, 0 to {@link #LARGEST_SCALE}
 */
public record Turbulence(Level level, double scale) {
  public static final double LARGEST_SCALE = 2;
  public static final Turbulence NONE = of(Level.NONE);

  private static final double KNOT = 1852 / 0.3048 / 3600;
  private static final double LOWEST_FT = 10;
  private static final double LOW_TOP_FT = 1000;
  private static final double HIGH_BOTTOM_FT = 2000;
  private static final double HIGH_LENGTH_FT = 1750;
  private static final double HIGHEST_FT = 80_000;
  private static final double SPACING_FT = 250;

  /** The levels. Aloft they are exceeded with probabilities of 1e-2, 1e-3 and 1e-5. */
  public enum Level {
    NONE(0, new double[12]),
    LIGHT(15, 6.6, 6.9, 7.4, 6.7, 4.6, 2.7, 0.4, 0, 0, 0, 0, 0),
    MODERATE(30, 8.6, 9.6, 10.6, 10.1, 8.0, 6.6, 5.0, 4.2, 2.7, 0, 0, 0),
    SEVERE(45, 15.6, 17.6, 23.0, 23.6, 22.1, 20.0, 16.0, 15.1, 12.1, 7.9, 6.2, 5.1);

    private final double lowIntensity;

    /** At every {@link #SPACING_FT} from sea level, which includes each corner of the curve. */
    @SuppressWarnings("ImmutableEnumChecker") // It is never written.
    private final double[] highIntensity = new double[(int) (HIGHEST_FT / SPACING_FT) + 2];

    /** The intensities in ft/s are from the specification's figure 7, as JSBSim tabulates it. */
    Level(double knotsAt20Ft, double... intensities) {
      lowIntensity = 0.1 * knotsAt20Ft * KNOT;
      Axis altitudes =
          new Axis(
              500, 1750, 3750, 7500, 15_000, 25_000, 35_000, 45_000, 55_000, 65_000, 75_000,
              80_000);
      Curve curve = new Curve(altitudes, intensities);
      Arrays.setAll(highIntensity, i -> curve.at(i * SPACING_FT));
    }
  }

  /**
   * The gusts at one height.
   *
   * @param levelSigma the standard deviation along and across the aircraft, ft/s
   * @param levelLength the scale length of those two, ft
   */
  public record Scales(
      double levelSigma, double verticalSigma, double levelLength, double verticalLength) {}

  public Turbulence {
    if (!(scale >= 0 && scale <= LARGEST_SCALE)) {
      throw new IllegalArgumentException("turbulence may be scaled by 0 to 2, not " + scale);
    }
  }

  public static Turbulence of(Level level) {
    return new Turbulence(level, 1);
  }

  public boolean isOn() {
    return level != Level.NONE;
  }

  /**
   * The low model holds up to 1,000 ft above ground and the high from 2,000 ft; between, a blend.
   */
  public Scales at(double aglFt, double altFt) {
    double levelSigma;
    double verticalSigma;
    double levelLength;
    double verticalLength;
    if (aglFt < LOW_TOP_FT) {
      double height = Math.max(aglFt, LOWEST_FT);
      double stretch = Stretch.at(height);
      verticalSigma = level.lowIntensity;
      levelSigma = verticalSigma * stretch;
      verticalLength = height;
      levelLength = height * stretch * stretch * stretch;
    } else {
      double share = Math.min((aglFt - LOW_TOP_FT) * (1 / (HIGH_BOTTOM_FT - LOW_TOP_FT)), 1);
      double within = altFt < 0 ? 0 : altFt < HIGHEST_FT ? altFt : HIGHEST_FT;
      double high = Sampled.at(level.highIntensity, within * (1 / SPACING_FT));
      levelSigma = level.lowIntensity + share * (high - level.lowIntensity);
      verticalSigma = levelSigma;
      levelLength = LOW_TOP_FT + share * (HIGH_LENGTH_FT - LOW_TOP_FT);
      verticalLength = levelLength;
    }
    return new Scales(scale * levelSigma, scale * verticalSigma, levelLength, verticalLength);
  }

  /** (0.177 + 0.000823 h)^-0.4, from a table, since a power costs as much as a tick of flight. */
  private static final class Stretch {
    private static final double STEP_FT = 5;
    private static final double[] TABLE = new double[(int) (LOW_TOP_FT / STEP_FT) + 2];

    static {
      Arrays.setAll(TABLE, i -> StrictMath.pow(0.177 + 0.000823 * STEP_FT * i, -0.4));
    }

    static double at(double heightFt) {
      return Sampled.at(TABLE, heightFt * (1 / STEP_FT));
    }
  }
}
