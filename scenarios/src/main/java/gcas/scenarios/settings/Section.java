package gcas.scenarios.settings;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.scenarios.settings.Node.Mapping;
import gcas.scenarios.settings.Node.Scalar;
import gcas.scenarios.settings.Node.Sequence;
import gcas.scenarios.units.Dimension;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The keys under one heading of a document. A key is known because someone asked for it, so ask for
 * each whether or not it is there. A section that is absent reads as an empty one.
 */
public final class Section {
  /** The key that a word alone stands for: {@code noise: standard} is {@code {type: standard}}. */
  public static final String TYPE = "type";

  private static final int MAX_ITEMS = 10_000;
  private static final List<String> FLAGS = List.of("true", "false", "yes", "no", "on", "off");

  private final SettingsReader settings;
  private final String path;
  private final Mapping mapping;
  private final Set<String> asked = new LinkedHashSet<>();

  Section(SettingsReader settings, String path, Mapping mapping) {
    this.settings = settings;
    this.path = path;
    this.mapping = mapping;
  }

  /** Registers a numeric setting, so that it can also be varied. */
  public Setting number(String key, Dimension dimension, Range range, double defaultValue) {
    return settings.register(pathOf(key), dimension, range, defaultValue, text(key));
  }

  /** Registers a numeric setting that must be given, though perhaps by a campaign. */
  public Setting required(String key, Dimension dimension, Range range) {
    Setting setting = optional(key, dimension, range);
    if (!has(key)) {
      settings.registerMissing(setting, place(key));
    }
    return setting;
  }

  /** Registers a numeric setting whose value is NaN unless it is given. */
  public Setting optional(String key, Dimension dimension, Range range) {
    return number(key, dimension, range, Double.NaN);
  }

  /**
   * Registers the control points of a function of time, whose paths count from 0. They are the
   * items of a list, or as many as {@code vary} asks for, or none.
   */
  public List<Setting> points(String key, Dimension dimension, Range range) {
    String list = pathOf(key);
    List<Node> given = items(key);
    int count =
        settings
            .varied
            .points(list)
            .orElse(Math.max(given.size(), settings.varied.has(list) ? 1 : 0));
    if (!given.isEmpty() && given.size() != count) {
      throw error(
          key,
          "is a list of " + given.size() + ", but vary asks for " + count + " points; remove one");
    }
    if (count > Varied.MOST_POINTS) {
      throw error(key, "has more than " + Varied.MOST_POINTS + " points, the limit");
    }
    List<Setting> points = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Optional<Text> text =
          i < given.size() ? Optional.of(asText(list, given.get(i))) : Optional.empty();
      points.add(settings.register(list + "." + i, dimension, range, 0, text));
    }
    settings.registerPoints(list, points);
    return points;
  }

  /**
   * Registers a setting for each key, in a section whose keys the user chooses. One may be named in
   * {@code vary} alone. What each measures is told from the unit that it is written with.
   */
  public Map<String, Setting> anyNumbers() {
    Set<String> keys = new LinkedHashSet<>(anyKeys());
    keys.addAll(settings.varied.keysUnder(path));
    Map<String, Setting> numbers = new LinkedHashMap<>();
    for (String key : keys) {
      if (key.equals(TYPE) || !key.matches("[a-z]\\w{0,63}")) {
        throw error(key, "cannot be a parameter; write a name and a number, as in {gain: 2}");
      }
      Dimension dimension =
          Stream.concat(text(key).stream().map(Text::value), settings.varied.values(pathOf(key)))
              .map(Dimension::writtenIn)
              .filter(each -> each != Dimension.NONE)
              .findFirst()
              .orElse(Dimension.NONE);
      numbers.put(key, optional(key, dimension, Range.ANY));
    }
    return numbers;
  }

  /** A whole number, which cannot be varied. */
  public long integer(String key, long defaultValue) {
    try {
      return text(key).map(text -> Long.parseLong(text.value())).orElse(defaultValue);
    } catch (NumberFormatException e) {
      throw error(key, "must be a whole number, not " + quote(text(key).orElseThrow().value()));
    }
  }

  /** True, yes or on; false, no or off. */
  public Optional<Boolean> flag(String key) {
    return eitherOf(key, FLAGS);
  }

  /**
   * Whether this section is switched on by its type, which is a {@link #flag} or one of two words
   * of its own.
   */
  public boolean isOn(boolean unlessSaid, String onWord, String offWord) {
    List<String> words = Stream.concat(Stream.of(onWord, offWord), FLAGS.stream()).toList();
    return eitherOf(TYPE, words).orElse(unlessSaid);
  }

  /** The words come in pairs, of which the first means true. */
  private Optional<Boolean> eitherOf(String key, List<String> words) {
    return word(key, words).map(word -> words.indexOf(word) % 2 == 0);
  }

  /** One of the given lower-case words, written in any case. */
  public Optional<String> word(String key, Collection<String> words) {
    Optional<String> word = text(key).map(text -> text.value().toLowerCase(Locale.ROOT));
    if (word.isPresent() && !words.contains(word.get())) {
      throw error(
          key, "cannot be " + quote(word.get()) + "; " + Suggestions.hint(word.get(), words));
    }
    return word;
  }

  /** The constant that is named, in lower case. */
  public <E extends Enum<E>> Optional<E> choice(String key, Class<E> type) {
    Map<String, E> byName = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      byName.put(constant.name().toLowerCase(Locale.ROOT), constant);
    }
    return word(key, byName.keySet()).map(byName::get);
  }

  public Optional<Text> text(String key) {
    return ask(key).map(node -> asText(pathOf(key), node));
  }

  /** A list of values, of which a single value is the shortest kind. */
  public List<Text> texts(String key) {
    return items(key).stream()
        .filter(item -> !item.isAbsent())
        .map(item -> asText(pathOf(key), item))
        .toList();
  }

  /** A file or folder, named relative to the file that the key is in. */
  public Optional<Path> file(String key) {
    return ask(key).map(node -> resolve(key, node));
  }

  /** Notes a file that must stay beside the one that a key names. */
  public void sidecar(String key, Path file) {
    settings.registerSidecar(pathOf(key), file);
  }

  /** A list of files or folders, of which a single one is the shortest kind. */
  public List<Path> files(String key) {
    List<Node> items = items(key);
    boolean listed = mapping.entries().get(key) instanceof Sequence;
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (!items.get(i).isAbsent()) {
        files.add(resolve(listed ? key + "." + i : key, items.get(i)));
      }
    }
    return files;
  }

  /** Ask for each section once, and share it if several parts read it. */
  public Section section(String key) {
    return open(pathOf(key), ask(key).orElse(new Scalar("", mapping.origin())));
  }

  /** A list of sections, whose paths count from 0. */
  public List<Section> sections(String key) {
    List<Section> sections = new ArrayList<>();
    List<Node> items = items(key);
    for (int i = 0; i < items.size(); i++) {
      if (!items.get(i).isAbsent()) {
        sections.add(open(pathOf(key) + "." + i, items.get(i)));
      }
    }
    return sections;
  }

  /** The keys that have a value, in the order written. Asking this makes none of them known. */
  public List<String> keys() {
    return mapping.entries().keySet().stream().filter(this::has).toList();
  }

  /** As {@link #keys}, for a section whose keys the user chooses, so that none is unknown. */
  public List<String> anyKeys() {
    asked.addAll(mapping.entries().keySet());
    return keys();
  }

  /** Whether this section is the value of a key with this name. */
  public boolean isUnder(String key) {
    return path.equals(key) || path.endsWith("." + key);
  }

  public boolean has(String key) {
    Node node = mapping.entries().get(key);
    return node != null && !node.isAbsent();
  }

  /** Where the key is written, or else this section. */
  public String place(String key) {
    return mapping.entries().getOrDefault(key, mapping).origin().place();
  }

  /** A complaint, for the caller to throw, in words that follow the key's name. */
  public BadInputException error(String key, String predicate) {
    return new BadInputException(pathOf(key) + " " + predicate).at(place(key));
  }

  /** The complaint that a needed key is absent, or that a key here looks like a slip for it. */
  public BadInputException missing(String key, String example) {
    List<String> others = keys().stream().filter(other -> !asked.contains(other)).toList();
    return Suggestions.nearest(key, others)
        .map(slip -> unknown(slip, List.of(key)))
        .orElseGet(() -> error(key, "is missing; add it, as in '" + key + ": " + example + "'"));
  }

  /** The complaint that a key is not among those known. */
  public BadInputException unknown(String key, Collection<String> known) {
    String message = "unknown key " + quote(pathOf(key)) + "; " + Suggestions.hint(key, known);
    if (key.equals(TYPE) && !path.isEmpty()) {
      message = path + " needs keys under it, from: " + String.join(", ", known);
    } else if (!key.isEmpty() && Character.isDigit(key.charAt(0))) {
      message = "unknown key " + quote(key) + "; write numbers with a decimal point and no commas";
    } else if (key.contains(":")) {
      message = "unknown key " + quote(key) + "; put a space after the colon";
    }
    return new BadInputException(message).at(place(key));
  }

  void refuseUnknownKeys() {
    for (String key : mapping.entries().keySet()) {
      if (!asked.contains(key)) {
        throw unknown(key, asked);
      }
    }
  }

  static List<Node> itemsOf(Node node) {
    if (node instanceof Sequence sequence) {
      return sequence.items();
    }
    return node.isAbsent() ? List.of() : List.of(node);
  }

  private Optional<Node> ask(String key) {
    asked.add(key);
    return Optional.ofNullable(mapping.entries().get(key)).filter(node -> !node.isAbsent());
  }

  private List<Node> items(String key) {
    List<Node> items = ask(key).map(Section::itemsOf).orElse(List.of());
    if (items.size() > MAX_ITEMS) {
      throw error(key, "has more than " + MAX_ITEMS + " items, the limit");
    }
    return items;
  }

  private Section open(String sectionPath, Node node) {
    if (node instanceof Sequence) {
      throw new BadInputException(sectionPath + " needs keys under it, not a list")
          .at(node.origin().place());
    }
    return settings.open(
        sectionPath, node instanceof Scalar word ? Node.expand(word) : (Mapping) node);
  }

  private Path resolve(String key, Node node) {
    String name = asText(pathOf(key), node).value();
    if (name.chars().anyMatch(Character::isISOControl)) {
      throw error(key, "cannot be " + quote(name) + "; " + Yaml.BACKSLASH_REMEDY);
    }
    try {
      Path file = node.origin().folder().resolve(name);
      settings.registerFile(pathOf(key), file);
      return file;
    } catch (InvalidPathException e) {
      throw error(key, "must name a file, not " + quote(name));
    }
  }

  private static Text asText(String path, Node node) {
    if (node instanceof Scalar scalar) {
      return new Text(scalar.text(), scalar.origin().place());
    }
    String found = node instanceof Sequence ? "a list" : "keys";
    throw new BadInputException(path + " needs a single value, not " + found)
        .at(node.origin().place());
  }

  private String pathOf(String key) {
    return SettingPath.join(path, key);
  }
}
