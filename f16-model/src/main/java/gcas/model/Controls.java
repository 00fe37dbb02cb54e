package gcas.model;

/**
 * Where the controls stand.
 *
 * @param throttle 0 to 1; the afterburner lights at 0.77
 */
public record Controls(double throttle, double elevatorDeg, double aileronDeg, double rudderDeg) {
  /** A surface's deflection in degrees. */
  public double of(Surface surface) {
    return switch (surface) {
      case ELEVATOR -> elevatorDeg;
      case AILERON -> aileronDeg;
      case RUDDER -> rudderDeg;
    };
  }
}
