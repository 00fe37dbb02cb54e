package gcas.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SuggestionsTest {
  @Test
  void offersTheNearestNameOrAllOfThem() {
    List<String> known = List.of("alpha", "alt", "theta");
    assertThat(Suggestions.hint("Tehta", known)).isEqualTo("did you mean 'theta'?");
    assertThat(Suggestions.hint("altitude", known)).isEqualTo("did you mean 'alt'?");
    assertThat(Suggestions.hint("speed", known)).isEqualTo("expected one of: alpha, alt, theta");
  }
}
