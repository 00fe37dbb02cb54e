package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutoGcasCommandsTest {
  @TempDir Path out;

  private JsonNode batch(String setting) {
    return Gcas.run(
            "batch",
            "unaware",
            "--runs",
            4,
            "--set",
            "initial.theta=-50 deg",
            "--set",
            setting,
            "--out",
            out,
            "--no-report",
            "--json")
        .json();
  }

  @Test
  void runReportsTheEscapeOverARidge() throws IOException {
    JsonNode run =
        Gcas.run("run", "ridge", "--set", "monitor=false", "--out", out, "--json").json();
    assertThat(run.get("min_agl_ft").asDouble()).isBetween(200.0, 350.0);
    assertThat(run.get("triggers")).hasSize(1);
    assertThat(run.at("/triggers/0/time_available_s").asDouble()).isBetween(0.5, 2.0);
    assertThat(Files.readString(out.resolve("report.html")))
        .contains("alt=\"Terrain profile\"", "alt=\"Clearance\"", "Time available");
  }

  private JsonNode fly(String yaml, Object... command) throws IOException {
    Path file = Files.writeString(out.resolve("scenario.yaml"), yaml);
    Stream<Object> rest = Stream.of(file, "--out", out.resolve("flown"), "--no-report", "--json");
    return Gcas.run(Stream.concat(Stream.of(command), rest).toArray()).json();
  }

  @Test
  void turnsAwayFromARidgeThatOutclimbsIt() throws IOException {
    JsonNode run =
        Gcas.run("run", "cliff", "--set", "monitor=false", "--out", out, "--json").json();
    assertThat(run.get("verdict").asText()).isEqualTo("passed");
    assertThat(run.at("/triggers/0/escape").asText()).isEqualTo("right");
    assertThat(Files.readString(out.resolve("report.html"))).contains("Escapes from above");
  }

  @Test
  void savesEveryFlightTowardTallRidges() throws IOException {
    JsonNode summary =
        fly(
            """
            duration: 80 s
            terrain: {type: ridge, height: 6000 ft, width: 20000 ft, distance: 25000 ft}
            initial: {trim: {vt: 400 ft/s, alt: 500 ft}}
            autopilot: {type: auto-gcas}
            vary:
              initial.trim.vt: {uniform: [300 ft/s, 800 ft/s]}
              terrain.height: {uniform: [3000 ft, 12000 ft]}
              initial.psi: {uniform: [-20 deg, 20 deg]}
            """,
            "batch",
            "--runs",
            60);
    assertThat(summary.get("saves").asInt()).isEqualTo(60);
  }

  @Test
  void recoversWithItsRudderWoundUp() throws IOException {
    JsonNode run =
        fly(
            """
            duration: 20 s
            monitor: false
            autopilot: {type: auto-gcas, start: recover}
            initial: {vt: 339.2 ft/s, alt: 2289 ft, pow: 84, alpha: 0.3916 rad, beta: 0.0179 rad,
              phi: -11.2953 rad, theta: -0.9380 rad, p: -0.6278 rad/s, q: 0.3397 rad/s, r: -0.5072 rad/s,
              int_nz: -1.817, int_ps: -0.020, int_nyr: 2.851}
            """,
            "run");
    assertThat(run.get("verdict").asText()).isEqualTo("passed");
  }

  @Test
  void recoversWhateverAWildPilotLeaves() throws IOException {
    JsonNode summary =
        fly(
            """
            duration: 20 s
            initial: {alpha: 2 deg, pow: 50}
            autopilot:
              type: script
              rows: [{at: 0 s, throttle: 0.5}, {at: 2 s}, {at: 4 s}]
              under: auto-gcas
            vary:
              initial.vt: {uniform: [550 ft/s, 950 ft/s]}
              initial.alt: {uniform: [1000 ft, 3000 ft]}
              initial.phi: {uniform: [-180 deg, 180 deg]}
              autopilot.rows.0.nz: {uniform: [-2 g, 6 g]}
              autopilot.rows.1.nz: {uniform: [-2 g, 7 g]}
              autopilot.rows.2.nz: {uniform: [-2 g, 7 g]}
              autopilot.rows.1.ps: {uniform: [-150 deg/s, 150 deg/s]}
              autopilot.rows.2.ps: {uniform: [-60 deg/s, 60 deg/s]}
            """,
            "batch",
            "--runs",
            300);
    assertThat(summary.get("violations").asInt()).isZero();
  }

  @Test
  void isNeitherFooledNorStartledByANoisyAltimeter() {
    JsonNode summary =
        Gcas.run(
                "batch",
                "unaware",
                "--runs",
                100,
                "--set",
                "sensors.noise={alt: 30 ft}",
                "--out",
                out,
                "--no-report",
                "--json")
            .json();
    assertThat(summary.get("crashes").asInt()).isZero();
    assertThat(summary.get("nuisance_triggers").asInt()).isZero();
  }

  @Test
  void batchCountsSaves() throws IOException {
    JsonNode summary = batch("autopilot.buffer=200 ft");
    assertThat(summary.get("saves").asInt()).isEqualTo(4);
    assertThat(summary.get("nuisance_triggers").asInt()).isZero();
    assertThat(Files.readAllLines(out.resolve("runs.csv")).get(0))
        .contains("saves,crashes,triggers,nuisance_triggers", "time_available_s");
  }

  @Test
  void batchCountsNuisances() {
    assertThat(batch("autopilot.buffer=3000 ft").get("nuisance_triggers").asInt()).isEqualTo(4);
  }

  @Test
  void batchCountsCrashes() {
    JsonNode summary = batch("initial.alt=400 ft");
    assertThat(summary.get("crashes").asInt()).isEqualTo(4);
    assertThat(summary.get("saves").asInt()).isZero();
  }

  @Test
  void refusesAPullThatCouldStall() {
    Gcas.run("run", "unaware", "--set", "autopilot.alpha_limit=50 deg", "--out", out)
        .assertRefused("alpha_limit", "35 deg");
  }
}
