package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandsTest {
  @TempDir Path out;

  @Test
  void adaptGivesItsFiguresAsJsonCsvAndAPage() throws IOException {
    Gcas run = adapt("--methods", "Prior,repeat", "--set", "name=<b>", "--set", "duration=3 s");
    assertThat(run.status()).as(run.err()).isZero();
    var methods = run.json().get("methods");
    assertThat(methods.fieldNames()).toIterable().containsExactly("prior", "repeat");
    assertThat(methods.at("/prior/error_ratio").asDouble()).isEqualTo(1);
    assertThat(methods.at("/repeat/changes/waiting to roll/recall").asDouble()).isEqualTo(1);
    assertThat(Files.readAllLines(out.resolve("methods.csv"))).hasSize(3);
    assertThat(Files.readString(out.resolve("report.html")))
        .contains("Switch: waiting to roll", "Adaptation: &lt;b&gt;");
  }

  @Test
  void adaptScoresALogAgainstEvents(@TempDir Path logs) throws IOException {
    Gcas.run("run", "dive", "--set=duration=3 s", "--no-report", "--out", out);
    Files.copy(out.resolve("flight.csv"), logs.resolve("a.csv"));
    // The roll begins at 2 s, and nothing happens at 0.7 s.
    Path events = Files.writeString(logs.resolve("events.csv"), "flight,t_s\na,0.7\na,2\n");

    Gcas run =
        Gcas.run("adapt", logs, "--events", events, "--methods=default", "--out", out, "--json");

    assertThat(run.json().at("/methods/default/events_found").asDouble()).isEqualTo(0.5);
    assertThat(run.json().at("/methods/default/false_alarms").asInt(9)).isZero();
    assertThat(run.json().get("conclusion").asText()).contains("finds 50%");
    Files.writeString(events, "flight,t_s\nb,2\n");
    Gcas.run("adapt", logs, "--events", events).assertRefused("line 2", "no log is named 'b'");
  }

  @Test
  void adaptFailsIfNoFlightCanBeMarked() {
    assertThat(adapt("--set", "initial.alpha=60 deg").status()).isEqualTo(1);
  }

  @Test
  void badInputIsRefused() {
    adapt("--methods", "kalman").assertRefused("kalman");
    adapt("--faults-during", "pul").assertRefused("did you mean 'pull'");
    adapt("--faults-during", "pull").assertRefused("no faults");
    adapt("--threads", 0).assertRefused("threads");
    adapt("--set", "duration=4000 s").assertRefused("3600 s");
    Gcas.run("paper", "--trials", 0, "--out", out).assertRefused("trials");
  }

  @Test
  void paperWritesTheDataOfEveryFigure() throws IOException {
    Gcas run = Gcas.run("paper", "--trials", 1, "--out", out, "--json");
    var altitude = run.json().at("/f16_rmse/alt_ft");
    assertThat(altitude.get("paper")).isEqualTo(altitude.get("prior"));
    assertThat(altitude.get("default").asDouble()).isLessThan(altitude.get("prior").asDouble());
    try (Stream<Path> files = Files.list(out)) {
      assertThat(files.filter(file -> file.toString().endsWith(".csv"))).hasSize(8);
    }
    assertThat(Files.readString(out.resolve("report.html"))).contains("Error against noise");
  }

  private Gcas adapt(Object... options) {
    Stream<Object> usual = Stream.of("adapt", "study", "--runs", 1, "--out", out, "--json");
    return Gcas.run(Stream.concat(usual, Stream.of(options)).toArray());
  }
}
