package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.campaigns.adaptation.Conclusion;
import gcas.predictor.f16.MonitorMethod;
import gcas.reports.FigureText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Summaries, reports and help say what a newcomer needs to read them. */
class WordingTest {
  @TempDir Path out;

  @Test
  void overTerrainAFlightLeadsWithItsClearance() throws IOException {
    assertThat(Gcas.run("run", "cliff", "--set=duration=24 s", "--out", out).out())
        .contains("lowest clearance 302.", "(all at mode switches)")
        .doesNotContain("lowest altitude");
    assertThat(Files.readString(out.resolve("report.html")))
        .contains("Robustness is the margin", "with slack, down to 80 ft");
  }

  @Test
  void aCrashHasOneTime() {
    assertThat(
            Gcas.run("run", "dive", "--set=initial.alt=3000 ft", "--no-report", "--out", out).out())
        .contains("At 5.573 s", "had not failed by 5.573 s");
  }

  @Test
  void thePointsOfAFunctionAreToldTogether() throws IOException {
    Path file =
        Files.writeString(
            out.resolve("gusts.yaml"),
            """
        initial: {trim: level, vt: 500 ft/s, alt: 9000 ft}
        duration: 1 s
        vary: {wind.gust.up: {uniform: [0 ft/s, 10 ft/s], points: 6}}
        """);
    assertThat(Gcas.run("run", file, "--no-report", "--out", out).out())
        .contains("distribution: wind.gust.up = 5 ft/s at 6 points.");
  }

  @Test
  void aBatchNamesItsFiguresAndAlignsThem() {
    assertThat(Gcas.run("batch", "unaware", "--runs=2", "--no-report", "--out", out).out())
        .contains("  passed             2", "  descent at trigger ")
        .doesNotContain("trigger_");
    assertThat(FigureText.of("wing_man_nuisance_triggers").label())
        .isEqualTo("wing_man: nuisances");
  }

  @Test
  void aCaseCannotChangeAFaultThatTheScenarioLacks() throws IOException {
    Path cases = Files.writeString(out.resolve("cases.csv"), "faults.0.at_s\n3\n");
    Gcas.run("batch", "dive", "--cases", cases).assertRefused("faults.0", "has no such fault");
    Gcas.run("batch", "damaged", "--cases", Files.writeString(cases, "faults.1.at_s\n3\n"))
        .assertRefused("faults.1", "has no such fault");
  }

  @Test
  void aComparisonSaysWhatBIs() {
    Gcas run =
        Gcas.run(
            "compare",
            "speed",
            "--with=autopilot.pull_nz=6g",
            "--runs=2",
            "--no-report",
            "--out",
            out);
    assertThat(run.out()).contains("A is speed, and B is the same with autopilot.pull_nz=6g.");
  }

  @Test
  void aSpentBudgetIsToldOnceWithAdvice() {
    assertThat(Gcas.run("estimate", "rare", "--budget=5000", "--no-report", "--out", out).out())
        .containsOnlyOnce("the budget ran out")
        .contains("Raise --budget");
  }

  @Test
  void aTieNamesEveryMethod() {
    Map<String, Double> figures = Map.of("alt_1s_p95_ft", 1.0, "events", 4.0, "events_found", 0.5);
    assertThat(
            Conclusion.of(
                new TreeMap<>(Map.of(MonitorMethod.PRIOR, figures, MonitorMethod.RLS, figures))))
        .contains("from 'prior' and 'rls': 95%", "from 'prior' and 'rls', which tie with 2 each");
  }

  @Test
  void helpFitsItsCommand() {
    assertThat(Gcas.run("rerun", "--help").out()).contains("run-RUN").doesNotContain("under out/");
    assertThat(Gcas.run("monitor", "--help").out()).contains("--out").doesNotContain("--no-report");
  }
}
