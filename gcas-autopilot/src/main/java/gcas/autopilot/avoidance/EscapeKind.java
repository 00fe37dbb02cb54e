package gcas.autopilot.avoidance;

import java.util.Locale;

/** The escapes, in the order in which they are preferred. */
public enum EscapeKind {
  /** Wings level, into a climb. */
  STRAIGHT(0),
  /** A climbing turn to the right. */
  RIGHT(1),
  /** A climbing turn to the left. */
  LEFT(-1);

  /** 1 to the right, and -1 to the left. */
  final int side;

  EscapeKind(int side) {
    this.side = side;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
