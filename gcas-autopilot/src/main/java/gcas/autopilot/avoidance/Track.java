package gcas.autopilot.avoidance;

import java.util.Arrays;

/** The points of a predicted path through still air, evenly spaced in time from its start. */
final class Track {
  static final int POINTS_PER_SECOND = 10;

  private static final int STRIDE = 5;

  /** For each point: north, east, up, the distance flown, and the largest sideslip so far. */
  private double[] values = new double[64 * STRIDE];

  private int size;

  static double seconds(int point) {
    return point * (1.0 / POINTS_PER_SECOND);
  }

  void add(Vector position, double sideslip) {
    double flown = size == 0 ? 0 : flownFt(size - 1) + position.minus(at(size - 1)).length();
    int place = STRIDE * size++;
    if (place == values.length) {
      values = Arrays.copyOf(values, 2 * place);
    }
    values[place] = position.north();
    values[place + 1] = position.east();
    values[place + 2] = position.up();
    values[place + 3] = flown;
    values[place + 4] = Math.max(Math.abs(sideslip), size == 1 ? 0 : sideslip(size - 2));
  }

  int size() {
    return size;
  }

  Vector at(int point) {
    int place = STRIDE * point;
    return new Vector(values[place], values[place + 1], values[place + 2]);
  }

  double flownFt(int point) {
    return values[STRIDE * point + 3];
  }

  /** The largest up to a point, in radians. */
  double sideslip(int point) {
    return values[STRIDE * point + 4];
  }

  /** The least altitude from one point to another. */
  double lowest(int first, int last) {
    double lowest = values[STRIDE * first + 2];
    for (int point = first + 1; point <= last; point++) {
      double alt = values[STRIDE * point + 2];
      lowest = alt < lowest ? alt : lowest;
    }
    return lowest;
  }
}
