package gcas.proof.sets;

/** Bounds on rounding that need no directed arithmetic. */
final class Rounding {
  /**
   * A sum of n products is within n 2^-53 of the sum of their magnitudes. No sum here has 2,000
   * terms, so this leaves a factor of four for the rounding of the bound itself.
   */
  static final double RELATIVE = 0x1p-40;

  /** Covers underflow, and keeps every radius so far above 0 that its fourth power is normal. */
  static final double FLOOR = 1e-50;

  private Rounding() {}

  /** More than the rounding in a result whose terms add up to this magnitude. */
  static double of(double magnitude) {
    return RELATIVE * magnitude + FLOOR;
  }
}
