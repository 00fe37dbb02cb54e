package gcas.autopilot.avoidance;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.avoidance.Escape.Point;
import gcas.autopilot.loop.Briefing;
import gcas.model.Envelope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One escape being flown in the nominal aircraft. Ask for one of the two kinds, once. */
final class EscapePrediction {
  /** How long after the bottom of the pull the terrain is still looked at. */
  static final double LOOK_AHEAD_SECONDS = 15;

  /** The longest that a pull or a levelling off is followed for. */
  private static final double PATIENCE_SECONDS = 25;

  /** An aircraft that is not climbing when its path ends is taken to sink on for this long. */
  private static final double SINK_SECONDS = 5;

  private static final double POINT_SECONDS = 0.08;

  /** Bounds the time of a decision, whatever the state and the gains. */
  private static final int MOST_STEPS = 4000;

  private final NominalAircraft model;
  private final Briefing briefing;
  private final AutoGcas.Settings settings;
  private final Weakness weakness;
  private final Snapshot start;
  private final List<Point> points = new ArrayList<>();
  private int steps;
  private boolean lost;

  EscapePrediction(
      NominalAircraft model,
      Briefing briefing,
      AutoGcas.Settings settings,
      Weakness weakness,
      Snapshot start) {
    this.model = model;
    this.briefing = briefing;
    this.settings = settings;
    this.weakness = weakness;
    this.start = start;
    model.start(briefing, weakness, start);
    points.add(new Point(0, 0, start.position()));
  }

  /** The aircraft goes on as it is for a tick, and then recovers. */
  Escape aTickLater() {
    while (!lost && model.seconds() < Ticks.LENGTH_SECONDS - 1e-9) {
      step(Ticks.LENGTH_SECONDS - model.seconds());
    }
    return recover();
  }

  /**
   * The aircraft levels off, flies on for the quiet time, and then recovers. Empty, to save time,
   * if it comes within the buffer before that.
   */
  Optional<Escape> afterLevelFlight() {
    model.enter(Mode.LEVEL, settings, briefing);
    double until = PATIENCE_SECONDS;
    boolean level = false;
    while (!lost && model.seconds() < until - 1e-9) {
      if (!level && Phases.level(climb(), model.nz()) > 0) {
        level = true;
        until = model.seconds() + settings.quietSeconds();
      } else if (step(until - model.seconds()) && isInBuffer(last().position())) {
        return Optional.empty();
      }
    }
    return Optional.of(recover());
  }

  private boolean isInBuffer(Vector at) {
    return at.up() - briefing.map().elevation(at.north(), at.east()) < settings.bufferFt();
  }

  /** Ends once the climb is above all the ground that it could reach, or has lasted long enough. */
  private Escape recover() {
    model.enter(Mode.RECOVER, settings, briefing);
    double began = model.seconds();
    double bottom = began;
    while (!lost && model.seconds() < began + PATIENCE_SECONDS + LOOK_AHEAD_SECONDS) {
      if (!step(PATIENCE_SECONDS)) {
        continue;
      }
      if (climb() < 0) {
        bottom = model.seconds();
        if (bottom > began + PATIENCE_SECONDS) {
          break;
        }
        continue;
      }
      double left = bottom + LOOK_AHEAD_SECONDS - model.seconds();
      if (left <= 0) {
        return ending(0, 0);
      }
      double reach = left * model.value(Signal.VT);
      if (climbsSoundly(model.seconds() - began) && overtops(reach)) {
        return ending(reach, 0);
      }
    }
    double speed = lost ? model.value(Signal.VT) : Math.max(0, -model.velocity().up());
    return ending(SINK_SECONDS * model.value(Signal.VT), SINK_SECONDS * speed);
  }

  private boolean climbsSoundly(double secondsIn) {
    return secondsIn >= Phases.SHORTEST_RECOVERY_SECONDS
        && Phases.climbing(climb(), model.lift().up()) > 0
        && model.pressure() > Phases.FLYING_PRESSURE;
  }

  /** With room to spare, so that what is cut off can be neither a threat nor soon taken for one. */
  private boolean overtops(double reachFt) {
    if (briefing.map().steepestSlope() == 0) {
      return true;
    }
    Vector here = model.position();
    double flown = last().flownFt();
    double highest = briefing.map().highestWithin(here.north(), here.east(), 2 * reachFt + flown);
    return here.up() - highest > 2 * settings.bufferFt() + (0.1 + settings.spread()) * flown;
  }

  private double climb() {
    return model.velocity().up() / model.value(Signal.VT);
  }

  /** Gives whether the step added a point. */
  private boolean step(double mostSeconds) {
    lost =
        ++steps > MOST_STEPS
            || !model.step(mostSeconds)
            || Envelope.margin(model.value(Signal.ALPHA), model.value(Signal.BETA)) < -0.2;
    boolean due = model.seconds() >= last().seconds() + POINT_SECONDS;
    if (due) {
      addPoint();
    }
    return due;
  }

  private void addPoint() {
    Vector here = model.position();
    double flown = last().flownFt() + here.minus(last().position()).length();
    points.add(new Point(model.seconds(), flown, here));
  }

  private Point last() {
    return points.get(points.size() - 1);
  }

  private Escape ending(double reachFt, double sinkFt) {
    return new Escape(start, weakness, points, reachFt, sinkFt);
  }
}
