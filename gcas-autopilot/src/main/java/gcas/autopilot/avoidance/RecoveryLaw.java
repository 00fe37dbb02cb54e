package gcas.autopilot.avoidance;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.ReferenceLaw;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Aircraft;
import gcas.model.lanes.AngleLanes;
import gcas.model.lanes.Atmosphere;
import gcas.model.lanes.Kinematics;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.StateLanes;

/**
 * The recovery in every lane: roll the lift toward the sky, or in a turn to one side of it, and
 * pull to a flight path. It steers by where the sky lies as seen from the aircraft, so it has no
 * use for Euler angles, and a vertical dive is no special case. Dynamic pressures are in lb/ft².
 */
final class RecoveryLaw implements ReferenceLaw {
  /** The sine of the flight path that it levels off to: one degree. */
  static final double LEVEL_CLIMB = 0.0175;

  /**
   * Within about so many radians of the vertical it pulls whatever the bank, and so may pull
   * through. It rolls all the same: a choice between the two would make the height lost jump, and a
   * prediction could fall on the wrong side.
   */
  private static final double PULL_THROUGH = 0.15;

  /** A roll under way is counted this far ahead, so that it is not reversed for a slight gain. */
  private static final double ROLL_LEAD_SECONDS = 0.08;

  /** From exactly inverted it rolls right, whichever way the rounding of the bank fell. */
  private static final double TIE_BREAK = 1e-6;

  // The roll rate in rad/s is held under both of these.
  private static final double FASTEST_ROLL = 3.5;
  private static final double ROLL_PER_ROOT_PRESSURE = 0.16;

  /** The share of that rate which each radian of bank asks for. */
  private static final double BANK_GAIN = 1.2;

  /** How far the roll rate lags its command under the benchmark's gains. */
  private static final double ROLL_LAG_SECONDS = 0.08;

  // The cosines of the bank at which the pull begins and is full. Before it, the wing is unloaded.
  private static final double PULL_BEGINS = -0.6;
  private static final double PULL_FULL = 0.2;

  /** The rate at which the flight path closes on its target, 1/s. */
  private static final double PATH_GAIN = 1.2;

  // The wing's load in g, for each unit of dynamic pressure and radian above the angle of no lift.
  private static final double LIFT_SLOPE = 0.0527;
  private static final double NO_LIFT_ALPHA = -0.028;

  /** Alpha is limited where it will be after this long, since the inner loop lags. */
  private static final double ALPHA_LEAD_SECONDS = 0.3;

  // Beyond its limits by more than the grace, alpha is brought back with all the elevator there is:
  // so many g are asked for each radian, which is several times what the wing gives.
  private static final double ALPHA_GRACE = Math.toRadians(1.5);
  private static final double UNSTALL_GAIN = 15;

  // Between these, the roll toward the sky fades out, since the ailerons begin to act in reverse.
  private static final double FULL_ROLL_ALPHA = Math.toRadians(26);
  private static final double NO_ROLL_ALPHA = Math.toRadians(33);

  /**
   * The roll rate for each radian of sideslip and of alpha: sideslip decays at about 2/s at 25°.
   */
  private static final double SIDESLIP_GAIN = 12;

  /**
   * Of the yaw rate that would leave no sideslip. All of it would overshoot, as the rudder lags.
   */
  private static final double YAW_SHARE = 0.7;

  // A push keeps to both of these: the load in g, counting gravity, and the angle of attack.
  private static final double HARDEST_PUSH = -0.5;
  private static final double LOWEST_ALPHA = Math.toRadians(-4);

  /** For a damaged surface, which saturates all the same; 1/s. */
  private static final double ANTI_WINDUP = 20;

  // A command that saturates a surface for long ends in a stall or a wallow. So each is held this
  // near to what the aircraft is doing: the roll rate for each
  // unit of pressure, and the load for each unit of its root.
  private static final double ROLL_ONSET = 0.003;
  private static final double PULL_ONSET = 0.15;
  private static final double PUSH_ONSET = 0.09;

  // The sine of the climb is held under (pressure - the first) / the second, to keep flying speed.
  private static final double NO_CLIMB_PRESSURE = 80;
  private static final double PRESSURE_PER_CLIMB = 140;

  /** The throttle seeks this pressure, a little above the least that gives the whole pull. */
  private static final double CORNER_PRESSURE = 350;

  /** A turn climbs at this share of the climb angle, and closes on it at this share of the rate. */
  private static final double TURN_CLIMB = 0.5;

  /** At more, the drag of a turn would be over what the engine can give at any useful speed. */
  private static final double TURN_ALPHA = Math.toRadians(18);

  // A turn gives up first its climb, as above, and then its bank, so that it can always be kept up.
  private static final double TURN_NO_CLIMB_PRESSURE = 110;
  private static final double TURN_PRESSURE_PER_CLIMB = 300;
  private static final double NO_TURN_PRESSURE = 70;
  private static final double FULL_TURN_PRESSURE = 140;

  /** The lift of a turn points upward by at least this many g, so the bank stays under 90°. */
  private static final double LEAST_UPWARD = 0.5;

  /** The throttle that each g of turning asks for, ahead of the loss of speed. */
  private static final double THROTTLE_PER_TURN = 0.2;

  private final Mode[] mode;

  private final EscapeKind[] escape;

  /** 0 until a lane has been given its law. */
  private final double[] weight;

  private final double[] engaged;
  private final double[] pullLoad;
  private final double[] alphaLimit;
  private final double[] climbTarget;
  private final double[] noClimbPressure;
  private final double[] climbPerPressure;
  private final double[] pathGain;
  private final double[] side;
  private final double[] liftSlope;
  private final double[] turnLift;
  private final double[] bankGain;
  private final double[] rollUrge;

  private final double[] pressure;
  private final double[] climb;

  // The parts of the upward unit vector along the lift and along the right wing.
  private final double[] skyAbove;
  private final double[] skyRight;

  // The same parts of where the lift is aimed, and the cosine of the angle from the lift to there.
  private final double[] aimAbove;
  private final double[] aimRight;
  private final double[] aligned;

  /** How much less the sine of the flight path is than it should be. */
  private final double[] climbGap;

  private final double[] pullShare;

  // Loads are in g, counting gravity.
  private final double[] load;
  private final double[] turning;
  private final double[] borne;
  private final double[] alphaAhead;

  /** Until some lane turns, that work is left out. It would change no lane's value. */
  private boolean anyTurn;

  RecoveryLaw(int capacity) {
    mode = new Mode[capacity];
    escape = new EscapeKind[capacity];
    weight = new double[capacity];
    noClimbPressure = new double[capacity];
    climbPerPressure = new double[capacity];
    pathGain = new double[capacity];
    side = new double[capacity];
    liftSlope = new double[capacity];
    turnLift = new double[capacity];
    aimAbove = new double[capacity];
    aimRight = new double[capacity];
    aligned = new double[capacity];
    climbGap = new double[capacity];
    turning = new double[capacity];
    bankGain = new double[capacity];
    rollUrge = new double[capacity];
    engaged = new double[capacity];
    pullLoad = new double[capacity];
    alphaLimit = new double[capacity];
    climbTarget = new double[capacity];
    pressure = new double[capacity];
    climb = new double[capacity];
    skyAbove = new double[capacity];
    skyRight = new double[capacity];
    pullShare = new double[capacity];
    load = new double[capacity];
    borne = new double[capacity];
    alphaAhead = new double[capacity];
  }

  /** Leaves a lane in a mode, with a neutral command until its first {@link #change}. */
  void clear(int lane, Mode start) {
    mode[lane] = start;
    weight[lane] = 0;
    engaged[lane] = 0;
    turnLift[lane] = 0;
    side[lane] = 0;
  }

  /** Gives a lane the law of a manoeuvre; that of standby is the neutral command. */
  void enter(int lane, Manoeuvre next, AutoGcas.Settings settings, Briefing briefing) {
    boolean recovers = next.mode() == Mode.RECOVER;
    boolean turns = recovers && next.escape() != EscapeKind.STRAIGHT;
    double climbAngle = (turns ? TURN_CLIMB : 1) * settings.climbAngle();
    mode[lane] = next.mode();
    escape[lane] = next.escape();
    weight[lane] = next.weight();
    engaged[lane] = next.mode() == Mode.STANDBY ? 0 : 1;
    pullLoad[lane] = settings.pullNz() + 1;
    alphaLimit[lane] = settings.alphaLimit();
    climbTarget[lane] = recovers ? StrictMath.sin(climbAngle) : LEVEL_CLIMB;
    noClimbPressure[lane] = turns ? TURN_NO_CLIMB_PRESSURE : NO_CLIMB_PRESSURE;
    climbPerPressure[lane] = 1 / (turns ? TURN_PRESSURE_PER_CLIMB : PRESSURE_PER_CLIMB);
    pathGain[lane] = (turns ? TURN_CLIMB : 1) * PATH_GAIN / Aircraft.STANDARD_GRAVITY;
    anyTurn |= turns;
    side[lane] = turns ? next.escape().side : 0;
    liftSlope[lane] = LIFT_SLOPE / next.weight();
    turnLift[lane] = turnLift(settings, next.weight());
    suitRollLoop(lane, next.mode().gains(briefing).aileron());
  }

  /** The load that a turn may have, for each unit of pressure. */
  private static double turnLift(AutoGcas.Settings settings, double weight) {
    return LIFT_SLOPE / weight * (Math.min(TURN_ALPHA, settings.alphaLimit()) - NO_LIFT_ALPHA);
  }

  /**
   * The radius in feet of the widest part of a turn that is kept up, for each unit of the square of
   * the airspeed over the pressure. A turn is widest where it is fastest, or else where it has
   * slowed until its drag is what the engine gives.
   *
   * @param thrust as a share of that of a sound engine at sea level
   */
  static double widestTurn(
      double pressure, double thrust, AutoGcas.Settings settings, double weight) {
    double widest = 0;
    for (double at : new double[] {Math.max(pressure, CORNER_PRESSURE), 100 + 60 * thrust}) {
      double most = Math.min(settings.pullNz() + 1, turnLift(settings, weight) * at);
      double across = Math.max(across(most, 1, at), LEAST_UPWARD);
      widest = Math.max(widest, at / (Aircraft.STANDARD_GRAVITY * across));
    }
    return widest;
  }

  /** The load that is left for turning, out of the most, once the climb has had what it needs. */
  private static double across(double most, double upward, double pressure) {
    double share = (pressure - NO_TURN_PRESSURE) * (1 / (FULL_TURN_PRESSURE - NO_TURN_PRESSURE));
    return within(0, 1, share) * Math.max(most - upward * upward / (most + 1e-9), 0);
  }

  /** A slower roll loop, as actuators need, is urged harder and aimed more gently. */
  private void suitRollLoop(int lane, InnerLoopGains.Lateral aileron) {
    double lag = aileron.p() / aileron.intPs();
    rollUrge[lane] = lag > 0 ? Math.sqrt(within(1, 10, lag / ROLL_LAG_SECONDS)) : 1;
    bankGain[lane] = BANK_GAIN / Math.sqrt(rollUrge[lane]);
  }

  /** Enters a manoeuvre unless the lane has its law already, and gives whether it did. */
  boolean change(int lane, Manoeuvre next, AutoGcas.Settings settings, Tick tick) {
    if (next.mode() == mode[lane]
        && next.escape() == escape[lane]
        && next.weight() == weight[lane]) {
      return false;
    }
    enter(lane, next, settings, tick.briefing());
    return true;
  }

  /** Whether, in the last evaluation, a lane climbed as it should and had stopped rolling. */
  boolean isSteady(int lane, double beta, double p) {
    return climb[lane] > LEVEL_CLIMB / 2
        && climbGap[lane] > -0.1
        && aligned[lane] > 0.9
        && alphaAhead[lane] < alphaLimit[lane] + 0.05
        && Math.abs(beta) < 0.1
        && Math.abs(p) < 0.5;
  }

  Mode mode(int lane) {
    return mode[lane];
  }

  @Override
  public void reference(int lanes, Situation now, CommandLanes command) {
    Atmosphere.dynamicPressure(lanes, now.state().vt, now.state().alt, pressure);
    findSky(lanes, now);
    seekClimb(lanes, now.state().vt);
    aim(lanes);
    roll(lanes, now.state().p, command.ps);
    rollOutOfSideslip(lanes, now.state(), command.ps);
    easeRoll(lanes, now.state(), now.angles().alpha, command.ps);
    yawIntoRoll(lanes, now.state(), command.nyr);
    foreseeAlpha(lanes, now.state());
    easeLoad(lanes, command.nz);
    throttle(lanes, command.throttle);
    command.allowAntiWindup();
    LaneMath.scale(lanes, ANTI_WINDUP, engaged, command.antiWindup);
  }

  private void findSky(int lanes, Situation now) {
    Kinematics k = now.angles();
    for (int i = 0; i < lanes; i++) {
      double level = k.theta.cos[i];
      skyAbove[i] = k.theta.sin[i] * k.alpha.sin[i] + level * k.phi.cos[i] * k.alpha.cos[i];
      skyRight[i] = -level * k.phi.sin[i];
    }
    double[] rise = now.rates().alt;
    double[] vt = now.state().vt;
    for (int i = 0; i < lanes; i++) {
      climb[i] = rise[i] / vt[i];
    }
    // Near the vertical, a sideslip would otherwise be taken for a steep bank.
    for (int i = 0; i < lanes; i++) {
      skyRight[i] = (skyRight[i] - k.beta.sin[i] * climb[i]) / k.beta.cos[i];
    }
  }

  private void roll(int lanes, double[] p, double[] ps) {
    for (int i = 0; i < lanes; i++) {
      double above = aimAbove[i];
      double right = aimRight[i] - ROLL_LEAD_SECONDS * p[i] * above + TIE_BREAK;
      double size = Math.sqrt(above * above + right * right + 1e-8);
      // Twice the tangent of half the angle to the sky: that angle when small, and huge inverted.
      ps[i] = bankGain[i] * 2 * right / (size + above);
      aligned[i] = (above + PULL_THROUGH) / (size + PULL_THROUGH);
    }
    for (int i = 0; i < lanes; i++) {
      pullShare[i] = (aligned[i] - PULL_BEGINS) * (1 / (PULL_FULL - PULL_BEGINS));
    }
    LaneMath.clamp(lanes, -1, 1, ps);
    LaneMath.clamp(lanes, 0, 1, pullShare);
    for (int i = 0; i < lanes; i++) {
      ps[i] *= Math.min(FASTEST_ROLL, ROLL_PER_ROOT_PRESSURE * Math.sqrt(pressure[i]));
    }
  }

  /**
   * At a high angle of attack the rudder is weak, and a roll trades that angle for sideslip.
   * Holding the bank then winds up into a spin, while rolling with the sideslip removes it.
   */
  private static void rollOutOfSideslip(int lanes, StateLanes x, double[] ps) {
    for (int i = 0; i < lanes; i++) {
      ps[i] *= within(0, 1, (NO_ROLL_ALPHA - x.alpha[i]) * (1 / (NO_ROLL_ALPHA - FULL_ROLL_ALPHA)));
    }
    for (int i = 0; i < lanes; i++) {
      ps[i] -= SIDESLIP_GAIN * x.beta[i] * Math.max(x.alpha[i], 0);
    }
  }

  /** A roll about the flight path needs a yaw rate, which the inner loop would otherwise fight. */
  private void yawIntoRoll(int lanes, StateLanes x, double[] nyr) {
    for (int i = 0; i < lanes; i++) {
      nyr[i] = engaged[i] * YAW_SHARE * x.p[i] * x.alpha[i];
    }
  }

  private void easeRoll(int lanes, StateLanes x, AngleLanes alpha, double[] ps) {
    for (int i = 0; i < lanes; i++) {
      double rolling = x.p[i] * alpha.cos[i] + x.r[i] * alpha.sin[i];
      double onset = ROLL_ONSET * pressure[i];
      ps[i] = engaged[i] * (rolling + rollUrge[i] * within(-onset, onset, ps[i] - rolling));
    }
  }

  /** The upward load that holds the path against gravity, and bends it toward the target. */
  private void seekClimb(int lanes, double[] vt) {
    for (int i = 0; i < lanes; i++) {
      double affordable = (pressure[i] - noClimbPressure[i]) * climbPerPressure[i];
      climbGap[i] = within(LEVEL_CLIMB, climbTarget[i], affordable) - climb[i];
    }
    for (int i = 0; i < lanes; i++) {
      load[i] = Math.sqrt(skyAbove[i] * skyAbove[i] + skyRight[i] * skyRight[i]);
    }
    for (int i = 0; i < lanes; i++) {
      load[i] = within(HARDEST_PUSH, pullLoad[i], load[i] + pathGain[i] * vt[i] * climbGap[i]);
    }
  }

  /** Adds the load of a turn, and aims the lift along the sum. A steep dive leaves none for it. */
  private void aim(int lanes) {
    if (!anyTurn) {
      System.arraycopy(skyAbove, 0, aimAbove, 0, lanes);
      System.arraycopy(skyRight, 0, aimRight, 0, lanes);
      return;
    }
    for (int i = 0; i < lanes; i++) {
      turning[i] = Math.min(pullLoad[i], turnLift[i] * pressure[i]);
    }
    for (int i = 0; i < lanes; i++) {
      turning[i] = side[i] * across(turning[i], Math.max(load[i], LEAST_UPWARD), pressure[i]);
    }
    for (int i = 0; i < lanes; i++) {
      double upward = Math.max(load[i], LEAST_UPWARD);
      double total = Math.sqrt(upward * upward + turning[i] * turning[i]);
      aimAbove[i] = upward / total;
      aimRight[i] = turning[i] / total;
      load[i] += total - upward;
    }
    for (int i = 0; i < lanes; i++) {
      double cos = aimAbove[i];
      double sin = aimRight[i];
      aimAbove[i] = cos * skyAbove[i] - sin * skyRight[i];
      aimRight[i] = cos * skyRight[i] + sin * skyAbove[i];
    }
  }

  /** Estimates the load that the wing bears now, and from that where alpha is going. */
  private void foreseeAlpha(int lanes, StateLanes x) {
    for (int i = 0; i < lanes; i++) {
      borne[i] = liftSlope[i] * pressure[i] * (x.alpha[i] - NO_LIFT_ALPHA);
    }
    for (int i = 0; i < lanes; i++) {
      double pathRate = Aircraft.STANDARD_GRAVITY * (borne[i] - skyAbove[i]) / x.vt[i];
      alphaAhead[i] = x.q[i] - pathRate;
    }
    for (int i = 0; i < lanes; i++) {
      alphaAhead[i] = x.alpha[i] + ALPHA_LEAD_SECONDS * (alphaAhead[i] - x.p[i] * x.beta[i]);
    }
  }

  /** Goes from the load borne toward that wanted, as far as alpha and the elevator allow. */
  private void easeLoad(int lanes, double[] nz) {
    for (int i = 0; i < lanes; i++) {
      nz[i] = pullShare[i] * load[i] - borne[i];
    }
    for (int i = 0; i < lanes; i++) {
      double perAlpha = liftSlope[i] * pressure[i];
      double least = perAlpha * (LOWEST_ALPHA - alphaAhead[i]);
      nz[i] = within(least, perAlpha * (alphaLimit[i] - alphaAhead[i]), nz[i]);
    }
    for (int i = 0; i < lanes; i++) {
      double root = Math.sqrt(pressure[i]);
      nz[i] = borne[i] + within(-PUSH_ONSET * root, PULL_ONSET * root, nz[i]) - 1;
    }
    for (int i = 0; i < lanes; i++) {
      double allowed =
          within(LOWEST_ALPHA - ALPHA_GRACE, alphaLimit[i] + ALPHA_GRACE, alphaAhead[i]);
      nz[i] = engaged[i] * (nz[i] - UNSTALL_GAIN * (alphaAhead[i] - allowed));
    }
  }

  private static double within(double least, double most, double value) {
    return Math.min(Math.max(value, least), most);
  }

  /** Idle when fast or diving, since speed widens the pull; afterburner when slow or climbing. */
  private void throttle(int lanes, double[] throttle) {
    for (int i = 0; i < lanes; i++) {
      throttle[i] = 0.3 + 2 * (1 - pressure[i] * (1 / CORNER_PRESSURE)) + climb[i];
    }
    for (int i = 0; i < lanes; i++) {
      throttle[i] = engaged[i] * (throttle[i] + THROTTLE_PER_TURN * Math.abs(turning[i]));
    }
  }
}
