package gcas.campaigns.falsify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Chooses flights one at a time, to need as few as it can. Each way to fail has its own {@link
 * TrustRegionSearch}. They learn from every flight, and those nearest to a failure get the most
 * turns.
 */
final class GuidedSearch {
  private final Domain domain;
  private final Random random;
  private final List<Probe> probes = new ArrayList<>();
  private final List<TrustRegionSearch> descents = new ArrayList<>();

  GuidedSearch(Domain domain, Random random) {
    this.domain = domain;
    this.random = random;
  }

  double[] next() {
    if (probes.size() < TrustRegionSearch.opening(domain)) {
      return domain.draw(random);
    }
    if (descents.isEmpty()) {
      for (int way = 0; way < probes.get(0).margins().length; way++) {
        descents.add(new TrustRegionSearch(domain, random, probes, way));
      }
    }
    return descents.stream()
        .filter(descent -> !repeatsAnother(descent))
        .min(Comparator.comparingDouble(TrustRegionSearch::patience))
        .orElseThrow()
        .next();
  }

  void learn(Probe probe) {
    probes.add(probe);
  }

  /** As the height above ground repeats {@code always(alt > 0)}. */
  private boolean repeatsAnother(TrustRegionSearch descent) {
    double[] margins = descent.margins();
    return descents.subList(0, descents.indexOf(descent)).stream()
        .anyMatch(earlier -> Arrays.equals(earlier.margins(), margins));
  }
}
