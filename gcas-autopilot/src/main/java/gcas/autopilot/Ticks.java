package gcas.autopilot;

/** Flight time is counted in ticks, at which the autopilot decides and a row is recorded. */
public final class Ticks {
  public static final int PER_SECOND = 30;
  public static final double LENGTH_SECONDS = 1.0 / PER_SECOND;

  private Ticks() {}

  public static double seconds(int tick) {
    return (double) tick / PER_SECOND;
  }

  /**
   * The first tick after something that begins at one time and lasts another, and at least a tick.
   * It is the largest int for what lasts for ever.
   */
  public static int after(double atSeconds, double forSeconds) {
    return (int)
        Math.min(Integer.MAX_VALUE, (long) from(atSeconds) + Math.max(1, from(forSeconds)));
  }

  /** The first tick from this time on, allowing for a time that was written rounded. */
  public static int from(double seconds) {
    return (int) Math.ceil(seconds * PER_SECOND - 1e-4);
  }
}
