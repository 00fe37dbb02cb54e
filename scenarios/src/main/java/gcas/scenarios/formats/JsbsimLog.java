package gcas.scenarios.formats;

import gcas.io.RowInput;
import gcas.scenarios.units.ColumnName;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * JSBSim's CSV output, with the headings of its groups, such as {@code Phi (deg)}, or of single
 * properties, such as {@code /fdm/jsbsim/attitude/phi-rad}. Its axes and signs are ours.
 */
record JsbsimLog(RowInput rows) implements LogFormat {
  private static final String ROOT = "/fdm/jsbsim/";
  private static final Pattern OWN_HEADING =
      Pattern.compile(
          "(?i)/fdm/jsbsim.*|(position|attitude|velocities|aero|fcs)/.*-.*|v_\\{total\\}.*"
              + "|altitude asl \\(ft\\)|aileron command \\(norm\\)|p_\\{inertial\\}.*");

  /** Our name with the unit that the columns are in, and then those columns, the best first. */
  private static final String COLUMNS =
      """
      t_s, Time, simulation/sim-time-sec
      vt_ft_s, V_{Total} (ft/s), velocities/vt-fps, velocities/vtrue-fps
      vt_kt, velocities/vtrue-kts
      alpha_deg, Alpha (deg), aero/alpha-deg
      alpha_rad, aero/alpha-rad
      beta_deg, Beta (deg), aero/beta-deg
      beta_rad, aero/beta-rad
      phi_deg, Phi (deg), attitude/phi-deg
      phi_rad, attitude/phi-rad, attitude/roll-rad
      theta_deg, Theta (deg), attitude/theta-deg
      theta_rad, attitude/theta-rad, attitude/pitch-rad
      psi_deg, Psi (deg), attitude/psi-deg
      psi_rad, attitude/psi-rad, attitude/heading-true-rad
      p_deg_s, P (deg/s)
      q_deg_s, Q (deg/s)
      r_deg_s, R (deg/s)
      p_rad_s, velocities/p-rad_sec
      q_rad_s, velocities/q-rad_sec
      r_rad_s, velocities/r-rad_sec
      alt_ft, Altitude ASL (ft), position/h-sl-ft, position/geod-alt-ft
      alt_m, position/h-sl-meters
      agl_ft, Altitude AGL (ft), Distance AGL (ft), position/h-agl-ft
      agl_km, position/h-agl-km
      lat_deg, Latitude Geodetic (deg), position/lat-geod-deg
      lat_rad, position/lat-geod-rad
      lon_deg, Longitude (deg), position/long-gc-deg
      lon_rad, position/long-gc-rad
      vn_ft_s, V_{North} (ft/s), velocities/v-north-fps
      ve_ft_s, V_{East} (ft/s), velocities/v-east-fps
      vd_ft_s, V_{Down} (ft/s), velocities/v-down-fps
      ias_ft_s, velocities/vc-fps
      ias_kt, velocities/vc-kts
      elevator_deg, Elevator Position (deg), fcs/elevator-pos-deg
      elevator_rad, fcs/elevator-pos-rad
      rudder_deg, Rudder Position (deg), fcs/rudder-pos-deg
      rudder_rad, fcs/rudder-pos-rad
      """;

  private static final double GRAVITY = 32.174;
  private static final double EARTH_RADIUS_FT = 20_902_000;
  private static final double ECCENTRICITY_SQUARED = 6.69437999014e-3;

  static Optional<LogFormat> of(RowInput rows) {
    return rows.header().stream().anyMatch(OWN_HEADING.asMatchPredicate())
        ? Optional.of(new JsbsimLog(rows))
        : Optional.empty();
  }

  @Override
  public String title() {
    return "JSBSim CSV";
  }

  @Override
  public void offer(Channels log) {
    // A script that logs properties itself usually leaves out the root.
    UnaryOperator<String> heading = name -> log.cell(ROOT + name) < 0 ? name : ROOT + name;
    for (String line : COLUMNS.lines().toList()) {
      List<String> words = List.of(line.split(", ", -1));
      ColumnName ours = ColumnName.parse(words.get(0));
      log.read(
          ours.name(), ours.unit(), words.stream().skip(1).map(heading).toArray(String[]::new));
    }
    String lessOne = ", as a load factor less the 1 g of level flight";
    log.compute(
        "nz",
        "n-pilot-z-norm" + lessOne,
        x -> -x[0] - 1,
        heading.apply("accelerations/n-pilot-z-norm"));
    log.compute("nz", "Nz" + lessOne, x -> x[0] - 1, heading.apply("accelerations/Nz"));
    log.compute("nz", "BodyAccel_Z" + lessOne, x -> -x[0] / GRAVITY - 1, "BodyAccel_Z");
    String halved = "half of the right aileron less the left";
    log.compute(
        "aileron",
        halved,
        x -> (x[0] - x[1]) / 2,
        "Right Aileron Position (deg)",
        "Left Aileron Position (deg)");
    log.compute(
        "aileron",
        halved,
        x -> Math.toDegrees(x[0] - x[1]) / 2,
        heading.apply("fcs/right-aileron-pos-rad"),
        heading.apply("fcs/left-aileron-pos-rad"));

    // Plain "Latitude" is measured at the earth's centre, and up to 21 km from that of a map.
    String converted = "from the geocentric latitude";
    DoubleSupplier alt = log.get("alt").<DoubleSupplier>map(each -> each::value).orElse(() -> 0);
    for (String degrees : List.of("Latitude (deg)", heading.apply("position/lat-gc-deg"))) {
      log.compute(
          "lat", converted, x -> geodetic(Math.toRadians(x[0]), alt.getAsDouble()), degrees);
    }
    log.compute(
        "lat",
        converted,
        x -> geodetic(x[0], alt.getAsDouble()),
        heading.apply("position/lat-gc-rad"));
  }

  /** On WGS 84. The earth's mean radius stands in for the local one, at a cost of under a foot. */
  private static double geodetic(double geocentric, double altFt) {
    return Math.atan(
        Math.tan(geocentric) / (1 - ECCENTRICITY_SQUARED / (1 + altFt / EARTH_RADIUS_FT)));
  }
}
