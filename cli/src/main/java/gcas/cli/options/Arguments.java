package gcas.cli.options;

import gcas.autopilot.Signal;
import gcas.cli.output.Failures;
import gcas.io.BadInputException;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.List;
import java.util.Locale;

/** Reads the values that picocli leaves as text. A complaint names the option. */
public final class Arguments {
  private Arguments() {}

  public static double quantity(String option, String text, Dimension dimension) {
    try {
      return dimension.parse(text);
    } catch (BadInputException e) {
      throw e.at(option);
    }
  }

  public static double quantity(String option, String text, Dimension dimension, Range range) {
    return new Setting(option, 0, dimension, range, Double.NaN).parse(text);
  }

  /** The signal with this bare name. {@code kind} is what the option calls one. */
  public static Signal signal(String option, String kind, String name, List<Signal> known) {
    List<String> names = known.stream().map(Signal::label).toList();
    String plain = name.strip().toLowerCase(Locale.ROOT);
    if (!names.contains(plain)) {
      throw Failures.unknown(kind, plain, names).at(option);
    }
    return known.get(names.indexOf(plain));
  }
}
