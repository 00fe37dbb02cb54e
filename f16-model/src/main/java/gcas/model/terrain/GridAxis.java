package gcas.model.terrain;

import gcas.io.Numbers;

/** Evenly spaced latitudes or longitudes, in degrees, at which a grid has its posts. */
record GridAxis(double first, double spacing, int count) {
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
