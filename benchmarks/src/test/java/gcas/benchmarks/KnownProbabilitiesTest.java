package gcas.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.benchmarks.KnownProbabilities.Problem;
import gcas.campaigns.Interval;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One seed of each problem, at a tenth of the default budget. */
class KnownProbabilitiesTest {
  @ParameterizedTest
  @MethodSource("gcas.benchmarks.KnownProbabilities$Problem#all")
  void theIntervalHoldsTheTruthAndTellsSomething(Problem problem) {
    Interval interval = problem.estimate(10_000, 1).odds().interval();
    assertThat(problem.truth()).isBetween(interval.low(), interval.high());
    assertThat(interval.high()).isLessThan(100 * problem.truth());
  }
}
