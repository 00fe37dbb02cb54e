package gcas.scenarios.units;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A column's heading, split into a bare name and a unit: {@code p_deg_s} is p in degrees a second.
 *
 * @param name in lower case, with underscores for spaces
 * @param unit {@link Unit#ONE} if the heading ends in no unit that we know
 */
public record ColumnName(String name, Unit unit) {
  private static final Pattern BRACKETED = Pattern.compile("(.+)[(\\[]([^()\\[\\]]*+)[)\\]]");
  private static final Pattern SPACES = Pattern.compile("[\\s\u00a0-]+");
  private static final int LONGEST_HEADING = 200;

  /** Units that engineers write, though nothing here is measured in them. */
  private static final Pattern OTHER_UNIT =
      Pattern.compile(
          "(yd|yards?|mi|miles?|nm|in|inch|inches|cm|mm|kft|fl|h|hrs?|hours?|hz|rpm|mrad|grad|gs"
              + "|kg|kgs|lbs?|lbm|lbf|slugs?|tons?|tonnes?|kn|newtons?|k?pa|hpa|m?bar|psf|psi|inhg"
              + "|deg_?[cfk]|kelvin|kias|kcas|ktas|keas|kw|hp|gal|litres?|liters?|ft2|m2|ft3|m3)");

  /** Reads {@code alt_m}, {@code Alt (m)}, {@code alt [m]} or {@code ALT M} alike. */
  public static ColumnName parse(String heading) {
    String text = heading.strip().toLowerCase(Locale.ROOT);
    if (text.length() > LONGEST_HEADING) {
      return new ColumnName(text, Unit.ONE);
    }
    Matcher bracketed = BRACKETED.matcher(text);
    Optional<Unit> unit = bracketed.matches() ? Unit.named(bracketed.group(2)) : Optional.empty();
    if (unit.isEmpty()) {
      // MATLAB turns "Alt (m)" into Alt_m_.
      return bySuffix(underscored(text).replaceFirst("(?<=[^_])_$", ""));
    }
    String name = underscored(bracketed.group(1).strip());
    ColumnName repeated = bySuffix(name);
    return repeated.unit == unit.get() ? repeated : new ColumnName(name, unit.get());
  }

  /**
   * Whether a heading names a unit after its first word, even one that {@link #parse} would not
   * take: {@code agl_yd}, {@code aglFt}, {@code agl.ft}, {@code h_ft_agl} or {@code Mass (kg)}.
   */
  public static boolean showsUnit(String heading) {
    String[] words =
        heading
            .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
            .toLowerCase(Locale.ROOT)
            .replaceAll("°[cfk]?", " deg")
            .replace("%", " pct")
            .replaceFirst("^[^\\p{L}\\d]+", "")
            .split("[^\\p{L}\\d]+", 0);
    for (int i = 1; i < words.length; i++) {
      // Within a name, as in run_in_set or alt_min_id, a short word is seldom a unit.
      boolean couldBe = i == words.length - 1 || words[i].matches("ft|m|deg|rad|kts?|kg|lbs?");
      if (couldBe && (Unit.named(words[i]).isPresent() || OTHER_UNIT.matcher(words[i]).matches())) {
        return true;
      }
    }
    return heading.matches(".+(_N|[(\\[][NKCFW][)\\]])");
  }

  /** Whether the name, leaving its unit aside, is one that people give the time. */
  public boolean isTime() {
    return name.matches("t|times?|timestamp");
  }

  /** The heading that we write for values held in the dimension's inside unit. */
  public static String of(String name, Dimension dimension) {
    return name + dimension.inside().suffix();
  }

  /** The longest suffix wins, so that {@code vt_ft_s} is not a time. */
  private static ColumnName bySuffix(String text) {
    for (int cut = text.indexOf('_', 1); cut > 0; cut = text.indexOf('_', cut + 1)) {
      Optional<Unit> unit = Unit.named(text.substring(cut + 1));
      if (unit.isPresent()) {
        return new ColumnName(text.substring(0, cut), unit.get());
      }
    }
    return new ColumnName(text, Unit.ONE);
  }

  private static String underscored(String text) {
    return SPACES.matcher(text).replaceAll("_");
  }

  @Override
  public String toString() {
    return name + unit.suffix();
  }
}
