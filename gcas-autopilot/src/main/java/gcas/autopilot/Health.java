package gcas.autopilot;

/**
 * What an {@link Observer} believes of the aircraft.
 *
 * @param faultSuspected whether it has seen a change that no command explains
 * @param elevatorShare the share of the elevator's effect that is left, 1 when sound
 * @param aileronShare the same for the ailerons
 * @param thrustShare the share of the thrust that is left, 1 when sound
 * @param cgShift how far the centre of gravity has moved aft, as a share of the chord
 */
public record Health(
    boolean faultSuspected,
    double elevatorShare,
    double aileronShare,
    double thrustShare,
    Deviations deviations,
    double cgShift) {
  public static final Health SOUND = new Health(false, 1, 1, 1);

  /** The standard deviation of each share. */
  public record Deviations(double elevator, double aileron, double thrust) {}

  /** For shares that are known exactly, with the centre of gravity where it was. */
  public Health(
      boolean faultSuspected, double elevatorShare, double aileronShare, double thrustShare) {
    this(faultSuspected, elevatorShare, aileronShare, thrustShare, new Deviations(0, 0, 0), 0);
  }
}
