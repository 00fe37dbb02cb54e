package gcas.scenarios.stl;

import java.util.Locale;

/** The three verdicts, on one requirement or on a whole flight. */
public enum Status {
  PASSED,
  /** It did not fail, but what there is of it does not show that it passes. */
  UNDECIDED,
  FAILED;

  private final String label = name().toLowerCase(Locale.ROOT);

  /** As files and summaries write it. */
  public String label() {
    return label;
  }

  /** The verdict on two things together: the worse one. */
  public Status and(Status other) {
    return other.compareTo(this) > 0 ? other : this;
  }
}
