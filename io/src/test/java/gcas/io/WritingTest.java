package gcas.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WritingTest {
  @TempDir Path folder;

  @Test
  void everyDoubleReadsBackExactly() {
    double[] values =
        new Random(1)
            .longs(20_000)
            .mapToDouble(Double::longBitsToDouble)
            .filter(Double::isFinite)
            .toArray();
    values[0] = -0.0;
    values[1] = Double.MIN_VALUE;
    Path file = folder.resolve("new/a.csv");
    CsvWriter.write(
        file,
        csv -> {
          csv.row(List.of("x"));
          for (double value : values) {
            csv.number(value).endRow();
          }
        });
    try (CsvInput csv = CsvInput.open(file)) {
      for (double value : values) {
        assertThat(csv.next()).isTrue();
        assertThat(Double.doubleToLongBits(csv.number(0)))
            .isEqualTo(Double.doubleToLongBits(value));
      }
      assertThat(csv.next()).isFalse();
    }
  }

  @Test
  void numbersAreShortestAndTextStaysText() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CsvWriter csv = new CsvWriter(out);
    // Java 17 writes 2e23 as 1.9999999999999998E23 (JDK-4511638).
    csv.number(540).number(Numbers.parse("2e23")).number(Double.NaN).integer(-3).endRow();
    csv.row(List.of("=1+1", "-5", "a,\"b\"", "@x"));
    csv.text("unfinished").flush();
    assertThat(out.toString(UTF_8)).isEqualTo("540,2.0E23,,-3\n'=1+1,-5,\"a,\"\"b\"\"\",'@x\n");
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() {
    Path file = folder.resolve("a.txt");
    AtomicFile.write(file, "old");
    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessage(file + ": cannot be written: No space left on device");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("a.txt");
  }
}
