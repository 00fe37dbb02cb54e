package gcas.proof.flights;

/** Why a set of flights was not proved. The flights themselves may all be safe. */
public final class Obstacle extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What stood in the way. */
  public enum Kind {
    /** The flights were enclosed, but the enclosure passes a limit. */
    LIMIT,
    /** The enclosure grew too wide to carry on. */
    WIDTH,
    /**
     * A roll may have a bank of 180°, where the autopilot's law jumps from one way to the other.
     */
    SEAM
  }

  private final Kind kind;
  private final double[] suspect;
  private final double[] blame;

  Obstacle(Kind kind, String reason, double[] suspect, double[] blame) {
    super(reason, null, false, false);
    this.kind = kind;
    this.suspect = suspect;
    this.blame = blame;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  public Kind kind() {
    return kind;
  }

  /** The inputs of the flight that seems likeliest to fail. */
  public double[] suspect() {
    return suspect.clone();
  }

  /**
   * By input, how much of the looseness its width is likely to have caused. At the seam, it is the
   * radius that the input gives the bank.
   */
  public double[] blame() {
    return blame.clone();
  }
}
