package gcas.campaigns.adaptation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * One figure of a study. It is NaN if there was nothing to measure, and infinite for "never".
 *
 * @param key its name in files
 * @param label its name for people
 * @param isShare whether it runs from 0 to 1
 */
public record Measure<T>(String key, String label, boolean isShare, ToDoubleFunction<T> figure) {
  static <T> Measure<T> number(String key, String label, ToDoubleFunction<T> figure) {
    return new Measure<>(key, label, false, figure);
  }

  static <T> Measure<T> share(String key, String label, ToDoubleFunction<T> figure) {
    return new Measure<>(key, label, true, figure);
  }

  /** Each of some figures, by its key. */
  public static <T> Map<String, Double> all(List<Measure<T>> measures, T findings) {
    Map<String, Double> figures = new LinkedHashMap<>();
    measures.forEach(measure -> figures.put(measure.key(), measure.of(findings)));
    return figures;
  }

  public double of(T findings) {
    return figure.applyAsDouble(findings);
  }
}
