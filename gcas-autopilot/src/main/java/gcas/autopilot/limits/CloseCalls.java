package gcas.autopilot.limits;

import gcas.autopilot.Tick;

/**
 * Whether the error of an attempt in lanes could have changed a flight. Errors here are shares of
 * those assumed for a first attempt.
 */
public final class CloseCalls {
  /** Nearer the vertical than this cosine of pitch, the Euler angles magnify errors. */
  static final double STEEP_COSINE = 0.25;

  /** Beyond this angle of attack the controls lose their grip, and errors grow by themselves. */
  static final double STALL_ALPHA = Math.toRadians(35);

  private static final double TRUST_IN_STALL = 0.05;

  /** Beyond this sideslip the aircraft has departed: it rocks from side to side, chaotically. */
  static final double DEPARTURE_BETA = Math.toRadians(14);

  private static final double TRUST_IN_DEPARTURE = 0.002;

  /** Below this airspeed the controls are slow to wash errors out, as its square falls. */
  private static final double FULL_GRIP_FT_S = 450;

  /** The reciprocal of the most that the flight so far may have magnified its errors by. */
  private double trust = 1;

  /** The least error that could have changed a decision. */
  private double closestCall = Double.POSITIVE_INFINITY;

  /** The same for the latest decision alone. */
  private double latestCall = Double.POSITIVE_INFINITY;

  /** Notes the attitude at a tick. */
  public void fliesAt(double cosPitch, double alpha, double beta) {
    double levelness = cosPitch * cosPitch * (1 / (STEEP_COSINE * STEEP_COSINE));
    if (levelness < trust) {
      trust = levelness;
    }
    if (alpha > STALL_ALPHA && TRUST_IN_STALL < trust) {
      trust = TRUST_IN_STALL;
    }
    if (Math.abs(beta) > DEPARTURE_BETA && TRUST_IN_DEPARTURE < trust) {
      trust = TRUST_IN_DEPARTURE;
    }
  }

  /** Notes a switch condition that was so many errors from changing. */
  public void decidedBy(double margin, double airspeedFtS) {
    double grip = airspeedFtS * airspeedFtS * (1 / (FULL_GRIP_FT_S * FULL_GRIP_FT_S));
    double distance = Math.abs(margin) * (grip < 1 ? grip * trust : trust);
    latestCall = distance;
    closestCall = distance < closestCall ? distance : closestCall;
  }

  /** The decisions so far are known to be right. */
  public void forgetCloseCalls() {
    closestCall = Double.POSITIVE_INFINITY;
  }

  /** Whether the latest decision was near a switch. Asking forgets it. */
  public boolean nearsSwitch() {
    boolean near = latestCall < Tick.NEAR_SWITCH_ERRORS;
    latestCall = Double.POSITIVE_INFINITY;
    return near;
  }

  public boolean magnifies() {
    return trust < 1;
  }

  /** What an attempt's error may have grown to. */
  public double magnified(double error) {
    return error == 0 ? 0 : error / trust;
  }

  /** Whether that error could have changed a decision, or grown beyond a first attempt's. */
  public boolean arisesAt(double error) {
    return tiedWithin(error) || trust < error;
  }

  public boolean tiedWithin(double error) {
    return closestCall < error;
  }
}
