package gcas.campaigns.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hipparchus.stat.ranking.NaNStrategy;
import org.hipparchus.stat.ranking.NaturalRanking;

class InfluenceTest {
  @Property(seed = "1", tries = 300)
  void ranksAreThoseOfHipparchus(@ForAll("withTies") List<Double> list) {
    double[] values = list.stream().mapToDouble(Double::doubleValue).toArray();
    assertThat(Influence.ranks(values))
        .containsExactly(new NaturalRanking(NaNStrategy.MINIMAL).rank(values));
  }

  @Provide
  Arbitrary<List<Double>> withTies() {
    Arbitrary<Double> few =
        Arbitraries.of(0.0, 1.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    return Arbitraries.oneOf(few, Arbitraries.doubles()).list().ofMinSize(1).ofMaxSize(60);
  }
}
