package gcas.scenarios.stl;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.scenarios.units.ColumnName;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RobustnessTest {
  /** Figures from RTAMT, confirmed by brute force, over flights from AeroBench's equations. */
  @ParameterizedTest
  @CsvFileSource(resources = "robustness.csv", numLinesToSkip = 1)
  void meetsRtamt(String flight, String formula, double expected) throws IOException {
    assertThat(read(flight).robustness(formula)).isCloseTo(expected, withinPercentage(1e-5));
  }

  @Test
  void windowEdgesSurviveRoundedTimes() throws IOException {
    Table flight = read("dive.stevens");
    assertThat(flight.robustness("G[0,14] F[0.1,0.1] true")).isPositive();
    assertThat(flight.robustness("G[1,15] O[0.3333333,0.3333333] true")).isPositive();
    assertThat(flight.robustness("F[0.101,0.132] true")).isNegative();
  }

  @Test
  void zeroFailsButExactEqualityHolds() {
    Table table = Table.of("alt", 5, 0);
    assertThat(table.check("always(alt >= 0)").holds()).isFalse();
    assertThat(table.check("eventually(alt == 0)").holds()).isTrue();
    assertThat(table.robustness("alt == 3")).isEqualTo(-2);
    assertThat(table.robustness("alt != 3")).isEqualTo(2);
  }

  @Test
  void modeLeavesTheMarginToTheNumbers() {
    Table table = Table.of("nz", 50, 5, 2).inModes("roll", "pull", "pull");
    assertThat(table.robustness("always((mode == pull) -> nz < 9)")).isEqualTo(4);
    assertThat(table.robustness("always(mode == pull)")).isEqualTo(-Requirement.OUTRIGHT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "G(nz < 9)",
        "G(not(nz > 9))",
        "not F(nz > 9)",
        "G(nz > 9 -> false)",
        "G(nz != 7)",
        "G(max(nz, 1) > 0)",
        "G(nz > 0 <-> nz > 0)",
        "not(nz > 0 U nz > 9)"
      })
  void nanIsNeverSatisfied(String formula) {
    assertThat(Table.of("nz", 1, 1, 1).check(formula).holds()).isTrue();
    assertThat(Table.of("nz", 1, NaN, 1).check(formula).holds()).isFalse();
  }

  @Test
  void violationSaysWhenAndWhichPart() {
    Table table = Table.of("nz", 1, 9.5, 11, 1, -5, 1);
    assertThat(table.check("always(nz <= 9)").violation())
        .contains(
            new Violation("nz <= 9", 1, 2, "nz <= 9 fails at 1 s, and worst at 2 s (nz = 11 g)"));
    assertThat(why(table, "always((nz <= 9) and (nz >= -2))"))
        .isEqualTo("nz <= 9 fails at 1 s; nz >= -2 fails worst at 4 s (nz = -5 g)");
    assertThat(why(table, "G(nz < 0 -> F[0,1](nz > 3))"))
        .isEqualTo("F[0,1](nz > 3) fails at 4 s: it comes closest at 5 s (nz = 1 g)");
    assertThat(why(table, "nz < 9 U nz < 0"))
        .isEqualTo("nz < 9 U nz < 0 fails at 0 s: its left side breaks at 1 s (nz = 9.5 g)");
    assertThat(why(table, "not F(nz < 0)")).isEqualTo("not F(nz < 0) fails at 4 s (nz = -5 g)");
    assertThat(why(table, "G F[9,10](nz > 0)")).contains("no row lies in its window");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          G[0,3](nz > 0)             # PASSED    #
          G(nz > 0)                  # PASSED    #
          G[0,4](nz > 0)             # UNDECIDED # the data end at 3 s, and it looks as far as 4 s
          G[0,4](nz > 2)             # FAILED    # nz > 2 fails at 0 s
          F[0,9](nz > 3)             # PASSED    #
          F[0,9](nz > 9)             # UNDECIDED # as far as 9 s
          not F[0,9](nz > 9)         # UNDECIDED # as far as 9 s
          F(nz > 9)                  # FAILED    # comes closest
          G[5,9](nz > 9)             # UNDECIDED # no row lies in its window
          G[5,inf](nz > 9)           # UNDECIDED # no row lies in its window
          F[0.2,0.4](nz > 0)         # UNDECIDED # no row lies in its window
          H[1,2](nz > 9)             # UNDECIDED # no row lies in its window
          nz > 0 or G[5,9](nz > 9)   # PASSED    #
          F[0,9] nz > 9 and G nz < 4 # FAILED    # nz < 4 fails at 3 s
          nz < 9 U[0,9] nz > 8       # UNDECIDED # as far as 9 s
          nz < 3 U[0,9] nz > 8       # FAILED    # nz < 3 U[0,9] nz > 8 fails
          G[0,2] G[0,2] nz > 0       # UNDECIDED # as far as 4 s
          G[0,3](nz < 2 -> F[0,2] nz > 2) # PASSED #
          G G[0,2] nz > 0            # PASSED    #
          G F[0,2] nz < 4            # FAILED    # the data end before its window does
          G[0,3](nz[t+1] > 0)        # UNDECIDED # as far as 4 s
          G(nz[t+1] - nz[t] < 0.9)   # FAILED    # (nz[t+1] = 2 g, nz = 1 g)
          """)
  void whatTheRowsDoNotShowIsUndecided(String formula, Status status, @Nullable String reason) {
    Verdict verdict = Table.of("nz", 1, 2, 3, 4).check(formula);
    assertThat(verdict.status()).isEqualTo(status);
    assertThat(verdict.reason()).contains(reason == null ? "" : reason);
  }

  /** Breach's generic_predicate.m interpolates linearly, and repeats the first and last values. */
  @ParameterizedTest
  @CsvSource({"nz[t+1] > 0, 2", "nz[t+1.5] > 0, 5", "nz[t-1] > 0, 1", "G(nz[t+9] > 0), 8"})
  void aSignalIsReadAtAnotherTimeAsInBreach(String formula, double robustness) {
    assertThat(Table.of("nz", 1, 2, 8).robustness(formula)).isEqualTo(robustness);
  }

  @ParameterizedTest
  @CsvSource({"nz > 1 iff nz > 3, 2", "nz > 1 iff nz > 6, -1", "nz > 1 xor nz > 3, -2"})
  void iffAndXorHaveTheSignOfTheirTruth(String formula, double robustness) {
    assertThat(Table.of("nz", 5).robustness(formula)).isEqualTo(robustness);
  }

  @Test
  void toleranceCountsForEachSignalInItsOwnUnit() {
    Table table =
        new Table(
            new double[] {0},
            Map.of("alt", new double[] {50}, "nz", new double[] {8.5}),
            List.of());
    Requirement requirement = Requirement.parse("G(alt > 0 and nz < 9)", Table.WORDS);
    Evaluator evaluator = new Evaluator();
    assertThat(evaluator.couldFlip(requirement, table, 0.5, Map.of("alt", 2., "nz", .1)::get))
        .isFalse();
    assertThat(evaluator.couldFlip(requirement, table, 0.5, Map.of("alt", 2., "nz", .6)::get))
        .isTrue();
    assertThat(evaluator.couldFlip(requirement, table, 0.5, Map.of("alt", 51., "nz", 0.)::get))
        .isTrue();
  }

  private static String why(Table table, String formula) {
    return table.check(formula).violation().orElseThrow().description();
  }

  private static Table read(String flight) throws IOException {
    try (var in = RobustnessTest.class.getResourceAsStream(flight + ".csv")) {
      List<String[]> lines =
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .map(l -> l.split(","))
              .toList();
      Map<String, double[]> columns = new HashMap<>();
      for (int i = 0; i < lines.get(0).length; i++) {
        int column = i;
        String name = ColumnName.parse(lines.get(0)[i]).name();
        if (!name.equals("mode")) {
          columns.put(
              name,
              lines.stream().skip(1).mapToDouble(l -> Double.parseDouble(l[column])).toArray());
        }
      }
      return new Table(columns.get("t"), columns, List.of());
    }
  }
}
