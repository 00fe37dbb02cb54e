package gcas.autopilot.flight;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import gcas.autopilot.Ticks;
import gcas.autopilot.loop.Layout;
import gcas.model.State;
import gcas.model.air.AirVelocity;
import gcas.model.air.GustFilter;
import gcas.model.air.Turbulence;
import gcas.model.lanes.Kinematics;

/**
 * One flight's gusts. A sample is drawn at each tick, and the gust follows the quadratic B-spline
 * of the samples. Its rate then has no jumps, so neither have the aircraft's, and a tick costs no
 * new evaluation.
 */
final class Gusts {
  private static final double PER_TICK = Ticks.PER_SECOND;

  private final SharedLanes fleet;
  private final Layout layout;
  private final int lane;
  private final Turbulence turbulence;
  private final Carryover.Gusts start;
  private final GustFilter filter;

  Gusts(SharedLanes fleet, int lane, FlightPlan plan) {
    this.fleet = fleet;
    this.lane = lane;
    layout = fleet.loop.layout;
    turbulence = plan.turbulence();
    start = plan.carryover().gusts().orElseGet(() -> drawStart(plan));
    filter = new GustFilter(plan.draws(), start.filter());
  }

  private static Carryover.Gusts drawStart(FlightPlan plan) {
    State x = plan.initial().aircraft();
    GustFilter filter =
        new GustFilter(plan.draws(), GustFilter.Memory.drawn(plan.draws(), x.psi()));
    double agl = x.alt() - plan.ground().elevation(x.pn(), x.pe());
    double level = cos(x.theta());
    AirVelocity gust =
        filter.gust(
            plan.turbulence().at(agl, x.alt()),
            level * cos(x.psi()),
            level * sin(x.psi()),
            sin(x.theta()));
    return new Carryover.Gusts(gust, AirVelocity.STILL, filter.memory());
  }

  /** Writes the gust's part of the flight's first state. */
  void begin(double[] state) {
    write(start.velocity(), state, layout.gust(0));
    write(start.rate(), state, layout.gustRate(0));
  }

  /** Sets the gust's course up to the next tick. The loop must be evaluated at this one. */
  void draw(int tick, double vt, double alt, double agl) {
    Turbulence.Scales scales = turbulence.at(agl, alt);
    filter.advance(tick, Math.abs(vt) * Ticks.LENGTH_SECONDS, scales);
    Kinematics k = fleet.loop.plant.kinematics;
    double level = k.theta.cos[lane];
    AirVelocity sample =
        filter.gust(scales, level * k.psi.cos[lane], level * k.psi.sin[lane], k.theta.sin[lane]);
    bendToward(0, sample.north());
    bendToward(1, sample.east());
    bendToward(2, sample.up());
  }

  /** At the next tick the gust is halfway from the last sample to this, and heading for it. */
  private void bendToward(int axis, double sample) {
    double gust = fleet.state[layout.gust(axis)][lane];
    double rate = fleet.state[layout.gustRate(axis)][lane];
    double bend = ((sample - gust) * PER_TICK - 1.5 * rate) * PER_TICK;
    fleet.loop.gustBend[axis][lane] = bend;
    fleet.rates[layout.gustRate(axis)][lane] = bend;
  }

  /** The turbulence as it is in a state of this flight. */
  Carryover.Gusts carryover(double[] state) {
    return new Carryover.Gusts(
        read(state, layout.gust(0)), read(state, layout.gustRate(0)), filter.memory());
  }

  private static AirVelocity read(double[] state, int first) {
    return new AirVelocity(state[first], state[first + 1], state[first + 2]);
  }

  private static void write(AirVelocity velocity, double[] state, int first) {
    state[first] = velocity.north();
    state[first + 1] = velocity.east();
    state[first + 2] = velocity.up();
  }
}
