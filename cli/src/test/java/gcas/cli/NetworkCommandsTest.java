package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped network under each command that flies. */
class NetworkCommandsTest {
  private static final String SHIPPED = "../examples/policy/recovery.yaml";

  @TempDir Path out;

  private Gcas gcas(String line) {
    String words = line.replace("@", SHIPPED) + " --set duration=8s --json";
    return Gcas.run(Stream.concat(Stream.of(words.split(" ")), Stream.of("--out", out)).toArray());
  }

  @ParameterizedTest
  @CsvSource({
    "0, run @ --no-report",
    "0, run @ --set autopilot.under=auto-gcas --set initial.alt=1200ft --no-report",
    "0, batch @ --runs 20",
    "0, compare @ --with autopilot.rate=60Hz --runs 10 --no-report",
    "0, envelope @ --x initial.phi --y initial.theta --grid 2 --no-report",
    "1, falsify @ --set initial.alt=1800ft --no-report",
    "1, estimate @ --set initial.alt=1800ft --budget 200 --no-report",
  })
  void itFlies(int status, String line) {
    Gcas ended = gcas(line);
    assertThat(ended.status()).as(ended.err()).isEqualTo(status);
  }

  @Test
  void rowsDoNotDependOnTheThreads() {
    String batch = "batch @ --runs 70 --no-report --threads ";
    assertThat(gcas(batch + 3).json()).isEqualTo(gcas(batch + 1).json());
  }

  @Test
  void aWrongShapeIsRefusedBeforeAnythingIsWritten() {
    Gcas ended = gcas("batch @ --runs 5 --set autopilot.inputs=[phi_rad]");
    assertThat(ended.status()).isEqualTo(2);
    assertThat(ended.err()).contains("recovery.onnx: inputs names 1 column, but", "[1, 5]");
    assertThat(out.resolve("runs.csv")).doesNotExist();
  }
}
