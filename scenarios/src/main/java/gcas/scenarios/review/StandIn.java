package gcas.scenarios.review;

import gcas.autopilot.Signal;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.LoopState;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.Envelope;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.Surface;
import gcas.model.lanes.Atmosphere;
import gcas.model.lanes.Plant;
import java.util.function.BiFunction;

/**
 * Puts our F-16 where a logged aircraft was: in still air, with the same velocity over the ground,
 * bank, roll rate and load factor. The angle of attack is the F-16's own for that load.
 */
final class StandIn {
  private static final Aircraft F16 = Aircraft.nominal(AeroModel.STEVENS);
  private static final InnerLoopGains GAINS = InnerLoopGains.usual(false);
  private static final double LOWEST_ALPHA = Math.toRadians(-8);
  private static final double HIGHEST_ALPHA = Math.toRadians(25);
  private static final double FASTEST_ROLL = 4;
  private static final double IDLING_POWER = 9;

  // Far beyond its tables, the model's equations no longer hold up at all.
  private static final double HIGHEST_MACH = 2;
  private static final double HIGHEST_ALT_FT = 70_000;

  private final FilledPath path;
  private final Plant plant = new Plant(F16);

  StandIn(FilledPath path) {
    this.path = path;
  }

  /** Why our F-16 cannot fly as the log does at this time; empty if it can. */
  String obstacle(double seconds) {
    double speed = path.velocityAt(seconds).length();
    double alt = path.at(Signal.ALT, seconds);
    if (!(alt < HIGHEST_ALT_FT && Atmosphere.mach(speed, alt) < HIGHEST_MACH)) {
      return "the aircraft is faster or higher than our F-16 can fly";
    }
    State pulling =
        new State(Math.max(1, speed), HIGHEST_ALPHA, 0, 0, 0, 0, 0, 0, 0, 0, 0, alt, IDLING_POWER);
    if (!(plant.respond(pulling, new Controls(0, 0, 0, 0)).nz() >= 1)) {
      return "the aircraft is too slow for our F-16, which cannot pull 2 g below about 165 kt";
    }
    double alpha = Math.IEEEremainder(path.at(Signal.ALPHA, seconds), 2 * Math.PI);
    boolean sideways =
        Math.abs(path.wingAt(seconds).dot(path.velocityAt(seconds)))
            > speed * Math.sin(Envelope.LARGEST_BETA);
    return sideways || Envelope.margin(alpha, 0) < 0
        ? "the aircraft's angle of attack or sideslip is beyond our F-16's tables"
        : "";
  }

  /** For a time with no {@link #obstacle}. */
  LoopState at(double seconds) {
    Ned velocity = path.velocityAt(seconds);
    Ned ahead = velocity.unit();
    Ned wing = path.wingAt(seconds);
    Ned right = wing.plus(-wing.dot(ahead), ahead).unit();
    Ned below = ahead.cross(right);
    double vt = velocity.length();
    double nz = path.at(Signal.NZ, seconds);
    double roll = clamp(path.at(Signal.P, seconds), -FASTEST_ROLL, FASTEST_ROLL);
    double yaw = F16.gravity() / vt * right.down();
    double power =
        path.has(Signal.POW) ? clamp(path.at(Signal.POW, seconds), 0, 100) : IDLING_POWER;
    BiFunction<Double, Double, State> pulling =
        (alpha, load) -> {
          double cos = Math.cos(alpha);
          double sin = Math.sin(alpha);
          Ned nose = ahead.times(cos).plus(-sin, below);
          return new State(
              vt,
              alpha,
              0,
              Math.atan2(right.down(), nose.cross(right).down()),
              Math.asin(clamp(-nose.down(), -1, 1)),
              Math.atan2(nose.east(), nose.north()),
              roll * cos - yaw * sin,
              F16.gravity() / vt * (load + 1 - below.down()),
              roll * sin + yaw * cos,
              path.at(Signal.PN, seconds),
              path.at(Signal.PE, seconds),
              path.at(Signal.ALT, seconds),
              power);
        };
    // The elevator holds the pitch rate steady, and the load follows the angle of attack.
    double alpha = 0;
    double elevator = 0;
    double load = 0;
    double nudge = 0.01;
    for (int round = 0; round < 6; round++) {
      State state = pulling.apply(alpha, load);
      double pitching = respond(state, elevator).rates().q();
      double travel = F16.airframe().travel().of(Surface.ELEVATOR);
      elevator =
          clamp(
              elevator - pitching / (respond(state, elevator + 1).rates().q() - pitching),
              -travel,
              travel);
      double now = respond(state, elevator).nz();
      double slope =
          (respond(state.with(StateVariable.ALPHA, alpha + nudge), elevator).nz() - now) / nudge;
      double next = clamp(alpha + (nz - now) / slope, LOWEST_ALPHA, HIGHEST_ALPHA);
      load = now + slope * (next - alpha);
      alpha = next;
    }
    Controls held = new Controls(0, elevator, 0, 0);
    return GAINS.commanding(held, held, LoopState.of(pulling.apply(alpha, load)));
  }

  private Plant.Response respond(State state, double elevatorDeg) {
    return plant.respond(state, new Controls(0, elevatorDeg, 0, 0));
  }

  private static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(high, value));
  }
}
