package gcas.campaigns.estimate;

import static gcas.campaigns.Searches.shareBelow;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.campaigns.Searches;
import gcas.campaigns.search.Inputs;
import gcas.campaigns.search.Sample;
import gcas.campaigns.search.Sampler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Margins over the standard normal space, with no flying. The probabilities are closed forms. */
class EstimationTest {
  private interface Margin extends ToDoubleFunction<double[]> {}

  /** Its margins see the settings and then the noise as one vector. */
  private static final class Formulas extends Sampler {
    private final int settings;
    private final int noise;
    private final List<Margin> margins;
    private final Random own = new Random(7);

    Formulas(int settings, int noise, Margin... margins) {
      this.settings = settings;
      this.noise = noise;
      this.margins = List.of(margins);
    }

    @Override
    public int dimensions() {
      return settings;
    }

    @Override
    public int noiseDimensions() {
      return noise;
    }

    @Override
    public List<String> ways() {
      return IntStream.range(0, margins.size()).mapToObj(way -> "way " + way).toList();
    }

    @Override
    protected List<Sample> measure(List<Inputs> inputs) {
      List<Sample> samples = new ArrayList<>();
      for (Inputs each : inputs) {
        double[] z = Arrays.copyOf(each.point(), settings + noise);
        for (int i = 0; i < noise; i++) {
          z[settings + i] = each.noise().length > 0 ? each.noise()[i] : own.nextGaussian();
        }
        double[] found = margins.stream().mapToDouble(margin -> margin.applyAsDouble(z)).toArray();
        samples.add(new Sample(flown() + samples.size(), each, found, false));
      }
      return samples;
    }

    Estimation estimate(long budget) {
      Estimation estimation = new Estimation(this, budget, Searches.random(1));
      assertThat(flown()).isEqualTo(budget);
      return estimation;
    }
  }

  private static void assertHolds(Estimation estimation, double truth, double widest) {
    Odds odds = estimation.odds();
    assertThat(truth).isBetween(odds.interval().low(), odds.interval().high());
    assertThat(odds.interval().high()).isLessThan(widest * truth);
  }

  @Test
  void theScaleOfAMarginChangesNothing() {
    Odds plain = new Formulas(3, 0, z -> 4.5 - z[0], z -> 5 + z[1]).estimate(10_000).odds();
    Formulas scaled = new Formulas(3, 0, z -> 3000 * (4.5 - z[0]), z -> Math.expm1(5 + z[1]));
    assertThat(scaled.estimate(10_000).odds()).isEqualTo(plain);
    assertThat(plain.probability())
        .isCloseTo(shareBelow(-4.5) + shareBelow(-5), withinPercentage(8));
  }

  @Test
  void aFailureWithNoSlopeIsFoundByWideningTheSpreads() {
    assertHolds(
        new Formulas(4, 0, z -> z[0] + z[1] > 6 ? -1 : 1).estimate(20_000),
        shareBelow(-6 / Math.sqrt(2)),
        1.2);
  }

  @Test
  void aFailureOfSeveralWaysCountsOnce() {
    Estimation estimation =
        new Formulas(1, 2, z -> 4 - z[1], z -> 8 - 2 * z[1], z -> 4 - z[0]).estimate(100_000);
    assertThat(estimation.odds().probability()).isCloseTo(2 * shareBelow(-4), withinPercentage(20));
    assertThat(estimation.ledger.byWay[1]).isEqualTo(estimation.ledger.byWay[0]);
  }

  @Test
  void aSpikeAtAnyOfManyTicksIsMeasured() {
    Estimation estimation =
        new Formulas(0, 100, z -> 5.5 - Arrays.stream(z).max().orElseThrow()).estimate(50_000);
    assertThat(estimation.method()).isEqualTo(Method.SUBSET_SIMULATION);
    assertHolds(estimation, 100 * shareBelow(-5.5), 3);
  }

  @Test
  void noiseWithNoSlopeIsNotHiddenByARemoterFailure() {
    Estimation estimation =
        new Formulas(1, 3, z -> 6 - z[0], z -> z[1] > 4.4 ? -1 : 1).estimate(50_000);
    assertThat(estimation.odds().interval().high()).isBetween(shareBelow(-4.4), 1e-3);
    assertThat(estimation.doubts).anyMatch(doubt -> doubt.contains("way 1"));
  }

  @Test
  void aSearchThatRunsOutOfFlightsLeavesRoomForWhatItDidNotReach() {
    Margin pocket = z -> Math.max(Math.abs(z[1]), Math.abs(z[2])) - 1e-4;
    Estimation estimation = new Formulas(3, 0, z -> 6 - z[0], pocket).estimate(2000);
    assertThat(estimation.odds().interval().high())
        .isBetween(Math.pow(1 - 2 * shareBelow(-1e-4), 2), 0.01);
    assertThat(estimation.doubts).anyMatch(doubt -> doubt.contains("ran out"));
  }

  @Test
  void noFailureGivesAnUpperBound() {
    Odds odds = new Formulas(2, 0, z -> 1 + z[0] * z[0]).estimate(5000).odds();
    assertThat(odds.probability()).isZero();
    assertThat(odds.interval().high())
        .isCloseTo(1 - Math.pow(0.025, 1.0 / (double) odds.flights()), withinPercentage(1e-4));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 999, 1000, 1001, 1234, 4321})
  void anyBudgetIsKeptTo(long budget) {
    for (int settings = 0; settings < 3; settings++) {
      Formulas formulas = new Formulas(settings, 2, z -> 3.5 - z[0], z -> 4 + z[1]);
      assertThat(formulas.estimate(budget).odds().flights()).isBetween(1L, budget);
    }
  }
}
