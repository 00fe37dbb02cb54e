package gcas.scenarios.stl;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.scenarios.units.Dimension;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignalLimitTest {
  private static final Vocabulary WORDS =
      Vocabulary.of(Map.of("x", Dimension.NONE, "h", Dimension.LENGTH)).withAnyMode();

  private static Optional<List<SignalLimit>> limits(String formula) {
    return SignalLimit.of(Requirement.parse(formula, WORDS), new double[] {0, 1, 2, 3, 4});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          always(x > 1)                      | 1.0<x<Infinity 0..4
          always[1,3](-2 <= x <= 2 * 3)      | -2.0<x<Infinity 1..3, -Infinity<x<6.0 1..3
          always(1,3)(abs(x) < 2)            | -2.0<x<2.0 2..2
          always[0.5,9](h > 0.3048 m)        | 1.0<h<Infinity 1..4
          not eventually(x < 1 or x > 2)     | 1.0<x<Infinity 0..4, -Infinity<x<2.0 0..4
          x < 5 and always[4,4](not (x > 1)) | -Infinity<x<5.0 0..0, -Infinity<x<1.0 4..4
          """)
  void limitsAreReadWithTheirRows(String formula, String expected) {
    assertThat(
            limits(formula).orElseThrow().stream()
                .map(
                    it ->
                        "%s<%s<%s %d..%d"
                            .formatted(
                                it.above(), it.signal(), it.below(), it.firstRow(), it.lastRow()))
                .collect(Collectors.joining(", ")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "eventually(x > 1)",
        "not always(x > 1)",
        "always(x > 1 or x < 0)",
        "always(not (x > 1 and x < 2))",
        "always(x > 1 -> x < 2)",
        "always(always[0,1](x > 1))",
        "historically(x > 1)",
        "always(abs(x) > 1)",
        "always(2 * x > 1)",
        "always(x > x ^ 0)",
        "always(x == 1)",
        "always(mode == pull)",
        "x > 0 until x > 1"
      })
  void otherFormulasHaveNone(String formula) {
    assertThat(limits(formula)).isEmpty();
  }
}
