package gcas.campaigns.adaptation;

import gcas.predictor.f16.MonitorMethod;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
    all.stream()
        .filter(each -> !Double.isNaN(each.error))
        .min(Comparator.comparingDouble(Marks::error))
        .ifPresent(
            best ->
                sentences.add(
                    say(
                        "The best forecasts are those of %s: 95%% lie within %.2g ft.",
                        best.method.label(), best.error)));
    all.stream()
        .filter(each -> !Double.isNaN(each.found))
        .min(Comparator.comparingDouble(Marks::mistakes))
        .ifPresent(
            best ->
                sentences.add(
                    say(
                        "The fewest misses and false alarms are those of %s: it finds %.0f%% of the changes, with %.2f false alarms a minute.",
                        best.method.label(), 100 * best.found, best.falseAlarms)));
    Map<String, Double> on = figures.get(MonitorMethod.DEFAULT);
    Map<String, Double> off = figures.get(MonitorMethod.UNLEARNED);
    if (on != null && off != null) {
      sentences.add(
          learner(Marks.of(MonitorMethod.DEFAULT, on), Marks.of(MonitorMethod.UNLEARNED, off)));
    }
    return String.join(" ", sentences).strip();
  }

  private static String learner(Marks on, Marks off) {
    double factor = off.error / on.error;
    if (Double.isNaN(factor)) {
      return "";
    }
    String effect =
        factor > CLEAR_FACTOR ? "helps" : factor < 1 / CLEAR_FACTOR ? "harms" : "hardly changes";
    return say(
        "The learner %s the forecasts: without it that error is %.2g ft against %.2g ft, and false alarms are %.2f a minute against %.2f.",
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
