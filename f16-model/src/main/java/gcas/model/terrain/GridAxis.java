package gcas.model.terrain;

import gcas.io.Numbers;
import java.nio.file.Path;

/** Evenly spaced latitudes or longitudes, in degrees, at which a grid has its posts. */
record GridAxis(double first, double spacing, int count) {
  private static final int MOST_POSTS = 1_000_000;

  /** About a centimetre. */
  private static final double FINEST_SPACING_DEG = 1e-7;

  /** A spacing this coarse is surely in metres or feet. */
  private static final double COARSEST_SPACING_DEG = 0.5;

  void checkSize(Path file) {
    if (count < 2 || count > MOST_POSTS) {
      throw Tile.error(file, "has " + count + " points a side; use from 2 to " + MOST_POSTS);
    }
    if (!(spacing >= FINEST_SPACING_DEG)) {
      throw Tile.error(
          file, "has its points " + Numbers.brief(spacing) + " deg apart; the least is 1e-7 deg");
    }
  }

  boolean isInDegreesUpTo(double most) {
    return first > -most && last() < most && spacing < COARSEST_SPACING_DEG;
  }

  double at(double index) {
    return first + index * spacing;
  }

  double last() {
    return at(count - 1);
  }

  double indexOf(double degrees) {
    return (degrees - first) / spacing;
  }

  /** The index of the first post that is needed for the ground from here on. */
  int from(double degrees) {
    return (int) Math.max(0, Math.min(count, Math.floor(indexOf(degrees))));
  }

  /** One more than the index of the last post that is needed for the ground up to here. */
  int until(double degrees) {
    return (int) Math.max(0, Math.min(count, Math.ceil(indexOf(degrees)) + 1));
  }

  GridAxis part(int from, int until) {
    return new GridAxis(at(from), spacing, until - from);
  }

  /** The same longitudes, moved by whole turns to lie nearest to the given one. */
  GridAxis turnedTo(double lonDeg) {
    return new GridAxis(first + 360 * Math.rint((lonDeg - at(count / 2.0)) / 360), spacing, count);
  }

  String describe() {
    return Numbers.brief(first) + " to " + Numbers.brief(last()) + " deg";
  }
}
