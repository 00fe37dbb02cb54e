package gcas.scenarios;

import gcas.autopilot.Autopilot;
import gcas.autopilot.flight.FlightPlan;
import gcas.io.BadInputException;
import gcas.scenarios.log.Signals;
import gcas.scenarios.pilots.CodeLoader;
import gcas.scenarios.pilots.PolicySource;
import gcas.scenarios.sections.AirSection;
import gcas.scenarios.sections.DurationSection;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.sections.GroundSection;
import gcas.scenarios.sections.Mentions;
import gcas.scenarios.sections.PlanPart;
import gcas.scenarios.sections.TerrainSection;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.settings.SettingsReader;
import gcas.scenarios.settings.Text;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Vocabulary;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.vary.Variation;
import gcas.scenarios.vary.VarySection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What to fly and what to require of it. A scenario never changes, so threads can share it. Every
 * complaint about one is a {@link BadInputException} that names the file and line.
 *
 * <pre>{@code
 * Scenario dive = Scenario.load("dive").with(List.of("initial.alt=900 m"));
 * double lowest = ScenarioRun.of(dive).flight().minAltFt();
 * }</pre>
 */
public final class Scenario {
  /** The version of the file format that this release writes, and the newest that it reads. */
  private static final int VERSION = 1;

  private static final int LONGEST_NAME = 255;
  private static final int MOST_REQUIREMENTS = 1000;

  private final ScenarioSource source;
  private final CodeLoader code;
  private final TerrainSection.LastMap lastMap;
  private final SettingsReader settings;
  private final String name;
  private final long seed;
  private final long run;
  private final Optional<Boolean> monitor;
  private final List<PlanPart> parts;
  private final List<String> traffic;
  private final Map<Long, float[]> draws;
  private final List<String> modes;
  private final List<Requirement> requirements;
  private final List<Variation> variations;
  private final double[] values;

  private Scenario(ScenarioSource source, CodeLoader code) {
    this(source, code, new TerrainSection.LastMap());
  }

  private Scenario(ScenarioSource source, CodeLoader code, TerrainSection.LastMap lastMap) {
    this.lastMap = lastMap;
    this.source = source;
    this.code = code;
    settings = new SettingsReader(source.document());
    Section root = settings.root();
    if (root.integer("version", VERSION) > VERSION) {
      throw root.error(
          "version", "is newer than " + VERSION + ", the last that this release reads");
    }
    name = root.text("name").map(Text::value).orElse(source.name());
    if (name.length() > LONGEST_NAME) {
      throw root.error("name", "is longer than " + LONGEST_NAME + " characters, the limit");
    }
    seed = root.integer("seed", 0);
    run = root.integer("run", 0);
    monitor = root.flag("monitor");

    Mentions mentions = new Mentions(source.document());
    List<PlanPart> shared =
        List.of(
            new DurationSection(root),
            new AirSection(root, mentions),
            new GroundSection(root, lastMap));
    AircraftParts own = AircraftParts.read(root, mentions, code, Optional.empty());
    TrafficSection traffic =
        new TrafficSection(
            root.section(TrafficSection.KEY), mentions, code, own.aircraft(), shared);
    parts = Stream.of(shared, own.all(), List.<PlanPart>of(traffic)).flatMap(List::stream).toList();

    this.traffic = traffic.names();
    draws = DrawsSection.read(root.section(DrawsSection.KEY), this.traffic);
    modes = List.copyOf(own.autopilot().modes());
    List<Text> formulas = root.texts("require");
    if (formulas.size() > MOST_REQUIREMENTS) {
      throw root.error("require", "has more than " + MOST_REQUIREMENTS + " items, the limit");
    }
    requirements = requirements(formulas, modes, traffic.names(), root.has("version"));
    variations = VarySection.read(root.section(VarySection.KEY), settings);
    settings.refuseUnknownKeys();
    values = settings.values();
    variations.forEach(v -> values[v.setting().index()] = v.distribution().middle());
  }

  /** Reads a YAML file or a {@linkplain ShippedScenarios shipped scenario}, and runs no code. */
  public static Scenario load(String fileOrName) {
    return load(fileOrName, List.of(), false);
  }

  /**
   * Reads a YAML file or a {@linkplain ShippedScenarios shipped scenario}.
   *
   * @param overrides as for {@link #with}
   * @param allowCode whether the scenario may load and run an autopilot class that it names
   */
  public static Scenario load(String fileOrName, List<String> overrides, boolean allowCode) {
    return new Scenario(ScenarioSource.find(fileOrName).with(overrides), loader(allowCode));
  }

  /** Reads YAML text, in which file names are relative to the working folder. */
  public static Scenario parse(String yaml, String name, boolean allowCode) {
    return new Scenario(ScenarioSource.of(yaml, name, Path.of("")), loader(allowCode));
  }

  /**
   * This scenario with changes such as {@code initial.alt=900 ft}, made in order. A setting that is
   * given a value stops varying, and one given nothing returns to its default.
   */
  public Scenario with(List<String> overrides) {
    return new Scenario(source.with(overrides), code, lastMap);
  }

  /** This scenario with its name written in, so that a saved copy keeps it. */
  public Scenario named() {
    boolean looksStructured = name.matches("(?s)\\s*[\\[{].*");
    return looksStructured || source.document().has("name") ? this : with(List.of("name=" + name));
  }

  /**
   * This scenario under your own autopilot. The factory makes one for each flight, on any thread.
   */
  public Scenario withAutopilot(Supplier<? extends Autopilot> factory) {
    String className = factory.get().getClass().getName();
    ScenarioSource changed = source.with(List.of("autopilot=", "autopilot.class=" + className));
    return new Scenario(
        changed,
        new CodeLoader(
            (named, jar) ->
                named.equals(className) ? unused -> factory.get() : code.classes().load(named, jar),
            code.policies()),
        lastMap);
  }

  /** This scenario with the policies that it asks for by {@code type: policy}. */
  public Scenario withPolicies(PolicySource policies) {
    return new Scenario(source, new CodeLoader(code.classes(), policies), lastMap);
  }

  /** The user's own text, so escape it in HTML. */
  public String name() {
    return name;
  }

  public long seed() {
    return seed;
  }

  /** With the seed, decides a single flight's random values; a campaign numbers its own runs. */
  public long run() {
    return run;
  }

  /** The names of the other aircraft. */
  public List<String> traffic() {
    return traffic;
  }

  /** What {@code draws} gives, by stream. */
  Map<Long, float[]> draws() {
    return draws;
  }

  /** Whether a single run is monitored: yes, unless the scenario says {@code monitor: false}. */
  public boolean monitorsRun() {
    return monitor.orElse(true);
  }

  /** Whether a campaign is monitored: only if the scenario says {@code monitor: true}. */
  public boolean monitorsCampaign() {
    return monitor.orElse(false);
  }

  /** Those of the autopilot, or none if they are not known before it flies. */
  public List<String> modes() {
    return modes;
  }

  public List<Requirement> requirements() {
    return requirements;
  }

  /** What a campaign keeps of each flight, beside its outcome, extremes and robustness. */
  public List<FlightFigure> figures() {
    return Stream.concat(
            parts.stream().flatMap(part -> part.figures().stream()),
            monitorsCampaign() ? Monitoring.FIGURES.stream() : Stream.empty())
        .toList();
  }

  /** The entries under {@code vary}, in the order written. */
  public List<Variation> variations() {
    return variations;
  }

  /** The settings of {@link #variations()}. */
  public List<Setting> varied() {
    return variations.stream().map(Variation::setting).toList();
  }

  /** Every numeric setting, whether or not the file gives it. */
  public List<Setting> settings() {
    return settings.all();
  }

  /** The numeric setting with a path such as {@code initial.alt} or {@code faults[0].amount}. */
  public Setting setting(String path) {
    return settings.get(path);
  }

  /** A setting's value in the units inside; if it varies, the middle of its distribution. */
  public double value(Setting setting) {
    return setting.in(values);
  }

  /** The scenario's own file, the files and folders that it names, and their sidecars. */
  public List<Path> files() {
    Stream<Path> named = Stream.concat(source.file().stream(), settings.files().values().stream());
    Stream<Path> sidecars =
        Stream.concat(
            settings.sidecars().values().stream(), tiles().values().stream().flatMap(List::stream));
    return Stream.concat(named, sidecars).toList();
  }

  /** The plan of a single flight, at the middle of each distribution. */
  public FlightPlan plan() {
    return planner(List.of()).plan(new double[0], seed, run);
  }

  /**
   * Makes plans for many values of the chosen settings. The others keep their {@link #value}.
   *
   * @throws BadInputException if a required setting is not given, varied or chosen
   */
  public Planner planner(List<Setting> chosen) {
    if (!settings().containsAll(chosen)) {
      throw new IllegalArgumentException("the settings must be those of this scenario");
    }
    settings.refuseMissing(Stream.concat(chosen.stream(), varied().stream()).toList());
    return new Planner(this, parts, values, chosen);
  }

  /** The scenario with its overrides, as a file that means the same in any folder. */
  public String toYaml() {
    List<String> fixed = new ArrayList<>(List.of("version=" + VERSION));
    settings.files().forEach((path, file) -> fixed.add(path + "=" + file.toAbsolutePath()));
    return source.with(fixed).document().toYaml();
  }

  /** The scenario and the files that its flights need, to be flown on another machine. */
  public PortableScenario portable() {
    return PortableScenario.of(source, settings, tiles());
  }

  private Map<Path, List<Path>> tiles() {
    Map<Path, List<Path>> tiles = new LinkedHashMap<>();
    parts.forEach(part -> tiles.putAll(part.tiles()));
    return tiles;
  }

  private static CodeLoader loader(boolean allowCode) {
    return allowCode ? CodeLoader.allowing() : CodeLoader.refusing();
  }

  private static List<Requirement> requirements(
      List<Text> formulas, List<String> modes, List<String> traffic, boolean versioned) {
    Map<String, Dimension> signals = Signals.dimensions();
    signals.putAll(TrafficSignal.dimensions(traffic));
    Vocabulary words = Vocabulary.of(signals).withModes(modes);
    // Stored scenarios state their version, whose format says how a chain is grouped.
    Vocabulary vocabulary = versioned ? words.groupingChains() : words;
    return formulas.stream()
        .flatMap(
            text ->
                text.read(formula -> Requirement.parseAll(List.of(formula), vocabulary)).stream())
        .toList();
  }
}
