package gcas.scenarios.review;

import java.util.Locale;

/**
 * What the Auto-GCAS would do at one moment of a logged flight.
 *
 * @param obstacle why nothing can be said, if the kind is {@link Kind#UNKNOWN}; otherwise empty
 */
public record Chance(Kind kind, String obstacle) {
  /** From the safest to the worst, and then that of which nothing can be said. */
  public enum Kind {
    STANDS_BY,
    /** It takes over, and the recovery clears the ground. */
    RECOVERS,
    TOO_LATE,
    UNKNOWN;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }

    public boolean takesOver() {
      return this == RECOVERS || this == TOO_LATE;
    }
  }

  Chance(Kind kind) {
    this(kind, "");
  }

  static Chance unknown(String obstacle) {
    return new Chance(Kind.UNKNOWN, obstacle);
  }
}
