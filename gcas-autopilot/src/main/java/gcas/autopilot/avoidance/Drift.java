package gcas.autopilot.avoidance;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.model.Surface;

/**
 * A bound on how far the escape from one state can stray from that of an earlier state, once both
 * are moved to the same start. While the old escape is open with this much to spare, the new one
 * need not be predicted. The weights are measured sensitivities with a margin, which {@code
 * DriftTest} checks.
 *
 * @param down for each foot flown
 * @param aside for each foot flown
 * @param flow in the angles of attack and sideslip, rad
 * @param leadFt the flight before the start from which it counts, for escapes that are very short
 * @param anyWayFt beyond all that, in any direction
 */
record Drift(double down, double aside, double flow, double leadFt, double anyWayFt) {
  static final Drift NONE = new Drift(0, 0, 0, 0, 0);

  /** Beyond this the old escape says nothing. */
  private static final double LARGEST = 0.4;

  /** Covers the error of the integration. */
  private static final double LEAST = 0.001;

  /** No two paths part faster than this. */
  private static final double OPPOSITE = 2;

  private static final double LEAD_SECONDS = 0.5;

  /** Near a departure, a change in the flow angles grows before the recovery has it in hand. */
  private static final double FLOW_GROWTH = 2;

  /** How fast a pilot can turn the flow toward a limit, rad/s. */
  private static final double FASTEST_FLOW = 1.2;

  /** How fast a growing sideslip can deepen the corridor, for each foot flown and each second. */
  private static final double FASTEST_SPREAD = 0.25;

  /** For each degree of a surface. They stand for the inner loop's integrators. */
  private static final double PER_DEGREE = 0.003;

  static Drift between(Snapshot then, Snapshot now) {
    double vtThen = then.read(Signal.VT);
    double vtNow = now.read(Signal.VT);
    double path = now.velocity().times(1 / vtNow).plus(-1 / vtThen, then.velocity()).length();
    double energy =
        Math.abs(vtNow / vtThen - 1)
            + 0.5 * Math.abs(now.pressure() / then.pressure() - 1)
            + 0.002 * change(Signal.POW, then, now);
    double roll =
        0.5 * now.lift().minus(then.lift()).length()
            + 0.2 * change(Signal.P, then, now)
            + change(Surface.AILERON, then, now);
    double pitch =
        change(Signal.ALPHA, then, now)
            + 0.3 * change(Signal.Q, then, now)
            + change(Surface.ELEVATOR, then, now);
    double yaw =
        change(Signal.BETA, then, now)
            + 0.3 * change(Signal.R, then, now)
            + change(Surface.RUDDER, then, now);
    double down = LEAST + path + energy + roll + pitch + yaw;
    return new Drift(
        down,
        Math.min(aside(down, then, now), OPPOSITE),
        FLOW_GROWTH * (pitch + yaw),
        LEAD_SECONDS * vtThen,
        0);
  }

  private static double change(Signal state, Snapshot then, Snapshot now) {
    return Math.abs(now.read(state) - then.read(state));
  }

  private static double change(Surface surface, Snapshot then, Snapshot now) {
    return PER_DEGREE * Math.abs(now.controls().of(surface) - then.controls().of(surface));
  }

  /** Steep paths swing widely in heading, and from nearly inverted the roll may change side. */
  private static double aside(double down, Snapshot then, Snapshot now) {
    double level = then.velocity().span() / then.read(Signal.VT);
    double otherSide = Math.min(then.lift().up(), now.lift().up()) < -0.8 * level ? 0.6 : 0;
    return (1.5 * down + otherSide) / (level * level);
  }

  /**
   * The bound for all the ticks up to some way ahead, whatever the pilot does in them. The aircraft
   * flies on meanwhile, and undoing the worst that can be done to it takes at most three times as
   * long as doing it. So the escape begins no more than four times that time's flight from where it
   * would now.
   */
  Drift ahead(int ticks, Snapshot now) {
    double seconds = Ticks.seconds(ticks);
    return new Drift(
        down + FASTEST_SPREAD * seconds,
        aside,
        flow + FASTEST_FLOW * seconds,
        leadFt,
        4 * seconds * now.read(Signal.VT));
  }

  boolean isKnown() {
    return down < LARGEST;
  }
}
