package gcas.model.lanes;

/** The textbook's fit to the standard atmosphere (Stevens, Lewis and Johnson). */
public final class Atmosphere {
  public static final double LAPSE_PER_FT = 0.703e-5;
  public static final double SEA_LEVEL_DENSITY = 2.377e-3;
  public static final double DENSITY_EXPONENT = 4.14;
  public static final double SEA_LEVEL_RANKINE = 519;
  public static final double STRATOSPHERE_RANKINE = 390;
  public static final double STRATOSPHERE_FT = 35_000;
  public static final double GAMMA_R = 1.4 * 1716.3;

  // The binomial series of (1 - z)^4.14, since Math.pow does not vectorise. Twelve terms are within
  // 3e-9 up to 50,000 ft, relatively, and 3e-4 at 100,000 ft.
  private static final double B1 = -DENSITY_EXPONENT;
  private static final double B2 = B1 * (B1 + 1) / 2;
  private static final double B3 = B2 * (B1 + 2) / 3;
  private static final double B4 = B3 * (B1 + 3) / 4;
  private static final double B5 = B4 * (B1 + 4) / 5;
  private static final double B6 = B5 * (B1 + 5) / 6;
  private static final double B7 = B6 * (B1 + 6) / 7;
  private static final double B8 = B7 * (B1 + 7) / 8;
  private static final double B9 = B8 * (B1 + 8) / 9;
  private static final double B10 = B9 * (B1 + 9) / 10;
  private static final double B11 = B10 * (B1 + 10) / 11;

  private Atmosphere() {}

  /** In lb/ft². */
  public static void dynamicPressure(int lanes, double[] vt, double[] alt, double[] out) {
    for (int i = 0; i < lanes; i++) {
      double z = LAPSE_PER_FT * alt[i];
      double tail = B6 + z * (B7 + z * (B8 + z * (B9 + z * (B10 + z * B11))));
      double densityRatio = 1 + z * (B1 + z * (B2 + z * (B3 + z * (B4 + z * (B5 + z * tail)))));
      out[i] = 0.5 * SEA_LEVEL_DENSITY * densityRatio * vt[i] * vt[i];
    }
  }

  /** The same at one airspeed in ft/s and altitude in feet. */
  public static double dynamicPressure(double vt, double alt) {
    double[] found = new double[1];
    dynamicPressure(1, new double[] {vt}, new double[] {alt}, found);
    return found[0];
  }

  /** The Mach number at an airspeed in ft/s and an altitude in feet. */
  public static double mach(double vt, double alt) {
    double[] found = new double[1];
    mach(1, new double[] {vt}, new double[] {alt}, found);
    return found[0];
  }

  static void mach(int lanes, double[] vt, double[] alt, double[] out) {
    for (int i = 0; i < lanes; i++) {
      // 1 in the stratosphere and 0 below it, from -35,000 ft up.
      double above = Math.min(Math.floor(Math.abs(alt[i]) * (1 / STRATOSPHERE_FT)), 1);
      double lapsed = SEA_LEVEL_RANKINE - SEA_LEVEL_RANKINE * LAPSE_PER_FT * alt[i];
      double rankine = lapsed + above * (STRATOSPHERE_RANKINE - lapsed);
      out[i] = vt[i] / Math.sqrt(GAMMA_R * rankine);
    }
  }
}
