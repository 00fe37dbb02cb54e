package gcas.scenarios.pilots;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Signal;
import gcas.autopilot.policy.Effect;
import gcas.autopilot.policy.Port;
import gcas.autopilot.policy.Source;
import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.log.Signals;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.settings.Text;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a policy's {@code inputs} and {@code outputs}. Each is a name with its unit, or {@code
 * {name: ..., scale: ..., offset: ..., min: ..., max: ...}}.
 */
final class PolicyPorts {
  static final String INPUTS = "inputs";
  static final String OUTPUTS = "outputs";

  private static final String NAME = "name";
  private static final int MOST_PORTS = 256;
  private static final Range ANY = Range.within(Double.MAX_VALUE);

  /** What a bare name stands for. */
  private record Known<T>(T meaning, Dimension dimension, Range range) {}

  private PolicyPorts() {}

  static List<Port<Source>> inputs(Section policy) {
    Map<String, Known<Source>> known = new LinkedHashMap<>();
    Map<String, Dimension> dimensions = Signals.dimensions();
    for (Signal signal : Signal.values()) {
      // No sensor gives the true wind.
      if (signal != Signal.WIND_N && signal != Signal.WIND_E && signal != Signal.WIND_UP) {
        Dimension dimension = dimensions.getOrDefault(signal.label(), Dimension.NONE);
        known.put(signal.label(), new Known<>(new Source.Sensed(signal), dimension, ANY));
      }
    }
    for (Setting part : CommandPart.settings()) {
      Source piloted = new Source.Piloted(effect(part));
      known.put("pilot_" + part.path(), new Known<>(piloted, part.dimension(), ANY));
    }
    known.put("t", new Known<>(new Source.Time(), Dimension.TIME, ANY));
    return read(policy, INPUTS, known, "[phi_rad, p_rad_s]");
  }

  static List<Port<Effect>> outputs(Section policy) {
    Map<String, Known<Effect>> known = new LinkedHashMap<>();
    for (Setting part : CommandPart.settings()) {
      known.put(part.path(), new Known<>(effect(part), part.dimension(), part.range()));
    }
    known.put("takeover", new Known<>(Effect.TAKEOVER, Dimension.NONE, ANY));
    List<Port<Effect>> outputs = read(policy, OUTPUTS, known, "[nz_g, ps_rad_s]");
    List<Effect> effects = outputs.stream().map(Port::meaning).toList();
    for (int i = 0; i < effects.size(); i++) {
      if (effects.indexOf(effects.get(i)) < i) {
        throw policy.error(OUTPUTS, "has " + outputs.get(i).name() + " twice; remove one");
      }
    }
    if (effects.stream().anyMatch(Effect::isReference)
        && effects.stream().anyMatch(Effect::isSurface)) {
      throw policy.error(
          OUTPUTS,
          "may have references (nz, ps, nyr) or surfaces (elevator, aileron, rudder), not both");
    }
    return outputs;
  }

  private static Effect effect(Setting part) {
    return Effect.valueOf(part.path().toUpperCase(Locale.ROOT));
  }

  private static <T> List<Port<T>> read(
      Section policy, String key, Map<String, Known<T>> known, String example) {
    List<Port<T>> ports = new ArrayList<>();
    for (Section item : policy.sections(key)) {
      Text name =
          (item.has(Section.TYPE) ? item.text(Section.TYPE) : item.text(NAME))
              .orElseThrow(() -> item.missing(NAME, "nz_g"));
      ColumnName column = ColumnName.parse(name.value());
      ports.add(port(item, column, name.read(text -> find(text, column, key, known))));
    }
    if (ports.isEmpty()) {
      throw policy.missing(key, example);
    }
    if (ports.size() > MOST_PORTS) {
      throw policy.error(key, "has more than " + MOST_PORTS + " items, the limit");
    }
    return ports;
  }

  private static <T> Known<T> find(
      String text, ColumnName column, String key, Map<String, Known<T>> known) {
    Known<T> found = known.get(column.name());
    if (found == null) {
      List<String> names = new ArrayList<>();
      known.forEach((name, each) -> names.add(ColumnName.of(name, each.dimension)));
      throw new BadInputException(
          quote(text) + " cannot be among the " + key + "; " + Suggestions.hint(text, names));
    }
    if (!found.dimension.accepts(column.unit())) {
      String fault = column.unit() == Unit.ONE ? " needs a unit" : " has the wrong kind of unit";
      throw new BadInputException(
          quote(text) + fault + "; write " + found.dimension.columnNames(column.name()));
    }
    return found;
  }

  private static <T> Port<T> port(Section item, ColumnName column, Known<T> known) {
    double unit = known.dimension.toInside(1, column.unit());
    double scale = number(item, "scale", column, known).orElse(unit);
    double low = number(item, "min", column, known).orElse(known.range.low());
    double high = number(item, "max", column, known).orElse(known.range.high());
    if (scale == 0) {
      throw item.error("scale", "cannot be 0");
    }
    low = Math.max(low, known.range.low());
    high = Math.min(high, known.range.high());
    if (low > high) {
      throw item.error("min", "and max leave no value that " + column + " can have");
    }
    double offset = number(item, "offset", column, known).orElse(0.0);
    return new Port<>(column.toString(), known.meaning, scale, offset, low, high);
  }

  /** A bare number is in the unit of the port's name. */
  private static Optional<Double> number(
      Section item, String key, ColumnName column, Known<?> known) {
    return item.text(key)
        .map(
            text ->
                text.read(
                    value ->
                        known.dimension.parse(
                            value.matches(".*[\\d.]") && !value.matches(".*s\\^?2")
                                ? value + " " + column.unit().symbol()
                                : value)));
  }
}
