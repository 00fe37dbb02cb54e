package gcas.autopilot.avoidance;

import gcas.autopilot.Ticks;

/**
 * A Kalman filter for the position and the wind along one axis, in feet and seconds. It measures
 * the sensor's noise as it goes: white noise of variance R gives the second differences of the
 * readings a variance of 6R, while the aircraft's own motion is known and the wind adds next to
 * nothing.
 *
 * @param reading the last one
 * @param gain how far that was from the one before, less the motion through the air
 * @param noise the variance of a reading
 * @param readings how many it has had
 */
record AxisFilter(
    double position,
    double wind,
    double positionVariance,
    double covariance,
    double windVariance,
    double reading,
    double gain,
    double noise,
    int readings) {
  private static final double TICK = Ticks.LENGTH_SECONDS;

  /** Fewer readings could put the noise far too low. Until then, each is taken as it comes. */
  private static final int WARM_UP = 6;

  private static final int NOISE_READINGS = 5 * Ticks.PER_SECOND;

  /** The gains allow for this much more noise, or a small jump in a good sensor would be a gale. */
  private static final double LEAST_NOISE = 1;

  /** A surprise of more deviations is a jump in the sensor, since no wind could cause it. */
  private static final double JUMP_DEVIATIONS = 8;

  /** Before any reading, with the wind known to within a standard deviation. */
  static AxisFilter blank(double windDeviation) {
    return new AxisFilter(0, 0, 0, 0, windDeviation * windDeviation, 0, 0, 0, 0);
  }

  /**
   * A tick later.
   *
   * @param flownFt how far the aircraft has moved through the air
   * @param gustiness how fast the variance of the wind grows, in ft²/s³
   */
  AxisFilter after(double read, double flownFt, double gustiness) {
    double gained = read - reading - flownFt;
    double bend = gained - gain;
    double jump = JUMP_DEVIATIONS * JUMP_DEVIATIONS * 6 * (noise + LEAST_NOISE);
    boolean counts = readings >= 2 && (readings < WARM_UP || bend * bend < jump);
    double heard =
        counts ? noise + (bend * bend / 6 - noise) / Math.min(readings - 1, NOISE_READINGS) : noise;
    double r = heard + LEAST_NOISE;
    double pp = positionVariance + TICK * (2 * covariance + TICK * windVariance);
    double surprise = read - (position + flownFt + TICK * wind);
    if (readings < WARM_UP || surprise * surprise > JUMP_DEVIATIONS * JUMP_DEVIATIONS * (pp + r)) {
      return new AxisFilter(read, wind, r, 0, windVariance, read, gained, heard, readings + 1);
    }
    double pw = covariance + TICK * windVariance;
    double per = 1 / (pp + r);
    return new AxisFilter(
        read - r * per * surprise,
        wind + pw * per * surprise,
        pp * r * per,
        pw * r * per,
        windVariance + TICK * gustiness - pw * pw * per,
        read,
        gained,
        heard,
        readings + 1);
  }

  /** The share of a variance that real noise is to blame for; none until that is known. */
  double noisyShare() {
    return readings <= WARM_UP ? 0 : noise / (noise + LEAST_NOISE);
  }
}
