package gcas.campaigns.adaptation;

import gcas.predictor.f16.MonitorMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Says in a few sentences what a study's figures come to. */
public final class Conclusion {
  /** Errors within this factor of each other are taken to be alike. */
  private static final double CLEAR_FACTOR = 1.2;

  private static final String ERROR = "alt_1s_p95_ft";
  private static final String FALSE_ALARMS = "false_alarms_per_min";

  private Conclusion() {}

  /** From each method's figures, by their keys. It is empty if nothing was measured. */
  public static String of(Map<MonitorMethod, Map<String, Double>> figures) {
    List<String> sentences = new ArrayList<>();
    List<Marks> all =
        figures.entrySet().stream().map(each -> Marks.of(each.getKey(), each.getValue())).toList();
    List<Marks> closest = best(all, Marks::error);
    if (!closest.isEmpty()) {
      sentences.add(
          say(
              "The best forecasts of altitude 1 s ahead come from %s: 95%% of the errors are within %.2g ft.",
              names(closest), closest.get(0).error));
    }
    List<Marks> surest =
        best(all.stream().filter(each -> !Double.isNaN(each.found)).toList(), Marks::mistakes);
    if (surest.size() == 1) {
      sentences.add(
          say(
              "The fewest misses and false alarms come from %s: it finds %.0f%% of the changes, with %.2f false alarms a minute.",
              names(surest), 100 * surest.get(0).found, surest.get(0).falseAlarms));
    } else if (!surest.isEmpty()) {
      sentences.add(
          say(
              "The fewest misses and false alarms come from %s, which tie with %.0f each.",
              names(surest), surest.get(0).mistakes));
    }
    Map<String, Double> on = figures.get(MonitorMethod.DEFAULT);
    Map<String, Double> off = figures.get(MonitorMethod.UNLEARNED);
    if (on != null && off != null) {
      sentences.add(
          learner(Marks.of(MonitorMethod.DEFAULT, on), Marks.of(MonitorMethod.UNLEARNED, off)));
    }
    return String.join(" ", sentences).strip();
  }

  /** Those with the least of a figure, but for rounding. */
  private static List<Marks> best(List<Marks> all, ToDoubleFunction<Marks> figure) {
    double least =
        all.stream().mapToDouble(figure).filter(value -> !Double.isNaN(value)).min().orElse(0);
    return all.stream().filter(each -> figure.applyAsDouble(each) <= least + 1e-9).toList();
  }

  private static String names(List<Marks> methods) {
    return methods.stream()
        .map(each -> "'" + each.method.label() + "'")
        .collect(Collectors.joining(" and "));
  }

  private static String learner(Marks on, Marks off) {
    double factor = off.error / on.error;
    if (Double.isNaN(factor)) {
      return "";
    }
    String effect =
        factor > CLEAR_FACTOR ? "helps" : factor < 1 / CLEAR_FACTOR ? "harms" : "hardly changes";
    return say(
        "The learner %s the forecasts: without it 95%% of their errors are within %.2g ft, against %.2g ft with it, and false alarms are %.2f a minute against %.2f.",
        effect, off.error, on.error, off.falseAlarms, on.falseAlarms);
  }

  /** Mistakes are the changes missed and the false alarms together. */
  private record Marks(
      MonitorMethod method, double error, double found, double falseAlarms, double mistakes) {
    static Marks of(MonitorMethod method, Map<String, Double> figures) {
      double changes = 0;
      double found = 0;
      for (String kind : List.of("events", "switches", "faults")) {
        double count = figures.getOrDefault(kind, 0.0);
        changes += count;
        found += count > 0 ? count * figures.getOrDefault(kind + "_found", 0.0) : 0;
      }
      return new Marks(
          method,
          figures.getOrDefault(ERROR, Double.NaN),
          found / changes,
          figures.getOrDefault(FALSE_ALARMS, Double.NaN),
          changes - found + figures.getOrDefault("false_alarms", 0.0));
    }
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not among our libraries.
  private static String say(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
