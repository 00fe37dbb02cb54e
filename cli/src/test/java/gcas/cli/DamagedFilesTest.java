package gcas.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.StoredFlight;
import gcas.io.BadInputException;
import gcas.scenarios.Scenario;
import gcas.scenarios.learning.ModelFile;
import gcas.scenarios.learning.RunTable;
import gcas.scenarios.learning.SmoothedLog;
import gcas.scenarios.learning.WindFiles;
import gcas.scenarios.log.LogCheck;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/** However a file is mangled, it is read or else refused as bad input. */
class DamagedFilesTest {
  private static final List<String> SCRAPS =
      List.of(
          "", ",", ";", "\t", "\n", "\r", "\"", "#", "-", ".", "0", "9", "e9", "e999", "e-999",
          "NaN", "Inf", "True", "null", "[", "]", "{", "}", "_", "(m)", "\0", "\u00ff");
  private static final String FLIGHT =
      """
      t_s,mode,vt_ft_s,alpha_rad,beta_rad,phi_rad,theta_rad,psi_rad,pn_ft,pe_ft,alt_m
      0,roll,500,0.03,0,0.1,0.03,0,0,0,1000
      0.5,roll,500,0.03,0,0.1,0.03,0,250,0,1000
      1,pull,500,0.03,0,0.1,0.03,0,500,0,1000
      """;
  private static final Scenario SPEED = Scenario.load("speed");
  private static Path folder;

  @BeforeContainer
  static void copy() throws IOException {
    folder = Stored.copyTo(Files.createTempDirectory("gcas"));
  }

  @AfterContainer
  static void delete() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  @Property(tries = 150, seed = "1")
  void flightLogs(@ForAll long seed) throws IOException {
    mangle(
        FLIGHT,
        seed,
        file -> {
          try (LogReader log = LogReader.open(file)) {
            LogCheck.check(log, List.of("always[0,1](mode == roll -> alt > vt)"));
          }
        });
    mangle(FLIGHT, seed, file -> SmoothedLog.read(new LogOpener(), file));
    mangle(FLIGHT, seed, file -> WindFiles.read(new LogOpener(), file));
  }

  @Property(tries = 150, seed = "1")
  void runsAndCases(@ForAll long seed) throws IOException {
    String runs = stored("runs.csv");
    mangle(runs, seed, file -> StoredFlight.of(SPEED, file.getParent(), file, "", 2));
    mangle(runs, seed, file -> Cases.read(SPEED, file, 0));
    mangle(
        runs,
        seed,
        file -> new RunTable(file, "min_alt", List.of(), step -> {}).forEach(row -> {}));
  }

  @Property(tries = 100, seed = "1")
  void scripts(@ForAll long seed) throws IOException {
    mangle(
        "t_s,nz_g,ps_deg_s\n0,1,0\n0.5,,30\n1.5,2,-30\n",
        seed,
        file -> SPEED.with(List.of("autopilot=script", "autopilot.file=" + file)).plan());
  }

  @Property(tries = 100, seed = "1")
  void modelsAndTheirLogs(@ForAll long seed) throws IOException {
    mangle(
        stored("model.json"),
        seed,
        file -> ModelFile.read(file).simulate(new LogOpener(), folder.resolve("log.csv"), 1));
    mangle(
        stored("log.csv"),
        seed,
        file -> ModelFile.read(folder.resolve("model.json")).simulate(new LogOpener(), file, 1));
  }

  private static String stored(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  private static void mangle(String clean, long seed, Consumer<Path> reader) throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(clean);
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(4), SCRAPS.get(random.nextInt(SCRAPS.size())));
    }
    Path file = Files.writeString(folder.resolve("mangled"), text, ISO_8859_1);
    try {
      reader.accept(file);
    } catch (BadInputException e) {
      assertThat(e.getMessage()).isNotBlank().doesNotContain("Exception", "\n");
    }
  }
}
