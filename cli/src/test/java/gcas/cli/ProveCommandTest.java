package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProveCommandTest {
  @TempDir Path out;

  private Gcas prove(String... args) {
    return Gcas.run(
        Stream.of(Stream.of("prove"), Stream.of(args), Stream.of("--out", out.toString()))
            .flatMap(words -> words)
            .toArray());
  }

  @Test
  void theShippedBoxIsProvedOnceItIsGivenTheTime() throws IOException {
    Gcas hurried = prove("box", "--time-limit", "1 ms", "--json", "--no-report");
    assertThat(hurried.status()).isEqualTo(1);
    assertThat(hurried.json().get("verdict").asText()).isEqualTo("undecided");
    assertThat(hurried.json().get("min_alt_bound_ft").isNull()).isTrue();
    assertThat(out.resolve(".gcas/resume-prove")).isNotEmptyDirectory();

    Gcas done = prove("box", "--json", "--axes", "initial.phi,initial.theta");
    JsonNode summary = done.json();
    assertThat(done.status()).isZero();
    assertThat(summary.get("verdict").asText()).isEqualTo("proved");
    assertThat(summary.get("proved_share").asDouble()).isOne();
    // Sampling finds a flight at 102 ft.
    assertThat(summary.get("min_alt_bound_ft").asDouble()).isBetween(0.0, 102.0);
    assertThat(Files.readAllLines(out.resolve("tube.csv")))
        .hasSize(452)
        .startsWith("t_s,low_alt_ft,high_alt_ft");
    assertThat(Files.readAllLines(out.resolve("cells.csv")))
        .hasSize(summary.get("cells").asInt() + 1);
    assertThat(out.resolve("report.html"))
        .content()
        .contains("The tube", "Over initial.phi and initial.theta");
    assertThat(out.resolve(".gcas/resume-prove")).doesNotExist();
  }

  @Test
  void runReproducesACounterexample() {
    Gcas found = prove("arch-comp", "--json", "--no-report");
    assertThat(found.status()).isEqualTo(1);
    assertThat(found.json().get("verdict").asText()).isEqualTo("falsified");
    Path flight = out.resolve("counterexample.yaml");
    Gcas again = Gcas.run("run", flight, "--json", "--no-report", "--out", out.resolve("again"));
    assertThat(again.json().get("verdict").asText()).isEqualTo("failed");
  }

  @Test
  void badInputIsNamed() {
    prove("box", "--set", "turbulence=light").assertRefused("cannot enclose turbulence");
    prove("box", "--time-limit", "soon").assertRefused("--time-limit", "soon");
    prove("box", "--time-limit", "0").assertRefused("--time-limit", "above 0");
    prove("box", "--axes", "initial.vt").assertRefused("--axes", "initial.vt does not vary");
    prove("box", "--threads", "0").assertRefused("threads");
  }
}
