package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import gcas.cli.options.OutputOptions;
import gcas.io.CsvInput;
import gcas.io.Numbers;
import gcas.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** What holds for every command that writes: text stays text, and others' files are spared. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs links, and < in the names of files")
class EveryCommandTest {
  private static final String LABEL = "=1+1<script>alert(1)<!--\u001b[2J'&";

  /** A word in capitals stands for an input, whose name and whose labels hold {@link #LABEL}. */
  private static final List<String> COMMANDS =
      List.of(
          "run SCENARIO --export svg,acmi",
          "batch SCENARIO --cases CASES",
          "rerun BATCH 0",
          "compare SCENARIO --with initial.pow=50 --cases CASES",
          "falsify SCENARIO --budget 20",
          "prove SCENARIO --map",
          "estimate SCENARIO --budget 1000",
          "envelope SCENARIO --grid 2 --x initial.theta=-9deg..-5deg --y initial.phi=0deg..9deg",
          "adapt SCENARIO --cases CASES",
          "monitor TABLE --prior none",
          "identify TABLE --inputs u --outputs LABEL --method ml --sweeps 8 --basis 2,2",
          "surrogate TABLE --target LABEL --inputs u --predict TABLE",
          "smooth FLIGHT --particles 50",
          "review FLIGHT",
          "wind FLIGHT --grid 2");

  @TempDir static Path inputs;
  @TempDir Path folder;
  private static Map<String, Object> words;

  @BeforeAll
  static void writeInputs() throws IOException {
    Path scenario =
        Files.writeString(
            inputs.resolve(LABEL + ".yaml"),
            """
            name: "%s"
            duration: 1 s
            initial: {vt: 540 ft/s, theta: -20 deg}
            vary: {initial.alt: {uniform: [50 ft, 1000 ft]}}
            """
                .formatted(LABEL.replace("\u001b", "\\e")));
    Path cases = write("cases", List.of("alt_ft," + LABEL, "100," + LABEL, "900,-" + LABEL));
    Random random = new Random(1);
    List<String> table = new ArrayList<>(List.of("t_s,u," + LABEL + ",mode"));
    for (int row = 0; row < 60; row++) {
      table.add(row + "," + random.nextDouble() + "," + random.nextDouble() + "," + LABEL);
    }
    Gcas.run("run", "dive", "--set", "duration=9s", "--no-report", "--out", inputs);
    List<String> rows = Files.readAllLines(inputs.resolve("flight.csv"));
    List<String> flight =
        IntStream.range(0, rows.size())
            .filter(row -> row % 5 == 0)
            .mapToObj(row -> rows.get(row).replace("roll", LABEL))
            .toList();
    Gcas.run("batch", scenario, "--cases", cases, "--no-report", "--out", inputs);
    words =
        Map.of(
            "SCENARIO", scenario,
            "CASES", cases,
            "BATCH", inputs,
            "TABLE", write("table", table),
            "FLIGHT", write("flight", flight),
            "LABEL", LABEL);
  }

  private static Path write(String name, List<String> lines) throws IOException {
    return Files.write(inputs.resolve(LABEL + name + ".csv"), lines);
  }

  private Gcas run(String command, Object... more) {
    Stream<Object> args = Stream.of(command.split(" ")).map(word -> words.getOrDefault(word, word));
    return Gcas.run(
        Stream.of(args, Stream.of(more), Stream.of("--out", folder)).flatMap(s -> s).toArray());
  }

  @Test
  void noCommandIsLeftOut() {
    assertThat(Main.withEverySubcommand().getSubcommands().entrySet())
        .filteredOn(entry -> entry.getValue().getCommandSpec().findOption("--out") != null)
        .map(Map.Entry::getKey)
        .containsExactlyInAnyOrderElementsOf(
            // paper reads no file and no text.
            Stream.concat(COMMANDS.stream(), Stream.of("paper"))
                .map(line -> line.split(" ", 2)[0])
                .toList());
  }

  @ParameterizedTest
  @FieldSource("COMMANDS")
  void textStaysTextAndALinkIsNotWrittenThrough(String command) throws IOException {
    Gcas first = run(command);
    assertThat(first.status()).as(first.err()).isLessThan(2);
    assertThat(first.out() + first.err()).doesNotContain("\u001b");
    List<Path> written;
    try (Stream<Path> files = Files.walk(folder)) {
      written =
          files
              .filter(
                  file -> Files.isRegularFile(file) && file.getFileName().toString().contains("."))
              .toList();
    }
    assertThat(written).contains(folder.resolve("summary.json"));
    for (Path file : written) {
      assertInert(file);
    }

    Path mine = Files.writeString(folder.resolve("mine"), "mine");
    for (Path file : written) {
      Files.delete(file);
      if (!file.endsWith("report.html") && !file.endsWith("summary.json")) {
        Files.createSymbolicLink(file, mine);
      }
    }
    Gcas second = run(command);
    assertThat(second.status()).isEqualTo(2);
    assertThat(second.err()).contains("was not written by gcas");
    assertThat(mine).hasContent("mine");
  }

  private static void assertInert(Path file) throws IOException {
    String name = file.toString();
    switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "json" -> assertThat(new ObjectMapper().readTree(file.toFile()).isObject()).isTrue();
      case "yaml" -> assertThat(Scenario.load(name).name()).contains(LABEL);
      case "csv" -> {
        try (CsvInput csv = CsvInput.open(file)) {
          List<String> cells = new ArrayList<>(csv.header());
          while (csv.next()) {
            IntStream.range(0, csv.header().size()).mapToObj(csv::text).forEach(cells::add);
          }
          assertThat(cells)
              .filteredOn(cell -> Double.isNaN(Numbers.parse(cell)))
              .noneMatch(cell -> cell.matches("(?s)[-=+@].*"));
        }
      }
      case "acmi" ->
          assertThat(Files.readAllLines(file))
              .contains("0,Title=" + LABEL.replace('\u001b', ' '))
              .noneMatch(line -> line.contains("\u001b"));
      default -> assertThat(Files.readString(file).contains("<script>alert")).as(name).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "batch SCENARIO --runs 2, runs.csv, batch SCENARIO --cases",
    "batch SCENARIO --runs 2, runs.scenario.yaml, batch --runs 2",
    "falsify SCENARIO --budget 20, counterexample.yaml, run",
    "monitor TABLE --prior none, predictions.csv, monitor --prior none",
    "smooth FLIGHT --particles 50, smoothed.csv, smooth --particles 50",
    "smooth FLIGHT --particles 50, smoothed.csv, smooth FLIGHT --truth",
    "surrogate TABLE --target t_s --predict TABLE, predicted.csv, surrogate --target t_s --inputs u",
    "identify TABLE --inputs u --outputs LABEL --method ml --sweeps 8, model.json, identify --test TABLE --load"
  })
  void aResultThatIsNowAnInputSurvives(String first, String result, String second)
      throws IOException {
    run(first, "--no-report");
    Path file = folder.resolve(result);
    byte[] before = Files.readAllBytes(file);
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    Gcas again = run(second, link, "--no-report");
    assertThat(again.status() < 2 ? again.out() : again.err())
        .containsAnyOf("Wrote", "is an input");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void aLinkInPlaceOfOneOfOurFoldersIsNotFollowed(@TempDir Path theirs) throws IOException {
    Path draft = Files.writeString(theirs.resolve("draft"), "mine");
    for (String name : List.of(".gcas", "charts")) {
      Path link = Files.createSymbolicLink(folder.resolve(name), theirs);
      run("run SCENARIO --export svg --no-report").assertRefused(name + " is a link");
      Files.delete(link);
    }
    assertThat(theirs.toFile().list()).containsExactly("draft");
    assertThat(draft).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource({
    "../x, x",
    "..\\..\\x, x",
    "/etc/x, x",
    "'..', ''",
    "<script>, script_",
    "=1+1, 1_1",
    "-rf, rf"
  })
  void aNameCannotSteerTheDefaultFolder(String name, String stem) {
    assertThat(OutputOptions.stem(name)).isEqualTo(stem);
  }
}
