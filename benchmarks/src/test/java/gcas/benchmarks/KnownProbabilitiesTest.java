package gcas.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.benchmarks.KnownProbabilities.Problem;
import gcas.campaigns.Interval;
import gcas.campaigns.estimate.Estimate;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One seed of each problem whose flights are short, at a tenth of the default budget. */
class KnownProbabilitiesTest {
  static Stream<Problem> quick() throws IOException {
    return Problem.all().stream().filter(problem -> problem.scenario().plan().endTick() < 10);
  }

  @ParameterizedTest
  @MethodSource("quick")
  void theIntervalHoldsTheTruthAndIsWideOnlyForAReason(Problem problem) {
    Estimate estimate = problem.estimate(10_000, 1);
    Interval interval = estimate.odds().interval();
    assertThat(problem.truth()).isBetween(interval.low(), interval.high());
    if (interval.high() > 30 * problem.truth()) {
      assertThat(estimate.doubts()).isNotEmpty();
    }
  }
}
