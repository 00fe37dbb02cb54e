package gcas.model.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gcas.io.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Has GDAL write one piece of ground in many forms, and follows the advice of each refusal. */
class GdalTest {
  private static final int SIDE = 40;
  private static final Site SOUTH_WEST_POST = new Site(44.2505, -71.3195, 20_000);
  private static final Pattern ADVICE = Pattern.compile(": (gdal(warp|_translate) .*)");
  private static final String SHORTHAND =
      """
      t() { gdal_translate -q "$@"; }
      w() { gdalwarp -q "$@"; }
      ft='-scale 0 0.3048 0 1'
      usft='-scale 0 1200 0 3937'
      aux() { echo "<PAMDataset><PAMRasterBand band='1'>$2</PAMRasterBand></PAMDataset>" > $1.aux.xml; }
      high() { t -a_nodata none -scale 0 1 2000 2000 $P $1; }
      degree() {
        w -ot Int16 -r bilinear -dstnodata -32768 -ts $1 $2 -te $(awk "BEGIN { x = .5 / ($1 - 1); \
          y = .5 / ($2 - 1); OFMT = \\"%.12f\\"; print -72 - x, 44 - y, -71 + x, 45 + y }") $P d.vrt
        t d.vrt $3
      }
      """;

  @TempDir static Path source;
  @TempDir Path folder;
  @TempDir Path converted;

  @BeforeAll
  static void writeThePlane() throws Exception {
    assumeTrue(
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, "gdal_edit.py"))),
        "GDAL is not installed");
    StringBuilder grid =
        new StringBuilder(
            "ncols 40\nnrows 40\nxllcorner -71.32\nyllcorner 44.25\ncellsize 0.001\nNODATA_value -9999\n");
    for (int row = SIDE - 1; row >= 0; row--) {
      for (int column = 0; column < SIDE; column++) {
        grid.append(fromVoid(row, column) == 0 ? -9999 : metres(row, column)).append(' ');
      }
      grid.append('\n');
    }
    Files.writeString(source.resolve("plane.asc"), grid);
    shell(source, "t -ot Float32 -a_srs EPSG:4326 plane.asc $P");
  }

  @ParameterizedTest(name = "{0}: {2}")
  @CsvFileSource(resources = "gdal-forms.txt", delimiter = '|', quoteCharacter = '"')
  void isRightOrRefused(String expected, String name, String recipe) throws Exception {
    shell(folder, recipe);
    Path file = folder.resolve(name);
    switch (expected) {
      case "same" -> assertGround(read(file), 1, 0, 0.001, 0);
      case "resampled" -> assertGround(read(file), 1, 0, 1.5, 2);
      case "filled" -> {
        assertThat(metres(read(file), 27, 12)).isCloseTo(0, within(1e-3));
        assertThat(metres(read(file), 5, 7)).isCloseTo(metres(5, 7), within(1e-3));
      }
      case "sea" -> assertGround(read(file), 0, 0, 0, 0);
      // The advice takes the highest of the posts that it merges.
      case "converted" -> assertGround(followAdvice(file, 0), 1, 1.5, 3, 3);
      case "geoid" -> assertGround(followAdvice(file, 0), 1, 28.5, 4, 3);
      default -> assertThatThrownBy(() -> read(file)).hasMessageContaining(expected);
    }
  }

  private Terrain followAdvice(Path file, int step) throws Exception {
    try {
      Terrain terrain = read(file);
      assertThat(step).as("refusals").isPositive();
      return terrain;
    } catch (BadInputException e) {
      Matcher advice = ADVICE.matcher(String.valueOf(e.getMessage()));
      assertThat(advice.find() && step < 2).as(e.getMessage()).isTrue();
      Path next = Files.createDirectory(converted.resolve("step" + step));
      shell(next, advice.group(1).replace("ITS_CODE", "32619").replace("UNIT", "m"));
      return followAdvice(next, step + 1);
    }
  }

  /** Heights are those of the plane times a factor, plus a shift, but in a margin of cells. */
  private static void assertGround(
      Terrain terrain, int factor, double shift, double tolerance, int margin) {
    for (int row = margin; row < SIDE - margin; row++) {
      for (int column = margin; column < SIDE - margin; column++) {
        if (fromVoid(row, column) > margin) {
          assertThat(metres(terrain, row, column))
              .as("row %d, column %d", row, column)
              .isCloseTo(factor * metres(row, column) + shift, within(tolerance + 1e-4));
        } else if (fromVoid(row, column) == 0 && (margin == 0 || (row == 27 && column == 12))) {
          assertThat(terrain.isKnown(pn(row), pe(column))).as("the void").isFalse();
        }
      }
    }
  }

  private static double pn(int row) {
    return row * 0.001 * SOUTH_WEST_POST.feetPerDegreeNorth();
  }

  private static double pe(int column) {
    return column * 0.001 * SOUTH_WEST_POST.feetPerDegreeEast();
  }

  private static double metres(Terrain terrain, int row, int column) {
    return terrain.elevation(pn(row), pe(column)) * 0.3048;
  }

  private static int metres(int row, int column) {
    return 1000 + 2 * row + column;
  }

  /** In cells. The void is 5 cells a side. */
  private static int fromVoid(int row, int column) {
    return Math.max(0, Math.max(Math.abs(row - 27), Math.abs(column - 12)) - 2);
  }

  private static Terrain read(Path file) {
    return Terrain.read(List.of(file), SOUTH_WEST_POST);
  }

  private static void shell(Path in, String commands) throws IOException, InterruptedException {
    var shell = new ProcessBuilder("sh", "-ec", SHORTHAND + commands).directory(in.toFile());
    shell.environment().put("P", source.resolve("plane.tif").toString());
    Process process = shell.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%n%s", commands, said).isZero();
  }
}
