package gcas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gcas.cli.output.ExitStatus;
import gcas.cli.output.Failures;
import gcas.cli.output.Json;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class MainTest {
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();
  private final PrintStream err = new PrintStream(written, true, UTF_8);

  @Test
  void everyCommandIsListedAndHasHelp() {
    String overview = Gcas.run("--help").out();
    assertThat(overview).startsWith("Usage: gcas");
    for (String name : Main.subcommands().keySet()) {
      assertThat(overview).contains("\n  " + name + " ");
      Gcas help = Gcas.run(name, "--help");
      assertThat(help.status()).isZero();
      assertThat(help.out()).startsWith("Usage: gcas " + name).contains("--json");
      assertThat(Gcas.run("help", name)).isEqualTo(help);
    }
  }

  @Test
  void aFaultOfOursIsStatusThree() {
    assertThat(Failures.report(new IllegalStateException("oops"), err).code()).isEqualTo(3);
    assertThat(written.toString(UTF_8)).contains("a fault in gcas", "oops");
  }

  @Test
  void jsonHoldsNoInfinity() {
    Summary summary =
        new Summary()
            .put("a", new double[] {1.5, Double.NaN, Double.POSITIVE_INFINITY})
            .put("b", List.of(Json.object("status", ExitStatus.BAD_INPUT, "n", 7L)));
    assertThat(summary.json())
        .isEqualToIgnoringWhitespace(
            "{\"a\":[1.5,null,null],\"b\":[{\"status\":\"bad_input\",\"n\":7}]}");
  }

  @Test
  void progressIsLoggedOnlyNowAndThen() {
    AtomicLong clockNs = new AtomicLong();
    Terminal terminal = new Terminal(System.in, err, err, false);
    try (ProgressBar bar = new ProgressBar(terminal, 3000, "flights", clockNs::get)) {
      bar.accept(500); // as after resuming
      clockNs.set(40_000_000_000L);
      bar.accept(1000);
      bar.accept(1001);
    }
    assertThat(written.toString(UTF_8))
        .isEqualTo("[##########--------------------] 1,000 of 3,000 flights, 2:40 left\n");
  }
}
