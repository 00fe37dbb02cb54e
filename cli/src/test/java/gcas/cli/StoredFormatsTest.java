package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.io.CsvInput;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What an earlier release stored still opens, and what a later one stores is refused. */
class StoredFormatsTest {
  @TempDir Path folder;

  @BeforeEach
  void copy() throws IOException {
    Stored.copyTo(folder);
  }

  @Test
  void aModel() throws IOException {
    Object[] simulate = {
      "identify",
      "--load",
      folder.resolve("model.json"),
      "--test",
      folder.resolve("log.csv"),
      "--no-report",
      "--json",
      "--out",
      folder.resolve("out")
    };
    // The log's noise is 0.02, and y itself swings by more than 1.
    assertThat(Gcas.run(simulate).json().at("/simulation_rmse/y").asDouble()).isBetween(0.01, 0.04);
    edit("model.json", "\"version\":1", "\"version\":3,\"novelty\":[]");
    Gcas.run(simulate).assertRefused("model.json", "version is 3", "newer gcas");
  }

  @Test
  void aCampaign() throws IOException {
    Object[] rerun = {"rerun", folder, 0, "--no-report", "--json"};
    try (CsvInput runs = CsvInput.open(folder.resolve("runs.csv"))) {
      runs.next();
      assertThat(Gcas.run(rerun).json().get("min_alt_ft").asDouble())
          .isCloseTo(runs.number(runs.column("min_alt_ft")), within(1.0));
    }
    edit("runs.scenario.yaml", "version: 1", "novelty: 1\nversion: 2");
    Gcas.run(rerun).assertRefused("runs.scenario.yaml", "version is newer than 1");
  }

  @Test
  void aChainWithoutBracketsKeepsItsMeaning() throws IOException {
    // False if grouped to the left.
    String chain = "require: always(t < -1 -> t < -2 -> t < -3)\n";
    Path file = folder.resolve("chain.yaml");
    Object[] run = {"run", file, "--no-report", "--json", "--out", folder.resolve("out")};
    String flight = "duration: 1 s\nmonitor: false\ninitial: {vt: 500 ft/s, alt: 9000 ft}\n";
    Files.writeString(file, flight + chain + "version: 1\n");
    assertThat(Gcas.run(run).json().get("verdict").asText()).isEqualTo("passed");
    Files.writeString(file, flight + chain);
    Gcas.run(run).assertRefused("add brackets");
  }

  @Test
  void aFolderOfResults() throws IOException {
    Object[] batch = {"batch", "speed", "--runs", 1, "--no-report", "--out", folder};
    assertThat(Gcas.run(batch).out()).contains("Wrote runs.csv");
    edit(".gcas/files", "gcas files 1", "gcas files 2");
    Gcas.run(batch).assertRefused("written by a newer gcas");
  }

  @Test
  void aCounterexample() throws Exception {
    Gcas run =
        Gcas.run(
            "run",
            stored("counterexample.yaml"),
            "--json",
            "--no-report",
            "--out",
            folder.resolve("out"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.json().get("min_alt_ft").asDouble()).isCloseTo(-1307.199, within(0.01));
  }

  @Test
  void theLogsOfAFlight() throws Exception {
    Gcas check = Gcas.run("check", stored("flight.csv"), "always(alt > 3000 ft)", "--json");
    assertThat(check.json().at("/requirements/0/robustness").asDouble())
        .isCloseTo(883.5724, within(1e-4));
    Gcas monitor =
        Gcas.run(
            "monitor",
            stored("measured.csv"),
            "--json",
            "--no-report",
            "--out",
            folder.resolve("out"));
    assertThat(monitor.json().get("rows").asInt()).isEqualTo(10);
  }

  private static Path stored(String name) throws URISyntaxException {
    return Path.of(Stored.class.getResource("stored-1/" + name).toURI());
  }

  private void edit(String name, String from, String to) throws IOException {
    Path file = folder.resolve(name);
    Files.writeString(file, Files.readString(file).replace(from, to));
  }
}
