package gcas.campaigns.estimate;

import gcas.campaigns.Case;
import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.hipparchus.distribution.continuous.NormalDistribution;

/** Maps the standard normal space onto a scenario's distributions, and flies it in lanes. */
final class FlightSampler implements Sampler {
  private static final NormalDistribution STANDARD = new NormalDistribution();

  /** So little of a normal may lie outside its setting's range, and is flown at the edge. */
  private static final double MOST_OUT_OF_RANGE = 1e-4;

  private final List<Variation> variations;
  private final FlightPool pool;
  private final LongConsumer progress;
  private long flown;

  FlightSampler(Scenario scenario, int threads, LongConsumer progress) {
    variations = scenario.variations();
    variations.forEach(FlightSampler::requireInRange);
    pool = FlightPool.withoutFigures(scenario, scenario.varied(), threads);
    this.progress = progress;
  }

  @Override
  public int dimensions() {
    return variations.size();
  }

  @Override
  public long flown() {
    return flown;
  }

  @Override
  public List<Sample> fly(List<double[]> points) {
    List<Case> cases = new ArrayList<>();
    for (double[] point : points) {
      cases.add(caseAt(flown + cases.size(), point));
    }
    List<Sample> samples = new ArrayList<>();
    pool.fly(
        cases.iterator(),
        cases.size(),
        each -> each,
        (some, results) ->
            () -> {
              for (Result result : results) {
                samples.add(new Sample(flown++, points.get(samples.size()), result.margin()));
              }
              progress.accept(flown);
            });
    return samples;
  }

  Case caseOf(Sample sample) {
    return caseAt(sample.run(), sample.point());
  }

  Scenario scenarioOf(Sample sample) {
    return pool.scenarioOf(caseOf(sample));
  }

  private Case caseAt(long run, double[] point) {
    double[] values = new double[point.length];
    for (int d = 0; d < point.length; d++) {
      Variation variation = variations.get(d);
      values[d] =
          variation.distribution() instanceof Distribution.Normal normal
              ? variation
                  .setting()
                  .range()
                  .nearest(normal.mean() + normal.standardDeviation() * point[d])
              : variation.distribution().quantile(STANDARD.cumulativeProbability(point[d]));
    }
    return new Case(run, values);
  }

  private static void requireInRange(Variation variation) {
    Distribution distribution = variation.distribution();
    Setting setting = variation.setting();
    Range range = setting.range();
    if (!range.contains(distribution.quantile(MOST_OUT_OF_RANGE))
        || !range.contains(distribution.quantile(1 - MOST_OUT_OF_RANGE))) {
      throw new BadInputException(
          setting.path()
              + " must be "
              + range.describe(setting.dimension())
              + ", which its normal distribution often is not; use truncated_normal");
    }
  }
}
