package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.autopilot.avoidance.Trigger;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.log.FlightLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other programs' logs, in {@code review} and in every other command that takes a log. */
class ReviewCommandTest {
  private static final Path SPIRAL = Path.of("../examples/review/spiral.acmi");

  @TempDir Path folder;

  private Gcas run(Object... args) {
    return Gcas.run(
        Stream.concat(Stream.of(args), Stream.of("--out", folder.resolve("out"), "--json"))
            .toArray());
  }

  @Test
  void theExampleIsSavedWhenItsOwnScenarioIs() throws IOException {
    Scenario guarded =
        Scenario.load(
            "../examples/review/spiral.yaml", List.of("autopilot.under=auto-gcas"), false);
    Trigger trigger = ScenarioRun.of(guarded).triggers().get(0);
    Gcas review = run("review", SPIRAL, "always(nz < 5)", "--require", "always(agl > 500)");
    JsonNode summary = review.json();
    assertThat(review.status()).isEqualTo(1);
    assertThat(summary.get("verdict").asText()).isEqualTo("failed");
    assertThat(summary.get("reason").asText()).isEqualTo("it hit the ground at 31.94 s");
    assertThat(summary.get("rows").asInt()).isEqualTo(161);
    assertThat(summary.get("min_alt_ft").asDouble()).isZero();
    assertThat(summary.get("requirements"))
        .map(each -> each.get("holds").asBoolean())
        .containsExactly(true, false);
    assertThat(summary.get("trigger_s").asDouble()).isCloseTo(trigger.seconds(), within(0.1));
    assertThat(summary.get("last_recovery_s").asDouble())
        .isCloseTo(trigger.seconds() + trigger.availableSeconds(), within(0.1));
    // The pilot rolls at 3 s.
    assertThat(summary.get("alarms_s"))
        .anyMatch(alarm -> alarm.asDouble() >= 3 && alarm.asDouble() < 4);
    assertThat(Files.readString(folder.resolve("out/report.html")))
        .contains("replay-stage", "not by the logged aircraft");
    FlightLog written = FlightLog.read(folder.resolve("out/flight.csv"));
    assertThat(written.column("alt")[0]).isCloseTo(5000, within(0.1));
    assertThat(written.has("p")).as("what is only assumed").isFalse();
  }

  /** The ground rises by 100 m in each 0.01 degree, from 44.05 degrees north to a plateau. */
  @Test
  void aLogIsPlacedOnTheTerrainByItsLatitudeAndLongitude() throws IOException {
    StringBuilder grid =
        new StringBuilder("ncols 41\nnrows 41\nxllcenter -72.2\nyllcenter 43.9\ncellsize 0.01\n");
    for (int row = 40; row >= 0; row--) {
      grid.append((100 * Math.max(0, Math.min(10, row - 15)) + " ").repeat(41)).append('\n');
    }
    Path hill = Files.writeString(folder.resolve("hill.asc"), grid);
    IntFunction<String> northward =
        t -> String.format(Locale.ROOT, "10:00:%02d,%.5f,-72,450", t, 44.03 + 0.0016 * t);
    Path log =
        Files.write(
            folder.resolve("log.csv"),
            Stream.concat(
                    Stream.of("time,lat,lon,alt_m"),
                    IntStream.rangeClosed(0, 41).mapToObj(northward))
                .toList());

    assertThat(run("review", log, "--no-report").json().get("trigger_s").isNull()).isTrue();
    JsonNode summary = run("review", log, "--terrain", hill, "always(agl > 0)").json();
    assertThat(summary.get("impact_s").asDouble())
        .isCloseTo((44.095 - 44.03) / 0.0016, within(0.5));
    assertThat(summary.at("/requirements/0/holds").asBoolean()).isFalse();
    assertThat(summary.get("trigger_s").asDouble())
        .isBetween(25.0, summary.get("last_recovery_s").asDouble());
    // The slope rises at 52 ft/s. Even an instant pull of 5 g needs 0.16 s in hand to match that.
    assertThat(summary.get("impact_s").asDouble() - summary.get("last_recovery_s").asDouble())
        .isBetween(0.16, 1.5);
    assertThat(
            run("review", log, "--ground", "400 m", "--no-report")
                .json()
                .get("min_agl_ft")
                .asDouble())
        .isCloseTo(164, within(0.1));

    // This map ends a mile beyond the impact, and the recovery meets its edge.
    Path small =
        Files.writeString(
            folder.resolve("small.asc"),
            grid.toString()
                .replace("nrows 41", "nrows 23")
                .replaceFirst("(?<=0.01\\n)(.*\\n){18}", ""));
    JsonNode nearEdge = run("review", log, "--terrain", small, "--no-report").json();
    assertThat(nearEdge.get("last_recovery_s").asDouble())
        .isCloseTo(summary.get("last_recovery_s").asDouble(), within(0.1));
    assertThat(nearEdge.get("auto_gcas").asText()).doesNotContain("by 0 ft");

    Path local =
        Files.writeString(
            folder.resolve("local.csv"), "t_s,pn_ft,pe_ft,alt_ft\n0,0,0,9000\n1,500,0,9000\n");
    run("review", local, "--terrain", hill).assertRefused("local.csv", "--origin");
    assertThat(
            run("review", local, "--terrain", hill, "--origin", "44.2,-72", "--no-report")
                .json()
                .get("min_agl_ft")
                .asDouble())
        .isCloseTo(9000 - 3280.8, within(0.5));
  }

  @Test
  void aRequirementIsUndecidedAcrossAGapAndACutRowIsLeftOut() throws IOException {
    Path log =
        Files.writeString(
            folder.resolve("log.csv"), "t_s,alt_ft,nz_g\n0,900,0\n1,900,\n2,900,0\n3,9");
    JsonNode summary = run("review", log, "always(nz < 5)").json();
    assertThat(summary.get("verdict").asText()).isEqualTo("undecided");
    assertThat(summary.get("min_alt_ft").asDouble()).isEqualTo(900);
    run("review", log, "always(vt > 0 and beta < 1)").assertRefused("lacks vt, beta");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "monitor --prior none",
        "smooth --particles 50",
        "wind --grid 2",
        "identify --inputs phi --outputs alpha --method ml --sweeps 8"
      })
  void everyCommandReadsARecordingAndSaysWhatItTook(String command) {
    Gcas done =
        run(
            Stream.concat(
                    Stream.of(command.split(" ")),
                    Stream.of(SPIRAL, "--aircraft", "spiral", "--no-report"))
                .toArray());
    assertThat(done.err()).doesNotContain("gcas:");
    assertThat(done.json().at("/log/format").asText()).isEqualTo("Tacview ACMI");
    assertThat(done.json().at("/log/read/phi").asText()).isEqualTo("Roll");
  }

  @Test
  void identifyEvensOutAnUnevenLog() throws IOException {
    Random random = new Random(1);
    List<String> rows = new ArrayList<>(List.of("t_s,u,y"));
    for (double t = 0; t < 20; t += 0.03 + 0.14 * random.nextDouble()) {
      rows.add(t + "," + Math.sin(t) + "," + (Math.sin(t) - Math.cos(t)) / 2);
    }
    Path log = Files.write(folder.resolve("log.csv"), rows);
    JsonNode summary =
        run(
                "identify",
                log,
                "--inputs",
                "u",
                "--outputs",
                "y",
                "--method",
                "ml",
                "--sweeps",
                8,
                "--test",
                log,
                "--no-report")
            .json();
    assertThat(summary.at("/log/notes/0").asText()).contains("uneven");
    assertThat(summary.at("/simulation_rmse/y").asDouble()).isBetween(1e-9, 0.05);
  }
}
