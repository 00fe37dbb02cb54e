package gcas.autopilot.lanes;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Signal;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Airframe;
import gcas.model.Surface;
import gcas.model.lanes.AngleLanes;
import gcas.model.lanes.ControlLanes;
import gcas.model.lanes.LaneMath;
import gcas.model.lanes.PlantLanes;
import gcas.model.lanes.StateLanes;

/** LQR with integral action, in every lane. Anti-windup is left to the command. */
final class InnerLoop {
  private static final int INT_NZ = Signal.INT_NZ.ordinal();
  private static final int INT_PS = Signal.INT_PS.ordinal();
  private static final int INT_NYR = Signal.INT_NYR.ordinal();
  private static final Surface[] SURFACES = Surface.values();

  /** The roll rate about the stability axis, as of the last {@link #integratorRates}. */
  final double[] ps;

  private final Airframe.Travel travel;
  private final double[] trimAlpha;
  private final double[] trimSin;
  private final double[] trimCos;
  private final double[] trimThrottle;

  /** The elevator with alpha, q and the integrator all at 0. */
  private final double[] elevatorBias;

  private final double[] alphaGain;
  private final double[] qGain;
  private final double[] nzGain;
  private final double[] perNzGain;
  private final double[] perPsGain;
  private final double[] perNyrGain;
  private final LateralLaw aileron;
  private final LateralLaw rudder;

  InnerLoop(Airframe.Travel travel, int capacity) {
    this.travel = travel;
    ps = new double[capacity];
    trimAlpha = new double[capacity];
    trimSin = new double[capacity];
    trimCos = new double[capacity];
    trimThrottle = new double[capacity];
    elevatorBias = new double[capacity];
    alphaGain = new double[capacity];
    qGain = new double[capacity];
    nzGain = new double[capacity];
    perNzGain = new double[capacity];
    perPsGain = new double[capacity];
    perNyrGain = new double[capacity];
    aileron = new LateralLaw(capacity);
    rudder = new LateralLaw(capacity);
  }

  void load(int lane, InnerLoopGains gains) {
    trimAlpha[lane] = gains.trimAlpha();
    trimSin[lane] = StrictMath.sin(gains.trimAlpha());
    trimCos[lane] = StrictMath.cos(gains.trimAlpha());
    trimThrottle[lane] = gains.trimThrottle();
    elevatorBias[lane] = gains.trimElevatorDeg() + gains.elevator().alpha() * gains.trimAlpha();
    alphaGain[lane] = gains.elevator().alpha();
    qGain[lane] = gains.elevator().q();
    nzGain[lane] = gains.elevator().intNz();
    perNzGain[lane] = nzGain[lane] == 0 ? 0 : 1 / nzGain[lane];
    perPsGain[lane] = gains.aileron().intPs() == 0 ? 0 : 1 / gains.aileron().intPs();
    perNyrGain[lane] = gains.rudder().intNyr() == 0 ? 0 : 1 / gains.rudder().intNyr();
    aileron.load(lane, gains.aileron());
    rudder.load(lane, gains.rudder());
  }

  /** Overwrites {@code u} with what the gains ask for. */
  void feedBack(int lanes, double[][] state, StateLanes x, CommandLanes command, ControlLanes u) {
    throttle(lanes, command.throttle, u.throttle);
    elevator(lanes, x.alpha, x.q, state[INT_NZ], u.elevator);
    aileron.deflect(lanes, x, state[INT_PS], state[INT_NYR], u.aileron);
    rudder.deflect(lanes, x, state[INT_PS], state[INT_NYR], u.rudder);
  }

  /** Puts direct commands in place of the feedback, and holds each control within its travel. */
  void overrideAndLimit(int lanes, CommandLanes command, ControlLanes u) {
    if (command.anyAntiWindup()) {
      unwind(lanes, command.antiWindup, Surface.ELEVATOR, u, perNzGain, command.nz);
      unwind(lanes, command.antiWindup, Surface.AILERON, u, perPsGain, command.ps);
      unwind(lanes, command.antiWindup, Surface.RUDDER, u, perNyrGain, command.nyr);
    }
    if (command.anyDirect()) {
      LaneMath.select(lanes, command.direct, command.controls.throttle, u.throttle);
      for (Surface surface : SURFACES) {
        LaneMath.select(lanes, command.direct, command.controls.of(surface), u.of(surface));
      }
    }
    LaneMath.clamp(lanes, 0, 1, u.throttle);
    for (Surface surface : SURFACES) {
      LaneMath.clamp(lanes, -travel.of(surface), travel.of(surface), u.of(surface));
    }
  }

  /** Eases a reference so that its integrator takes back what the surface cannot give. */
  private void unwind(
      int lanes,
      double[] rate,
      Surface surface,
      ControlLanes u,
      double[] perGain,
      double[] reference) {
    double[] asked = u.of(surface);
    double limit = travel.of(surface);
    for (int i = 0; i < lanes; i++) {
      double excess = asked[i] - Math.min(Math.max(asked[i], -limit), limit);
      reference[i] -= rate[i] * excess * perGain[i];
    }
  }

  private void throttle(int lanes, double[] reference, double[] out) {
    for (int i = 0; i < lanes; i++) {
      out[i] = trimThrottle[i] + reference[i];
    }
  }

  private void elevator(int lanes, double[] alpha, double[] q, double[] intNz, double[] out) {
    for (int i = 0; i < lanes; i++) {
      out[i] = elevatorBias[i] - alphaGain[i] * alpha[i] - qGain[i] * q[i];
    }
    for (int i = 0; i < lanes; i++) {
      out[i] -= nzGain[i] * intNz[i];
    }
  }

  /** Each integrator's rate is its quantity less its reference. */
  void integratorRates(
      int lanes, StateLanes x, PlantLanes plant, CommandLanes command, double[][] rates) {
    stabilityRollRate(lanes, x, plant.kinematics.alpha);
    subtract(lanes, plant.nz, command.nz, rates[INT_NZ]);
    subtract(lanes, ps, command.ps, rates[INT_PS]);
    nyrError(lanes, plant.ny, x.r, command.nyr, rates[INT_NYR]);
    if (command.anyDirect()) {
      for (int v = INT_NZ; v <= INT_NYR; v++) {
        holdStill(lanes, command.direct, rates[v]);
      }
    }
  }

  /** ps = p cos Δα + r sin Δα, where Δα is alpha less its trim. */
  private void stabilityRollRate(int lanes, StateLanes x, AngleLanes alpha) {
    for (int i = 0; i < lanes; i++) {
      double cos = alpha.cos[i] * trimCos[i] + alpha.sin[i] * trimSin[i];
      double sin = alpha.sin[i] * trimCos[i] - alpha.cos[i] * trimSin[i];
      ps[i] = x.p[i] * cos + x.r[i] * sin;
    }
  }

  /** The derivative of {@link #ps} in one lane. */
  double psRate(int lane, StateLanes x, StateLanes dx) {
    double offTrim = x.alpha[lane] - trimAlpha[lane];
    return (dx.p[lane] + x.r[lane] * dx.alpha[lane]) * StrictMath.cos(offTrim)
        + (dx.r[lane] - x.p[lane] * dx.alpha[lane]) * StrictMath.sin(offTrim);
  }

  private static void subtract(int lanes, double[] value, double[] reference, double[] out) {
    for (int i = 0; i < lanes; i++) {
      out[i] = value[i] - reference[i];
    }
  }

  private static void nyrError(int lanes, double[] ny, double[] r, double[] target, double[] out) {
    for (int i = 0; i < lanes; i++) {
      out[i] = ny[i] + r[i] - target[i];
    }
  }

  private static void holdStill(int lanes, double[] mask, double[] rate) {
    for (int i = 0; i < lanes; i++) {
      rate[i] *= 1 - mask[i];
    }
  }
}
