package gcas.scenarios.stl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.io.BadInputException;
import gcas.scenarios.units.Dimension;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          G[0:15](alt>0)                       # always[0,15](alt > 0)
          out = always[0s:15000ms](alt>0);     # always[0,15](alt > 0)
          []_[0,15](alt > 0)                   # always[0,15](alt > 0)
          [][0,15] alt > 0                     # always[0,15](alt > 0)
          safe := alw_[0, 15] (alt[t] > 0)     # always[0,15](alt > 0)
          ALWAYS [0 s, 0.25 min] (Alt >= 0 m)  # always[0,15](alt > 0)
          □(0 < alt)                           # always[0,inf](alt > 0)
          <>_(1,2] (alt>0)                     # eventually(1 s,2](alt > 0)
          ev_[1,2] (nz[t]>-2)                  # eventually[1,2](nz > (0 - 2))
          alt>0 && nz<9 || !(p>1)              # ((alt > 0) and (nz < 9)) or (not(p > 1))
          alt>0 /\\ nz<9 \\/ ~(p>1)            # ((alt > 0) and (nz < 9)) or (not(p > 1))
          G alt>0 -> (F nz<9 => p>1)           # (always(alt>0)) implies ((F(nz<9)) implies (p>1))
          alt>0 U_[0,5] nz<9 and p>1           # ((alt > 0) until[0,5] (nz < 9)) and (p > 1)
          alt>0 S[0,5] H nz<9                  # (alt > 0) since[0,5] (historically(nz < 9))
          -2 <= nz <= 9                        # nz >= -2 and nz <= 9
          nz<-2                                # nz < -2
          -p^2 + 2*p/3 - 1 > 0                 # (((-(pow(p,2))) + ((2*p)/3)) - 1) > 0
          mode != "PULL"                       # not(mode == pull)
          always[1:2000ms](alt > 0)            # always[0.001,2](alt > 0)
          G[0:2000000000ns](alt > 0)           # always[0,2](alt > 0)
          G[1 s,2](alt > 0)                    # always[1,2](alt > 0)
          G[500ms,inf](alt > 0)                # always[0.5,inf](alt > 0)
          safe = G(alt > 0); // a note         # always(alt > 0)
          phi = (G /* ever */ alt > 0)         # always(alt > 0)
          phi = 0                              # phi == 0
          low = alt < 9; out = G(low -> p > 0) # always((alt < 9) -> p > 0)
          sX alt > 0                           # not next not alt > 0
          s_prev(alt > 0)                      # not prev not alt > 0
          log(alt, 2) > log(p)                 # ln(alt) / ln(2) > ln(p)
          alt[t + 500 ms] > alt[t-0]           # alt[t+0.5] > alt
          """)
  void dialectsAgree(String typed, String plain) {
    assertThat(parse(typed)).isEqualTo(parse(plain));
  }

  @ParameterizedTest
  @CsvSource({
    "alt, alt < 304.8 m, 1000",
    "vt, vt < 100 kt, 168.780986",
    "phi, abs(phi) < 90°, 1.570796",
    "phi, phi > -2 * 45 deg, 1.570796",
    "elevator, elevator < 1 rad, 57.295780",
    "elevator, elevator < 5 deg, 5",
    "elevator, elevator < 2 * sin(30 deg), 1",
    "p, p < 180deg/s, 3.141593",
    "ps_dot, ps_dot < 180 deg/s^2, 3.141593",
    "vt, vt * 2 s < 304.8 m, 1000",
    "nz, nz < 9 G, 9"
  })
  void numbersTakeTheUnitOfTheirSignal(String signal, String formula, double margin) {
    assertThat(Table.of(signal, 0).robustness(formula)).isCloseTo(margin, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          always(atl > 0)       # character 8: unknown signal 'atl'; did you mean 'alt'?
          always(alt_ft > 0)    # did you mean 'alt'?
          alwys(alt > 0)        # character 1: unknown operator or function 'alwys'; did you mean 'always'?
          alwys[0,5](alt > 0)   # did you mean 'always'?
          alt > 0 adn nz < 9    # did you mean 'and'?
          phi < 5 dge           # did you mean 'deg'?
          mode == pul           # unknown mode 'pul'; did you mean 'pull'?
          flight_limit          # did you mean 'flight_limits'?
          always(alt > 0        # character 15: expected an operator or ')' but found the end
          always(alt)           # '(alt)' is a number
          (alt > 0) + 1 > 0     # is true or false
          alt > 5 deg           # 'deg' is the wrong kind of unit; use ft or m
          G[0,5 ft](alt > 0)    # use s or ms
          G[5,1](alt > 0)       # the window '[5,1]' is empty
          G[-1,1](alt > 0)      # expected a time of 0 or more
          nz < 8,5              # decimals take a point
          alt[2*t] > 0          # must be like [t], [t+1]
          mode[t+1] == pull     # use a window
          p>0 -> p>1 -> p>2     # add brackets, as in 'a -> (b -> c)' or '(a -> b) -> c'
          p>0 U p>1 S[0,1] p>2  # add brackets, as in 'a U (b S c)' or '(a U b) S c'
          G[500ms,2](alt > 0)   # the end of the window needs a unit too
          atl = 5 and nz < 9    # unknown signal 'atl'; did you mean 'alt'?
          a = p > 0; b = p < 1  # 'a' is never used
          nz := p > 0; G(nz)    # 'nz' is taken
          ``                    # but found the end
          """)
  void mistakesAreNamed(String formula, String message) {
    assertThatThrownBy(() -> parse(formula))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void columnsMayBeNamedLikeOperators() {
    Vocabulary words = Vocabulary.of(Map.of("f", Dimension.NONE, "x", Dimension.NONE));
    assertThat(Requirement.parse("F(F > 0) and X X[t] < 1", words))
        .isEqualTo(Requirement.parse("eventually(f > 0) and next(x < 1)", words));
  }

  @Test
  void hugeFormulasAreRefused() {
    for (String formula :
        List.of(
            "(".repeat(10_000) + "alt > 0" + ")".repeat(10_000),
            "not ".repeat(10_000) + "alt > 0",
            "alt" + "+1".repeat(10_000) + " > 0",
            "alt>0<->".repeat(10_000) + "alt > 0",
            IntStream.range(0, 3000)
                .mapToObj(i -> "a" + (i + 1) + " = !a" + i + ";")
                .collect(Collectors.joining("", "a0 = true;", "")),
            "rise ".repeat(60) + "alt > 0",
            "alt > 0 and ".repeat(10_000) + "true")) {
      assertThatThrownBy(() -> parse(formula))
          .isInstanceOf(BadInputException.class)
          .hasMessageMatching(".{0,120}(more|longer) than .*");
    }
    assertThat(Table.of("alt", 1).robustness("alt > 0 and ".repeat(2_000) + "true")).isOne();
  }

  @Test
  void flightLimitsAreANamedSet() {
    assertThat(Requirement.parseAll(List.of("flight_limits"), Table.WORDS))
        .flatExtracting(Requirement::signals)
        .containsExactly("alt", "nz", "vt", "alpha", "beta", "ps_dot");
  }

  @Property(seed = "1", tries = 3000)
  void anyTextIsReadOrRefusedInOneLine(@ForAll("soup") String text) {
    try {
      assertThat(Table.of("alt", 1, 2).inModes("roll", "pull").robustness(text)).isFinite();
    } catch (BadInputException refused) {
      assertThat(refused.getMessage()).startsWith("formula").doesNotContain("\n");
    }
  }

  @Provide
  Arbitrary<String> soup() {
    String pieces =
        "alt>0;alt;G;U;(;);[;];[0,1];,;1;1e999;-;^;m;>;==;mode;pull;=;[t+1];/*;and;not;abs;';\n;_;😀";
    return Arbitraries.of(pieces.split(";")).list().ofMaxSize(7).map(p -> String.join(" ", p));
  }

  private static Requirement parse(String text) {
    return Requirement.parse(text, Table.WORDS);
  }
}
