package gcas.autopilot.loop;

import gcas.model.Controls;
import gcas.model.State;

/**
 * The LQR inner loop. A surface's deflection in degrees is its trim less the gains times the
 * states, which are in radians.
 *
 * @param trimAlpha the angle of attack that the gains were designed at, rad
 */
public record InnerLoopGains(
    double trimAlpha,
    double trimThrottle,
    double trimElevatorDeg,
    Pitch elevator,
    Lateral aileron,
    Lateral rudder) {

  /** The gains of the AeroBench benchmark, designed at 502 ft/s and 1,000 ft. */
  public static final InnerLoopGains BENCHMARK =
      new InnerLoopGains(
          0.0389,
          0.1395,
          -0.7496,
          new Pitch(-156.8801506723475, -31.037008068526642, -38.72983346216317),
          new Lateral(37.84483, -25.40956, -6.82876, -332.88343, -17.15997),
          new Lateral(-23.91233, 5.69968, -21.63431, 64.49490, -88.36203));

  /**
   * The LQR design for the standard actuators at 502 ft/s and 1,000 ft. Their lag makes the
   * benchmark's roll unstable.
   */
  public static final InnerLoopGains FOR_ACTUATORS =
      new InnerLoopGains(
          0.0387535,
          0.140137,
          -0.750148,
          new Pitch(-150.494, -44.8162, -24.4949, 0.379022),
          new Lateral(37.4819, -10.5362, -9.4567, -19.5743, -11.2411, 0.335517, -0.0252533),
          new Lateral(-28.2185, 2.35743, -15.5415, 4.10466, -53.6063, -0.0252533, 0.0972179));

  /** The gains that a flight has unless it is given others. */
  public static InnerLoopGains usual(boolean actuators) {
    return actuators ? FOR_ACTUATORS : BENCHMARK;
  }

  public InnerLoopGains withTrimThrottle(double throttle) {
    return new InnerLoopGains(trimAlpha, throttle, trimElevatorDeg, elevator, aileron, rudder);
  }

  /**
   * The same law for surfaces that follow at once, solved for the deflections that it feeds back.
   */
  public InnerLoopGains withoutLag() {
    if (elevator.elevator() == 0 && !aileron.readsSurfaces() && !rudder.readsSurfaces()) {
      return this;
    }
    double share = 1 / (1 + elevator.elevator());
    double own = 1 + aileron.aileron();
    double other = 1 + rudder.rudder();
    double per = 1 / (own * other - aileron.rudder() * rudder.aileron());
    return new InnerLoopGains(
        trimAlpha,
        trimThrottle,
        trimElevatorDeg,
        new Pitch(share * elevator.alpha(), share * elevator.q(), share * elevator.intNz()),
        aileron.mixed(per * other, rudder, -per * aileron.rudder()),
        rudder.mixed(per * own, aileron, -per * rudder.aileron()));
  }

  /** What the law asks for, before any limit, with the surfaces standing like this. */
  public Controls commands(Controls surfaces, LoopState state) {
    State x = state.aircraft();
    return new Controls(
        surfaces.throttle(),
        unintegratedElevator(x, surfaces) - elevator.intNz() * state.intNz(),
        -aileron.proportional(x, surfaces) - aileron.integral(state),
        -rudder.proportional(x, surfaces) - rudder.integral(state));
  }

  private double unintegratedElevator(State x, Controls surfaces) {
    return trimElevatorDeg
        - elevator.alpha() * (x.alpha() - trimAlpha)
        - elevator.q() * x.q()
        - elevator.elevator() * (surfaces.elevatorDeg() - trimElevatorDeg);
  }

  /**
   * The state with its integrators set so that the law gives these commands. An integrator that the
   * gains cannot do that with keeps its value.
   *
   * @param surfaces where the surfaces stand; without actuators, the commands again
   */
  public LoopState commanding(Controls commands, Controls surfaces, LoopState state) {
    State x = state.aircraft();
    double pitch = unintegratedElevator(x, surfaces) - commands.elevatorDeg();
    double roll = -commands.aileronDeg() - aileron.proportional(x, surfaces);
    double yaw = -commands.rudderDeg() - rudder.proportional(x, surfaces);
    double cross = aileron.intPs() * rudder.intNyr() - aileron.intNyr() * rudder.intPs();
    return new LoopState(
        x,
        elevator.intNz() == 0 ? state.intNz() : pitch / elevator.intNz(),
        cross == 0 ? state.intPs() : (roll * rudder.intNyr() - yaw * aileron.intNyr()) / cross,
        cross == 0 ? state.intNyr() : (yaw * aileron.intPs() - roll * rudder.intPs()) / cross);
  }

  /**
   * Gains on alpha less its trim, on pitch rate, on the integral of the nz error and, for an
   * actuator, on the elevator's own deflection less its trim.
   */
  public record Pitch(double alpha, double q, double intNz, double elevator) {
    public Pitch(double alpha, double q, double intNz) {
      this(alpha, q, intNz, 0);
    }
  }

  /**
   * Gains on sideslip, roll and yaw rate, the integrals of the ps and nyr errors and, for
   * actuators, the two deflections.
   */
  public record Lateral(
      double beta, double p, double r, double intPs, double intNyr, double aileron, double rudder) {
    public Lateral(double beta, double p, double r, double intPs, double intNyr) {
      this(beta, p, r, intPs, intNyr, 0, 0);
    }

    private boolean readsSurfaces() {
      return aileron != 0 || rudder != 0;
    }

    /** The sum of all terms but the integrators'. */
    private double proportional(State x, Controls surfaces) {
      return beta * x.beta()
          + p * x.p()
          + r * x.r()
          + aileron * surfaces.aileronDeg()
          + rudder * surfaces.rudderDeg();
    }

    private double integral(LoopState state) {
      return intPs * state.intPs() + intNyr * state.intNyr();
    }

    /** A weighted sum with another, without the gains on deflections. */
    private Lateral mixed(double weight, Lateral other, double otherWeight) {
      return new Lateral(
          weight * beta + otherWeight * other.beta,
          weight * p + otherWeight * other.p,
          weight * r + otherWeight * other.r,
          weight * intPs + otherWeight * other.intPs,
          weight * intNyr + otherWeight * other.intNyr);
    }
  }
}
