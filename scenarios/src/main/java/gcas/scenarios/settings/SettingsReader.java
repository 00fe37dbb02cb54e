package gcas.scenarios.settings;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One reading of a document. Its parts take their keys from {@link #root()}, which registers every
 * numeric setting here; whatever nobody asked for is then refused.
 */
public final class SettingsReader {
  final Varied varied;

  private final Section root;
  private final Map<String, List<Setting>> signals = new LinkedHashMap<>();
  private final List<Section> sections = new ArrayList<>();
  private final Map<String, Setting> byPath = new LinkedHashMap<>();
  private final List<Double> values = new ArrayList<>();
  private final Map<String, Path> files = new LinkedHashMap<>();
  private final Map<String, Path> sidecars = new LinkedHashMap<>();
  private final Map<Setting, String> missing = new LinkedHashMap<>();

  public SettingsReader(Document document) {
    varied = new Varied(document.root());
    root = new Section(this, "", document.root());
    sections.add(root);
  }

  public Section root() {
    return root;
  }

  /** Every numeric setting, in the order of {@link Setting#index()}. */
  public List<Setting> all() {
    return List.copyOf(byPath.values());
  }

  /** Each setting's value as written, or else its default, or else NaN. */
  public double[] values() {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }

  /** The files and folders that the document names, by the path of the key that names them. */
  public Map<String, Path> files() {
    return Collections.unmodifiableMap(files);
  }

  /** The files that must stay beside some of those, by the same paths. */
  public Map<String, Path> sidecars() {
    return Collections.unmodifiableMap(sidecars);
  }

  public Optional<Setting> find(String path) {
    return Optional.ofNullable(byPath.get(SettingPath.normalise(path)));
  }

  /** The numeric setting with this path, or a {@link BadInputException} naming the nearest. */
  public Setting get(String path) {
    return find(path).orElseThrow(() -> unknown(path));
  }

  /** The control points of the function of time with this path, if it is one. */
  public Optional<List<Setting>> points(String path) {
    return Optional.ofNullable(signals.get(SettingPath.normalise(path)));
  }

  /** Call this once every part has read its keys. */
  public void refuseUnknownKeys() {
    sections.forEach(Section::refuseUnknownKeys);
  }

  /** Refuses a required setting that is neither in the document nor among those supplied. */
  public void refuseMissing(Collection<Setting> supplied) {
    missing.forEach(
        (setting, place) -> {
          if (!supplied.contains(setting)) {
            String range = setting.range().describe(setting.dimension());
            throw new BadInputException(setting.path() + " is missing; it must be " + range)
                .at(place);
          }
        });
  }

  Section open(String path, Node.Mapping mapping) {
    Section section = new Section(this, path, mapping);
    sections.add(section);
    return section;
  }

  Setting register(
      String path, Dimension dimension, Range range, double defaultValue, Optional<Text> given) {
    Setting setting = new Setting(path, values.size(), dimension, range, defaultValue);
    if (byPath.put(path, setting) != null) {
      throw new IllegalStateException(path + " is registered twice");
    }
    values.add(given.map(text -> text.read(setting::parse)).orElse(defaultValue));
    return setting;
  }

  void registerPoints(String path, List<Setting> points) {
    signals.put(path, points);
  }

  void registerMissing(Setting setting, String place) {
    missing.put(setting, place);
  }

  void registerSidecar(String path, Path file) {
    sidecars.put(path, file);
  }

  void registerFile(String path, Path file) {
    files.put(path, file);
  }

  private BadInputException unknown(String path) {
    if (points(path).isPresent()) {
      return new BadInputException(
          quote(path) + " is a list of control points; name one, as in " + path + ".0");
    }
    String hint =
        byPath.keySet().stream()
            .filter(known -> known.endsWith("." + path))
            .findFirst()
            .map(known -> "did you mean " + quote(known) + "?")
            .orElseGet(
                () ->
                    Suggestions.hint(
                        path,
                        Stream.concat(byPath.keySet().stream(), signals.keySet().stream())
                            .toList()));
    return new BadInputException(quote(path) + " is not a numeric setting; " + hint);
  }
}
