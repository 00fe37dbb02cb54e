package gcas.cli.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import gcas.io.AtomicFile;
import gcas.io.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  private static final Terminal TERMINAL = new Terminal(System.in, System.out, System.err, false);

  @TempDir Path folder;

  @Test
  void aNewRunReplacesAllOfTheOldAndNothingElse() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    write("batch", "rows", "runs.csv");
    write("run", "old", "flight.csv", "report.html", "worst/1.html");
    write("run", "new", "flight.csv");

    assertThat(folder.resolve("flight.csv")).hasContent("new");
    assertThat(folder.resolve("report.html")).doesNotExist();
    assertThat(folder.resolve("worst/1.html")).doesNotExist();
    assertThat(folder.resolve("runs.csv")).hasContent("rows");
    assertThat(folder.resolve("notes.txt")).hasContent("mine");
  }

  @Test
  void filesThatWeDidNotWriteOrThatWereEditedAreKept() throws IOException {
    write("run", "old", "flight.csv", "a.csv");
    Files.writeString(folder.resolve("flight.csv"), "odd");
    Files.writeString(folder.resolve("b.csv"), "mine");

    for (String name : List.of("flight.csv", "b.csv")) {
      assertThatThrownBy(() -> write("run", "new", "a.csv", name))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(name + " was not written by gcas");
    }
    assertThat(folder.resolve("a.csv")).hasContent("old");
    write("run", "new", "a.csv");
    assertThat(folder.resolve("flight.csv")).hasContent("odd");
  }

  @Test
  void anInputIsNeitherOverwrittenNorRemoved() {
    write("run", "old", "flight.csv");
    Path input = folder.resolve("./flight.csv");
    try (OutputFolder output = OutputFolder.open(folder, "run", List.of(input), TERMINAL)) {
      assertThatThrownBy(() -> output.file("flight.csv")).hasMessageContaining("is an input");
      output.finish(new Summary());
    }
    assertThat(input).hasContent("old");
  }

  @Test
  void aFailureLeavesTheOldResultsAndTheCheckpoints() {
    write("batch", "old", "runs.csv");
    Path checkpoint;
    try (OutputFolder output = OutputFolder.open(folder, "batch", List.of(), TERMINAL)) {
      AtomicFile.write(output.file("runs.csv"), "half");
      checkpoint = output.checkpoints("long").resolve("rows");
      AtomicFile.write(checkpoint, "7");
    }
    assertThat(folder.resolve("runs.csv")).hasContent("old");
    assertThat(checkpoint).exists();

    try (OutputFolder output = OutputFolder.open(folder, "batch", List.of(), TERMINAL)) {
      AtomicFile.write(output.checkpoints("quick").resolve("rows"), "1");
      assertThat(output.finish(new Summary()).text())
          .contains("Another batch is unfinished", checkpoint.getParent().toString())
          .doesNotContain("quick");
    }
    assertThat(checkpoint).hasContent("7");

    try (OutputFolder output = OutputFolder.open(folder, "batch", List.of(), TERMINAL)) {
      output.checkpoints("long");
      assertThat(output.finish(new Summary()).text()).doesNotContain("unfinished");
    }
    assertThat(checkpoint).doesNotExist();
  }

  private void write(String command, String content, String... names) {
    try (OutputFolder output = OutputFolder.open(folder, command, List.of(), TERMINAL)) {
      for (String name : names) {
        AtomicFile.write(output.draft().resolve(name), content);
      }
      output.finish(new Summary());
    }
  }
}
