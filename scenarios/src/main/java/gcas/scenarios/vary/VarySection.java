package gcas.scenarios.vary;

import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.settings.SettingsReader;
import gcas.scenarios.settings.Text;
import gcas.scenarios.settings.Varied;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads {@code vary}, after every other section has registered its settings. */
public final class VarySection {
  public static final String KEY = Varied.KEY;

  private static final String UNIFORM = "uniform";
  private static final String NORMAL = "normal";
  private static final String TRUNCATED_NORMAL = "truncated_normal";
  private static final String LIST = "list";
  private static final List<String> KINDS = List.of(UNIFORM, NORMAL, TRUNCATED_NORMAL, LIST);

  /** Further out in a tail, the quantiles of a truncated normal lose their digits. */
  private static final double LEAST_MASS = 1e-7;

  private VarySection() {}

  public static List<Variation> read(Section vary, SettingsReader settings) {
    List<Variation> variations = new ArrayList<>();
    Set<Setting> varied = new HashSet<>();
    for (String path : vary.anyKeys()) {
      Optional<List<Setting>> points = settings.points(path);
      List<Setting> each =
          points.orElseGet(() -> List.of(new Text(path, vary.place(path)).read(settings::get)));
      Section entry = vary.section(path);
      if (entry.text(Varied.POINTS).isPresent() && points.isEmpty()) {
        throw entry.error(
            Varied.POINTS,
            "suits only a function of time, such as a script's autopilot.nz, wind.gust.up or"
                + " sensors.drift.alt");
      }
      List<String> kinds = entry.keys().stream().filter(key -> !key.equals(Varied.POINTS)).toList();
      if (kinds.size() != 1 || entry.has(Section.TYPE)) {
        throw vary.error(path, "needs one distribution, such as {uniform: [low, high]}");
      }
      for (Setting setting : each) {
        if (!varied.add(setting)) {
          throw vary.error(path, "varies " + setting.path() + " a second time; remove one");
        }
        variations.add(new Variation(setting, distribution(entry, kinds.get(0), setting)));
      }
    }
    return List.copyOf(variations);
  }

  private static Distribution distribution(Section entry, String kind, Setting setting) {
    return switch (kind) {
      case UNIFORM -> range(entry, kind, values(entry, kind, "low", "high"), setting);
      case NORMAL ->
          normal(entry, kind, values(entry, kind, "mean", "standard deviation"), setting);
      case TRUNCATED_NORMAL -> truncatedNormal(entry, setting);
      case LIST -> choice(entry, setting);
      default -> throw entry.unknown(kind, KINDS);
    };
  }

  private static Distribution.Uniform range(
      Section entry, String kind, List<Text> ends, Setting setting) {
    double low = ends.get(0).read(setting::parse);
    double high = ends.get(1).read(setting::parse);
    if (low > high) {
      throw entry.error(kind, "needs its lower end first");
    }
    return new Distribution.Uniform(low, high);
  }

  private static Distribution.Normal normal(
      Section entry, String kind, List<Text> parameters, Setting setting) {
    double mean = parameters.get(0).read(setting::parse);
    double standardDeviation = parameters.get(1).read(setting.dimension()::parse);
    if (standardDeviation <= 0) {
      throw entry.error(kind, "needs a standard deviation above 0");
    }
    return new Distribution.Normal(mean, standardDeviation);
  }

  private static Distribution truncatedNormal(Section entry, Setting setting) {
    List<Text> given = values(entry, TRUNCATED_NORMAL, "mean", "standard deviation", "low", "high");
    Distribution.Uniform ends = range(entry, TRUNCATED_NORMAL, given.subList(2, 4), setting);
    Distribution.TruncatedNormal truncated =
        new Distribution.TruncatedNormal(
            normal(entry, TRUNCATED_NORMAL, given, setting), ends.low(), ends.high());
    if (truncated.mass() < LEAST_MASS) {
      throw entry.error(
          TRUNCATED_NORMAL, "keeps almost none of the normal; widen it toward the mean");
    }
    return truncated;
  }

  private static Distribution choice(Section entry, Setting setting) {
    List<Text> values = entry.texts(LIST);
    if (values.isEmpty()) {
      throw entry.error(LIST, "needs at least one value");
    }
    return new Distribution.Choice(values.stream().map(text -> text.read(setting::parse)).toList());
  }

  private static List<Text> values(Section entry, String kind, String... meanings) {
    List<Text> values = entry.texts(kind);
    if (values.size() != meanings.length) {
      String count = meanings.length == 2 ? "two" : "four";
      throw entry.error(
          kind, "needs " + count + " values, " + List.of(meanings) + ", not " + values.size());
    }
    return values;
  }
}
