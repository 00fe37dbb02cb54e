package gcas.autopilot.avoidance;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;

/**
 * Where the aircraft is and how the wind blows, and how far off each may be. The wind is how the
 * measured position moves, less what the measured airspeed and attitude explain, so it includes the
 * gusts. An aircraft that holds its load factor keeps its velocity over the ground when a gust
 * ends, so the gust at the start of an escape carries through all of it.
 *
 * @param throughAir the velocity at the last tick
 * @param meanSquareUp of the upward wind over the last seconds, less what noise accounts for
 */
record Navigation(
    AxisFilter north, AxisFilter east, AxisFilter up, Vector throughAir, double meanSquareUp) {
  /** Winds of 30 ft/s are common along the ground, and of 10 ft/s up and down. */
  static final Navigation BLANK =
      new Navigation(
          AxisFilter.blank(30), AxisFilter.blank(30), AxisFilter.blank(10), Vector.ZERO, 0);

  /** Margins are so many standard deviations. The buffer takes what is rarer. */
  private static final double DEVIATIONS = 2;

  /** That of light turbulence, in ft²/s³, so that the filters follow a wind that begins. */
  private static final double LEAST_GUSTINESS = 15;

  /** About how long a gust lasts, at the speeds of a fighter near the ground. */
  private static final double GUST_SECONDS = 3;

  private static final int ROUGHNESS_TICKS = 5 * Ticks.PER_SECOND;

  /** How far off a predicted position may be: so many feet at once, and more for each second. */
  record Doubt(double feet, double feetPerSecond) {
    double after(double seconds) {
      return feet + feetPerSecond * seconds;
    }
  }

  /** A tick later. */
  Navigation after(Snapshot now) {
    Vector flown = throughAir.plus(1, now.velocity()).times(Ticks.LENGTH_SECONDS / 2);
    double gustiness = LEAST_GUSTINESS + 2 * Math.max(meanSquareUp, 0) / GUST_SECONDS;
    AxisFilter height = up.after(now.read(Signal.ALT), flown.up(), gustiness);
    double square = height.wind() * height.wind();
    square -= Math.min(square, height.noisyShare() * height.windVariance());
    return new Navigation(
        north.after(now.read(Signal.PN), flown.north(), gustiness),
        east.after(now.read(Signal.PE), flown.east(), gustiness),
        height,
        now.velocity(),
        meanSquareUp + (square - meanSquareUp) / Math.min(height.readings(), ROUGHNESS_TICKS));
  }

  boolean isFirstTick() {
    return up.readings() == 1;
  }

  Vector position() {
    return new Vector(north.position(), east.position(), up.position());
  }

  Vector wind() {
    return new Vector(north.wind(), east.wind(), up.wind());
  }

  Doubt doubtDown() {
    return doubt(up);
  }

  Doubt doubtAside() {
    return doubt(north.noise() > east.noise() ? north : east);
  }

  /** The filter's own uncertainty, and the gusts to come, which are like those just met. */
  private Doubt doubt(AxisFilter axis) {
    double scale = DEVIATIONS * DEVIATIONS * axis.noisyShare();
    return new Doubt(
        Math.sqrt(scale * axis.positionVariance()),
        Math.sqrt(scale * axis.windVariance() + Math.max(meanSquareUp, 0)));
  }
}
