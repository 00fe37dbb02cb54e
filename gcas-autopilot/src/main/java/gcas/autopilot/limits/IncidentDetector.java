package gcas.autopilot.limits;

import static gcas.model.lanes.LaneMath.shortfall;

import gcas.autopilot.Signal;
import gcas.autopilot.ode.Step;
import gcas.model.Envelope;
import gcas.model.Ground;
import gcas.model.lanes.PlantLanes;
import gcas.model.lanes.StateLanes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.analysis.solvers.BrentSolver;

/** Watches one flight for the ground and the edge of the envelope, inside each step. */
public final class IncidentDetector {
  /** What {@link #search} gives for a step that the flight survives. */
  public static final double CLEAR = Double.POSITIVE_INFINITY;

  private static final double DIVERGENCE_SEVERITY = 1000;
  private static final double LEAST_SEVERITY = 1e-9;
  private static final double FAR_FT = 1e9;

  /** More than alpha or beta can overshoot the end of a step by. */
  private static final double EDGE_REACH = Math.toRadians(2);

  /** The path is searched for the ground at least this finely, where it is near. */
  private static final double RESOLUTION_FT = 1;

  /** Faster than any wind, which adds to the airspeed over the ground; ft/s. */
  private static final double MOST_WIND = 500;

  // No flight pulls away from a limit faster, so a crossing at rate v goes v² / 2a beyond it.
  private static final double MOST_PULL_FT_S2 = 500;
  private static final double MOST_PULL_RAD_S2 = 3;

  public final List<Incident> incidents = new ArrayList<>(0);

  private final boolean ignoresGround;
  private final double endSeconds;
  private final Ground ground;
  private boolean touched;

  // How near each limit came to a different answer, by the closest miss or the depth of a crossing.
  private double edgeMargin = Double.POSITIVE_INFINITY;
  private double groundMargin = Double.POSITIVE_INFINITY;

  public IncidentDetector(Ground ground, boolean ignoresGround, double endSeconds) {
    this.ground = ground;
    this.ignoresGround = ignoresGround;
    this.endSeconds = endSeconds;
  }

  /**
   * Overwrites {@code flags} with 0 in each lane whose last step ended in ordinary flight, where
   * errors are not magnified, and too high above its floor to have met it.
   */
  public static void flagNear(
      int lanes, StateLanes x, PlantLanes plant, double[] step, double[] floorFt, double[] flags) {
    for (int i = 0; i < lanes; i++) {
      flags[i] = shortfall(x.alt[i] - floorFt[i] - reach(x.vt[i], step[i]) - RESOLUTION_FT);
    }
    for (int i = 0; i < lanes; i++) {
      double alpha = x.alpha[i];
      flags[i] +=
          shortfall(
              (alpha - (Envelope.LOWEST_ALPHA + EDGE_REACH)) * (CloseCalls.STALL_ALPHA - alpha));
    }
    double[] cosPitch = plant.kinematics.theta.cos;
    for (int i = 0; i < lanes; i++) {
      flags[i] +=
          shortfall(CloseCalls.DEPARTURE_BETA - Math.abs(x.beta[i]))
              + shortfall(cosPitch[i] - CloseCalls.STEEP_COSINE);
    }
  }

  /** The height of the ground for {@link #flagNear}, under which only flat ground is routine. */
  public double floorFt() {
    return touched ? -FAR_FT : ground instanceof Ground.Flat flat ? flat.height() : FAR_FT;
  }

  /** Whether a step that ended like this cannot have left the envelope. It saves the search. */
  public static boolean isInsideEnvelope(double alpha, double beta) {
    return alpha > Envelope.LOWEST_ALPHA + EDGE_REACH
        && alpha < Envelope.HIGHEST_ALPHA - EDGE_REACH
        && Math.abs(beta) < Envelope.LARGEST_BETA - EDGE_REACH;
  }

  /** Whether a step that ended here cannot have met the ground. It saves the search. */
  public boolean isAboveGround(double pn, double pe, double alt, double vt, double stepSeconds) {
    double reach = reach(vt, stepSeconds) + RESOLUTION_FT;
    return touched || alt - ground.highestWithin(pn, pe, reach) > reach;
  }

  /** The farthest that the aircraft can go in a step. */
  private static double reach(double vt, double stepSeconds) {
    return (Math.abs(vt) + MOST_WIND) * stepSeconds;
  }

  /** The most that the height above ground can change by, for each foot flown in the step. */
  private double steepness(Step step, double reach) {
    double slope =
        ground.steepestSlopeWithin(read(step, Signal.PN, 1), read(step, Signal.PE, 1), reach);
    return Math.sqrt(1 + slope * slope);
  }

  /** Notes the step's incidents, and gives the fraction of it at which the flight ends. */
  public double search(Step step) {
    DoubleUnaryOperator edge =
        at -> Envelope.margin(read(step, Signal.ALPHA, at), read(step, Signal.BETA, at));
    DoubleUnaryOperator agl =
        at ->
            read(step, Signal.ALT, at)
                - ground.elevation(read(step, Signal.PN, at), read(step, Signal.PE, at));
    double exit = firstExit(edge);
    double reach = reach(read(step, Signal.VT, 1), step.lengthSeconds());
    double steepness = steepness(step, reach);
    double contact = touched ? CLEAR : firstContact(agl, reach, steepness, Math.min(exit, 1));
    if (contact != CLEAR) {
      double speed = closingRate(agl, contact, step);
      groundMargin = depth(speed, MOST_PULL_FT_S2, time(step, contact));
      if (steepness > 1) {
        groundMargin = Math.min(groundMargin, deepest(agl, contact)) / steepness;
      }
      boolean known =
          ground.isKnown(read(step, Signal.PN, contact), read(step, Signal.PE, contact));
      Incident.Cause cause = known ? Incident.Cause.GROUND : Incident.Cause.UNKNOWN_GROUND;
      incidents.add(new Incident(cause, time(step, contact), speed));
      touched = true;
      if (!ignoresGround) {
        edgeMargin = Math.min(edgeMargin, edge.applyAsDouble(contact));
        return contact;
      }
    }
    if (exit != CLEAR) {
      double rate = closingRate(edge, exit, step);
      edgeMargin = depth(rate, MOST_PULL_RAD_S2, time(step, exit));
      incidents.add(new Incident(Incident.Cause.ENVELOPE, time(step, exit), Math.toDegrees(rate)));
    }
    return exit;
  }

  public boolean leftEnvelope() {
    return !incidents.isEmpty()
        && incidents.stream().anyMatch(incident -> !incident.cause().isGround());
  }

  public void diverged(double seconds) {
    incidents.add(new Incident(Incident.Cause.DIVERGENCE, seconds, DIVERGENCE_SEVERITY));
  }

  /** How far the outcome was from being another, in multiples of a campaign's error. */
  public double sureness(double minAgl) {
    double feet = touched ? Math.max(groundMargin, -minAgl) : groundMargin;
    return Math.min(edgeMargin / Signal.ALPHA.laneError(), feet / Signal.AGL.laneError());
  }

  private double firstExit(DoubleUnaryOperator margin) {
    int samples = 4;
    for (int sample = 0; sample <= samples; sample++) {
      double at = (double) sample / samples;
      double left = margin.applyAsDouble(at);
      if (left < 0) {
        return sample == 0 ? 0 : root(margin, at - 1.0 / samples, at);
      }
      edgeMargin = Math.min(edgeMargin, left);
    }
    return CLEAR;
  }

  /** Marches along the path, each time as far as the height in hand makes safe. */
  private double firstContact(
      DoubleUnaryOperator agl, double reach, double steepness, double until) {
    double before = 0;
    double at = 0;
    while (true) {
      double height = agl.applyAsDouble(at);
      if (height <= 0) {
        return at == 0 ? 0 : root(agl, before, at);
      }
      groundMargin = Math.min(groundMargin, height / steepness);
      if (!(at < until)) {
        return CLEAR;
      }
      before = at;
      at = Math.min(until, at + Math.max(height, RESOLUTION_FT) / (reach * steepness));
    }
  }

  /** How far under the ground the path goes within a step's time. It may only clip a crest. */
  private static double deepest(DoubleUnaryOperator agl, double contact) {
    double deepest = 0;
    for (double ahead = 1; ahead > 0.01; ahead /= 2) {
      deepest = Math.max(deepest, -agl.applyAsDouble(contact + ahead));
    }
    return deepest;
  }

  private static double root(DoubleUnaryOperator margin, double inside, double outside) {
    return new BrentSolver(1e-13).solve(200, margin::applyAsDouble, inside, outside);
  }

  private static double closingRate(DoubleUnaryOperator margin, double at, Step step) {
    double nudge = 1e-4;
    double fall = margin.applyAsDouble(at - nudge) - margin.applyAsDouble(at + nudge);
    return Math.max(fall / (2 * nudge * step.lengthSeconds()), LEAST_SEVERITY);
  }

  /** How far beyond a limit the flight would surely have gone before its time was up. */
  private double depth(double rate, double mostPull, double seconds) {
    double remaining = endSeconds - seconds;
    return rate * Math.min(rate / (2 * mostPull), remaining);
  }

  private static double time(Step step, double fraction) {
    return step.startSeconds() + fraction * step.lengthSeconds();
  }

  private static double read(Step step, Signal state, double fraction) {
    return step.at(state.ordinal(), fraction);
  }
}
