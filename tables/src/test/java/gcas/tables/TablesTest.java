package gcas.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.io.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TablesTest {
  private static final Table CM = AircraftData.shipped().table(AeroTerm.CM);

  @TempDir Path folder;

  @Test
  void interpolatesWithinACellAndContinuesTheEndCells() {
    assertThat(CM.at(0, 5)).isCloseTo(-0.005, within(1e-15));
    assertThat(CM.at(6, 7.5)).isCloseTo((-0.005 - 0.006 - 0.127 - 0.129) / 4, within(1e-15));
    assertThat(CM.at(0, 50)).isCloseTo(0.032 + (0.032 + 0.013), within(1e-15));
    assertThat(CM.at(-36, 0)).isCloseTo(0.186 + (0.186 - 0.107), within(1e-15));
  }

  @Test
  void rollingMomentTakesTheSignOfSideslip() {
    Table cl = AircraftData.shipped().table(AeroTerm.CL);
    assertThat(cl.at(10, 15)).isCloseTo(-0.041, within(1e-15));
    assertThat(cl.at(-10, 15)).isCloseTo(0.041, within(1e-15));
    assertThat(cl.at(0, 17.3)).isZero();
  }

  /** Whole degrees land on breakpoints often, and 0 is where a cursor's arrays begin. */
  @Property(tries = 200, seed = "1")
  void aLaneReadsTheTableWhereverItWasBefore(
      @ForAll @Size(min = 2, max = 30) List<@IntRange(min = -30, max = 55) Integer> path) {
    Cursor elevator = new Cursor(CM.rowAxis(), 1);
    Cursor alpha = new Cursor(Axis.merge(List.of(CM.columnAxis(), new Axis(-2.5, 11))), 1);
    TableLanes lanes = new TableLanes(CM, elevator, alpha);
    double[] value = new double[1];
    for (int i = 1; i < path.size(); i++) {
      elevator.moveTo(1, new double[] {path.get(i - 1)});
      alpha.moveTo(1, new double[] {path.get(i)});
      lanes.read(1, value);
      assertThat(value[0]).isEqualTo(CM.at(path.get(i - 1), path.get(i)));
    }
  }

  @Test
  void anEditedCopyReplacesOnlyItsOwnTable() throws IOException {
    Files.writeString(
        folder.resolve("CM.CSV"),
        "\uFEFFPitching moment\r\n\r\nElevator_deg/Alpha_deg;10;0\r\n10;0,4;0,3\r\n-10;0,2;0,1\r\n");
    AircraftData data = AircraftData.edited(folder);
    assertThat(data.table(AeroTerm.CM).at(0, 5)).isCloseTo(0.25, within(1e-15));
    assertThat(data.table(AeroTerm.CX).at(0, 5)).isCloseTo(-0.004, within(1e-15));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cm.csv       | 0.186     | O.186     | cm.csv:2
          cm.csv       | alpha_deg | alpha_rad | expected elevator_deg/alpha_deg
          cm.csv       | -12,      | -24,      | -24 comes twice
          cl.csv       | 0,0,0,    | 0,0,1,    | zeros at beta 0
          by_alpha.csv | cmq       | cmw       | did you mean 'cmq'
          by_alpha.csv | cmq       | cnp       | a second row for cnp
          morelli.csv  | ,0,0,2,   | ,0,0,2.5, | whole number
          """)
  void aBadCopyIsRefused(String name, String from, String to, String message) throws IOException {
    Files.writeString(folder.resolve(name), shipped(name).replaceFirst(from, to));
    assertThatThrownBy(() -> AircraftData.edited(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(name)
        .hasMessageContaining(message);
  }

  @Test
  void aMisnamedCopyIsNotPassedOver() throws IOException {
    Files.writeString(folder.resolve("thrust_idel.csv"), shipped("thrust_idle.csv"));
    assertThatThrownBy(() -> AircraftData.edited(folder)).hasMessageContaining("thrust_idle.csv");
  }

  @Property(tries = 150, seed = "2")
  void aDamagedCopyIsReadOrRefusedButNeverCrashes(
      @ForAll @IntRange(max = 12) int file,
      @ForAll @IntRange(max = 230) int at,
      @ForAll @IntRange(max = 40) int cut,
      @ForAll @IntRange(max = 7) int inserted)
      throws IOException {
    String name = AircraftData.fileNames().get(file);
    String text = shipped(name);
    Path own = Files.createTempDirectory("tables");
    Path copy = own.resolve(name);
    String rest = text.substring(Math.min(text.length(), at + cut));
    Files.writeString(copy, text.substring(0, at) + ",;\n\"-.e0".charAt(inserted) + rest);
    try {
      assertThat(AircraftData.edited(own).table(AeroTerm.CX).at(1, 2)).isFinite();
    } catch (BadInputException refused) {
      assertThat(refused).hasMessageContaining(name);
    } finally {
      Files.delete(copy);
      Files.delete(own);
    }
  }

  private static String shipped(String name) throws IOException {
    try (InputStream in = AircraftData.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
