package gcas.autopilot.limits;

import gcas.model.Ground;

/**
 * Looks past the end of a flight, since one that is stopped just short of the ground has not been
 * shown to be safe. The path is carried on twice: straight, and with the acceleration that it has.
 * Vectors are north, east and up, in feet and seconds.
 */
public final class LastSeconds {
  public static final double LOOK_AHEAD_SECONDS = 2;

  /** How far off the end of such a path may be in a campaign's first attempt. */
  public static final double ERROR_FT = 10;

  /** A path that clears by this much is not searched. */
  private static final double AMPLE_FT = 100;

  private static final double RESOLUTION_FT = 1;

  private LastSeconds() {}

  /** The least clearance over known ground in feet, or a bound on it where it is ample. */
  public static double clearance(
      Ground ground, double[] place, double[] velocity, double[] acceleration) {
    double t = LOOK_AHEAD_SECONDS;
    double speed = length(velocity) + t * length(acceleration);
    double fall = Math.max(0, -t * velocity[2] + 0.5 * t * t * Math.max(0, -acceleration[2]));
    double bound = place[2] - fall - ground.highestWithin(place[0], place[1], speed * t);
    if (bound > AMPLE_FT || !Double.isFinite(speed)) {
      return bound;
    }
    double slope = ground.steepestSlopeWithin(place[0], place[1], speed * t);
    double closing = speed * Math.sqrt(1 + slope * slope);
    return Math.min(
        along(ground, place, velocity, new double[3], closing),
        along(ground, place, velocity, acceleration, closing));
  }

  /** Marches on, each time as far as the height in hand makes safe. */
  private static double along(Ground ground, double[] x, double[] v, double[] a, double closing) {
    double least = Double.POSITIVE_INFINITY;
    double t = 0;
    while (least > -AMPLE_FT) {
      double north = x[0] + t * (v[0] + 0.5 * t * a[0]);
      double east = x[1] + t * (v[1] + 0.5 * t * a[1]);
      if (!ground.isKnown(north, east)) {
        break;
      }
      double height = x[2] + t * (v[2] + 0.5 * t * a[2]) - ground.elevation(north, east);
      least = Math.min(least, height);
      if (t == LOOK_AHEAD_SECONDS) {
        break;
      }
      t = Math.min(LOOK_AHEAD_SECONDS, t + Math.max(Math.abs(height), RESOLUTION_FT) / closing);
    }
    return least;
  }

  private static double length(double[] v) {
    return Math.sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
  }
}
