package gcas.scenarios.sections;

import gcas.autopilot.Signal;
import gcas.autopilot.design.Weights;
import gcas.scenarios.settings.Range;

/** What may be asked of a trim or a design, in a scenario and on the command line alike. */
public final class TrimLimits {
  public static final Range VT = InitialSection.AIRSPEEDS;
  public static final Range ALT = InitialSection.ALTITUDES;
  public static final Range CLIMB = Range.between(Math.toRadians(-89), Math.toRadians(89));
  public static final Range TURN_RATE = Range.between(-Math.PI, Math.PI);
  public static final Range LAG = Range.between(0.001, 2);

  private TrimLimits() {}

  public static Range weight(Signal signal) {
    return Range.between(Weights.least(signal), Weights.LARGEST);
  }
}
