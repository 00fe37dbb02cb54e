package gcas.scenarios.formats;

import gcas.io.RowInput;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The flight data log of a Garmin G1000: a row a second, from before its sensors come up until its
 * power is cut. Headings and tracks are magnetic, and NormAc is 0 in level flight, as our nz is.
 */
final class GarminLog implements LogFormat {
  private static final List<String> MOMENT = List.of("Lcl Date", "Lcl Time", "UTCOfst");

  private final RowInput rows;
  private final Clock clock;
  private final List<Integer> momentCells;
  private @Nullable Channels log;
  private double seconds = Double.NEGATIVE_INFINITY;
  private double setBack;

  private GarminLog(RowInput rows) {
    this.rows = rows;
    clock = new Clock(rows);
    momentCells = MOMENT.stream().map(this::heading).map(rows::find).filter(i -> i >= 0).toList();
  }

  static Optional<LogFormat> of(RowInput rows) {
    return MOMENT.stream().limit(2).allMatch(name -> heading(rows, name).isPresent())
        ? Optional.of(new GarminLog(rows))
        : Optional.empty();
  }

  /** Saved again, a file may have its units joined to its names, before or after them. */
  private static Optional<String> heading(RowInput rows, String name) {
    boolean unitsLead = rows.header().stream().anyMatch(each -> each.endsWith("-dd (Lcl Date)"));
    String pattern = "(?i)" + (unitsLead ? ".* \\(" + name + "\\)" : name + "( \\(.*)?");
    return rows.header().stream().filter(each -> each.matches(pattern)).findFirst();
  }

  private String heading(String name) {
    return heading(rows, name).orElse(name);
  }

  @Override
  public String title() {
    return "Garmin G1000";
  }

  @Override
  public RowInput rows() {
    return rows;
  }

  @Override
  public boolean beginsBlank() {
    return true;
  }

  @Override
  public boolean next() {
    do {
      if (!rows.next()) {
        return false;
      }
    } while (rows.isMissing(momentCells.get(0)) || rows.isMissing(momentCells.get(1)));
    double shown = clock.seconds(moment());
    // The clock is set when the first satellites are found.
    if (shown + setBack < seconds && log != null) {
      setBack = seconds + 1 - shown;
      log.note("Where the clock was set back, the rows were taken to be 1 s apart.");
    }
    seconds = shown + setBack;
    return true;
  }

  private String moment() {
    return String.join(" ", momentCells.stream().map(rows::text).toList());
  }

  @Override
  public void offer(Channels log) {
    this.log = log;
    log.offer(Channels.TIME, momentCells, "the seconds since " + moment().strip(), () -> seconds);
    log.read("lat", Unit.DEGREE, heading("Latitude"));
    log.read("lon", Unit.DEGREE, heading("Longitude"));
    // AltGPS is above the ellipsoid, which can be 300 ft from sea level.
    log.read("alt", Unit.FOOT, heading("AltMSL"), heading("AltB"), heading("AltInd"));
    log.read("vt", Unit.KNOT, heading("TAS"));
    log.read("ias", Unit.KNOT, heading("IAS"));
    log.read("phi", Unit.DEGREE, heading("Roll"));
    log.read("theta", Unit.DEGREE, heading("Pitch"));
    log.read("nz", Unit.G, heading("NormAc"));
    String variation = heading("MagVar");
    log.compute(
        "psi", "HDG plus MagVar", x -> Math.toRadians(x[0] + x[1]), heading("HDG"), variation);
    log.compute(
        "psi", "HDG, with no magnetic variation", x -> Math.toRadians(x[0]), heading("HDG"));
    String[] track = {heading("GndSpd"), heading("TRK"), variation};
    String how = "from GndSpd, TRK and MagVar";
    log.compute("vn", how, x -> knots(x[0]) * Math.cos(Math.toRadians(x[1] + x[2])), track);
    log.compute("ve", how, x -> knots(x[0]) * Math.sin(Math.toRadians(x[1] + x[2])), track);
  }

  private static double knots(double speed) {
    return Dimension.SPEED.toInside(speed, Unit.KNOT);
  }
}
