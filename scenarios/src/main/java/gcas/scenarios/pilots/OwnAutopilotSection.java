package gcas.scenarios.pilots;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Autopilot;
import gcas.autopilot.Guidance;
import gcas.autopilot.PilotParameters;
import gcas.autopilot.flight.FlightPlan;
import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.settings.Text;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads an autopilot that the user wrote: {@code {class: ..., jar: ..., parameters: ...}}. */
final class OwnAutopilotSection implements AutopilotSection {
  static final String CLASS = "class";
  static final String JAR = "jar";

  private static final String PARAMETERS = "parameters";

  private final String className;
  private final String place;
  private final Map<String, Setting> parameters;
  private final Function<PilotParameters, ? extends Autopilot> factory;

  OwnAutopilotSection(Section autopilot, CodeLoader code) {
    Optional<Path> jar = autopilot.file(JAR);
    Text name =
        autopilot.text(CLASS).orElseThrow(() -> autopilot.missing(CLASS, "org.example.MyPilot"));
    className = name.value();
    place = autopilot.place(PARAMETERS);
    parameters = autopilot.section(PARAMETERS).anyNumbers();
    factory = name.read(named -> code.classes().load(named, jar));
  }

  @Override
  public Guidance guidance(double[] values, FlightPlan.Builder plan) {
    return Guidance.of(() -> make(values));
  }

  @Override
  public List<String> modes() {
    return List.of();
  }

  /** A parameter that nothing reads would be varied in vain, and seem to do no harm. */
  private Autopilot make(double[] values) {
    Given given = new Given(values);
    Autopilot made = factory.apply(given);
    for (String name : parameters.keySet()) {
      if (!given.asked.contains(name)) {
        throw complaint(
            "does not read the parameter "
                + quote(name)
                + (given.asked.isEmpty()
                    ? "; it must do so in a public constructor that takes PilotParameters"
                    : "; " + Suggestions.hint(name, given.asked)));
      }
    }
    return made;
  }

  private BadInputException complaint(String predicate) {
    return new BadInputException("class " + quote(className) + " " + predicate).at(place);
  }

  private final class Given implements PilotParameters {
    private final double[] values;
    private final Set<String> asked = new LinkedHashSet<>();

    Given(double[] values) {
      this.values = values;
    }

    @Override
    public double get(String name) {
      double value = get(name, Double.NaN);
      if (Double.isNaN(value)) {
        throw complaint("needs the parameter " + quote(name) + "; add it under " + PARAMETERS);
      }
      return value;
    }

    @Override
    public double get(String name, double otherwise) {
      // A scenario's keys may be written in any case.
      String key = name.toLowerCase(Locale.ROOT);
      asked.add(key);
      Setting setting = parameters.get(key);
      return setting == null ? otherwise : setting.orElse(values, otherwise);
    }
  }
}
