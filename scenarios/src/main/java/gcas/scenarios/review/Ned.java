package gcas.scenarios.review;

/** A vector by its parts to the north, the east and downward. */
record Ned(double north, double east, double down) {
  /** The direction of the nose. */
  static Ned nose(double theta, double psi) {
    return new Ned(
        Math.cos(theta) * Math.cos(psi), Math.cos(theta) * Math.sin(psi), -Math.sin(theta));
  }

  /** The direction of the right wing. */
  static Ned wing(double phi, double theta, double psi) {
    Ned level = new Ned(-Math.sin(psi), Math.cos(psi), 0);
    return level.times(Math.cos(phi)).plus(Math.sin(phi), nose(theta, psi).cross(level));
  }

  Ned times(double factor) {
    return new Ned(factor * north, factor * east, factor * down);
  }

  Ned plus(double factor, Ned other) {
    return new Ned(
        north + factor * other.north, east + factor * other.east, down + factor * other.down);
  }

  double dot(Ned other) {
    return north * other.north + east * other.east + down * other.down;
  }

  Ned cross(Ned other) {
    return new Ned(
        east * other.down - down * other.east,
        down * other.north - north * other.down,
        north * other.east - east * other.north);
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  Ned unit() {
    return times(1 / length());
  }
}
