package gcas.scenarios.formats;

import gcas.io.Numbers;
import gcas.model.terrain.Site;
import java.util.Optional;

/** The channels that follow from others, whatever the format. */
final class Derivations {
  // The International Standard Atmosphere, in feet.
  private static final double SEA_LEVEL_SOUND = 1116.45;
  private static final double TROPOPAUSE = 36_089;
  private static final double COOLING = 6.8756e-6;
  private static final double PRESSURE_POWER = 5.2559;
  private static final double STRATOSPHERE_SCALE = 20_806;

  private Derivations() {}

  static void offer(Channels log) {
    String[] parts = Channels.QUATERNION.toArray(String[]::new);
    String turned =
        "from the quaternion"
            + (log.isForeign() ? "" : ", assumed to turn forward-right-down to north-east-down");
    log.derive("phi", turned, q -> euler(q, 0), parts);
    log.derive("theta", turned, q -> euler(q, 1), parts);
    log.derive("psi", turned, q -> euler(q, 2), parts);
    String mapped = "from latitude and longitude";
    log.derive(
        "pn", mapped, x -> hasFix(log, x) ? north(log, x[0], x[1]) : Double.NaN, "lat", "lon");
    log.derive(
        "pe", mapped, x -> hasFix(log, x) ? east(log, x[0], x[1]) : Double.NaN, "lat", "lon");
    log.derive(
        "vt",
        "from indicated airspeed, assuming a standard atmosphere",
        x -> machOfCalibrated(x[0], x[1]) * sound(x[1]),
        "ias",
        "alt");
  }

  /** A receiver writes two zeros until it has a fix, but a simulator may well start there. */
  private static boolean hasFix(Channels log, double[] place) {
    return log.isForeign() || place[0] != 0 || place[1] != 0;
  }

  /** Feet north of the origin, for angles in radians. */
  static double north(Channels log, double lat, double lon) {
    return origin(log, lat, lon)
        .map(site -> (Math.toDegrees(lat) - site.latDeg()) * site.feetPerDegreeNorth())
        .orElse(Double.NaN);
  }

  static double east(Channels log, double lat, double lon) {
    return origin(log, lat, lon)
        .map(
            site ->
                Math.IEEEremainder(Math.toDegrees(lon) - site.lonDeg(), 360)
                    * site.feetPerDegreeEast())
        .orElse(Double.NaN);
  }

  private static Optional<Site> origin(Channels log, double lat, double lon) {
    double latDeg = Math.toDegrees(lat);
    double lonDeg = Math.toDegrees(lon);
    if (Math.abs(latDeg) > Site.HIGHEST_LAT_DEG || Math.abs(lonDeg) > 360) {
      throw log.error(
          "latitude "
              + Numbers.brief(latDeg)
              + " and longitude "
              + Numbers.brief(lonDeg)
              + " must be within 85 and 360 degrees; check their unit");
    }
    return Double.isNaN(lat + lon)
        ? Optional.empty()
        : Optional.of(log.hints.originOr(latDeg, lonDeg));
  }

  /** Roll, pitch or yaw. A quaternion of any length will do, but for none. */
  private static double euler(double[] q, int axis) {
    double w = q[0];
    double x = q[1];
    double y = q[2];
    double z = q[3];
    // Half the sum and half the difference of yaw and roll stay exact where the nose is vertical.
    double up = Math.hypot(w + y, z - x);
    double down = Math.hypot(w - y, z + x);
    double sum = Math.atan2(z + x, w - y);
    double difference = Math.atan2(z - x, w + y);
    if (up + down == 0) {
      return Double.NaN;
    }
    return axis == 1
        ? 2 * Math.atan2(up, down) - Math.PI / 2
        : Math.IEEEremainder(axis == 0 ? sum - difference : sum + difference, 2 * Math.PI);
  }

  /** The standard speed of sound at this altitude. */
  static double sound(double altFt) {
    return SEA_LEVEL_SOUND * Math.sqrt(1 - COOLING * Math.min(altFt, TROPOPAUSE));
  }

  /** The Mach number that gives the pitot the impact pressure that this speed does at sea level. */
  private static double machOfCalibrated(double speed, double altFt) {
    double pressure =
        Math.pow(1 - COOLING * Math.min(altFt, TROPOPAUSE), PRESSURE_POWER)
            * Math.exp(-Math.max(0, altFt - TROPOPAUSE) / STRATOSPHERE_SCALE);
    double total = (pitot(speed / SEA_LEVEL_SOUND) - 1) / pressure + 1;
    double mach = Math.sqrt(5 * (Math.pow(total, 1 / 3.5) - 1));
    for (int round = 0; mach > 1 && round < 30; round++) {
      mach *= Math.sqrt(total / pitot(mach));
    }
    return mach;
  }

  /** Total over static pressure; above Mach 1, behind the shock (Rayleigh's formula). */
  private static double pitot(double mach) {
    double square = mach * mach;
    return mach <= 1
        ? Math.pow(1 + 0.2 * square, 3.5)
        : Math.pow(1.2 * square, 3.5) * Math.pow(6 / (7 * square - 1), 2.5);
  }
}
