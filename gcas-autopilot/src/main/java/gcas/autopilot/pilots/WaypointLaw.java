package gcas.autopilot.pilots;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.ReferenceLaw;
import gcas.autopilot.Situation;
import gcas.model.lanes.AngleLanes;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.StateLanes;

/**
 * Steers every lane for a point, by the benchmark's gains. In feet, seconds and radians:
 *
 * <pre>
 * throttle = 0.25 (wanted vt - vt), within 0 to 1
 * bank     = 5 wrap(bearing - psi) - 0.5 r, within the steepest bank
 * ps       = 0.75 (bank - phi) - 0.5 p
 * nz       = 0.005 (wanted alt - alt) - 0.02 alt' + 1 / cos(phi) - 1, within -1 to 4
 * </pre>
 *
 * <p>While the aircraft is at or above the point and banked 15° or more, nz is not negative.
 */
final class WaypointLaw implements ReferenceLaw {
  /** From this bank on, the aircraft does not push over to lose height. */
  private static final double TURNING_BANK = Math.toRadians(15);

  /** A slope so steep that, held within 0 to 1, it is a step without a branch. */
  private static final double STEP = 1e200;

  private static final double LEAST_NZ = -1;
  private static final double MOST_NZ = 4;

  private final double[] east;
  private final double[] north;
  private final double[] alt;
  private final double[] vt;
  private final double[] steepestBank;

  /** 1 while there is a point to turn for, and 0 after the last. */
  private final double[] underWay;

  private final double[] ahead;
  private final double[] right;
  private final double[] bank;
  private final double[] noPushing;

  WaypointLaw(int capacity) {
    east = new double[capacity];
    north = new double[capacity];
    alt = new double[capacity];
    vt = new double[capacity];
    steepestBank = new double[capacity];
    underWay = new double[capacity];
    ahead = new double[capacity];
    right = new double[capacity];
    bank = new double[capacity];
    noPushing = new double[capacity];
  }

  /** When done, the lane only levels its wings and holds the point's altitude. */
  void aim(int lane, Waypoints.Point point, Waypoints.Settings settings, boolean done) {
    east[lane] = point.east();
    north[lane] = point.north();
    alt[lane] = point.alt();
    vt[lane] = settings.vt();
    steepestBank[lane] = done ? 0 : settings.steepestBank();
    underWay[lane] = done ? 0 : 1;
  }

  /** The slant range from a position to the lane's point. */
  double range(int lane, double fromEast, double fromNorth, double fromAlt) {
    double x = east[lane] - fromEast;
    double y = north[lane] - fromNorth;
    double z = alt[lane] - fromAlt;
    return Math.sqrt(x * x + y * y + z * z);
  }

  @Override
  public void reference(int lanes, Situation now, CommandLanes command) {
    StateLanes x = now.state();
    locate(lanes, x, now.angles().psi);
    Arctangent.of(lanes, right, ahead, bank);
    roll(lanes, x, command.ps);
    climb(lanes, x.alt, now.rates().alt, now.angles().phi.cos, command.nz);
    limitLoad(lanes, x, command.nz);
    throttle(lanes, x.vt, command.throttle);
  }

  /** Finds where the point lies from the aircraft's heading. */
  private void locate(int lanes, StateLanes x, AngleLanes heading) {
    for (int i = 0; i < lanes; i++) {
      double toNorth = north[i] - x.pn[i];
      double toEast = east[i] - x.pe[i];
      double sin = heading.sin[i];
      double cos = heading.cos[i];
      ahead[i] = toNorth * cos + toEast * sin;
      right[i] = toEast * cos - toNorth * sin;
    }
  }

  /** Takes {@link #bank} holding the point's bearing off the nose. */
  private void roll(int lanes, StateLanes x, double[] ps) {
    for (int i = 0; i < lanes; i++) {
      double limit = steepestBank[i];
      bank[i] = Math.min(Math.max(5 * bank[i] - 0.5 * x.r[i], -limit), limit);
    }
    for (int i = 0; i < lanes; i++) {
      ps[i] = 0.75 * (bank[i] - x.phi[i]) - 0.5 * x.p[i];
    }
  }

  /** The load that closes on the altitude, and that which a level turn needs. */
  private void climb(int lanes, double[] height, double[] rising, double[] cosBank, double[] nz) {
    for (int i = 0; i < lanes; i++) {
      double turning = 1 / (cosBank[i] + Double.MIN_NORMAL) - 1;
      nz[i] = 0.005 * (alt[i] - height[i]) - 0.02 * rising[i] + underWay[i] * turning;
    }
  }

  private void limitLoad(int lanes, StateLanes x, double[] nz) {
    for (int i = 0; i < lanes; i++) {
      noPushing[i] = 1 + STEP * Math.min(x.alt[i] - alt[i], Math.abs(x.phi[i]) - TURNING_BANK);
    }
    LaneMath.clamp(lanes, 0, 1, noPushing);
    for (int i = 0; i < lanes; i++) {
      nz[i] = Math.min(Math.max(nz[i], LEAST_NZ * (1 - underWay[i] * noPushing[i])), MOST_NZ);
    }
  }

  private void throttle(int lanes, double[] airspeed, double[] throttle) {
    for (int i = 0; i < lanes; i++) {
      throttle[i] = Hold.SPEED_GAIN * (vt[i] - airspeed[i]);
    }
    LaneMath.clamp(lanes, 0, 1, throttle);
  }
}
