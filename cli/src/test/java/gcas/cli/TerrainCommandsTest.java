package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.io.CsvInput;
import gcas.model.terrain.Site;
import gcas.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Flies north, level at 1,000 ft and 18 ft a tick, over a slope that rises 10 m a row. */
class TerrainCommandsTest {
  private static final double ROW_FT = 0.001 * new Site(0, 0).feetPerDegreeNorth();

  @TempDir Path folder;
  private Path scenario;

  @BeforeEach
  void writeFiles() throws IOException {
    String header = "ncols 3 nrows %d xllcenter -0.001 yllcenter %s cellsize 0.001\n";
    Files.writeString(
        folder.resolve("a.asc"), header.formatted(3, "0") + "20 20 20 10 10 10 0 0 0");
    Files.writeString(
        folder.resolve("b.asc"), header.formatted(2, "0.003") + "40 40 -9999 30 30 30");
    scenario =
        Files.writeString(
            folder.resolve("slope.yaml"),
            """
            duration: 2 s
            monitor: false
            initial: {trim: level, vt: 540 ft/s, alt: 1000 ft}
            autopilot: {type: script, rows: [{at: 0 s, nz: 0}]}
            terrain: {file: [a.asc, b.asc], lat: 0 deg, lon: 0 deg}
            """);
  }

  @Test
  void aglFollowsTheTerrainInRunAndBatch() {
    assertThat(gcas("run").status()).isZero();
    List<Double> pn = numbers("flight.csv", "pn_ft");
    List<Double> alt = numbers("flight.csv", "alt_ft");
    List<Double> agl = numbers("flight.csv", "agl_ft");
    for (int row = 0; row <= 60; row++) {
      assertThat(alt.get(row) - agl.get(row))
          .isCloseTo(pn.get(row) / ROW_FT * 10 / 0.3048, within(1e-3));
    }
    assertThat(
            gcas("batch", "--runs", "2", "--set", "vary.initial.pe={uniform: [-300 ft, -100 ft]}")
                .status())
        .isZero();
    assertThat(numbers("runs.csv", "min_agl_ft"))
        .hasSize(2)
        .allMatch(ft -> Math.abs(ft - agl.get(60)) < 0.5);
  }

  @Test
  void aRidgeBetweenTwoTicksIsMetInBothWaysOfFlying() {
    String ridge = "terrain={type: ridge, height: %d ft, width: 4 ft, distance: 549 ft}";
    assertThat(gcas("run", "--set", ridge.formatted(990)).status()).isZero();
    assertThat(numbers("flight.csv", "pn_ft")).noneMatch(pn -> Math.abs(pn - 549) < 8);
    assertThat(gcas("run", "--set", ridge.formatted(1010)).out()).contains("Ground contact");
    String anywhere = "vary.terrain.distance={uniform: [300 ft, 900 ft]}";
    gcas("batch", "--runs", "50", "--set", ridge.formatted(1010), "--set", anywhere);
    assertThat(texts("runs.csv", "outcome")).hasSize(50).containsOnly("ground_contact");
    gcas("batch", "--runs", "50", "--set", ridge.formatted(990), "--set", anywhere);
    assertThat(texts("runs.csv", "outcome")).hasSize(50).containsOnly("completed");
  }

  @Test
  void aWallOnePostThickOnAMapIsMetInBothWaysOfFlying() throws IOException {
    String plain = "0 0 0\n".repeat(500);
    Files.writeString(
        folder.resolve("a.asc"),
        "ncols 3 nrows 1001 xllcenter -0.001 yllcenter 0 dx 0.001 dy 0.000005\n"
            + plain
            + "310 310 310\n"
            + plain);
    String one = "terrain.file.1=";
    assertThat(gcas("run", "--set", one).out()).contains("Ground contact");
    gcas(
        "batch",
        "--runs",
        "50",
        "--set",
        one,
        "--set",
        "vary.initial.pn={uniform: [0 ft, 400 ft]}");
    assertThat(texts("runs.csv", "outcome")).hasSize(50).containsOnly("ground_contact");
    assertThat(numbers("runs.csv", "unknown_ground")).containsOnly(0.0);
  }

  @Test
  void aFlightThatMeetsAVoidOrTheEdgeSaysSo() {
    Gcas edge = gcas("run", "--set", "duration=4 s");
    assertThat(edge.status()).isEqualTo(1);
    assertThat(edge.out()).contains("Undecided", "a void in the map, or its edge");
    assertThat(
            gcas(
                    "run",
                    "--set",
                    "initial={trim: level, vt: 540 ft/s, alt: 1000 ft, pn: 200 ft, pe: 300 ft}")
                .out())
        .contains("Undecided");
    gcas("batch", "--runs", "3", "--set", "vary.duration={uniform: [4 s, 5 s]}");
    assertThat(numbers("runs.csv", "unknown_ground")).containsExactly(1.0, 1.0, 1.0);
  }

  @Test
  void refusesAStartOffTheMapAndKeysAtOdds() {
    gcas("run", "--set", "initial.pn=-50 ft")
        .assertRefused("slope.yaml:5", "starts outside the map");
    gcas("run", "--set", "terrain.lat=").assertRefused("terrain.lat is missing");
    gcas("run", "--set", "terrain.lat=95 deg").assertRefused("terrain.lat must be");
    gcas("run", "--set", "ground.elevation=9 ft").assertRefused("ground.elevation cannot");
    gcas("run", "--set", "terrain.type=ridge").assertRefused("terrain.file cannot");
  }

  @Test
  void aChangedScenarioKeepsItsMapAndASavedOneFindsIt() {
    Scenario first = Scenario.load(scenario.toString());
    assertThat(first.with(List.of("duration=1 s")).plan().ground()).isSameAs(first.plan().ground());
    assertThat(first.with(List.of("terrain.lat=0.001 deg")).plan().ground().elevation(0, 0))
        .isCloseTo(10 / 0.3048, within(1e-3));
    assertThat(Scenario.parse(first.toYaml(), "saved", false).files())
        .containsExactly(folder.resolve("a.asc"), folder.resolve("b.asc"));
  }

  private Gcas gcas(String command, String... options) {
    Stream<Object> usual =
        Stream.of(command, scenario, "--no-report", "--out", folder.resolve("out"));
    return Gcas.run(Stream.concat(usual, Stream.of(options)).toArray());
  }

  private List<Double> numbers(String file, String column) {
    return texts(file, column).stream().map(Double::valueOf).toList();
  }

  private List<String> texts(String file, String column) {
    List<String> cells = new ArrayList<>();
    try (CsvInput csv = CsvInput.open(folder.resolve("out").resolve(file))) {
      while (csv.next()) {
        cells.add(csv.text(csv.column(column)));
      }
    }
    return cells;
  }
}
