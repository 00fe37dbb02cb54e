package gcas.scenarios.settings;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.scenarios.settings.Node.Mapping;
import gcas.scenarios.settings.Node.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A look ahead at {@code vary}, for the settings that a line there brings into being: the points of
 * a signal, and parameters that the user names.
 */
public final class Varied {
  public static final String KEY = "vary";

  /** Beside a distribution, how many control points a signal has. */
  public static final String POINTS = "points";

  static final int MOST_POINTS = 1000;

  private final Map<String, Mapping> entries = new LinkedHashMap<>();

  Varied(Mapping root) {
    if (root.entries().get(KEY) instanceof Mapping vary) {
      vary.entries()
          .forEach(
              (path, entry) -> {
                if (entry instanceof Mapping given) {
                  entries.put(SettingPath.normalise(path), given);
                }
              });
    }
  }

  boolean has(String path) {
    return entries.containsKey(path);
  }

  /** The number of points that is asked for a signal, if any is. */
  OptionalInt points(String path) {
    Mapping entry = entries.get(path);
    if (entry == null
        || !(entry.entries().get(POINTS) instanceof Scalar count)
        || count.isAbsent()) {
      return OptionalInt.empty();
    }
    int points = count.text().matches("\\d{1,9}") ? Integer.parseInt(count.text()) : 0;
    if (points < 1 || points > MOST_POINTS) {
      throw new BadInputException(
              "points must be a whole number from 1 to "
                  + MOST_POINTS
                  + ", not "
                  + quote(count.text()))
          .at(count.origin().place());
    }
    return OptionalInt.of(points);
  }

  /** The keys that are varied directly under a path. */
  List<String> keysUnder(String path) {
    return entries.keySet().stream()
        .filter(each -> each.startsWith(path + "."))
        .map(each -> each.substring(path.length() + 1))
        .toList();
  }

  /** The values that are written in a setting's distribution. */
  Stream<String> values(String path) {
    return Stream.ofNullable(entries.get(path))
        .flatMap(entry -> entry.entries().values().stream())
        .flatMap(list -> Section.itemsOf(list).stream())
        .flatMap(item -> item instanceof Scalar value ? Stream.of(value.text()) : Stream.empty());
  }
}
