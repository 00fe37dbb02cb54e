package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.io.CsvInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A flight that showed nothing is never called safe, and verdicts agree with themselves. */
class VerdictsTest {
  private static final String HEAD_ON =
      """
      duration: 3 s
      monitor: false
      initial: {trim: level, vt: 800 ft/s, alt: 5000 ft}
      autopilot: {type: altitude-hold, alt: 5000 ft, vt: 800 ft/s}
      traffic:
        other:
          initial: {trim: level, vt: 800 ft/s, alt: 5000 ft, psi: 180 deg, pn: 3226 ft}
          autopilot: {type: altitude-hold, alt: 5000 ft, vt: 800 ft/s}
      require: [always(distance > 25 ft)]
      """;

  private static final String WINGMAN =
      """
      duration: 8 s
      monitor: false
      initial: {trim: level, vt: 550 ft/s, alt: 5000 ft}
      autopilot: {type: altitude-hold, alt: 5000 ft}
      traffic:
        wingman:
          initial: {vt: 540 ft/s, alpha: 2.1 deg, theta: -72 deg, pe: 2000 ft, alt: 2000 ft, pow: 9}
          autopilot: {type: gcas}
      vary:
        traffic.wingman.initial.alt: {uniform: [1000 ft, 2000 ft]}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          require=always[20,30](alt > 100000)                           # no row lies in its window
          duration=10s                                                  # looks as far as 15 s
          autopilot.deck=0; autopilot.start=standby; initial.alt=10000ft # within 2 s of hitting
          initial.vt=1700ft/s; initial.theta=0; initial.alt=20000ft; require= # Mach 1
          initial.theta=20deg; initial.vt=900ft/s; initial.alt=49900ft; require=; duration=1s # 50,000 ft
          """)
  void aFlightThatShowedNothingIsUndecidedInEveryCommand(String changes, String reason) {
    List<String> set = new ArrayList<>(List.of("dive", "--set", "monitor=false"));
    Stream.of(changes.split("; ")).forEach(change -> set.addAll(List.of("--set", change)));
    JsonNode run = json(1, "run", set);
    assertThat(run.get("verdict").asText()).isEqualTo("undecided");
    assertThat(run.get("reason").asText()).contains(reason);
    assertThat(run.get("robustness").asDouble()).isPositive();

    set.addAll(List.of("--set", "vary.initial.psi={uniform: [0, 1 deg]}", "--runs", "3"));
    JsonNode batch = json(1, "batch", set);
    assertThat(batch.get("undecided").asInt()).isEqualTo(3);
    assertThat(batch.get("violations").asInt()).isZero();
    assertThat(column("verdict")).containsOnly("undecided");
    Gcas rerun = Gcas.run("rerun", folder.resolve("out"), 1, "--json", "--no-report");
    assertThat(rerun.status()).as(rerun.err()).isOne();
    assertThat(rerun.json().get("reason").asText()).contains(reason);
  }

  @Test
  void theStartOfALogDoesNotShowThatTheWholeHolds() throws IOException {
    json(0, "run", List.of("dive", "--set", "monitor=false"));
    Path whole = folder.resolve("out/flight.csv");
    Path start = Files.write(folder.resolve("start.csv"), Files.readAllLines(whole).subList(0, 92));
    Gcas early = Gcas.run("check", start, "always[0,15](alt > 1000)", "--json");
    assertThat(early.status()).isOne();
    assertThat(early.json().get("verdict").asText()).isEqualTo("undecided");
    assertThat(early.json().get("reason").asText()).contains("the data end at 3 s");
    assertThat(Gcas.run("check", start, "always(alt > 1000)").status()).isZero();
    assertThat(
            Gcas.run("check", whole, "always[0,15](alt > 1000)", "--json")
                .json()
                .get("verdict")
                .asText())
        .isEqualTo("failed");
  }

  @ParameterizedTest
  @CsvSource({"trim", "linearize", "lqr"})
  void aTrimBeyondTheDataSaysSoButForTheBenchmarksModel(String command) {
    Gcas fast = Gcas.run(command, "--vt", "2300ft/s", "--alt", "0ft");
    assertThat(fast.status()).isOne();
    assertThat(fast.out()).contains("beyond the data", "Mach 2.06");
    assertThat(
            Gcas.run(command, "--vt", "1200ft/s", "--alt", "0ft", "--model", "aerobench").status())
        .isZero();
  }

  @Test
  void aircraftThatTouchBetweenTwoTicksHaveCollided() throws IOException {
    String file = write(HEAD_ON);
    JsonNode run = json(1, "run", List.of(file));
    assertThat(run.get("outcome").asText()).isEqualTo("collision");
    assertThat(run.get("reason").asText()).isEqualTo("the first aircraft and other collided");
    assertThat(run.get("min_distance_ft").asDouble()).isLessThan(0.1);
    assertThat(run.get("min_distance_at_s").asDouble()).isCloseTo(3226 / 1600.0, within(1e-4));
    assertThat(run.at("/requirements/0/robustness").asDouble()).isCloseTo(-25, within(0.1));

    String abeam = "vary.traffic.other.initial.pe={uniform: [0 ft, 60 ft]}";
    json(1, "batch", List.of(file, "--set", abeam, "--set", "require=", "--runs", "40"));
    List<String> verdicts = column("verdict");
    List<String> east = column("traffic.other.initial.pe_ft");
    for (int row = 0; row < verdicts.size(); row++) {
      boolean withinASpan = Double.parseDouble(east.get(row)) < 30;
      assertThat(verdicts.get(row)).isEqualTo(withinASpan ? "failed" : "passed");
    }
  }

  @Test
  void anotherAircraftsCrashIsNamedAndCutsShortOnlyWhatIsAboutIt() throws IOException {
    String file = write(WINGMAN);
    assertThat(Gcas.run("run", file, "--out", folder.resolve("page")).out())
        .contains("Ground contact", "wingman hit the ground");
    assertThat(Gcas.run("batch", file, "--runs", 2, "--out", folder.resolve("page")).out())
        .contains("2: wingman hit the ground");
    assertThat(Gcas.run("falsify", file, "--out", folder.resolve("page")).status()).isOne();
    String require = "require=[G(alt > 0), G(wingman_agl > 0), G(wingman_vt > 0), G(distance > 9)]";
    assertThat(verdicts(json(1, "run", List.of(file, "--set", require))))
        .containsExactly("passed", "failed", "undecided", "undecided");
  }

  @Test
  void aFlightThroughIgnoredGroundHasNoPositiveRobustness() throws IOException {
    String file =
        write(
            """
            initial: {vt: 600 ft/s, alpha: 2 deg, pow: 9, theta: -80 deg}
            autopilot: {type: gcas, start: roll}
            vary: {initial.alt: {uniform: [1500 ft, 1600 ft]}}
            ground: ignore
            require: [(alt > 2500 ft) -> always(alt > 100 ft)]
            """);
    assertThat(json(1, "falsify", List.of(file, "--budget", "80")).get("robustness").asDouble())
        .isNegative();
  }

  @Test
  void eachLimitOfAFlightThatLeavesTheEnvelopeHasItsOwnVerdict() throws IOException {
    String file =
        write(
            """
            monitor: false
            initial: {trim: level, vt: 400 ft/s, alt: 20000 ft}
            autopilot: {type: script, rows: [{at: 0 s, elevator: -20 deg}]}
            vary: {initial.vt: {uniform: [390 ft/s, 410 ft/s]}}
            require: [flight_limits]
            """);
    JsonNode run = json(1, "run", List.of(file));
    assertThat(run.get("outcome").asText()).isEqualTo("left_envelope");
    assertThat(verdicts(run))
        .containsExactly("undecided", "undecided", "undecided", "failed", "undecided", "undecided");
    assertThat(run.get("requirements").findValuesAsText("robustness")).doesNotHaveDuplicates();

    JsonNode batch = json(1, "batch", List.of(file, "--runs", "300"));
    assertThat(batch.get("requirements").findValuesAsText("violations"))
        .containsExactly("0", "0", "0", "300", "0", "0");
    assertThat(column("verdict_4")).containsOnly("failed");
    assertThat(column("robustness_1")).allMatch(feet -> Double.parseDouble(feet) > 19_000);
  }

  @Test
  void unknownGroundFailsOnlyWhatHadFailedBeforeIt() throws IOException {
    Files.writeString(
        folder.resolve("map.asc"),
        "ncols 5 nrows 7 xllcenter -0.002 yllcenter 0 cellsize 0.001\n"
            + "0 ".repeat(22)
            + "-9999"
            + " 0".repeat(12));
    String file =
        write(
            """
            duration: 3 s
            monitor: false
            initial: {trim: level, vt: 540 ft/s, alt: 900 ft}
            autopilot: {type: script, rows: [{at: 0 s, nz: 0}]}
            terrain: {file: map.asc, lat: 0 deg, lon: 0 deg}
            vary: {initial.pe: {uniform: [-9 ft, 9 ft]}}
            """);
    for (String[] each :
        new String[][] {
          {"900 ft", "", "undecided", "ground_contact"},
          {"900 ft", "G(agl > 800)", "undecided", "ground_contact"},
          {"900 ft", "G(agl > 950)", "failed", "ground_contact"},
          {"2000 ft", "G(agl > 1500)", "undecided", "completed"},
          {"2000 ft", "G(agl > 500)", "passed", "completed"}
        }) {
      List<String> args =
          new ArrayList<>(
              List.of(file, "--set", "initial.alt=" + each[0], "--set", "require=" + each[1]));
      int status = each[2].equals("passed") ? 0 : 1;
      JsonNode run = json(status, "run", args);
      assertThat(run.get("verdict").asText()).as(args.toString()).isEqualTo(each[2]);
      assertThat(run.get("outcome").asText()).isEqualTo(each[3]);
      assertThat(run.get("robustness").asDouble() <= 0).isEqualTo(each[2].equals("failed"));
      args.addAll(List.of("--runs", "3"));
      json(status, "batch", args);
      assertThat(column("verdict")).as(args.toString()).containsOnly(each[2]);
    }
  }

  @Test
  void aFlightThatBecomesUndecidedIsNotFixed() {
    String low = "vary.initial.alt={uniform: [3000 ft, 3100 ft]}";
    JsonNode found =
        json(1, "compare", List.of("dive", "--set", low, "--with", "duration=3s", "--runs", "4"));
    assertThat(found.get("violations_a").asInt()).isEqualTo(4);
    assertThat(found.get("undecided_b").asInt()).isEqualTo(4);
    assertThat(found.get("fixed").asInt()).isZero();
  }

  @Test
  void anEnvelopeAndAStudyCountWhatIsBeyondTheDataApart() {
    JsonNode envelope =
        json(
            1,
            "envelope",
            List.of(
                "dive",
                "--set",
                "require=",
                "--x",
                "initial.vt=500ft/s..1300ft/s",
                "--y",
                "initial.theta=-20deg..-10deg",
                "--grid",
                "2"));
    assertThat(envelope.at("/statuses/recovers").asInt()).isEqualTo(2);
    assertThat(envelope.get("undecided").asInt()).isEqualTo(2);

    List<String> args = new ArrayList<>(List.of("dive", "--runs", "2", "--methods", "prior"));
    Stream.of("vary.initial.vt={uniform: [1200 ft/s, 1300 ft/s]}", "initial.theta=0", "duration=1s")
        .forEach(change -> args.addAll(List.of("--set", change)));
    assertThat(json(1, "adapt", args).get("undecided").asInt()).isEqualTo(2);
  }

  @Test
  void theServerGivesTheVerdictOfRunsBatchesAndSteppedAircraft() {
    String requests =
        """
        {"op":"run","scenario":"dive","set":{"duration":"3 s"},"signals":["t"]}
        {"op":"batch","scenario":"dive","cases":{"duration_s":[3,15]}}
        {"op":"start","scenario":"dive","set":{"duration":"1 s","initial.alt":"1000 ft"}}
        {"op":"step","ticks":30,"commands":{"nz_g":0}}
        """;
    List<JsonNode> replies =
        Gcas.runWithInput(requests, "serve")
            .out()
            .lines()
            .map(line -> new Gcas(0, line, "").json())
            .toList();
    assertThat(replies.get(0).path("verdict").asText()).isEqualTo("undecided");
    assertThat(replies.get(1).at("/columns/verdict").toString())
        .isEqualTo("[\"undecided\",\"passed\"]");
    assertThat(replies.get(3).at("/ended/0/reason").asText()).contains("within 2 s");
  }

  private static List<String> verdicts(JsonNode summary) {
    return summary.get("requirements").findValuesAsText("verdict");
  }

  private String write(String scenario) throws IOException {
    return Files.writeString(folder.resolve("scenario.yaml"), scenario).toString();
  }

  private JsonNode json(int status, String command, List<String> args) {
    List<Object> all = new ArrayList<>(List.of(command));
    all.addAll(args);
    all.addAll(List.of("--out", folder.resolve("out"), "--json", "--no-report"));
    Gcas done = Gcas.run(all.toArray());
    assertThat(done.status()).as(done.toString()).isEqualTo(status);
    return done.json();
  }

  private List<String> column(String heading) {
    List<String> cells = new ArrayList<>();
    try (CsvInput csv = CsvInput.open(folder.resolve("out/runs.csv"))) {
      int cell = csv.column(heading);
      while (csv.next()) {
        cells.add(csv.text(cell));
      }
    }
    return cells;
  }
}
