package gcas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gcas.cli.output.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** One use of the command, run inside the test's own process. */
record Gcas(int status, String out, String err) {
  /** Arguments may be paths or numbers as well as text. */
  static Gcas run(Object... args) {
    return runWithInput("", args);
  }

  static Gcas runWithInput(String input, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false);
    int status =
        Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Gcas(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (JsonProcessingException e) {
      throw new AssertionError("not JSON: " + this, e);
    }
  }

  /** Exit status 2, nothing on standard output, and one line that holds all these words. */
  void assertRefused(String... words) {
    assertThat(status).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).startsWith("gcas: ").hasLineCount(1).contains(words);
  }
}
