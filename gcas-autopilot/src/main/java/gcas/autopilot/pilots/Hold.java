package gcas.autopilot.pilots;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.StateLanes;

/**
 * The benchmark's altitude hold and speed hold. Neither levels the wings.
 *
 * <pre>
 * nz       = altGain (altFt - alt) - climbGain (theta - alpha), within -1 to 6
 * throttle = speedGain (wanted vt - vt)
 * </pre>
 *
 * @param altFt the altitude to hold
 * @param altGain g commanded for each foot too low; 0 in a speed hold
 * @param climbGain g commanded against each radian of climb; 0 in a speed hold
 * @param vt the airspeed to hold, ft/s
 * @param speedGain throttle added for each ft/s too slow
 */
public record Hold(double altFt, double altGain, double climbGain, double vt, double speedGain)
    implements Guidance {

  public static final String ALTITUDE_MODE = "altitude_hold";
  public static final String SPEED_MODE = "speed_hold";

  /** The airspeed of the benchmark's altitude hold, ft/s. */
  public static final double CRUISE_VT = 502;

  public static final double SPEED_GAIN = 0.25;

  /** Holds an altitude and an airspeed. */
  public static Hold altitude(double altFt, double vt) {
    return new Hold(altFt, 0.025, 25, vt, SPEED_GAIN);
  }

  /** Holds an airspeed and 1 g. */
  public static Hold speed(double vt, double speedGain) {
    return new Hold(0, 0, 0, vt, speedGain);
  }

  @Override
  public LaneAutopilot lanes(int capacity) {
    return new Lanes(capacity);
  }

  private static final class Lanes implements LaneAutopilot {
    private static final double LEAST_NZ = -1;
    private static final double MOST_NZ = 6;

    private final double[] alt;
    private final double[] altGain;
    private final double[] climbGain;
    private final double[] vt;
    private final double[] speedGain;

    Lanes(int capacity) {
      alt = new double[capacity];
      altGain = new double[capacity];
      climbGain = new double[capacity];
      vt = new double[capacity];
      speedGain = new double[capacity];
    }

    @Override
    public void start(int lane, Guidance guidance) {
      Hold hold = (Hold) guidance;
      alt[lane] = hold.altFt();
      altGain[lane] = hold.altGain();
      climbGain[lane] = hold.climbGain();
      vt[lane] = hold.vt();
      speedGain[lane] = hold.speedGain();
    }

    @Override
    public boolean decide(int lane, Tick tick) {
      return false;
    }

    @Override
    public void flagNearSwitch(int lanes, StateLanes before, StateLanes after, double[] flags) {}

    @Override
    public void reference(int lanes, Situation now, CommandLanes command) {
      StateLanes x = now.state();
      for (int i = 0; i < lanes; i++) {
        command.nz[i] = altGain[i] * (alt[i] - x.alt[i]) - climbGain[i] * (x.theta[i] - x.alpha[i]);
      }
      LaneMath.clamp(lanes, LEAST_NZ, MOST_NZ, command.nz);
      for (int i = 0; i < lanes; i++) {
        command.throttle[i] = speedGain[i] * (vt[i] - x.vt[i]);
      }
    }

    @Override
    public int longestStride() {
      return LONGEST_STRIDE;
    }

    @Override
    public String mode(int lane) {
      return altGain[lane] == 0 ? SPEED_MODE : ALTITUDE_MODE;
    }

    @Override
    public Guidance continuation(int lane) {
      return new Hold(alt[lane], altGain[lane], climbGain[lane], vt[lane], speedGain[lane]);
    }
  }
}
