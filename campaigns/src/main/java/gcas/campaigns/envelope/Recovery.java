package gcas.campaigns.envelope;

import java.util.Locale;

/**
 * What the search made of one cell.
 *
 * @param altitudeFt the lowest recoverable starting altitude; NaN unless the status is {@code
 *     RECOVERS}
 * @param doubt why the cell is undecided; empty if it is not
 */
public record Recovery(Status status, double altitudeFt, String doubt) {
  /** Whether some altitude saves the flight, or else why none does. */
  public enum Status {
    RECOVERS("recovers"),
    GROUND_CONTACT("hits the ground"),
    LEFT_ENVELOPE("stalls or departs"),
    COLLISION("collides"),
    REQUIREMENT_FAILS("fails a requirement"),
    /** The flight passes only because it ends before it reaches the ground. */
    STILL_DESCENDING("is still descending at the end"),
    /** The lowest flight that did not fail showed nothing, for another reason. */
    UNDECIDED("is undecided");

    private final String description;

    Status(String description) {
      this.description = description;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    public String description() {
      return description;
    }
  }

  static Recovery none(Status why) {
    String doubt =
        why == Status.STILL_DESCENDING ? "the flight ends before it reaches the ground" : "";
    return new Recovery(why, Double.NaN, doubt);
  }
}
