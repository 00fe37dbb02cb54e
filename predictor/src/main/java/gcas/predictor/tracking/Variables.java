package gcas.predictor.tracking;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Sensors;

/**
 * Where each of the filter's variables stands. The 16 states come first, and then the {@link Drive}
 * values, gravity and the wind. Last come those that most flights do without.
 */
public final class Variables {
  public static final int STATES = Signal.STATES.size();

  public static final int VT = Signal.VT.ordinal();
  public static final int ALPHA = Signal.ALPHA.ordinal();
  public static final int BETA = Signal.BETA.ordinal();
  public static final int PHI = Signal.PHI.ordinal();
  public static final int THETA = Signal.THETA.ordinal();
  public static final int PSI = Signal.PSI.ordinal();
  public static final int P = Signal.P.ordinal();
  public static final int Q = Signal.Q.ordinal();
  public static final int R = Signal.R.ordinal();
  public static final int PN = Signal.PN.ordinal();
  public static final int PE = Signal.PE.ordinal();
  public static final int ALT = Signal.ALT.ordinal();
  public static final int POW = Signal.POW.ordinal();
  public static final int INT_NZ = Signal.INT_NZ.ordinal();
  public static final int INT_PS = Signal.INT_PS.ordinal();
  public static final int INT_NYR = Signal.INT_NYR.ordinal();

  static final int DRIVES = 10;
  static final int GRAVITY = STATES + DRIVES;

  /** North, east and up, in ft/s. */
  static final int WIND = GRAVITY + 1;

  /** The actuators' deflections in degrees, in the order of Surface. */
  static final int SURFACES = WIND + 3;

  // The share that is lost of each surface's effect, in the order of Surface, and of the thrust.
  static final int ELEVATOR_LOSS = SURFACES + 3;
  static final int AILERON_LOSS = ELEVATOR_LOSS + 1;
  static final int RUDDER_LOSS = ELEVATOR_LOSS + 2;
  static final int THRUST_LOSS = ELEVATOR_LOSS + 3;
  static final int CG_SHIFT = ELEVATOR_LOSS + 4;
  static final int COUNT = CG_SHIFT + 1;

  private static final double[] STANDARD_NOISE =
      Signal.STATES.stream()
          .mapToDouble(state -> Sensors.STANDARD.noise().getOrDefault(state, 0.0))
          .toArray();

  private Variables() {}

  /** What a good sensor resolves of a state. It sets scales only: the real noise is estimated. */
  public static double resolution(int state) {
    return STANDARD_NOISE[state];
  }
}
