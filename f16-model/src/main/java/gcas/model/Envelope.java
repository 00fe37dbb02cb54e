package gcas.model;

import java.util.Optional;

/** What the data hold for. */
public final class Envelope {
  public static final double LOWEST_ALPHA = Math.toRadians(-10);
  public static final double HIGHEST_ALPHA = Math.toRadians(45);
  public static final double LARGEST_BETA = Math.toRadians(30);

  // The engine's tables end here. The equations carry on smoothly, but nothing bears them out.
  public static final double HIGHEST_MACH = 1;
  public static final double HIGHEST_ALT_FT = 50_000;

  private Envelope() {}

  /**
   * Which of Mach 1 and 50,000 ft has been passed, if either. The benchmark as published takes no
   * notice of the end of the data, so neither does its model.
   */
  public static Optional<String> passed(AeroModel model, double mach, double altFt) {
    if (model == AeroModel.AEROBENCH) {
      return Optional.empty();
    }
    if (mach > HIGHEST_MACH) {
      return Optional.of("Mach 1, where the data end");
    }
    return altFt > HIGHEST_ALT_FT ? Optional.of("50,000 ft, where the data end") : Optional.empty();
  }

  /** Radians to the nearest edge of the flow angles; negative outside. */
  public static double margin(double alpha, double beta) {
    return Math.min(
        Math.min(alpha - LOWEST_ALPHA, HIGHEST_ALPHA - alpha), LARGEST_BETA - Math.abs(beta));
  }
}
