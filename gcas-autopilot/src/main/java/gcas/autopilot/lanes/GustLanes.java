package gcas.autopilot.lanes;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.loop.Carryover;
import gcas.autopilot.loop.Layout;
import gcas.model.Draws;
import gcas.model.State;
import gcas.model.air.AirVelocity;
import gcas.model.air.Gust;
import gcas.model.air.GustFilter;
import gcas.model.air.Turbulence;
import gcas.model.lanes.AirLanes;
import gcas.model.lanes.Kinematics;
import gcas.model.lanes.LaneMath;
import java.util.Arrays;

/**
 * The gusts in every lane, which are turbulence and any chosen gust added up. A sample is drawn at
 * each tick, and the gust follows the quadratic B-spline of the samples. Its rate then has no
 * jumps, so neither have the aircraft's, and a tick costs no new evaluation.
 *
 * <p>The spline rounds the corners of a chosen gust over three ticks. It loses 3% of the power at 2
 * Hz and 18% at 5 Hz, so at 500 ft/s the vertical turbulence is 0.4% too weak aloft and 6% too weak
 * at 100 ft.
 */
public final class GustLanes {
  private static final double PER_TICK = Ticks.PER_SECOND;

  private final ClosedLoop loop;
  private final Layout layout;
  private final Turbulence[] turbulence;
  private final Gust[] chosen;

  /** The chosen gust's part of each lane's latest sample, and the whole of one axis's. */
  private final double[][] chosenSample;

  private final double[] sum;
  private boolean anyChosen;
  private final GustFilter filter;
  private final GustFilter starter = new GustFilter(1);

  public GustLanes(ClosedLoop loop, int capacity) {
    this.loop = loop;
    layout = loop.layout;
    turbulence = new Turbulence[capacity];
    chosen = new Gust[capacity];
    chosenSample = new double[AirLanes.AXES][capacity];
    sum = new double[capacity];
    filter = new GustFilter(capacity);
  }

  /** The gust that a flight begins in, when it does not carry on from another. */
  public Carryover.Gusts drawStart(
      Draws draws, State x, Turbulence.Scales scales, AirVelocity added) {
    starter.load(0, draws, GustFilter.Memory.drawn(draws, x.psi()));
    double level = cos(x.theta());
    starter.ask(0, 0, 0, scales, level * cos(x.psi()), level * sin(x.psi()), sin(x.theta()));
    starter.advance(1);
    AirVelocity drawn = starter.gust(0);
    AirVelocity whole =
        new AirVelocity(
            drawn.north() + added.north(), drawn.east() + added.east(), drawn.up() + added.up());
    return new Carryover.Gusts(whole, AirVelocity.STILL, starter.memory(0));
  }

  /** Puts a flight in a lane, and writes the gust's part of its first state. */
  public void begin(
      int lane, Turbulence level, Gust gust, Draws draws, Carryover.Gusts start, double[] state) {
    turbulence[lane] = level;
    chosen[lane] = gust;
    anyChosen |= gust.isOn();
    filter.load(lane, draws, start.filter());
    write(start.velocity(), state, layout.gust(0));
    write(start.rate(), state, layout.gustRate(0));
  }

  /** Asks for a lane's sample at a tick. The loop must be evaluated there. */
  public void ask(int lane, int tick, double[][] state, double aglFt) {
    if (anyChosen) {
      // The spline runs a tick and a half behind its samples.
      AirVelocity ahead = chosen[lane].at((tick + 1.5) * Ticks.LENGTH_SECONDS);
      chosenSample[0][lane] = ahead.north();
      chosenSample[1][lane] = ahead.east();
      chosenSample[2][lane] = ahead.up();
    }
    Kinematics k = loop.plant.kinematics;
    double level = k.theta.cos[lane];
    filter.ask(
        lane,
        tick,
        Math.abs(state[Signal.VT.ordinal()][lane]) * Ticks.LENGTH_SECONDS,
        turbulence[lane].at(aglFt, state[Signal.ALT.ordinal()][lane]),
        level * k.psi.cos[lane],
        level * k.psi.sin[lane],
        k.theta.sin[lane]);
  }

  /** Sets the gust's course up to the next tick, in the lanes that asked. */
  public void draw(int lanes, double[][] state, double[][] rates) {
    filter.advance(lanes);
    for (int axis = 0; axis < AirLanes.AXES; axis++) {
      double[] bend = loop.gustBend[axis];
      int rate = layout.gustRate(axis);
      bendToward(lanes, sample(lanes, axis), state[layout.gust(axis)], state[rate], bend);
      System.arraycopy(bend, 0, rates[rate], 0, lanes);
    }
    Arrays.fill(filter.asked, 0, lanes, 0);
  }

  private double[] sample(int lanes, int axis) {
    if (!anyChosen) {
      return filter.gust[axis];
    }
    System.arraycopy(filter.gust[axis], 0, sum, 0, lanes);
    LaneMath.add(lanes, chosenSample[axis], sum);
    return sum;
  }

  /** At the next tick the gust is halfway from the last sample to this, and heading for it. */
  private void bendToward(int lanes, double[] sample, double[] gust, double[] rate, double[] bend) {
    double[] asked = filter.asked;
    for (int i = 0; i < lanes; i++) {
      double wanted = ((sample[i] - gust[i]) * PER_TICK - 1.5 * rate[i]) * PER_TICK;
      bend[i] = asked[i] * wanted + (1 - asked[i]) * bend[i];
    }
  }

  /** The turbulence as it is in a state of a lane's flight. */
  public Carryover.Gusts carryover(int lane, double[] state) {
    return new Carryover.Gusts(
        read(state, layout.gust(0)), read(state, layout.gustRate(0)), filter.memory(lane));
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
