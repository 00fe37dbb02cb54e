package gcas.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gcas.autopilot.Autopilot;
import gcas.autopilot.Command;
import gcas.autopilot.Tick;
import gcas.cli.Main;
import gcas.cli.campaigns.BatchRunner;
import gcas.cli.output.Terminal;
import gcas.model.State;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.tables.AircraftData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark runs in local mode, as the pom sets it up. The reference is the command without Spark. */
class SparkRunnerTest {
  private static final String SPEED = "speed --set duration=6s --runs 300 --seed 7";

  @TempDir Path folder;

  private record Ended(int status, String out, String err) {}

  /** Words are split at spaces, and @ stands for the test's folder. */
  private Ended batch(BatchRunner runner, String words) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            false);
    String[] args =
        Stream.of(("batch --no-report " + words).split(" "))
            .map(word -> word.replace("@", folder.toString()))
            .toArray(String[]::new);
    int status = Main.runBatch(terminal, runner, args);
    // A slow machine shows progress.
    String complaints = err.toString(UTF_8).replaceAll("(?m)^\\[[#-]+].*\n", "");
    return new Ended(status, out.toString(UTF_8), complaints);
  }

  private Ended here(String words) {
    return batch(BatchRunner.THIS_MACHINE, words + " --json --out @/here");
  }

  private Ended onSpark(String words) {
    return batch(new SparkRunner(), words + " --json --out @/spark");
  }

  private void assertSameRows() {
    assertThat(folder.resolve("spark/runs.csv"))
        .hasSameBinaryContentAs(folder.resolve("here/runs.csv"));
  }

  @Test
  void sampledFlightsHaveTheLocalRowsSummaryAndStatus() {
    String words = SPEED + " --sampling sobol";
    Ended expected = here(words);
    assertThat(expected.status()).isEqualTo(1);
    assertThat(onSpark(words + " --slice 17")).isEqualTo(expected);
    assertSameRows();
  }

  /** A hillside, a pilot's script and a weaker engine, each in a file of its own. */
  private Path writeScenarioWithFiles() throws IOException {
    Path inputs = Files.createDirectories(folder.resolve("my inputs/tables")).getParent();
    ByteBuffer posts = ByteBuffer.allocate(2 * 1201 * 1201);
    for (int post = 0; posts.hasRemaining(); post++) {
      posts.putShort((short) (1200 - post / 1201));
    }
    Files.write(inputs.resolve("N44W072.hgt"), posts.array());
    Files.writeString(inputs.resolve("pilot.csv"), "t_s,nz_g,throttle\n0.5,2,0.7\n");
    try (InputStream idle = AircraftData.class.getResourceAsStream("thrust_idle.csv")) {
      Files.copy(idle, inputs.resolve("tables/thrust_military.csv"));
    }
    return Files.writeString(
        folder.resolve("hill.yaml"),
        """
        duration: 3 s
        monitor: true
        tables: my inputs/tables
        terrain: {file: my inputs/N44W072.hgt, lat: 44.5 deg, lon: -71.5 deg, radius: 3 km}
        initial: {vt: 540 ft/s, alt: 2300 ft, alpha: 2 deg, pow: 40}
        autopilot: {type: script, file: my inputs/pilot.csv}
        vary:
          initial.theta: {uniform: [-40 deg, 0 deg]}
        """);
  }

  @Test
  void soDoACaseFilesOverTerrainWithEditedTablesAndAScript() throws IOException {
    writeScenarioWithFiles();
    Files.writeString(
        folder.resolve("cases.csv"), "alt_m;note\n" + "700,5;=1+1\n650;\"a\nb\"\n".repeat(6));
    String words = "@/hill.yaml --cases @/cases.csv";
    Ended expected = here(words);
    assertThat(expected.out()).contains("\"unknown_ground\"", "\"first_alarm_s\"");
    assertThat(onSpark(words + " --slice 5")).isEqualTo(expected);
    assertSameRows();
  }

  @Test
  void soDoANetworks() {
    String words = "../examples/policy/recovery.yaml --set duration=8s --runs 40";
    Ended expected = here(words);
    assertThat(expected.err()).isEmpty();
    assertThat(onSpark(words + " --slice 17")).isEqualTo(expected);
    assertSameRows();
  }

  @Test
  void executorsNeedNoneOfTheDriversFiles() throws IOException {
    Scenario original = Scenario.load(writeScenarioWithFiles().toString());
    double expected = ScenarioRun.of(original, false).flight().minAglFt();
    try (var spark = new JavaSparkContext(new SparkConf().setAppName("test"))) {
      Shipment sent = Shipment.send(original, false, folder, spark);
      Files.move(folder.resolve("my inputs"), folder.resolve("gone"));
      Files.delete(folder.resolve("hill.yaml"));
      assertThat(
              spark
                  .parallelize(List.of(0))
                  .map(unused -> ScenarioRun.of(sent.unpack(), false).flight().minAglFt())
                  .collect())
          .containsExactly(expected);
    }
  }

  /** Flies level, but the first try at every task breaks down. */
  public static final class Flaky implements Autopilot {
    static final AtomicInteger BREAKDOWNS = new AtomicInteger();

    @Override
    public String decide(Tick tick) {
      if (TaskContext.get() != null && TaskContext.get().attemptNumber() == 0) {
        BREAKDOWNS.incrementAndGet();
        throw new AssertionError("this machine is lost");
      }
      return "level";
    }

    @Override
    public Command reference(double seconds, State state) {
      return new Command.Reference(0, 0, 0, 0);
    }
  }

  @Test
  void ownCodeNeedsLeaveAndATaskThatIsTriedAgainCountsOnce() {
    String words = SPEED + " --set autopilot={} --set autopilot.class=" + Flaky.class.getName();
    assertThat(onSpark(words)).isEqualTo(here(words)).extracting(Ended::status).isEqualTo(2);
    Ended expected = here(words + " --allow-code");
    assertThat(onSpark(words + " --allow-code --slice 100")).isEqualTo(expected);
    assertThat(Flaky.BREAKDOWNS).hasValue(3);
    assertSameRows();
  }

  @Test
  void aFlightThatCannotStartIsRefusedInTheUsersOwnTerms() throws IOException {
    writeScenarioWithFiles();
    String words = "@/hill.yaml --runs 40 --threads 1 --set vary.initial.pn={\"list\":[0m,90km]}";
    Ended expected = here(words);
    assertThat(expected.err()).contains("hill.yaml:4", "outside the map");
    assertThat(onSpark(words + " --slice 3")).isEqualTo(expected);
    assertThat(folder.resolve("spark/runs.csv")).doesNotExist();
  }

  private List<String> rowsOfParts() throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder.resolve("parts"))) {
      for (Path part : files.filter(f -> f.toString().endsWith(".csv")).sorted().toList()) {
        List<String> own = Files.readAllLines(part);
        lines.addAll(own.subList(lines.isEmpty() ? 0 : 1, own.size()));
      }
    }
    return lines;
  }

  @Test
  void partsHoldTheLocalRowsAreResumedAndAreNoOtherBatchsToUse() throws IOException {
    Ended expected = here(SPEED);
    List<String> rows = Files.readAllLines(folder.resolve("here/runs.csv"));
    String words = SPEED + " --parts @/parts --slice 70";
    assertThat(onSpark(words)).isEqualTo(expected);
    assertThat(rowsOfParts()).isEqualTo(rows);
    String worst = expected.out().replaceFirst("(?s).*?\"run\" ?: (\\d+).*", "$1");
    assertThat(Files.readAllLines(folder.resolve("spark/worst-part.csv")))
        .contains(rows.get(0), rows.get(Integer.parseInt(worst) + 1));

    Files.delete(folder.resolve("parts/runs-000000000070.csv"));
    assertThat(batch(new SparkRunner(), words + " --out @/spark").out())
        .contains("after 230 flights", "worst-part.csv " + worst);
    assertThat(folder.resolve("spark/summary.json")).hasContent(expected.out());

    Ended other = onSpark(words.replace("--seed 7", "--seed 8"));
    assertThat(other.status()).isEqualTo(2);
    assertThat(other.err()).contains("is not this batch's");
    assertThat(rowsOfParts()).isEqualTo(rows);
  }

  @Test
  void partsOfABatchThatFailsDoNotAppear() {
    String reckless = " --set vary.initial.vt={\"normal\":[500ft/s,250ft/s]}";
    Ended ended = onSpark(SPEED + reckless + " --parts @/parts --slice 10");
    assertThat(ended.err()).matches("gcas: run \\d+: initial.vt must be .*\n");
    assertThat(folder.resolve("parts")).doesNotExist();
  }
}
