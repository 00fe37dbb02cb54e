package gcas.scenarios.units;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What a number measures: the unit it is held in inside the program, and the units it may be given
 * in. Inside are feet, seconds and radians, with control surfaces in degrees.
 */
public enum Dimension {
  /** A plain number, such as a gain or a share. */
  NONE(Unit.ONE, Unit.PERCENT),
  TIME(Unit.SECOND, Unit.MILLISECOND, Unit.MICROSECOND, Unit.NANOSECOND, Unit.MINUTE),
  LENGTH(Unit.FOOT, Unit.METRE, Unit.KILOMETRE, Unit.NAUTICAL_MILE),
  SPEED(
      Unit.FOOT_PER_SECOND,
      Unit.KNOT,
      Unit.METRE_PER_SECOND,
      Unit.KILOMETRE_PER_HOUR,
      Unit.MILE_PER_HOUR,
      Unit.FOOT_PER_MINUTE),
  ACCELERATION(Unit.FOOT_PER_SECOND_SQUARED, Unit.METRE_PER_SECOND_SQUARED, Unit.G),
  /** A mass, as what it weighs. */
  WEIGHT(Unit.POUND, Unit.KILOGRAM),
  INERTIA(Unit.SLUG_FOOT_SQUARED, Unit.KILOGRAM_METRE_SQUARED),
  ANGLE(Unit.RADIAN, Unit.DEGREE),
  /** The angle of a control surface. */
  DEFLECTION(Unit.DEGREE, Unit.RADIAN),
  ANGULAR_RATE(Unit.RADIAN_PER_SECOND, Unit.DEGREE_PER_SECOND),
  ANGULAR_ACCELERATION(Unit.RADIAN_PER_SECOND_SQUARED, Unit.DEGREE_PER_SECOND_SQUARED),
  /** In g, which may be left out. */
  LOAD_FACTOR(Unit.G),
  /** In percent, which may be left out. */
  PERCENTAGE(Unit.PERCENT);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Unit> units;

  Dimension(Unit... units) {
    this.units = List.of(units);
  }

  /** What this unit usually measures: {@link #ANGLE} for degrees, not {@link #DEFLECTION}. */
  public static Dimension of(Unit unit) {
    return switch (unit) {
      case G -> LOAD_FACTOR;
      case PERCENT -> PERCENTAGE;
      default ->
          Arrays.stream(values()).filter(d -> d.units.contains(unit)).findFirst().orElseThrow();
    };
  }

  /** What a quantity such as {@code 500 ft} measures. A percentage is a plain share. */
  public static Dimension writtenIn(String text) {
    Unit unit = Quantity.parse(text).map(Quantity::unit).orElse(Unit.ONE);
    return NONE.accepts(unit) ? NONE : of(unit);
  }

  /** The dimension whose values are held in this unit, as those of our own files are. */
  public static Dimension heldIn(Unit unit) {
    return Arrays.stream(values()).filter(d -> d.inside() == unit).findFirst().orElseThrow();
  }

  /** The unit that values are held in. */
  public Unit inside() {
    return units.get(0);
  }

  /** The unit that people read most easily: degrees for angles, otherwise the one inside. */
  public Unit customary() {
    return switch (this) {
      case ANGLE, ANGULAR_RATE, ANGULAR_ACCELERATION -> units.get(1);
      default -> inside();
    };
  }

  /** Every unit that will do, the one inside first. */
  public List<Unit> units() {
    return units;
  }

  /** Whether values may be given in this unit. {@link Unit#ONE} stands for a bare number. */
  public boolean accepts(Unit unit) {
    return units.contains(unit)
        || (unit == Unit.ONE && (this == LOAD_FACTOR || this == PERCENTAGE));
  }

  /** Converts from a unit that this dimension {@linkplain #accepts accepts}. */
  public double toInside(double value, Unit unit) {
    return resolve(unit).convert(value, inside());
  }

  /** Converts to a unit that this dimension {@linkplain #accepts accepts}. */
  public double fromInside(double value, Unit unit) {
    return inside().convert(value, resolve(unit));
  }

  /**
   * Reads a quantity such as {@code 320 kt} into the unit inside.
   *
   * @throws BadInputException if it is no number, or its unit is missing or does not fit
   */
  public double parse(String text) {
    Optional<Quantity> parsed = Quantity.parse(text);
    if (parsed.isEmpty()) {
      throw new BadInputException(
          quote(text)
              + " is not a number"
              + (accepts(Unit.ONE) ? "" : " with a unit")
              + "; write it like "
              + new Quantity(12.5, customary())
              + (accepts(Unit.ONE) ? "" : ", in " + symbols()));
    }
    Quantity quantity = parsed.get();
    if (accepts(quantity.unit())) {
      double value = toInside(quantity.value(), quantity.unit());
      if (Double.isInfinite(value)) {
        throw new BadInputException(quote(text) + " is too large");
      }
      return value;
    }
    if (quantity.unit() == Unit.ONE && quantity.value() == 0) {
      return 0;
    }
    String fault = quantity.unit() == Unit.ONE ? " needs a unit" : " has the wrong kind of unit";
    throw new BadInputException(quote(text) + fault + "; write " + spellings(quantity.value()));
  }

  /** Text that {@link #parse} reads back to the same bits, in customary units if they allow it. */
  public String exact(double value) {
    double customary = Numbers.parse(Numbers.brief(fromInside(value, customary())));
    return Double.compare(toInside(customary, customary()), value) == 0
        ? new Quantity(customary, customary()).toString()
        : new Quantity(value, inside()).toString();
  }

  /** The value to six digits in customary units, for people: {@code -72 deg}. */
  public String brief(double value) {
    return (Numbers.brief(fromInside(value, customary())) + " " + customary().symbol()).strip();
  }

  /** The names that a column of this dimension may have: "phi_rad or phi_deg". */
  public String columnNames(String name) {
    return units.stream().map(unit -> name + unit.suffix()).collect(Collectors.joining(" or "));
  }

  private String symbols() {
    return units.stream().map(Unit::symbol).collect(Collectors.joining(" or "));
  }

  private String spellings(double value) {
    return units.stream()
        .map(unit -> new Quantity(value, unit).toString())
        .collect(Collectors.joining(" or "));
  }

  private Unit resolve(Unit unit) {
    if (!accepts(unit)) {
      throw new IllegalArgumentException(unit + " does not measure " + this);
    }
    return unit == Unit.ONE ? inside() : unit;
  }
}
