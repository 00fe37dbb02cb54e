package gcas.scenarios.formats;

import gcas.io.RowInput;
import gcas.scenarios.units.Unit;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One topic of a ROS bag, as {@code rostopic echo -p} writes it. Its time is in nanoseconds. Three
 * messages are known by their fields: MAVROS's VFR_HUD, Imu and NavSatFix.
 */
record RosLog(RowInput rows) implements LogFormat {
  private static final String TIME = "%time";

  static Optional<LogFormat> of(RowInput rows) {
    return rows.header().stream().anyMatch(TIME::equalsIgnoreCase)
        ? Optional.of(new RosLog(rows))
        : Optional.empty();
  }

  @Override
  public String title() {
    return "ROS topic";
  }

  @Override
  public void offer(Channels log) {
    double first = rows.numberOrNaN(log.cell(TIME));
    // A double holds such a count to a quarter of a microsecond.
    log.compute(
        Channels.TIME,
        "the seconds since the first row",
        x -> Math.rint((x[0] - first) / 1e3) / 1e6,
        TIME);
    log.read("lat", Unit.DEGREE, "field.latitude");
    log.read("lon", Unit.DEGREE, "field.longitude");
    if (log.cell("field.groundspeed") >= 0 && log.cell("field.climb") >= 0) {
      log.read("ias", Unit.METRE_PER_SECOND, "field.airspeed");
      log.read("alt", Unit.METRE, "field.altitude");
      log.read("psi", Unit.DEGREE, "field.heading");
      log.read("throttle", Unit.ONE, "field.throttle");
    }
    // ROS's body axes are forward, left and up, and its world's are east, north and up.
    String turned = "turned from ROS's axes";
    log.read("p", Unit.RADIAN_PER_SECOND, "field.angular_velocity.x");
    log.compute("q", turned, x -> -x[0], "field.angular_velocity.y");
    log.compute("r", turned, x -> -x[0], "field.angular_velocity.z");
    String[] parts =
        Stream.of("w", "x", "y", "z")
            .map(part -> "field.orientation." + part)
            .toArray(String[]::new);
    log.compute("qw", turned, q -> q[0] + q[3], parts);
    log.compute("qx", turned, q -> q[1] + q[2], parts);
    log.compute("qy", turned, q -> q[1] - q[2], parts);
    log.compute("qz", turned, q -> q[0] - q[3], parts);
  }
}
