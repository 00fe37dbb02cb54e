package gcas.autopilot;

/**
 * The named numbers that a scenario gives your own {@link Autopilot}, through a public constructor
 * that takes this. They are in feet, seconds and radians, whatever unit they were written in. Read
 * them all in the constructor, since one that is not read there is refused as a slip.
 */
public interface PilotParameters {
  /** A parameter that the scenario must give. */
  double get(String name);

  /** One that it may leave out. */
  double get(String name, double otherwise);
}
