package gcas.autopilot.flight;

import gcas.autopilot.limits.Incident;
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

  static Outcome of(Incident incident) {
    return incident.cause().isGround() ? GROUND_CONTACT : LEFT_ENVELOPE;
  }

  public String label() {
    return label;
  }
}
