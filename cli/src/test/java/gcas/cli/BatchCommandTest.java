package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.io.CsvInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchCommandTest {
  @TempDir Path out;

  /** The expected columns are from AeroBenchVVPython (commit afa9f0a), at 8 steps a tick. */
  @ParameterizedTest
  @CsvSource({"stevens, 60", "aerobench, 40"})
  void meetsTheReferenceCases(String model, int count) throws IOException {
    Path cases = out.resolve("cases.csv");
    try (InputStream in = getClass().getResourceAsStream("cases." + model + ".csv")) {
      Files.copy(in, cases);
    }
    Gcas batch =
        Gcas.run(
            "batch",
            "speed",
            "--set",
            "model=" + model,
            "--cases",
            cases,
            "--out",
            out,
            "--no-report",
            "--json");
    assertThat(batch.json().get("runs").asInt()).isEqualTo(count);
    assertThat(batch.json().get("interval").isNull()).isTrue();
    try (CsvInput runs = CsvInput.open(out.resolve("runs.csv"))) {
      for (int run = 0; run < count; run++) {
        assertThat(runs.next()).isTrue();
        assertThat(cell(runs, "min_alt_ft"))
            .isCloseTo(cell(runs, "expected_min_alt_ft"), within(1.0));
        assertThat(cell(runs, "max_nz_g"))
            .isCloseTo(cell(runs, "expected_max_nz_g"), within(0.005));
      }
    }
  }

  private static double cell(CsvInput csv, String column) {
    return csv.number(csv.column(column));
  }

  @Test
  void aBatchInANewRelativeFolderDoesNotTakeItselfForAnUnfinishedOne(@TempDir Path parent) {
    Path out = Path.of("").toAbsolutePath().relativize(parent.resolve("new"));
    assertThat(Gcas.run("batch", "speed", "--runs", 2, "--no-report", "--out", out).out())
        .contains("Wrote")
        .doesNotContain("unfinished");
  }

  @Test
  void reportsTheWorstFlightAndFliesItAgain() throws IOException {
    Gcas batch = Gcas.run("batch", "speed", "--runs", 300, "--seed", 4, "--out", out, "--json");
    JsonNode summary = batch.json();
    JsonNode worst = summary.get("worst").get(0);
    assertThat(batch.status()).isEqualTo(1);
    assertThat(summary.get("probability").asDouble())
        .isEqualTo(summary.get("violations").asDouble() / 300)
        .isBetween(
            summary.get("interval").get(0).asDouble(), summary.get("interval").get(1).asDouble());
    String page = "worst/" + worst.get("run") + ".html";
    assertThat(Files.readString(out.resolve("report.html"))).contains(page);
    assertThat(out.resolve(page)).exists();

    JsonNode again = Gcas.run("rerun", out, worst.get("run"), "--no-report", "--json").json();
    assertThat(again.get("outcome")).isEqualTo(worst.get("outcome"));
    assertThat(again.get("min_agl_ft").asDouble())
        .isCloseTo(worst.get("min_agl_ft").asDouble(), within(1.0));
    Gcas.run("rerun", out, 300).assertRefused("no run 300");
  }

  @Test
  void faultsCanBeVariedAndMonitored() {
    JsonNode summary =
        Gcas.run(
                "batch",
                "damaged",
                "--runs",
                4,
                "--set",
                "monitor=true",
                "--set",
                "vary.faults.0.amount={uniform: [0.3, 0.4]}",
                "--out",
                out,
                "--no-report",
                "--json")
            .json();
    assertThat(summary.get("worst").get(0).get("faults.0.amount").asDouble()).isBetween(0.3, 0.4);
    assertThat(summary.get("alarms").asInt()).isGreaterThanOrEqualTo(3 * 4);
  }

  @Test
  void comparesTwoSettings() {
    JsonNode summary =
        Gcas.run(
                "compare",
                "speed",
                "--with",
                "autopilot.pull_nz=6g",
                "--runs",
                100,
                "--out",
                out,
                "--json")
            .json();
    assertThat(summary.get("broken").asInt()).isPositive();
    assertThat(summary.get("mean_min_agl_change_ft").asDouble()).isPositive();
    assertThat(out.resolve("report.html")).exists();
  }

  @Test
  void badInputIsRefusedBeforeAnythingIsFlown() throws IOException {
    Path cases = Files.writeString(out.resolve("cases.csv"), "vt_ft_s,alt_ft\n500,3000\n-5,3000\n");
    Gcas.run("batch", "speed", "--cases", cases, "--out", out).assertRefused("cases.csv:3", "-5");
    Gcas.run("batch", "speed", "--out", out).assertRefused("--runs N or --cases CSV");
    Gcas.run("batch", "speed", "--runs", 0, "--out", out).assertRefused("runs must be");
    Gcas.run("batch", "speed", "--runs", 5, "--threads", 0, "--out", out).assertRefused("threads");
    Gcas.run("compare", "speed", "--runs", 5, "--out", out).assertRefused("--with");
    assertThat(out.resolve("runs.csv")).doesNotExist();
  }
}
