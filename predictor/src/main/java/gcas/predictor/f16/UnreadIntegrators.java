package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.ALPHA;
import static gcas.predictor.f16.Variables.BETA;
import static gcas.predictor.f16.Variables.INT_NYR;
import static gcas.predictor.f16.Variables.INT_NZ;
import static gcas.predictor.f16.Variables.INT_PS;
import static gcas.predictor.f16.Variables.P;
import static gcas.predictor.f16.Variables.Q;
import static gcas.predictor.f16.Variables.R;

import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Airframe;
import gcas.model.Surface;
import gcas.predictor.kalman.Gaussian;

/**
 * Care for integrators that a log does not hold. They show only through their surfaces, so while a
 * surface is at its stop its integrator winds up unseen, and the filter has no slope to follow. The
 * estimate is therefore kept just short of the stop, and the command left open, until it is over.
 */
final class UnreadIntegrators {
  private static final double NEAR_STOP = 0.8;

  /** An integrator is vague if it leaves its surface this uncertain. */
  private static final double VAGUE_DEG = 1.5;

  private static final double WIND_UP_DEG = 10;

  private final InnerLoopGains gains;
  private final LastRow last;

  UnreadIntegrators(InnerLoopGains gains, LastRow last) {
    this.gains = gains;
    this.last = last;
  }

  boolean any() {
    return !(last.wasEverRead(INT_NZ) && last.wasEverRead(INT_PS) && last.wasEverRead(INT_NYR));
  }

  /** Whether any of them is so uncertain that a surprise is no sign of a change. */
  boolean areVague(Gaussian belief) {
    for (Surface surface : Surface.values()) {
      if (isUnread(surface)
          && (doubtDeg(belief, surface) > VAGUE_DEG || isNearStop(belief, surface))) {
        return true;
      }
    }
    return false;
  }

  /** Brings back each whose surface is at its stop. */
  void unwind(Gaussian belief) {
    for (Surface surface : Surface.values()) {
      if (isUnread(surface) && isNearStop(belief, surface)) {
        double demand = demandDeg(belief, surface);
        double excess =
            demand - Math.copySign(NEAR_STOP * Airframe.F16.travel().of(surface), demand);
        int integrator = integrator(surface);
        belief.reset(integrator, belief.mean(integrator) + excess / gain(surface), 0);
        doubt(belief);
        int command = integrator - INT_NZ + Variables.NZ_COMMAND;
        F16Process.loosenCommand(
            belief, command, surface == Surface.AILERON ? belief.mean(P) : belief.mean(command));
      }
    }
  }

  /** Allows that each may be far from where it is thought to be. */
  void doubt(Gaussian belief) {
    for (Surface surface : Surface.values()) {
      if (isUnread(surface)) {
        belief.widen(integrator(surface), Math.pow(WIND_UP_DEG / gain(surface), 2));
      }
    }
  }

  private boolean isNearStop(Gaussian belief, Surface surface) {
    return Math.abs(demandDeg(belief, surface)) > NEAR_STOP * Airframe.F16.travel().of(surface);
  }

  private boolean isUnread(Surface surface) {
    return !last.wasEverRead(integrator(surface));
  }

  private double doubtDeg(Gaussian belief, Surface surface) {
    return Math.sqrt(belief.variance(integrator(surface))) * Math.abs(gain(surface));
  }

  private static int integrator(Surface surface) {
    return switch (surface) {
      case ELEVATOR -> INT_NZ;
      case AILERON -> INT_PS;
      case RUDDER -> INT_NYR;
    };
  }

  private double gain(Surface surface) {
    return switch (surface) {
      case ELEVATOR -> gains.elevator().intNz();
      case AILERON -> gains.aileron().intPs();
      case RUDDER -> gains.rudder().intNyr();
    };
  }

  /** The deflection that the inner loop asks for, before its stops. */
  private double demandDeg(Gaussian belief, Surface surface) {
    if (surface == Surface.ELEVATOR) {
      InnerLoopGains.Pitch pitch = gains.elevator();
      return gains.trimElevatorDeg()
          - pitch.alpha() * (belief.mean(ALPHA) - gains.trimAlpha())
          - pitch.q() * belief.mean(Q)
          - pitch.intNz() * belief.mean(INT_NZ);
    }
    InnerLoopGains.Lateral lateral = surface == Surface.AILERON ? gains.aileron() : gains.rudder();
    return -lateral.beta() * belief.mean(BETA)
        - lateral.p() * belief.mean(P)
        - lateral.r() * belief.mean(R)
        - lateral.intPs() * belief.mean(INT_PS)
        - lateral.intNyr() * belief.mean(INT_NYR);
  }
}
