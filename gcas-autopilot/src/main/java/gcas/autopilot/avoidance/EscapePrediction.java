package gcas.autopilot.avoidance;

import gcas.autopilot.Signal;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.model.Envelope;
import java.util.ArrayList;
import java.util.List;

/** One escape while {@link EscapeLanes} flies it: what it does next, and when it has ended. */
final class EscapePrediction {
  /** The aircraft in its lane, after a step. */
  interface Flown {
    double seconds();

    double value(Signal state);

    /** At a time within the step. */
    double valueAt(Signal state, double seconds);

    /** The sine of the flight path. */
    double climb();

    double nz();

    /** As {@link RecoveryLaw#isSteady}. */
    boolean isSteady();
  }

  /**
   * An escape is followed for this long at most. If it has no end by then, it sinks as long again.
   */
  static final double PATIENCE_SECONDS = 40;

  private static final double LONGEST_LEVELLING_SECONDS = 25;

  /** Ends are tried at every so many points. */
  private static final int END_POINTS = Track.POINTS_PER_SECOND / 2;

  /** Bounds the time of a decision, whatever the state and the gains. */
  private static final int MOST_STEPS = 2000;

  /** A track is followed this far under the ground, to tell the best of several bad escapes. */
  private static final double DEEPEST_FT = 200;

  // A wide end settles the decision. For the first seconds, which cost little, the escape is still
  // followed until it has this share of its distance to spare, so that the prediction lasts longer.
  private static final double BRIEF_SECONDS = 8;
  private static final double LASTING_SHARE = 0.1;

  // An escape must stay this far inside the envelope, since a departure magnifies every error.
  private static final double HIGH_ALPHA_MARGIN = Math.toRadians(10);
  private static final double LOW_ALPHA_MARGIN = Math.toRadians(1.5);
  private static final double BETA_MARGIN = Math.toRadians(11);

  /** An alpha limit that was set near that margin moves it, or no hard pull would be open. */
  private static final double OVER_ALPHA_LIMIT = Math.toRadians(5);

  /** Sideslip brings the stall nearer, since rolling turns the one into the other. */
  private static final double ALPHA_PER_BETA = 0.25;

  /** So does a yaw rate, which is the start of a spin; in seconds. */
  private static final double ALPHA_PER_YAW_RATE = 0.2;

  /** A gust turns the flow by its speed over the airspeed. So many of the usual are allowed for. */
  private static final double GUSTS = 1.5;

  final EscapeKind kind;
  final EscapeStart start;

  private final Lead lead;
  private final double gustFtS;
  private final double highestAlpha;
  private final Track track = new Track();
  private final Corridor corridor;
  private final List<Escape.End> ends = new ArrayList<>();

  /** Standby means that the command is held. */
  private Mode mode = Mode.STANDBY;

  private double untilSeconds;
  private double recoverSeconds;
  private boolean level;
  private boolean ended;
  private int steps;
  private double flowMargin = Double.POSITIVE_INFINITY;

  /** No end can make the clearance more than this. */
  private double lowestFt = Double.POSITIVE_INFINITY;

  EscapePrediction(EscapeKind kind, Lead lead, EscapeStart start) {
    this.kind = kind;
    this.lead = lead;
    this.start = start;
    highestAlpha =
        Math.max(
            Envelope.HIGHEST_ALPHA - HIGH_ALPHA_MARGIN,
            start.settings().alphaLimit() + OVER_ALPHA_LIMIT);
    gustFtS = GUSTS * start.navigation().doubtDown().feetPerSecond();
    untilSeconds = lead.heldSeconds;
    track.add(start.navigation().position(), start.aircraft().read(Signal.BETA));
    corridor =
        new Corridor(
            start.briefing().map(),
            track,
            start.navigation(),
            lead.allowance(start.settings()),
            Drift.NONE);
  }

  Mode mode() {
    return mode;
  }

  /** When the mode is to change, or the prediction to stop. No step may pass this time. */
  double untilSeconds() {
    return untilSeconds;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Ask once it has ended. */
  Escape escape() {
    return new Escape(kind, lead, recoverSeconds, start, track, ends, flowMargin);
  }

  /** Ends an escape that has left the envelope, or whose equations have diverged. */
  void lose() {
    ends.clear();
    ended = true;
  }

  /** Takes in a step, which may change the mode or end the prediction. */
  void follow(Flown flown) {
    double alpha = flown.value(Signal.ALPHA);
    double beta = flown.value(Signal.BETA);
    flowMargin =
        Math.min(
            flowMargin,
            flowMargin(alpha, beta, flown.value(Signal.R), gustFtS / flown.value(Signal.VT)));
    while (!ended && Track.seconds(track.size()) <= flown.seconds() + 1e-9) {
      addPoint(flown);
    }
    if (++steps > MOST_STEPS || !(Envelope.margin(alpha, beta) > 0)) {
      lose();
    }
    if (mode == Mode.LEVEL && !level && Phases.level(flown.climb(), flown.nz()) > 0) {
      level = true;
      // From a whole point on, so that the prediction hardly depends on where its steps fall.
      untilSeconds = Track.seconds(track.size()) + lead.levelSeconds(start.settings());
    }
    if (!ended && flown.seconds() >= untilSeconds - 1e-9) {
      moveOn(flown);
    }
  }

  /** The low side counts double, since nothing departs there and so no error grows. */
  private double flowMargin(double alpha, double beta, double r, double gust) {
    double slip = Math.abs(beta);
    double high = highestAlpha - alpha - ALPHA_PER_BETA * slip - ALPHA_PER_YAW_RATE * Math.abs(r);
    double aside = Envelope.LARGEST_BETA - BETA_MARGIN - slip;
    double low = alpha - Envelope.LOWEST_ALPHA - LOW_ALPHA_MARGIN;
    return Math.min(Math.min(high, aside) - gust, 2 * (low - gust));
  }

  private void moveOn(Flown flown) {
    if (mode == Mode.RECOVER) {
      double sink = Math.max(-flown.climb(), 0) * flown.value(Signal.VT) * PATIENCE_SECONDS;
      addEnd(track.size() - 1, sink);
      ended = true;
    } else if (mode == Mode.STANDBY && lead.levelsOff()) {
      mode = Mode.LEVEL;
      untilSeconds = LONGEST_LEVELLING_SECONDS;
    } else {
      mode = Mode.RECOVER;
      recoverSeconds = untilSeconds;
      untilSeconds += PATIENCE_SECONDS;
    }
  }

  private void addPoint(Flown flown) {
    int point = track.size();
    double seconds = Track.seconds(point);
    track.add(
        new Vector(
            flown.valueAt(Signal.PN, seconds),
            flown.valueAt(Signal.PE, seconds),
            flown.valueAt(Signal.ALT, seconds)),
        flown.valueAt(Signal.BETA, seconds));
    double height = corridor.height(point);
    lowestFt = Math.min(lowestFt, height - corridor.depth(point));
    double bufferFt = start.settings().bufferFt();
    if (mode == Mode.LEVEL
        ? lowestFt < bufferFt
        : height < (lead == Lead.A_WHILE ? 0 : -DEEPEST_FT)) {
      ended = true;
    } else if (mode == Mode.RECOVER
        && point % END_POINTS == 0
        && seconds >= recoverSeconds + Phases.SHORTEST_RECOVERY_SECONDS - 1e-9
        && flown.isSteady()) {
      boolean brief = seconds < recoverSeconds + BRIEF_SECONDS;
      double ample =
          bufferFt
              + Escape.WIDE_FT
              + (brief ? LASTING_SHARE * track.flownFt(point) + Escape.WIDE_FT : 0);
      ended = addEnd(point, 0) >= Math.min(lowestFt, ample);
    }
  }

  /** Gives the clearance of the room to circle in. */
  private double addEnd(int point, double sinkFt) {
    Vector here = track.at(point);
    Vector velocity = here.minus(track.at(point - 1)).times(Track.POINTS_PER_SECOND);
    TurningRoom room =
        TurningRoom.of(kind, velocity, here.up(), start.settings(), start.capability())
            .sinking(sinkFt);
    double clearance = corridor.clearance(point, room);
    ends.add(new Escape.End(point, room, clearance));
    return clearance;
  }
}
