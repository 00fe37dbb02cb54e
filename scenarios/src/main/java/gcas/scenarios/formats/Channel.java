package gcas.scenarios.formats;

import gcas.scenarios.units.Dimension;
import java.util.List;
import java.util.function.DoubleSupplier;

/** One of our quantities, as a log gives it. */
public final class Channel {
  final String name;
  final List<Integer> cells;

  /** How it is worked out, and on what assumptions; empty if it is a cell in other units. */
  final String derivation;

  private final Dimension dimension;
  private final DoubleSupplier value;
  boolean wasRead;

  Channel(
      String name,
      Dimension dimension,
      List<Integer> cells,
      String derivation,
      DoubleSupplier value) {
    this.name = name;
    this.dimension = dimension;
    this.cells = cells;
    this.derivation = derivation;
    this.value = value;
  }

  /** The bare name, such as {@code alt}. */
  public String name() {
    return name;
  }

  public Dimension dimension() {
    return dimension;
  }

  /** The file's columns that it comes from. */
  public List<Integer> cells() {
    return cells;
  }

  /** In the current row, in the units inside; NaN if the row lacks it. */
  public double value() {
    wasRead = true;
    return value.getAsDouble();
  }
}
