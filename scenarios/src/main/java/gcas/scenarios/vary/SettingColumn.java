package gcas.scenarios.vary;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.Suggestions;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.settings.SettingPath;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A column of a case file that gives a setting. Its heading is the setting's path and a unit, such
 * as {@code faults.0.at_s}; {@code initial.} and {@code aircraft.} may be left out.
 *
 * @param cell its place in the header
 */
public record SettingColumn(int cell, Setting setting, Unit unit) {
  private static final List<String> IMPLIED_SECTIONS = List.of("initial.", "aircraft.");
  private static final int SHORTEST_SLIP = 4;
  private static final Pattern NOT_LETTERS = Pattern.compile(" in |[^\\p{L}\\d]");
  private static final Map<String, List<String>> EVERYDAY_NAMES =
      Map.of(
          "vt", List.of("speed", "airspeed", "velocity", "tas"),
          "alt", List.of("altitude", "height"),
          "alpha", List.of("aoa"),
          "beta", List.of("sideslip"),
          "phi", List.of("roll", "bank"),
          "theta", List.of("pitch"),
          "psi", List.of("yaw", "heading"),
          "xcg", List.of("cg"));

  /** The heading that we write above a setting's values, in the units inside: {@code phi_rad}. */
  public static String heading(Setting setting) {
    return ColumnName.of(shortName(setting), setting.dimension());
  }

  /**
   * The columns of a case file that give settings, in the file's order. Another that looks meant
   * for a setting is refused with the name that would do; {@link UnusedColumns} judges the rest.
   */
  public static List<SettingColumn> find(CsvInput csv, List<Setting> settings) {
    Map<String, Setting> byName = byName(settings);
    Map<Setting, SettingColumn> columns = new LinkedHashMap<>();
    List<String> notes = new ArrayList<>();
    for (int cell = 0; cell < csv.header().size(); cell++) {
      String heading = csv.header().get(cell);
      SettingColumn column = match(cell, heading, byName, csv::error).orElse(null);
      if (column == null) {
        notes.add(heading);
      } else if (columns.put(column.setting, column) != null) {
        throw csv.error("two columns give " + column.setting.path() + "; remove one");
      }
    }
    byName.values().removeAll(columns.keySet());
    Map<String, Setting> bySpelling = notes.isEmpty() ? Map.of() : bySpelling(byName);
    for (String note : notes) {
      Optional<Setting> meant =
          Optional.ofNullable(bySpelling.get(letters(note)))
              .or(() -> meantBy(ColumnName.parse(SettingPath.normalise(note)), byName));
      if (meant.isPresent()) {
        throw csv.error(
            "column "
                + quote(note)
                + " is no setting; name it "
                + names(meant.get())
                + ", or begin its name with note_ to keep it as a note");
      }
    }
    return List.copyOf(columns.values());
  }

  /** A column that stands alone, and must give one of the settings. */
  static SettingColumn named(String heading, List<Setting> settings) {
    return match(0, heading, byName(settings), BadInputException::new)
        .orElseThrow(
            () -> {
              List<String> known = settings.stream().map(SettingColumn::heading).toList();
              return new BadInputException(
                  "unknown column " + quote(heading) + "; " + Suggestions.hint(heading, known));
            });
  }

  /** The setting's value in the current row, in the units inside and checked against its range. */
  public double read(CsvInput csv) {
    double given = csv.number(cell);
    try {
      return convert(given);
    } catch (BadInputException e) {
      throw e.at(csv.name() + ":" + csv.line());
    }
  }

  double convert(double given) {
    Dimension dimension = setting.dimension();
    return setting.check(unit == dimension.inside() ? given : dimension.toInside(given, unit));
  }

  private static Map<String, Setting> byName(List<Setting> settings) {
    Map<String, Setting> byName = new LinkedHashMap<>();
    settings.forEach(setting -> byName.put(shortName(setting), setting));
    settings.forEach(setting -> byName.put(setting.path(), setting));
    return byName;
  }

  private static Optional<SettingColumn> match(
      int cell,
      String heading,
      Map<String, Setting> byName,
      Function<String, BadInputException> error) {
    String path = SettingPath.normalise(heading);
    ColumnName name =
        byName.containsKey(path) ? new ColumnName(path, Unit.ONE) : ColumnName.parse(path);
    Setting setting = byName.get(name.name());
    if (setting != null && !setting.dimension().accepts(name.unit())) {
      throw error.apply(
          "the unit of column " + quote(heading) + " is not clear; name it " + names(setting));
    }
    return Optional.ofNullable(setting).map(found -> new SettingColumn(cell, found, name.unit()));
  }

  /** Each setting by the letters of its headings, which MATLAB and R punctuate in their own way. */
  private static Map<String, Setting> bySpelling(Map<String, Setting> byName) {
    Map<String, Setting> named = new LinkedHashMap<>(byName);
    EVERYDAY_NAMES.forEach(
        (name, others) -> {
          Setting setting = byName.get(name);
          if (setting != null) {
            others.forEach(other -> named.putIfAbsent(other, setting));
          }
        });
    Map<String, Setting> bySpelling = new HashMap<>();
    named.forEach(
        (name, setting) -> {
          bySpelling.put(letters(name), setting);
          for (String heading : setting.dimension().columnNames(name).split(" or ", -1)) {
            bySpelling.put(letters(heading), setting);
          }
        });
    return bySpelling;
  }

  private static String letters(String heading) {
    return NOT_LETTERS.matcher(heading.toLowerCase(Locale.ROOT).replace("°", "deg")).replaceAll("");
  }

  private static Optional<Setting> meantBy(ColumnName note, Map<String, Setting> unset) {
    String name = note.name();
    // A setting's name with two units that disagree, as in "vt_ft_s (m)".
    Setting doubled = unset.get(ColumnName.parse(name).name());
    if (doubled != null) {
      return Optional.of(doubled);
    }
    if (note.unit() == Unit.ONE) {
      // A setting's name with a unit that we do not know, as in alt_yd.
      String stem = name.replaceFirst("_(\\(.*|\\[.*|[a-z]{1,4})$", "");
      if (stem.length() > 1 && unset.containsKey(stem)) {
        return Optional.of(unset.get(stem));
      }
      if (name.length() < SHORTEST_SLIP) {
        return Optional.empty();
      }
    }
    boolean isPath = name.contains(".");
    List<String> fitting =
        unset.entrySet().stream()
            .filter(entry -> isPath || entry.getValue().dimension().accepts(note.unit()))
            .map(Map.Entry::getKey)
            .filter(known -> known.contains(".") == isPath)
            .toList();
    return Suggestions.nearest(name, fitting).map(unset::get);
  }

  private static String names(Setting setting) {
    return setting.dimension().columnNames(shortName(setting));
  }

  private static String shortName(Setting setting) {
    String path = setting.path();
    return IMPLIED_SECTIONS.stream()
        .filter(path::startsWith)
        .findFirst()
        .map(section -> path.substring(section.length()))
        .orElse(path);
  }
}
