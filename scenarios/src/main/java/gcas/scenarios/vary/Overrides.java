package gcas.scenarios.vary;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.scenarios.settings.Document;
import gcas.scenarios.settings.SettingPath;
import java.util.List;

/** Applies changes written as {@code path=value}, as after {@code --set}. */
public final class Overrides {
  private Overrides() {}

  public static Document apply(Document document, List<String> overrides) {
    Document changed = document;
    for (String override : overrides) {
      changed = apply(changed, override);
    }
    return changed;
  }

  private static Document apply(Document document, String override) {
    String place = "--set " + quote(override);
    int equals = override.indexOf('=');
    if (equals < 0) {
      throw new BadInputException(
          place + ": expected a setting and a value, as in initial.alt=900ft");
    }
    String path = SettingPath.normalise(override.substring(0, equals));
    String value = override.substring(equals + 1);
    // The keys under vary are whole paths, dots and all.
    int mostKeys = path.startsWith(VarySection.KEY + ".") ? 2 : -1;
    Document changed = document.with(List.of(path.split("\\.", mostKeys)), value, place);
    // A setting that is given a value stops varying, or the value would go unused.
    for (String varied : changed.keys(VarySection.KEY)) {
      if (varied.equals(path) || (varied.startsWith(path + ".") && changed.has(varied))) {
        changed = changed.with(List.of(VarySection.KEY, varied), "", place);
      }
    }
    return changed;
  }
}
