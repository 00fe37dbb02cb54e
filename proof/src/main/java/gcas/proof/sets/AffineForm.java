package gcas.proof.sets;

/**
 * A number known to be {@code centre + Σ coefficient · symbol ± error}, where each of the {@link
 * Symbols} lies from -1 to 1 (affine arithmetic: Comba and Stolfi, 1993). Forms that share a symbol
 * move together, so {@code x.minus(x)} is 0. What is not linear in the symbols goes to the error.
 */
public final class AffineForm {
  final double[] coefficients;
  int length;
  double centre;
  double error;

  private final Symbols symbols;
  private double radius;

  AffineForm(Symbols symbols) {
    this.symbols = symbols;
    coefficients = new double[symbols.capacity()];
  }

  /** Completes a form whose coefficients are written, and have magnitudes that sum to spread. */
  AffineForm finish(double newCentre, double spread, double newError) {
    centre = newCentre;
    error = newError + Rounding.of(Math.abs(newCentre) + spread + newError);
    radius = spread + error;
    return this;
  }

  public double centre() {
    return centre;
  }

  public double radius() {
    return radius;
  }

  public double low() {
    return centre - radius;
  }

  public double high() {
    return centre + radius;
  }

  public double coefficient(int symbol) {
    return coefficients[symbol];
  }

  double magnitude() {
    return Math.abs(centre) + radius;
  }

  /** A number that is known exactly, for use with this one. */
  public AffineForm constant(double value) {
    return symbols.constant(value);
  }

  public AffineForm plus(double value) {
    return line(centre + value, 1, Rounding.of(Math.abs(value)));
  }

  public AffineForm times(double factor) {
    return line(centre * factor, factor, 0);
  }

  public AffineForm plus(AffineForm other) {
    return plus(1, other);
  }

  public AffineForm minus(AffineForm other) {
    return plus(-1, other);
  }

  /** This plus a multiple of the other. */
  public AffineForm plus(double factor, AffineForm other) {
    return plane(centre + factor * other.centre, 1, other, factor, 0);
  }

  /**
   * With deviations x and y from the centres, and radii a and b, 4ab·xy = (bx + ay)² - (bx - ay)².
   * Bounding each square by itself keeps the sign of a product of numbers that move together.
   */
  public AffineForm times(AffineForm other) {
    if (other.length == 0) {
      return line(centre * other.centre, other.centre, magnitude() * other.error);
    }
    int n = Math.max(length, other.length);
    AffineForm product = symbols.take(n);
    double[] x = coefficients;
    double[] y = other.coefficients;
    double[] out = product.coefficients;
    double cx = centre;
    double cy = other.centre;
    double a = radius;
    double b = other.radius;
    double spread = 0;
    double together = b * error + a * other.error;
    double apart = together;
    for (int i = 0; i < n; i++) {
      double xi = x[i];
      double yi = y[i];
      double sum = cy * xi + cx * yi;
      out[i] = sum;
      spread += Math.abs(sum);
      together += Math.abs(b * xi + a * yi);
      apart += Math.abs(b * xi - a * yi);
    }
    double above = together * together / (8 * a * b);
    double below = apart * apart / (8 * a * b);
    double carried = Math.abs(cy) * error + Math.abs(cx) * other.error;
    double rounding = Rounding.of(magnitude() * other.magnitude());
    return product.finish(cx * cy + above - below, spread, carried + above + below + rounding);
  }

  public AffineForm square() {
    return tangent(centre * centre, 2 * centre, 0, radius * radius);
  }

  /** Of a number above 0. */
  public AffineForm reciprocal() {
    requirePositive();
    double value = 1 / centre;
    return tangent(value, -value * value, 0, radius * radius * value * value / low());
  }

  /** Of a number above 0. The curve bends one way, so it is farthest from its tangent at an end. */
  public AffineForm power(double exponent) {
    requirePositive();
    double value = StrictMath.pow(centre, exponent);
    double share = radius / centre;
    // Bounds (1 ± share)^(exponent - 2), the second derivative's change over the range.
    double growth = 1;
    for (int i = 0; i < Math.abs(exponent - 2); i++) {
      growth /= 1 - share;
    }
    double bend = 0.5 * exponent * (exponent - 1) * value * growth * share * share;
    return tangent(value, exponent * value / centre, Math.min(bend, 0), Math.max(bend, 0));
  }

  /** The sine and the cosine of one angle. */
  public record Turn(AffineForm sin, AffineForm cos) {}

  /** Of an angle in radians. */
  public Turn turn() {
    double sin = StrictMath.sin(centre);
    double cos = StrictMath.cos(centre);
    return new Turn(wave(sin, cos), wave(cos, -sin));
  }

  /**
   * A sinusoid is {@code value cos d + slope sin d} at a deviation d. Within a radius r, cos d - 1
   * lies from -r²/2 to 0, and sin d is within r³/24 + r⁵/120 of (1 - r²/8) d.
   */
  private AffineForm wave(double value, double slope) {
    double square = radius * radius;
    double sag = value * square / 4;
    double odd = Math.abs(slope) * radius * square * (1.0 / 24 + square / 120);
    return line(value - sag, slope * (1 - square / 8), Math.abs(sag) + odd + Rounding.of(1));
  }

  /**
   * Of an angle within ±π/2. With t = tan(centre) and u = tan d, the curve is above its tangent by
   * (1 + t²)(u - d + t u² / (1 - t u)).
   */
  public AffineForm tan() {
    double t = StrictMath.tan(centre);
    double u = StrictMath.tan(radius);
    // The margin keeps the division well conditioned.
    if (!(magnitude() < Math.PI / 2 && Math.abs(t) * u < 0.99)) {
      throw new NotEnclosed("an angle comes too near 90°");
    }
    double slope = 1 + t * t;
    double odd = slope * (u - radius + Rounding.of(u));
    double bend = slope * t * u * u / (1 - Math.abs(t) * u);
    return tangent(t, slope, Math.min(bend, 0) - odd, Math.max(bend, 0) + odd);
  }

  /**
   * The polynomial with these factors, from the constant up. It is written afresh about the centre,
   * so that powers which bend opposite ways cancel.
   */
  public AffineForm polynomial(double[] factors) {
    // A spare form serves as scratch, whose entries beyond the polynomial's degree are 0.
    double[] shifted = symbols.take(factors.length).coefficients;
    double size = 0;
    for (int k = factors.length - 1; k >= 0; k--) {
      shifted[k] = factors[k];
      size = size * magnitude() + Math.abs(factors[k]);
    }
    for (int done = 0; done < factors.length; done++) {
      for (int k = factors.length - 2; k >= done; k--) {
        shifted[k] += centre * shifted[k + 1];
      }
    }
    double higher = 0;
    for (int k = factors.length - 1; k > 2; k--) {
      higher = (higher + Math.abs(shifted[k])) * radius;
    }
    double bend = shifted[2] * radius * radius;
    double rest = higher * radius * radius + Rounding.of(size);
    return tangent(shifted[0], shifted[1], Math.min(bend, 0) - rest, Math.max(bend, 0) + rest);
  }

  /** A number that lies between this and the other, as on the two sides of a jump. */
  public AffineForm or(AffineForm other) {
    double gap = minus(other).magnitude();
    return plane((centre + other.centre) / 2, 0.5, other, 0.5, gap / 2);
  }

  /** This, give or take so much. */
  public AffineForm widened(double by) {
    return line(centre, 1, by);
  }

  /** The same number with its error as a new symbol, which can cancel wherever it is used twice. */
  public AffineForm named() {
    int symbol = symbols.newSymbol();
    AffineForm named = symbols.take(symbol + 1);
    System.arraycopy(coefficients, 0, named.coefficients, 0, symbol);
    named.coefficients[symbol] = error;
    return named.finish(centre, radius, 0);
  }

  private void requirePositive() {
    // The margin keeps centre - radius well conditioned.
    if (!(radius < 0.99 * centre)) {
      throw new NotEnclosed("a divisor comes too near 0");
    }
  }

  /** A function that lies from below to above its tangent at the centre. */
  private AffineForm tangent(double value, double slope, double below, double above) {
    double rest = (above - below) / 2;
    return line(value + (above + below) / 2, slope, rest + Rounding.of(Math.abs(value)));
  }

  /** {@code value + slope · deviation ± rest}. */
  AffineForm line(double value, double slope, double rest) {
    AffineForm result = symbols.take(length);
    double[] x = coefficients;
    double[] out = result.coefficients;
    for (int i = 0; i < length; i++) {
      out[i] = slope * x[i];
    }
    double gain = Math.abs(slope);
    return result.finish(value, gain * (radius - error), gain * error + rest);
  }

  /** {@code value + slope · deviation + otherSlope · the other's deviation ± rest}. */
  AffineForm plane(double value, double slope, AffineForm other, double otherSlope, double rest) {
    int n = Math.max(length, other.length);
    AffineForm result = symbols.take(n);
    double[] x = coefficients;
    double[] y = other.coefficients;
    double[] out = result.coefficients;
    double spread = 0;
    for (int i = 0; i < n; i++) {
      double sum = slope * x[i] + otherSlope * y[i];
      out[i] = sum;
      spread += Math.abs(sum);
    }
    double gain = Math.abs(slope);
    double otherGain = Math.abs(otherSlope);
    double rounding = Rounding.of(gain * magnitude() + otherGain * other.magnitude());
    return result.finish(value, spread, gain * error + otherGain * other.error + rest + rounding);
  }
}
