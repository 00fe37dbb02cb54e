package gcas.model.terrain;

import gcas.io.Numbers;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file's coordinate system means for a map, from GeoTIFF keys (OGC GeoTIFF 1.1) or from
 * text. Codes are EPSG's, as of its version 10.076. A code that is not listed is never trusted.
 *
 * @param misfit why places are not in degrees on WGS 84; empty if they are
 * @param metresPerUnit NaN if the system does not say
 */
record CoordinateSystem(String misfit, Vertical vertical, double metresPerUnit) {
  enum Vertical {
    UNSTATED,
    HEIGHT,
    DEPTH,
    ELLIPSOIDAL,
    UNKNOWN
  }

  static final CoordinateSystem UNSTATED = new CoordinateSystem("", Vertical.UNSTATED, Double.NaN);
  static final double FOOT = Site.METRES_PER_FOOT;
  static final double SURVEY_FOOT = 1200.0 / 3937;

  private static final String PROJECTED = "is projected, and not in latitude and longitude";
  private static final String OTHER_DATUM = "is not in degrees from Greenwich on WGS 84";
  private static final double WGS_84_AXIS_METRES = 6_378_137;

  static final int MODEL_TYPE = 1024;
  private static final int GEOGRAPHIC = 2;
  private static final int GEOGRAPHIC_SYSTEM = 2048;
  private static final int DATUM = 2050;
  private static final int PRIME_MERIDIAN = 2051;
  private static final int ANGULAR_UNITS = 2054;
  private static final int ELLIPSOID = 2056;
  private static final int SEMI_MAJOR_AXIS = 2057;
  private static final int PRIME_MERIDIAN_LONGITUDE = 2061;
  private static final int SHIFT_TO_WGS_84 = 2062;
  private static final int PROJECTED_SYSTEM = 3072;
  private static final int VERTICAL_SYSTEM = 4096;
  private static final int VERTICAL_UNITS = 4099;
  private static final int USER_DEFINED = 32767;

  /** WGS 84, and the national systems that lie within a few metres of it. */
  private static final String LIKE_WGS_84 =
      """
      4140 4148 4151 4152 4167 4171 4258 4269 4283 4326 4490 4612 4617 4619 4674 4737 4759 4979
      6318 6322 6325 6668 6706 7844 8988-9000 9053-9057 9755""";

  /** Those from 5101 to 5106 are GeoTIFF 1.0's, which leave the unit to another key. */
  private static final String HEIGHTS =
      """
      3855 3886 3900 4440 4458 5101-5106 5193 5195 5214 5237 5317 5597 5600-5621 5701-5799 5829
      5843 5868-5874 5941 6130-6132 6178-6187 6360 6638-6644 6647 6693-6695 6916 7446 7447 7651
      7652 7699 7700 7707 7832 7837 7839 7841 7888-7890 7962 7968 7979 8050 8052 8089 8228 8266
      8267 8357 8434 8675 8690 8691 8841 8881 8904 8911 9130 9245 9255 9274 9279 9303 9335 9351
      9389 9390 9392-9402 9451 9458 9471 9650 9651 9663 9666 9669 9675 9681 9721 9722 9923 9927
      20000 20034-20036""";

  private static final String DEPTHS =
      """
      5336 5612 5614 5706 5715 5734 5739 5789 5831 5861-5867 5873 6357-6359 7976 8051 8053 8358
      8378 8897 9287 9288 9672""";

  private static final String ELLIPSOIDAL = "4937 4955 4957 4959 4979 5001-5033 6319 7843 7912";
  private static final String IN_FEET = "5614 5754 6130-6132 8050 8051 8228 8897";
  private static final String IN_SURVEY_FEET = "5702 6358-6360 8052 8053";

  static CoordinateSystem of(TiffTags tags) {
    int system = tags.geoKey(GEOGRAPHIC_SYSTEM, 0);
    boolean likeWgs84 =
        (system == 0 || system == USER_DEFINED)
            ? isAmong(tags.geoKey(DATUM, 0), "0 6258 6269 6326 32767")
                && isAmong(tags.geoKey(ELLIPSOID, 0), "0 7019 7030 32767")
                && isAmong(tags.geoKey(PRIME_MERIDIAN, 0), "0 8901 32767")
                && tags.geoNumber(SEMI_MAJOR_AXIS, WGS_84_AXIS_METRES) == WGS_84_AXIS_METRES
                && tags.geoNumber(PRIME_MERIDIAN_LONGITUDE, 0) == 0
                && Math.abs(tags.geoNumber(SHIFT_TO_WGS_84, 0)) < 3
            : isAmong(system, LIKE_WGS_84);
    int model = tags.geoKey(MODEL_TYPE, tags.geoKey(PROJECTED_SYSTEM, GEOGRAPHIC));
    // ArcGIS may give a system, or its vertical part, only in the text that it cites.
    String citations = tags.text(TiffTags.GEO_TEXTS);
    CoordinateSystem cited = of(citations);
    String misfit = model == USER_DEFINED ? cited.misfit : PROJECTED;
    if (model == GEOGRAPHIC) {
      misfit =
          likeWgs84 && isAmong(tags.geoKey(ANGULAR_UNITS, 0), "0 9102 9122") ? "" : OTHER_DATUM;
    }

    int code = tags.geoKey(VERTICAL_SYSTEM, isAmong(system, ELLIPSOIDAL) ? system : 0);
    int units = tags.geoKey(VERTICAL_UNITS, 0);
    double unit =
        units == 9003 || isAmong(code, IN_SURVEY_FEET)
            ? SURVEY_FOOT
            : units == 9002 || isAmong(code, IN_FEET) ? FOOT : 1;
    Vertical vertical = Vertical.UNKNOWN;
    if (!isAmong(units, "0 9001-9003") || (units == 9001 && unit != 1)) {
      unit = Double.NaN;
    } else if (code == 0 && units == 0) {
      return cited.withMisfit(misfit);
    } else if (isAmong(code, "0 32767") && units != 0) {
      vertical = direction(citations);
    } else if (isAmong(code, DEPTHS)) {
      vertical = Vertical.DEPTH;
    } else if (isAmong(code, HEIGHTS)) {
      vertical = Vertical.HEIGHT;
    } else if (isAmong(code, ELLIPSOIDAL)) {
      vertical = Vertical.ELLIPSOIDAL;
    }
    return new CoordinateSystem(misfit, vertical, unit);
  }

  /** Reads well-known text of either version or of Esri's kind, or Arc/Info's list of keywords. */
  static CoordinateSystem of(String text) {
    if (has(text, "^\\W*Projection\\s")) {
      boolean geographic = has(text, "Projection\\s+GEOGRAPHIC");
      boolean usual =
          has(text, "Datum\\s+(WGS_?84|NAD_?83)") && !has(text, "\\bUnits\\s+(?!DD)\\w");
      String units = find(text, "Zunits\\s+(?!NO)(\\S+)").orElse("");
      double unit = metresIn(units);
      return new CoordinateSystem(
          geographic ? (usual ? "" : OTHER_DATUM) : PROJECTED,
          units.isEmpty() ? Vertical.UNSTATED : unit > 0 ? Vertical.HEIGHT : Vertical.UNKNOWN,
          unit);
    }
    String[] parts = text.split("(?i)VERT(_?CS|CRS)\\s*\\[", 2);
    // The Greek and Israeli datums are on the same ellipsoid, but far from WGS 84.
    boolean likeWgs84 =
        number(parts[0], "(?:SPHEROID|ELLIPSOID)") == WGS_84_AXIS_METRES
            && !(Math.abs(number(parts[0], "PRIMEM")) > 0)
            && Math.abs(number(parts[0], "\\b(?:ANGLE)?UNIT") - Math.toRadians(1)) < 1e-8
            && !has(
                parts[0], "DATUM\\[\"(D_)?(GGRS|Greek|Israel)|TOWGS84\\[[^]]*(?<![.\\d])\\d\\d");
    String misfit = has(text, "PROJCR?S\\s*\\[") ? PROJECTED : likeWgs84 ? "" : OTHER_DATUM;
    if (parts.length == 2) {
      String own = parts[1].split("TARGETCRS|USAGE|REMARK", 2)[0];
      double unit = number(own, "UNIT");
      boolean shifted = Math.abs(number(own, "PARAMETER(?=\\[\"Vertical_Shift)")) > 0;
      return new CoordinateSystem(
          misfit, unit > 0 && !shifted ? direction(own) : Vertical.UNKNOWN, unit);
    }
    return has(text, "ellipsoidal height|LINUNIT\\[")
        ? new CoordinateSystem(misfit, Vertical.ELLIPSOIDAL, number(text, "(?:LIN|LENGTH)UNIT"))
        : UNSTATED.withMisfit(misfit);
  }

  /** This system in place of an older one, whose vertical part stays if this has none. */
  CoordinateSystem over(CoordinateSystem old) {
    return vertical == Vertical.UNSTATED ? old.withMisfit(misfit) : this;
  }

  CoordinateSystem withMisfit(String why) {
    return new CoordinateSystem(why, vertical, metresPerUnit);
  }

  /** NaN unless the name is that of a length. */
  static double metresIn(String unit) {
    if (has(
        unit, "^(u\\.?s\\.?)?[ _-]?(survey|international)?[ _]?(ft|foot|feet)[ _(]*(us)?\\)?$")) {
      return has(unit, "u\\.?s|survey") ? SURVEY_FOOT : FOOT;
    }
    return has(unit, "^(m|met(er|re)s?)$")
        ? 1
        : has(unit, "^(dm|decimet(er|re)s?)$")
            ? 0.1
            : has(unit, "^(cm|centimet(er|re)s?)$") ? 0.01 : Double.NaN;
  }

  /** Esri's text gives an ellipsoidal system a spheroid, and GDAL's gives it datum type 2002. */
  private static Vertical direction(String text) {
    if (has(text, "ellipsoid(al)?[ _]height|\",2002\\b|^[^\\[]*DATUM\\[[^\\[]*SPHEROID")) {
      return Vertical.ELLIPSOIDAL;
    }
    return has(text, "depth|,\\s*down\\b|\"Direction\",\\s*-") ? Vertical.DEPTH : Vertical.HEIGHT;
  }

  /** The number that follows the name in the first such element, as in {@code UNIT["ft",0.3]}. */
  private static double number(String text, String keyword) {
    return Numbers.parse(
        find(text, keyword + "\\s*\\[\\s*\"[^\"]*\"\\s*,\\s*([-+.\\de]+)").orElse(""));
  }

  private static boolean has(String text, String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text).find();
  }

  private static Optional<String> find(String text, String regex) {
    Matcher matcher = Pattern.compile(regex, Pattern.CASE_INSENSITIVE).matcher(text);
    return matcher.find() ? Optional.of(matcher.group(1)) : Optional.empty();
  }

  private static boolean isAmong(int code, String codesAndRanges) {
    return Arrays.stream(codesAndRanges.split("\\s"))
        .map(range -> range.split("-", 2))
        .anyMatch(r -> Integer.parseInt(r[0]) <= code && code <= Integer.parseInt(r[r.length - 1]));
  }
}
