package gcas.scenarios.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.avoidance.Trigger;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.stl.Status;
import gcas.scenarios.units.Dimension;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The reference is the simulator: the same flight with the Auto-GCAS really aboard. */
class RescueTest {
  @TempDir Path folder;

  private static Scenario dive(double vt, double phi, double theta, double nz, double roll) {
    return Scenario.parse(
        """
        duration: 45 s
        monitor: false
        initial: {vt: %s ft/s, alpha: 2 deg, phi: %s deg, theta: %s deg, psi: 150 deg, alt: 9000 ft}
        autopilot: {type: script, rows: [{at: 0 s, nz: %s, ps: %s deg/s}]}
        """
            .formatted(vt, phi, theta, nz, roll),
        "dive",
        false);
  }

  /**
   * Keeps every so many rows, and only these columns, with angles wrapped as recorders have them.
   */
  private Path log(FlightLog truth, int every, String names) {
    int[] rows = IntStream.range(0, truth.rows()).filter(row -> row % every == 0).toArray();
    Map<LogColumn, double[]> columns = new LinkedHashMap<>();
    for (LogColumn column : truth.columns()) {
      if (column.name().matches(names)) {
        double turn = column.dimension() == Dimension.ANGLE ? 2 * Math.PI : Double.MAX_VALUE;
        columns.put(
            column,
            IntStream.of(rows)
                .mapToDouble(row -> Math.IEEEremainder(truth.column(column.name())[row], turn))
                .toArray());
      }
    }
    Path file = folder.resolve("log.csv");
    new FlightLog(
            IntStream.of(rows).mapToDouble(row -> 100 + truth.times()[row]).toArray(),
            List.of(),
            columns)
        .write(file);
    return file;
  }

  private static LogReview review(Path file) {
    return LogReview.of(new LogOpener(), file, List.of(), new GroundChoice.Unsaid(), share -> {});
  }

  @ParameterizedTest
  @CsvSource({
    "500, 0, -40, -0.2, 0",
    "450, 120, -20, 0.5, 0",
    "600, 60, -30, 0, 20",
    "400, -170, -35, -0.5, 0"
  })
  void findsTheTriggerAndTheLastMomentOfTheSameFlightGuarded(
      double vt, double phi, double theta, double nz, double roll) {
    Scenario scenario = dive(vt, phi, theta, nz, roll);
    FlightLog crash = ScenarioRun.of(scenario).truth();
    Trigger trigger =
        ScenarioRun.of(scenario.with(List.of("autopilot.under=auto-gcas"))).triggers().get(0);
    Map<Integer, String> logs = Map.of(1, ".*", 6, "pn|pe|alt|phi|theta|psi");
    logs.forEach(
        (every, names) -> {
          Rescue rescue = review(log(crash, every, names)).rescue();
          Rescue.Takeover first = rescue.takeovers().get(0);
          assertThat(first.recovers()).isTrue();
          assertThat(first.seconds() - 100).isCloseTo(trigger.seconds(), within(0.15));
          assertThat(rescue.lastRecovery().orElseThrow().seconds() - 100)
              .isCloseTo(trigger.seconds() + trigger.availableSeconds(), within(0.15));
          assertThat(rescue.available(first.seconds() - 2))
              .isCloseTo(2 + trigger.availableSeconds(), within(0.15));
          assertThat(rescue.available(rescue.lastRecovery().orElseThrow().seconds() + 0.1))
              .isZero();
        });
  }

  private LogReview straight(String header, IntFunction<String> row, int rows) throws IOException {
    String text =
        IntStream.range(0, rows)
            .mapToObj(row)
            .collect(Collectors.joining("\n", header + "\n", "\n"));
    return review(Files.writeString(folder.resolve("log.csv"), text));
  }

  @Test
  void aLightAircraftsLandingIsNoCrashAndNotOurF16sToJudge() throws IOException {
    LogReview review =
        straight(
            "t_s,vt_kt,alt_ft,agl_ft",
            t -> t + ",65," + (500 + Math.max(0, 80 - 8 * t)) + "," + Math.max(0, 80 - 8 * t),
            15);
    assertThat(review.verdict()).isEqualTo(Status.PASSED);
    assertThat(review.ending().reason()).contains("at 10 s", "landing");
    assertThat(review.rescue().stretches())
        .singleElement()
        .extracting(each -> each.chance().obstacle())
        .asString()
        .contains("too slow");
    assertThat(review.flight().has("phi")).isFalse();
    assertThat(review.assumed()).containsKeys("phi", "pn");
  }

  @Test
  void aLogThatShowsNothingOfItsEndIsUndecided() throws IOException {
    IntFunction<String> diving = t -> t + ",600," + (9000 - 300 * t) + "," + (3400 - 300 * t);
    assertThat(straight("t_s,vt_ft_s,alt_ft,x", diving, 11).reason()).contains("ends in a dive");
    LogReview cutShort = straight("t_s,vt_ft_s,alt_ft,agl_ft", diving, 11);
    assertThat(cutShort.verdict()).isEqualTo(Status.UNDECIDED);
    assertThat(cutShort.reason()).contains("within 2 s");
    assertThat(straight("t_s,vt_ft_s,alt_ft,agl_ft", diving, 13).verdict())
        .isEqualTo(Status.FAILED);
  }

  @Test
  void aGapOfYearsIsCrossedAtOnceAndNotFlown() throws IOException {
    Rescue rescue =
        straight("t_s,vt_ft_s,alt_ft", t -> (t < 3 ? t : 1e9 + t) + ",600,9000", 6).rescue();
    assertThat(rescue.stretches())
        .map(each -> each.chance().obstacle())
        .containsExactly("", "the log has a gap", "");
    assertThat(rescue.available(0)).isNaN();
  }
}
