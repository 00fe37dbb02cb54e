package gcas.cli.server;

import gcas.cli.output.Failures;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.Arrays;
import java.util.List;

/**
 * A column that a client asked for, perhaps in a unit of its own.
 *
 * @param heading in the reply, such as {@code phi_deg}
 * @param source in {@code flight.csv}, such as {@code phi_rad}
 * @param scale turns the source's values into the reply's
 */
record WantedColumn(String heading, String source, double scale) {
  static WantedColumn asItIs(String source) {
    return new WantedColumn(source, source, 1);
  }

  /** The name is one of the sources, without its unit or with any that fits. */
  static WantedColumn named(String name, List<String> sources) {
    ColumnName asked = ColumnName.parse(name);
    for (String source : sources) {
      ColumnName held = ColumnName.parse(source);
      if (name.equals(source) || name.equals(held.name())) {
        return asItIs(source);
      }
      if (asked.name().equals(held.name()) && asked.unit() != Unit.ONE && held.unit() != Unit.ONE) {
        Dimension dimension = Dimension.heldIn(held.unit());
        if (dimension.accepts(asked.unit())) {
          return new WantedColumn(name, source, dimension.fromInside(1, asked.unit()));
        }
      }
    }
    throw Failures.unknown("signal", name, sources);
  }

  double[] converted(double[] values) {
    return scale == 1 ? values : Arrays.stream(values).map(value -> scale * value).toArray();
  }
}
