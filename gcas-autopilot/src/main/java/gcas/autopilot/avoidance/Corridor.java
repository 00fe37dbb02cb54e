package gcas.autopilot.avoidance;

import gcas.model.Ground;

/**
 * The space that an escape may really pass through: its track, blown by the wind, and widened and
 * deepened with the distance flown and with what is unsure of the position and the wind. It is
 * scanned against the map.
 */
final class Corridor {
  /**
   * For the errors of the prediction itself.
   *
   * @param radiusFt to each side at the start
   * @param spread how much that grows for each foot flown
   */
  record Allowance(double radiusFt, double spread) {}

  /** A path is far surer in height than in heading, since the pull is held by feedback. */
  private static final double DEPTH_PER_WIDTH = 1 / 3.0;

  // More sideslip than a brisk roll gives shows that the controls are at their stops. Feedback then
  // no longer holds the path, so the corridor spreads by so much more for each radian.
  private static final double USUAL_SIDESLIP = Math.toRadians(6);
  private static final double SPREAD_PER_SIDESLIP = 2;

  private final Ground map;
  private final Track track;
  private final Vector shift;
  private final Vector wind;
  private final Navigation.Doubt aside;
  private final Navigation.Doubt down;
  private final Allowance allowance;
  private final Drift drift;

  /** The corridor of a track that is moved to begin where the aircraft is now. */
  Corridor(Ground map, Track track, Navigation navigation, Allowance allowance, Drift drift) {
    this.map = map;
    this.track = track;
    this.allowance = allowance;
    this.drift = drift;
    shift = navigation.position().minus(track.at(0));
    wind = navigation.wind();
    aside = navigation.doubtAside();
    down = navigation.doubtDown();
  }

  Vector place(int point) {
    return track.at(point).plus(1, shift).plus(Track.seconds(point), wind);
  }

  /**
   * The least height of the corridor's floor above the ground between two points, or {@code enough}
   * if that is less. It halves the way, and leaves out each part that one look at the map shows to
   * be no lower.
   */
  double clearance(int first, int last, double enough) {
    Vector a = place(first);
    Vector b = place(last);
    Vector middle = a.plus(0.5, b.minus(a));
    if (last - first <= 1) {
      double floor = Math.min(a.up(), b.up());
      return Math.min(enough, above(middle, floor, b.minus(a).span() / 2, last));
    }
    double half = track.flownFt(last) - track.flownFt(first);
    half = (half + wind.span() * Track.seconds(last - first)) / 2;
    double blown = wind.up() * Track.seconds(wind.up() < 0 ? last : first);
    if (above(middle, track.lowest(first, last) + shift.up() + blown, half, last) >= enough) {
      return enough;
    }
    int split = (first + last) / 2;
    return clearance(split, last, clearance(first, split, enough));
  }

  /** The height of the corridor's floor at a point above all the ground in reach from there. */
  double clearance(int point, TurningRoom room) {
    double wider = width(point) + drift.aside() * (room.radiusFt() + room.leadFt());
    return room.clearance(map, place(point), wider, wind.span()) - depth(point);
  }

  /** The height of the track itself above the ground right under it. */
  double height(int point) {
    Vector at = place(point);
    return at.up() - map.elevation(at.north(), at.east());
  }

  /** The clearance of a level disc, given the corridor's allowances as far as a point. */
  private double above(Vector centre, double altFt, double radiusFt, int farthest) {
    double ground = map.highestWithin(centre.north(), centre.east(), radiusFt + width(farthest));
    return altFt - depth(farthest) - ground;
  }

  private double width(int point) {
    double flown = track.flownFt(point);
    return allowance.radiusFt
        + aside.after(Track.seconds(point))
        + spread(point) * flown
        + drift.aside() * (flown + drift.leadFt())
        + drift.anyWayFt();
  }

  private double spread(int point) {
    return allowance.spread
        + SPREAD_PER_SIDESLIP * Math.max(track.sideslip(point) - USUAL_SIDESLIP, 0);
  }

  double depth(int point) {
    double flown = track.flownFt(point);
    return down.after(Track.seconds(point))
        + DEPTH_PER_WIDTH * spread(point) * flown
        + drift.down() * (flown + drift.leadFt())
        + drift.anyWayFt();
  }
}
