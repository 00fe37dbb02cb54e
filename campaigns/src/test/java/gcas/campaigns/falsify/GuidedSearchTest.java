package gcas.campaigns.falsify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.campaigns.Searches;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.vary.Distribution;
import gcas.scenarios.vary.Variation;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On margins whose failing share of the box, about one in a thousand or less, is plain to see. */
class GuidedSearchTest {
  private static final Setting POSITIVE =
      new Setting("x", 0, Dimension.NONE, Range.NOT_NEGATIVE, 0);

  private static Domain domain(int inputs, Distribution distribution) {
    return new Domain(Collections.nCopies(inputs, new Variation(POSITIVE, distribution)));
  }

  private static Domain box(int inputs) {
    return domain(inputs, new Distribution.Uniform(0, 1));
  }

  /** A cube of side 0.1 in three of the inputs. */
  private static double pocket(double[] x) {
    return Math.max(Math.abs(x[0] - 0.3), Math.max(Math.abs(x[1] - 0.62), Math.abs(x[2] - 0.75)))
        - 0.05;
  }

  private static double meanFlights(Domain domain, Function<double[], double[]> margins) {
    return IntStream.range(0, 4)
        .map(
            seed -> {
              GuidedSearch search = new GuidedSearch(domain, Searches.random(seed));
              for (int flights = 1; flights < 1000; flights++) {
                double[] point = search.next();
                double[] found = margins.apply(domain.values(point));
                if (found[found.length - 1] <= 0) {
                  return flights;
                }
                search.learn(new Probe(point, found));
              }
              return 1000;
            })
        .average()
        .orElseThrow();
  }

  @Test
  void aPocketAmongIdleInputsTakesATenthOfRandomSearch() {
    assertThat(meanFlights(box(10), x -> new double[] {pocket(x)})).isLessThan(100);
  }

  @Test
  void aPlateauAndASawtoothDoNotStopIt() {
    assertThat(
            meanFlights(
                box(4), x -> new double[] {Math.min(200, 1000 * pocket(x) + 20 * (17 * x[0] % 1))}))
        .isLessThan(100);
  }

  @Test
  void aSmallerMarginThatCannotFailDoesNotHideAnother() {
    assertThat(meanFlights(box(4), x -> new double[] {2 + x[3], 1e30, 1e4 * pocket(x)}))
        .isLessThan(100);
  }

  @Test
  void aNormalInputIsFollowedIntoItsTail() {
    Domain normal = domain(3, new Distribution.Normal(10, 1));
    assertThat(meanFlights(normal, x -> new double[] {x[1] - 5})).isLessThan(100);
  }

  @Test
  void pointsKeepToListsRangesAndSixDeviations() {
    Domain list = domain(2, new Distribution.Choice(List.of(1.0, 2.0, 7.0)));
    assertThat(list.values(list.snap(new double[] {1.3, 0.4}))).containsExactly(7, 2);
    Domain normal = domain(4, new Distribution.Normal(2, 1));
    assertThat(normal.values(normal.snap(new double[] {1, 1, 1, 0})))
        .containsExactly(new double[] {5, 5, 5, 0}, within(1e-12));
  }
}
