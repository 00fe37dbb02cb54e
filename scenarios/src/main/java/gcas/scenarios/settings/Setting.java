package gcas.scenarios.settings;

import gcas.io.BadInputException;
import gcas.scenarios.units.Dimension;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A number that a scenario can fix, vary or take from a case file. Values are in the units inside.
 *
 * @param path such as {@code initial.alt} or {@code faults.0.amount}
 * @param index its place in an array of every setting's value
 * @param defaultValue NaN if it has none
 */
public record Setting(
    String path, int index, Dimension dimension, Range range, double defaultValue) {

  /** This setting's value among those of all settings. */
  public double in(double[] values) {
    return values[index];
  }

  /** This setting's value, or the other if it was not given and has no default. */
  public double orElse(double[] values, double other) {
    return Double.isNaN(values[index]) ? other : values[index];
  }

  /** The value of each setting in turn. */
  public static double[] each(List<Setting> settings, double[] values) {
    double[] each = new double[settings.size()];
    for (int i = 0; i < each.length; i++) {
      each[i] = settings.get(i).in(values);
    }
    return each;
  }

  /** Returns the value if it is in range, and throws {@link BadInputException} if not. */
  public double check(double value) {
    if (!range.contains(value)) {
      throw new BadInputException(
          path + " must be " + range.describe(dimension) + ", not " + dimension.brief(value));
    }
    return value;
  }

  /** Reads a quantity such as {@code 900 ft}, and checks it. */
  public double parse(String text) {
    double value;
    try {
      value = dimension.parse(text);
    } catch (BadInputException e) {
      throw e.at(path);
    }
    return check(value);
  }

  // The generated equals and hashCode would be linked at every start, which takes 10 ms.

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Setting that
        && index == that.index
        && path.equals(that.path)
        && dimension == that.dimension
        && Objects.equals(range, that.range)
        && Double.compare(defaultValue, that.defaultValue) == 0;
  }

  @Override
  public int hashCode() {
    return index;
  }
}
