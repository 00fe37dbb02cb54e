package gcas.autopilot.limits;

/**
 * The moment when a flight went wrong.
 *
 * @param severity how hard, always positive: the speed into the ground in ft/s, or out of the
 *     envelope in degrees a second. It nears 0 as a flight only grazes the limit.
 */
public record Incident(Cause cause, double seconds, double severity) {
  /** What went wrong. */
  public enum Cause {
    GROUND("hit the ground"),
    UNKNOWN_GROUND("met unknown ground: a void in the map, or its edge"),
    ENVELOPE("left the model's range of alpha and beta"),
    DIVERGENCE("the equations diverged");

    private final String description;

    Cause(String description) {
      this.description = description;
    }

    public String description() {
      return description;
    }

    /** What befell the aircraft with this name, such as "wingman hit the ground". */
    public String befell(String aircraft) {
      return this == DIVERGENCE
          ? "the equations of " + aircraft + " diverged"
          : aircraft + " " + description;
    }

    /** Ground that is not known counts as ground, since the flight cannot be called safe. */
    public boolean isGround() {
      return this == GROUND || this == UNKNOWN_GROUND;
    }
  }
}
