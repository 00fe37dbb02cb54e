package gcas.autopilot.flight;

import java.util.Locale;

/** How a flight went: completed, or the first thing to go wrong. */
public enum Outcome {
  COMPLETED,
  GROUND_CONTACT,
  /** The model no longer holds: alpha or beta left the data, or the equations diverged. */
  LEFT_ENVELOPE,
  /** Two aircraft came within a wingspan of each other. */
  COLLISION;

  private final String label = name().toLowerCase(Locale.ROOT);

  public String label() {
    return label;
  }
}
