package gcas.scenarios.units;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A unit that users may write. {@link Dimension} says which go together, and converts them. */
public enum Unit {
  /** No unit at all. Its size is in percent. */
  ONE(100, ""),
  PERCENT(1, "%", "pct percent"),

  SECOND(1, "s", "sec secs second seconds"),
  MILLISECOND(1e-3, "ms", "msec"),
  MICROSECOND(1e-6, "us", "usec"),
  NANOSECOND(1e-9, "ns"),
  MINUTE(60, "min", "minute minutes"),

  FOOT(0.3048, "ft", "foot feet"),
  METRE(1, "m", "metre metres meter meters"),
  KILOMETRE(1000, "km"),
  NAUTICAL_MILE(1852, "nmi"),

  FOOT_PER_SECOND(0.3048, "ft/s", "fps ftps ft/sec"),
  METRE_PER_SECOND(1, "m/s", "mps m/sec"),
  KNOT(1852.0 / 3600, "kt", "kts kn knot knots"),
  KILOMETRE_PER_HOUR(1000.0 / 3600, "km/h", "kmh kph"),
  MILE_PER_HOUR(0.44704, "mph"),
  FOOT_PER_MINUTE(0.3048 / 60, "ft/min", "fpm"),

  FOOT_PER_SECOND_SQUARED(0.3048, "ft/s2", "fps2"),
  METRE_PER_SECOND_SQUARED(1, "m/s2", "mps2"),
  /** The textbook model's 32.17 ft/s2. */
  G(32.17 * 0.3048, "g"),

  POUND(0.45359237, "lb", "lbs lbf lbm"),
  KILOGRAM(1, "kg"),

  SLUG_FOOT_SQUARED(1.3558179483314, "slug ft2", "slug_ft2 slug-ft2 slug*ft2"),
  KILOGRAM_METRE_SQUARED(1, "kg m2", "kg_m2 kg-m2 kg*m2"),

  RADIAN(1, "rad", "radian radians"),
  DEGREE(Math.PI / 180, "deg", "degree degrees"),

  RADIAN_PER_SECOND(1, "rad/s", "radps rad/sec"),
  DEGREE_PER_SECOND(Math.PI / 180, "deg/s", "dps degps deg/sec"),

  RADIAN_PER_SECOND_SQUARED(1, "rad/s2"),
  DEGREE_PER_SECOND_SQUARED(Math.PI / 180, "deg/s2");

  private static final Map<String, Unit> BY_SPELLING = new HashMap<>();

  static {
    for (Unit unit : values()) {
      for (String other : unit.otherSpellings.split(" ", -1)) {
        if (!other.isEmpty()) {
          BY_SPELLING.put(normalise(other), unit);
        }
      }
      BY_SPELLING.put(normalise(unit.symbol), unit);
    }
  }

  private final double size;
  private final String symbol;
  private final String otherSpellings;

  Unit(double size, String symbol) {
    this(size, symbol, "");
  }

  Unit(double size, String symbol, String otherSpellings) {
    this.size = size;
    this.symbol = symbol;
    this.otherSpellings = otherSpellings;
  }

  /**
   * The unit with this spelling, such as {@code ft/s}, {@code ft_s}, {@code Knots} or {@code °}.
   */
  public static Optional<Unit> named(String spelling) {
    return Optional.ofNullable(BY_SPELLING.get(normalise(spelling)));
  }

  /** As written after a number: {@code ft/s}. Empty for {@link #ONE}. */
  public String symbol() {
    return symbol;
  }

  /** As written at the end of a column's name: {@code _ft_s}. Empty for {@link #ONE}. */
  String suffix() {
    return this == ONE ? "" : "_" + normalise(symbol);
  }

  /** Converts to a unit of the same dimension. A value already in that unit keeps its bits. */
  double convert(double value, Unit target) {
    return this == target ? value : value * size / target.size;
  }

  private static String normalise(String spelling) {
    return spelling
        .toLowerCase(Locale.ROOT)
        .replace(" ", "")
        .replace("^", "")
        .replace('²', '2')
        .replace("°", "deg")
        .replace("%", "pct")
        .replace('/', '_');
  }
}
