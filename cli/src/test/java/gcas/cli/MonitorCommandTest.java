package gcas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.cli.output.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class MonitorCommandTest {
  @TempDir static Path flown;
  @TempDir Path folder;
  private static Path log;
  private static JsonNode alarms;

  @BeforeAll
  static void fly() {
    alarms =
        Gcas.run("run", "dive", "--no-report", "--json", "--out", flown).json().get("alarms_s");
    log = flown.resolve("flight.csv");
  }

  @Test
  void findsInTheLogWhatTheFlightFound() {
    JsonNode summary = Gcas.run("monitor", log, "--json", "--out", folder).json();
    assertThat(summary.get("alarms_s")).hasSize(3).isEqualTo(alarms);
    assertThat(folder.resolve("predictions.csv"))
        .hasSameBinaryContentAs(flown.resolve("predictions.csv"));
  }

  @Test
  void reportsFlawsWithoutAlarmingAtThem() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(log));
    lines.set(400, lines.get(400).replaceFirst("^[^,]*", ""));
    lines.set(350, lines.get(350).replaceFirst("^([^,]*,[^,]*,)[^,]*", "$1"));
    lines.add(300, lines.get(300));
    lines.subList(150, 170).clear();
    Path flawed = Files.write(folder.resolve("flawed.csv"), lines);
    JsonNode summary = Gcas.run("monitor", flawed, "--json", "--out", folder).json();
    assertThat(summary.get("alarms_s")).isEqualTo(alarms);
    assertThat(List.of("gaps", "empty_cells", "repeated_times", "rows_without_time"))
        .extracting(key -> summary.get(key).asInt())
        .containsExactly(2, 1, 1, 1);
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD) // In case of a deadlock.
  void answersEachRowBeforeTheNextArrives() throws IOException {
    PipedOutputStream feed = new PipedOutputStream();
    PipedInputStream answers = new PipedInputStream(1 << 16);
    Terminal terminal =
        new Terminal(
            new PipedInputStream(feed, 1 << 16),
            new PrintStream(new PipedOutputStream(answers), true, UTF_8),
            new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
            false);
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(() -> Main.run(terminal, "monitor", "-"));
    BufferedReader reader = new BufferedReader(new InputStreamReader(answers, UTF_8));
    List<String> lines = Files.readAllLines(log);
    List<String> expected = Files.readAllLines(flown.resolve("predictions.csv"));
    for (int k = 0; k < 70; k++) {
      feed.write((lines.get(k) + "\n").getBytes(UTF_8));
      feed.flush();
      if (k > 0) {
        assertThat(reader.readLine()).isEqualTo(expected.get(k - 1));
      }
    }
    feed.close();
    assertThat(status.join()).isZero();
  }

  @Test
  void learnsAnyNumericLogWithNoPrior() {
    StringBuilder text = new StringBuilder("t_s,note,level,heading_deg\n");
    for (int k = 0; k < 1500; k++) {
      text.append(k + ",ok," + (Math.sin(k * 0.1) + (k < 1200 ? 0 : 3)) + "," + 7 * k % 360 + "\n");
    }
    Gcas result =
        Gcas.runWithInput(
            text.toString(), "monitor", "-", "--prior=none", "--json", "--out", folder);
    assertThat(result.json().get("alarms_s")).extracting(JsonNode::asInt).containsExactly(1200);
    assertThat(folder.resolve("predictions.csv"))
        .content()
        .startsWith("t_s,level,heading_deg,prior_level,")
        .hasLineCount(1500);
  }

  @Test
  void optionsReachTheMonitor() {
    Gcas deaf = Gcas.run("monitor", log, "--threshold", 1e9, "--json", "--out", folder);
    assertThat(deaf.json().get("alarms_s")).isEmpty();
    Gcas paper = Gcas.run("monitor", log, "--preset", "paper", "--gravity", "1 g", "--out", folder);
    assertThat(paper.out()).contains("2.033 s");
  }

  @Test
  void findsAFaultUnderActuatorsAndTurbulenceAsTheFlightDoes() {
    Path rough = folder.resolve("rough");
    JsonNode aboard =
        Gcas.run(
                "run",
                "damaged",
                "--set",
                "actuators=standard",
                "--set",
                "turbulence=light",
                "--no-report",
                "--json",
                "--out",
                rough)
            .json();
    JsonNode summary =
        Gcas.run(
                "monitor",
                rough.resolve("measured.csv"),
                "--actuators",
                "--turbulence",
                "light",
                "--json",
                "--out",
                folder.resolve("again"))
            .json();
    assertThat(summary.get("alarms_s")).isEqualTo(aboard.get("alarms_s"));
    assertThat(summary.get("alarms").findValuesAsText("cause"))
        .containsExactly("command", "command", "elevator", "command");
  }

  @Test
  void namesAColumnThatItTookForText() throws IOException {
    Path own = Files.writeString(folder.resolve("own.csv"), "t_s,a,b\n0,1,err\n1,2,5\n2,3,6\n");
    Gcas monitor = Gcas.run("monitor", own, "--prior", "none", "--out", folder, "--json");
    assertThat(monitor.json().get("text_columns").toString()).isEqualTo("[\"b\"]");
  }

  @Test
  void refusesWhatItCannotUse() throws IOException {
    Gcas.run("monitor", log, "--gravity", "9.8").assertRefused("--gravity", "needs a unit");
    Gcas.run("monitor", log, "--window", 0).assertRefused("window", "from 1 to");
    Gcas.run("monitor", log, "--prior", "none", "--preset", "paper").assertRefused("--prior none");
    Gcas.run("monitor", log, "--prior", "none", "--actuators").assertRefused("--actuators");
    Path slow =
        Files.writeString(
            folder.resolve("slow.csv"),
            Files.readString(log).replace("t_s,", "t_min,").replaceAll("(?m)^(\\d[^,]*)", "$1e1"));
    Gcas.run("monitor", slow, "--out", folder).assertRefused("slow.csv:7", "every 2 s");
    Path other = Files.writeString(folder.resolve("other.csv"), "t_s,y\n0,1\n");
    Gcas.run("monitor", other, "--out", folder).assertRefused("other.csv", "vt", "--prior none");
  }

  @Test
  void watchesWhicheverStatesTheLogHas() throws IOException {
    Path few =
        Files.writeString(folder.resolve("few.csv"), "t_s,alt_m,flaps\n0,100,0\n0.1,101,0\n");

    Gcas run = Gcas.run("monitor", few, "--out", folder.resolve("few"), "--json");

    assertThat(run.json().get("states_used")).hasToString("[\"alt\"]");
    assertThat(run.json().get("columns_not_used")).hasToString("[\"flaps\"]");
    assertThat(folder.resolve("few/predictions.csv"))
        .content()
        .startsWith("t_s,alt_ft,prior_alt_ft,score,");
  }
}
