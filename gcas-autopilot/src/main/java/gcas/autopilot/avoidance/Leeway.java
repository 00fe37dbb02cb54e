package gcas.autopilot.avoidance;

import gcas.autopilot.avoidance.EscapeSet.Rated;
import org.jspecify.annotations.Nullable;

/**
 * Whether one kind of escape lets the aircraft be left to the pilot. It does if, begun a tick
 * later, it keeps the buffer. It also does if it keeps the least buffer and the ground closes so
 * slowly that it could wait a while longer, since a recovery would then be a nuisance.
 *
 * @param soon begun a tick later
 * @param late begun a while later; null where that could change nothing
 */
record Leeway(Rated soon, @Nullable Rated late) {
  /** Whether the late escape could matter. */
  static boolean hangsOnTime(Rated soon) {
    AutoGcas.Settings settings = soon.escape().start().settings();
    return settings.slackFt() > 0
        && soon.margin(settings.bufferFt() + Escape.SURE_FT) < 0
        && soon.margin(settings.leastBufferFt() - Escape.SURE_FT) > 0;
  }

  /** As {@link Rated#margin}, with so much more clearance asked of it. */
  double margin(double moreFt) {
    AutoGcas.Settings settings = soon.escape().start().settings();
    double margin = soon.margin(settings.bufferFt() + moreFt);
    return late == null
        ? margin
        : Math.max(
            margin, Math.min(soon.margin(settings.leastBufferFt() + moreFt), late.margin(moreFt)));
  }

  /** How far the escapes from a later state may stray from these. */
  Drift driftTo(Snapshot now) {
    return Drift.between(soon.escape().start().aircraft(), now);
  }

  /** Whether it shows, with no new prediction, that the same holds despite a drift. */
  boolean lasts(Drift drift, Navigation navigation, Capability capability) {
    EscapeStart start = soon.escape().start();
    AutoGcas.Settings settings = start.settings();
    if (!start.capability().equals(capability)) {
      return false;
    }
    return late == null
        ? soon.escape().clearsDespite(drift, navigation, settings.bufferFt())
        : soon.escape().clearsDespite(drift, navigation, settings.leastBufferFt())
            && late.escape().clearsDespite(drift, navigation, 0);
  }
}
