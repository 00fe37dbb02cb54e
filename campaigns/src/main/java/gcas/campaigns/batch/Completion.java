package gcas.campaigns.batch;

import gcas.campaigns.Case;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.Variation;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Makes cases of given values, by drawing at random whatever else the scenario varies. */
final class Completion {
  private final SampledCases drawn;
  private final List<Setting> settings;

  Completion(List<Setting> given, Scenario scenario, long seed) {
    List<Variation> others =
        scenario.variations().stream().filter(v -> !given.contains(v.setting())).toList();
    drawn = new SampledCases(others, Sampling.RANDOM, Cases.MOST_RUNS, seed);
    settings = Stream.concat(given.stream(), drawn.settings().stream()).toList();
  }

  /** Those given, and then those drawn. */
  List<Setting> settings() {
    return settings;
  }

  List<String> drawnHeadings() {
    return drawn.headings();
  }

  /** The given values are asked for by their place among the settings. */
  Case of(long run, IntToDoubleFunction given) {
    double[] random = drawn.random(run);
    double[] values = new double[settings.size()];
    int firstDrawn = values.length - random.length;
    Arrays.setAll(values, i -> i < firstDrawn ? given.applyAsDouble(i) : random[i - firstDrawn]);
    return new Case(run, values);
  }
}
