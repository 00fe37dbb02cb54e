package gcas.autopilot.avoidance;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A predicted escape. It may stop at any of its ends, where it is in a steady climb and could
 * circle. So its clearance is, for the best end, the lesser of that on the way there and that of
 * the room to circle in. An escape without an end has none, however long it stays in the air.
 *
 * @param leadSeconds how long after its start the escape itself begins
 * @param flowMargin how far it stays inside the angles of attack and sideslip that are safe, rad
 */
record Escape(
    EscapeKind kind,
    Lead lead,
    double leadSeconds,
    EscapeStart start,
    Track track,
    List<End> ends,
    double flowMargin) {
  /** The error that a campaign might make in a predicted clearance. */
  static final double CLEARANCE_ERROR_FT = 0.5;

  /** A clearance this far from what is needed is no near tie. */
  static final double SURE_FT = 4 * CLEARANCE_ERROR_FT;

  /** Clearances are not told apart beyond this much over the buffer. */
  static final double WIDE_FT = 100;

  /** A point of the track with room to circle in, and the clearance of that room. */
  record End(int point, TurningRoom room, double clearanceFt) {}

  /** The clearance in feet, or {@code enough} if that is less. */
  double clearance(double enough) {
    Corridor corridor = corridor(start.navigation(), Drift.NONE);
    double best = Double.NEGATIVE_INFINITY;
    double onTheWay = enough;
    int reached = 0;
    for (End end : ends) {
      if (end.clearanceFt() > best && onTheWay > best) {
        onTheWay = corridor.clearance(reached, end.point(), onTheWay);
        reached = end.point();
        best = Math.max(best, Math.min(onTheWay, end.clearanceFt()));
      }
    }
    return best;
  }

  /** Whether it surely clears when moved to begin where the aircraft is now, and strays so far. */
  boolean clearsDespite(Drift drift, Navigation navigation, double neededFt) {
    if (ends.isEmpty() || !drift.isKnown() || !(drift.flow() < flowMargin)) {
      return false;
    }
    End end = ends.get(ends.size() - 1);
    Corridor corridor = corridor(navigation, drift);
    double sure = neededFt + SURE_FT;
    return corridor.clearance(end.point(), end.room()) >= sure
        && corridor.clearance(0, end.point(), sure) >= sure;
  }

  /**
   * Whether the aircraft is still on the way that leads to it, within so many feet of the track.
   */
  boolean isLedUpTo(Snapshot now, Navigation navigation, double withinFt) {
    double seconds = now.seconds() - start.aircraft().seconds();
    int point = (int) (seconds * Track.POINTS_PER_SECOND);
    if (seconds >= leadSeconds) {
      return false;
    }
    Vector from = track.at(point);
    Vector due =
        from.plus(seconds * Track.POINTS_PER_SECOND - point, track.at(point + 1).minus(from))
            .plus(seconds, start.navigation().wind());
    return navigation.position().minus(due).length() < withinFt;
  }

  /** As users see it. */
  EscapePath path() {
    Corridor corridor = corridor(start.navigation(), Drift.NONE);
    double clearance =
        ends.isEmpty()
            ? corridor.clearance(0, track.size() - 1, Double.POSITIVE_INFINITY)
            : clearance(Double.POSITIVE_INFINITY);
    return new EscapePath(
        start.aircraft().seconds(),
        kind,
        !ends.isEmpty() && flowMargin > 0 && clearance > start.settings().bufferFt(),
        clearance,
        IntStream.range(0, track.size()).mapToObj(corridor::place).toList());
  }

  private Corridor corridor(Navigation navigation, Drift drift) {
    return new Corridor(
        start.briefing().map(), track, navigation, lead.allowance(start.settings()), drift);
  }
}
