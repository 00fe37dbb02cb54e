package gcas.proof.sets;

/** The real numbers from low to high, with both ends. */
public record Span(double low, double high) {
  /** With both ends rounded outwards. */
  public static Span around(double centre, double radius) {
    return new Span(Math.nextDown(centre - radius), Math.nextUp(centre + radius));
  }

  public double middle() {
    return low + (high - low) / 2;
  }

  public double width() {
    return high - low;
  }

  /** The distance from the {@link #middle} to the farther end, rounded up. */
  public double radius() {
    return Math.nextUp(Math.max(high - middle(), middle() - low));
  }

  public boolean contains(double value) {
    return low <= value && value <= high;
  }

  /** The least span that holds both. */
  public Span hull(Span other) {
    return new Span(Math.min(low, other.low), Math.max(high, other.high));
  }

  /** Rounded outwards. */
  public Span plus(double shift) {
    return new Span(Math.nextDown(low + shift), Math.nextUp(high + shift));
  }
}
