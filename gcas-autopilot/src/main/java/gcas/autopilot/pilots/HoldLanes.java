package gcas.autopilot.pilots;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.StateLanes;

/** {@link Hold} in every lane. */
final class HoldLanes implements LaneAutopilot {
  private static final double LEAST_NZ = -1;
  private static final double MOST_NZ = 6;

  private final double[] alt;
  private final double[] altGain;
  private final double[] climbGain;
  private final double[] vt;
  private final double[] speedGain;

  HoldLanes(int capacity) {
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
    return altGain[lane] == 0 ? Hold.SPEED_MODE : Hold.ALTITUDE_MODE;
  }

  @Override
  public Guidance continuation(int lane) {
    return new Hold(alt[lane], altGain[lane], climbGain[lane], vt[lane], speedGain[lane]);
  }
}
