package gcas.campaigns.batch;

import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.predictor.matrix.Rows;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.stl.Requirement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.hipparchus.stat.StatUtils;

/**
 * How much one input matters on its own: the share of a result's variance that its value explains.
 * This is the first-order Sobol index, found by slicing the flights by the input. Unlike a
 * correlation it also sees an effect that is not monotonic, as that of bank is.
 *
 * @param input its place among the settings of each case
 * @param onRobustness the share for a flight's rank by its nearness to failing, 0 to 1
 * @param onViolations the share for whether a flight is a violation, 0 to 1. It is no share of the
 *     violations: where they are rare, it is small even for an input that they all depend on.
 */
public record Influence(Setting setting, int input, double onRobustness, double onViolations) {
  private static final int MOST_SLICES = 20;
  private static final int FEWEST_A_SLICE = 10;
  private static final int MOST_FLOWN_AGAIN = 4000;

  /** The inputs, the most influential first; none if there are too few flights to tell. */
  static List<Influence> rank(Batch batch, List<Result> sample) {
    List<Setting> settings = batch.cases().settings();
    List<Result> flights = byParts(batch, sample);
    int slices = Math.min(MOST_SLICES, flights.size() / FEWEST_A_SLICE);
    if (slices < 2) {
      return List.of();
    }
    double[] margins = ranks(nearness(flights));
    double[] violated = flights.stream().mapToDouble(f -> f.violated() ? 1 : 0).toArray();
    List<Influence> influences = new ArrayList<>();
    for (int i = 0; i < settings.size(); i++) {
      int input = i;
      double[] ranks =
          ranks(flights.stream().mapToDouble(f -> f.flown().values()[input]).toArray());
      influences.add(
          new Influence(
              settings.get(i),
              i,
              explained(ranks, slices, margins),
              explained(ranks, slices, violated)));
    }
    influences.sort(Comparator.comparingDouble(Influence::onRobustness).reversed());
    return List.copyOf(influences);
  }

  /**
   * An {@code and} of limits on different signals has the robustness of whichever has the smallest
   * numbers. So some flights are flown again, for a margin for each part.
   */
  private static List<Result> byParts(Batch batch, List<Result> sample) {
    List<Requirement> requirements = batch.scenario().requirements();
    if (requirements.stream()
        .allMatch(
            whole -> whole.parts().stream().map(Requirement::signals).distinct().count() < 2)) {
      return sample;
    }
    List<Requirement> parts =
        requirements.stream().flatMap(whole -> whole.parts().stream()).toList();
    return FlightPool.judging(batch.scenario(), parts, batch.cases().settings(), batch.threads())
        .fly(sample.stream().limit(MOST_FLOWN_AGAIN).map(Result::flown).toList());
  }

  /**
   * Each flight's least margin, with each requirement's in units of its own standard deviation, so
   * that no requirement counts for more by its scale. If some ever fail, the rest are left out.
   */
  private static double[] nearness(List<Result> flights) {
    if (flights.get(0).margins().length < 2) {
      return flights.stream().mapToDouble(Result::robustness).toArray();
    }
    double[][] margins =
        Rows.transpose(flights.stream().map(Result::margins).toArray(double[][]::new));
    boolean someFail = Arrays.stream(margins).anyMatch(own -> StatUtils.min(own) <= 0);
    double[] least =
        flights.stream().mapToDouble(f -> f.violated() ? 0 : Double.MAX_VALUE).toArray();
    for (double[] own : margins) {
      double[] measured =
          Arrays.stream(own).filter(m -> Math.abs(m) < Requirement.OUTRIGHT).toArray();
      double spread = Math.sqrt(StatUtils.variance(measured));
      if (spread > 0 && (!someFail || StatUtils.min(own) <= 0)) {
        Arrays.setAll(least, f -> Math.min(least[f], own[f] / spread));
      }
    }
    return least;
  }

  /**
   * Ranks from 1, with NaN lowest and ties sharing their mean. Hipparchus sorts an object for each
   * value, which took a twentieth of a usual batch's time.
   */
  static double[] ranks(double[] values) {
    double[] ranks = new double[values.length];
    Arrays.setAll(ranks, i -> Double.isNaN(values[i]) ? Double.NEGATIVE_INFINITY : values[i]);
    double[] sorted = ranks.clone();
    Arrays.sort(sorted);
    double[] rankAt = new double[sorted.length];
    for (int first = 0, end = 1; first < sorted.length; end++) {
      if (end == sorted.length || sorted[end] != sorted[first]) {
        Arrays.fill(rankAt, first, end, (first + end + 1) / 2.0);
        first = end;
      }
    }
    Arrays.setAll(ranks, i -> rankAt[Arrays.binarySearch(sorted, ranks[i])]);
    return ranks;
  }

  /** Kelley's epsilon squared: the share between the slices, less what chance alone would give. */
  private static double explained(double[] ranks, int slices, double[] result) {
    int n = result.length;
    double[] sums = new double[slices];
    int[] counts = new int[slices];
    double mean = Arrays.stream(result).average().orElse(0);
    double total = 0;
    for (int f = 0; f < n; f++) {
      int slice = (int) ((ranks[f] - 1) * slices / n);
      sums[slice] += result[f] - mean;
      counts[slice]++;
      total += (result[f] - mean) * (result[f] - mean);
    }
    double between = 0;
    int used = 0;
    for (int slice = 0; slice < slices; slice++) {
      if (counts[slice] > 0) {
        between += sums[slice] * sums[slice] / counts[slice];
        used++;
      }
    }
    return total == 0 ? 0 : Math.max(0, 1 - (total - between) / (n - used) / (total / (n - 1)));
  }
}
