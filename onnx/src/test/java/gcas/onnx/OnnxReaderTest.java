package gcas.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.policy.Policy;
import gcas.io.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The networks and their answers come from export.py: PyTorch 2.10 and Stable-Baselines3 2.7. */
class OnnxReaderTest {
  static final Path NETWORKS = Path.of("src/test/resources/gcas/onnx");

  private static final double[] ROWS = {0.3, -1.2, 0.7, -2.0, 0.1, 0.4, 1.1, 0.9, -0.6};

  @TempDir Path folder;

  private static Policy read(Path file) {
    return new OnnxReader().read(file, 3, 2);
  }

  private static Path network(String name) {
    return NETWORKS.resolve(name + ".onnx");
  }

  private static double[] answers(Policy policy, double[] rows) {
    double[] commands = new double[rows.length / 3 * 2];
    policy.act(rows.length / 3, rows, commands);
    return commands;
  }

  @ParameterizedTest
  @CsvFileSource(resources = "answers.csv")
  void itAnswersAsTheLibraryThatExportedIt(String name, String expected) {
    assertThat(answers(read(network(name)), ROWS))
        .containsExactly(
            Arrays.stream(expected.split(" ")).mapToDouble(Double::parseDouble).toArray(),
            within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"any-batch", "batch-of-5", "float64", "sac", "law"})
  void aRowsBitsDependNeitherOnItsPlaceNorOnTheBatch(String name) {
    Policy policy = read(network(name));
    double[] rows = new Random(2).doubles(3 * 601, -2, 2).toArray();
    double[] all = answers(policy, rows);
    for (int count : new int[] {1, 2, 7, 17, 100, 257}) {
      for (int first = 0; first + count <= 601; first += count + 2) {
        assertThat(answers(policy, Arrays.copyOfRange(rows, 3 * first, 3 * (first + count))))
            .isEqualTo(Arrays.copyOfRange(all, 2 * first, 2 * (first + count)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          any-batch        | 4 | 2 | inputs names 4 columns, but the network's input has the shape [any, 3]
          batch-of-1       | 3 | 1 | outputs names 1 column, but the network's output has the shape [1, 2]
          random           | 3 | 2 | it draws random numbers
          mixes-rows       | 3 | 2 | its answer for one aircraft depends on the others
          discrete         | 3 | 1 | its output is not a tensor of float32
          custom           | 3 | 2 | it uses the custom operator 'org.example.Mine'
          unknown          | 3 | 2 | ONNX Runtime cannot load it
          outside          | 3 | 2 | it keeps external data in '../other.data'
          outside-constant | 3 | 2 | it keeps external data in '../other.data'
          """)
  void aNetworkThatWillNotDoIsRefused(String name, int inputs, int outputs, String message) {
    assertThatThrownBy(() -> new OnnxReader().read(network(name), inputs, outputs))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(network(name) + ": " + message);
  }

  @Test
  void weightsComeOnlyFromTheFileThatIsNamedAfterTheNetwork() throws IOException {
    Path original = NETWORKS.resolve("torch-default.onnx.data").toAbsolutePath();
    Path renamed = Files.copy(network("torch-default"), folder.resolve("mine.onnx"));
    Files.copy(original, folder.resolve("torch-default.onnx.data"));
    assertThatThrownBy(() -> read(renamed)).hasMessageContaining("mine.onnx.data");

    Path weights = Files.createSymbolicLink(folder.resolve("mine.onnx.data"), original);
    assertThatThrownBy(() -> read(renamed)).hasMessageContaining("not behind a link");

    Files.delete(weights);
    Files.write(weights, new byte[100]);
    assertThatThrownBy(() -> read(renamed)).hasMessageContaining("does not fit");

    Files.write(weights, Files.readAllBytes(original));
    assertThat(answers(read(renamed), ROWS))
        .isEqualTo(answers(read(network("torch-default")), ROWS));
  }

  @Test
  void aDamagedFileIsReadOrRefused() throws IOException {
    byte[] whole = Files.readAllBytes(network("batch-of-1"));
    Random random = new Random(3);
    int refused = 0;
    for (int trial = 0; trial < 200; trial++) {
      byte[] damaged = Arrays.copyOf(whole, trial < 40 ? 25 * trial : whole.length);
      if (trial >= 40) {
        damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      }
      Path file = Files.write(folder.resolve("damaged.onnx"), damaged);
      try {
        read(file);
      } catch (BadInputException e) {
        assertThat(e).hasMessageStartingWith(file + ": ");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(40);
  }
}
