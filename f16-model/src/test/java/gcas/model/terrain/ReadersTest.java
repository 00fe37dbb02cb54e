package gcas.model.terrain;

import static gcas.model.terrain.Grids.VOID;
import static gcas.model.terrain.Grids.metres;
import static gcas.model.terrain.Grids.pe;
import static gcas.model.terrain.Grids.pn;
import static gcas.model.terrain.Grids.read;
import static gcas.model.terrain.TiffFile.shorts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.io.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadersTest {
  private static final int DTED = 16;
  private static final int ASCII = 17;
  private static final int[][] SMALL = {{1, 2, 3}, {4, -5, 6}};

  @Property(tries = 150, seed = "1")
  void everyFormatGivesBackItsHeights(@ForAll long seed, @ForAll @IntRange(max = ASCII) int format)
      throws IOException {
    int[][] heights = Grids.random(seed);
    assertHolds(load(format, encode(format, heights)), heights);
  }

  @Property(tries = 200, seed = "2")
  void aFileThatIsCutOffIsRefused(@ForAll long seed, @ForAll @IntRange(max = ASCII) int format)
      throws IOException {
    byte[] whole = encode(format, Grids.random(seed));
    // The last number of a text file would still be a number without its last digits.
    int length = new Random(seed).nextInt(whole.length - (format == ASCII ? 5 : 0));
    assertRefused(format, Arrays.copyOf(whole, length), "");
  }

  @Property(tries = 1000, seed = "3")
  void damageGivesOneLineOrElseFiniteGround(
      @ForAll long seed, @ForAll @IntRange(max = ASCII) int format) throws IOException {
    byte[] bytes = encode(format, Grids.random(seed));
    Random random = new Random(seed);
    for (int i = 0; i <= seed % 3; i++) {
      bytes[random.nextInt(Math.min(bytes.length, 500))] = (byte) random.nextInt();
    }
    try {
      assertThat(metres(load(format, bytes), 0.5, 0.5)).isBetween(-500.0, 9200.0);
    } catch (BadInputException e) {
      assertThat(e.getMessage()).hasLineCount(1).contains("grid");
    }
  }

  /** DTED has checksums, and so has Deflate. */
  @Property(tries = 400, seed = "4")
  void damageUnderAChecksumNeverChangesAHeight(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int format = List.of(DTED, 4, 5, 6, 7).get(random.nextInt(5));
    int[][] heights = Grids.random(seed);
    byte[] bytes = encode(format, heights);
    int at = random.nextInt(format == DTED ? 3428 : 1024, bytes.length);
    bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
    try {
      assertHolds(load(format, bytes), heights);
    } catch (BadInputException e) {
      assertThat(e.getMessage()).contains("corrupt");
    }
  }

  @Test
  void readsSrtmAtBothSpacingsByItsName(@TempDir Path folder) throws IOException {
    Terrain three =
        read(
            Grids.hgt(
                folder.resolve("S34W071.hgt"), 1201, (r, c) -> r == 9 ? -32768 : 2 * r - c / 3));
    assertThat(metres(three, 1200, 3)).isCloseTo(2399, within(1e-3));
    assertThat(metres(three, 0, 1200)).isCloseTo(-400, within(1e-3));
    assertThat(three.isKnown(pn(9), pe(9))).isFalse();
    Path fine = Grids.hgt(folder.resolve("s34w071.SRTMGL1.HGT"), 3601, (r, c) -> r + 2 * c);
    Terrain one = Terrain.read(List.of(fine), new Site(-34, -71, 20_000));
    assertThat(metres(one, 10, 20)).isCloseTo(150, within(1e-3));
    assertThat(one.covers(21_000, 100)).isFalse();
  }

  @Test
  void refusesSrtmThatIsCutOffMisnamedOrGarbled(@TempDir Path folder) throws IOException {
    Path tile = folder.resolve("S34W071.hgt");
    assertThatThrownBy(() -> read(tile)).hasMessageContaining("no such file");
    assertThatThrownBy(() -> read(folder)).hasMessageContaining("holds no elevation files");
    assertThatThrownBy(() -> read(Grids.hgt(tile, 1200, (r, c) -> 0)))
        .hasMessageContaining("cut off");
    assertThatThrownBy(() -> read(Grids.hgt(tile, 1201, (r, c) -> Short.reverseBytes((short) 100))))
        .hasMessageContaining("25600 m");
    assertThatThrownBy(() -> read(Files.move(tile, folder.resolve("map.hgt"))))
        .hasMessageContaining("south-west corner");
  }

  @Test
  void readsAsciiGridsAsPeopleSaveThem() throws IOException {
    String clean = Grids.ascii(SMALL);
    String centred = "ncols 3 nrows 2 xllcenter 289 yllcenter -34 dx %s dy %s 4.0 -5 6e0 1 2 3";
    for (String text :
        List.of(
            "\uFEFF\n" + clean.replace("\n", " \r\n\r\n"),
            clean.toUpperCase(Locale.ROOT).replace(' ', '\t'),
            clean.replace(" 6\n", " 6.0\n").replace('.', ','),
            clean.replace("7777", "nan"),
            centred.replace("%s", Double.toString(Grids.SPACING)))) {
      assertHolds(load(ASCII, text.getBytes(UTF_8)), SMALL);
    }
    for (String mark : List.of("-9999", "NaN", "-3.4028235e+38")) {
      Terrain holed = load(ASCII, clean.replace(" -5", " " + mark).getBytes(UTF_8));
      assertHolds(holed, new int[][] {{1, 2, 3}, {4, VOID, 6}});
    }
  }

  @Test
  void refusesAsciiGridsThatWouldBeMisread() {
    String clean = Grids.ascii(SMALL);
    Map.of(
            clean + "7",
            "more heights",
            clean.replace(" -5", " 1,234"),
            ":7: expected a height, not '1,234'",
            clean.replace("cellsize", "celsize"),
            "did you mean 'cellsize'",
            clean.replaceFirst("cellsize .*", "cellsize 30"),
            "gdalwarp -s_srs",
            clean.replace("nrows 2", "nrows 9000"),
            "too short",
            clean.replace("ncols 3", "ncols 2000000000"),
            "from 2 to 1000000",
            clean.replaceFirst("xllcorner -", "xllcorner "),
            "far from lat -34 deg, lon -71 deg")
        .forEach((text, words) -> assertRefused(ASCII, text.getBytes(UTF_8), words));
  }

  @Test
  void readsGeoTiffInFeetScaledOrPlacedByAMatrix() throws IOException {
    short[] feet = shorts(1, 1, 0, 1, 4099, 0, 1, 9002);
    assertThat(metres(load(0, tiff(34735, feet)), 1, 2)).isCloseTo(6 * 0.3048, within(1e-4));
    String scaled =
        "<M><Item sample='0' role='offset'>100</Item><Item sample='0' role='scale'>0.5</Item></M>";
    assertThat(metres(load(0, tiff(42112, scaled)), 1, 2)).isCloseTo(103, within(1e-4));
    double d = Grids.SPACING;
    double[] southFirst = {d, 0, 0, -71, 0, d, 0, -34, 0, 0, 0, 0, 0, 0, 0, 1};
    byte[] bytes = TiffFile.numbered(8).of(SMALL, Map.of(33550, new double[1], 34264, southFirst));
    assertHolds(load(0, bytes), new int[][] {SMALL[1], SMALL[0]});
  }

  @Test
  void refusesGeoTiffWithTheCommandThatWouldDo() throws IOException {
    assertRefused(0, tiff(34735, shorts(1, 1, 0, 1, 1024, 0, 1, 1)), "gdalwarp -t_srs EPSG:4326");
    assertRefused(0, tiff(34735, shorts(1, 1, 0, 1, 1024, 0, 1, 1)), " -novshift ");
    assertRefused(0, tiff(33550, new double[1]), "place it on the earth");
    assertRefused(0, tiff(259, shorts(50_000)), "gdal_translate");
    assertRefused(0, tiff(279, new int[1]), "sparse");
    assertRefused(0, tiff(277, shorts(3)), "one band");
    assertRefused(0, tiff(256, new int[] {900_000}), "corrupt");
  }

  @Test
  void refusesASidecarThatCannotBeUnderstood(@TempDir Path folder) throws IOException {
    Path grid = Files.writeString(folder.resolve("a.asc"), Grids.ascii(SMALL));
    String band = "<PAMDataset><PAMRasterBand band='1'>%s</PAMRasterBand></PAMDataset>";
    for (List<String> fault :
        List.of(
            List.of("a.asc.aux.xml", "<PAMDataset><PAMRaster", "cut off"),
            List.of("a.asc.aux.xml", band.formatted("<Scale>half</Scale>"), "no number"),
            List.of("a.asc.aux.xml", band.formatted("<NoDataValue>x</NoDataValue>"), "nodata"),
            List.of("a.asc.aux.xml", band.formatted("<UnitType>degree</UnitType>"), "'degree'"),
            List.of("a.prj", "", "a.prj: is empty"),
            List.of("a.asc.msk", "none", "corrupt"),
            List.of("a.PRJ", "LOCAL_CS[\"site\"]", "WGS 84"))) {
      Path sidecar = Files.writeString(folder.resolve(fault.get(0)), fault.get(1));
      assertThatThrownBy(() -> read(grid))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(fault.get(2));
      Files.delete(sidecar);
    }
  }

  @Test
  void aMapOfTheWholeEarthHasNoSeam() throws IOException {
    String header = "ncols 1440 nrows 2 xllcorner -71 yllcorner -34.25 cellsize 0.25\n";
    String row = "10 " + "0 ".repeat(1438) + "30\n";
    assertThat(metres(load(ASCII, (header + row + row).getBytes(UTF_8)), 0, 0))
        .isCloseTo(20, within(1e-3));
  }

  private static byte[] tiff(int tag, Object value) throws IOException {
    return TiffFile.numbered(0).of(SMALL, Map.of(tag, value));
  }

  private static byte[] encode(int format, int[][] heights) throws IOException {
    return switch (format) {
      case DTED -> Grids.dted(heights);
      case ASCII -> Grids.ascii(heights).getBytes(UTF_8);
      default -> TiffFile.numbered(format).of(heights);
    };
  }

  private static Terrain load(int format, byte[] bytes) throws IOException {
    Path file =
        Files.createTempFile("grid", format == DTED ? ".dt1" : format == ASCII ? ".asc" : ".tif");
    try {
      return read(Files.write(file, bytes));
    } finally {
      Files.delete(file);
    }
  }

  private static void assertRefused(int format, byte[] bytes, String words) {
    assertThatThrownBy(() -> load(format, bytes))
        .isInstanceOf(BadInputException.class)
        .message()
        .hasLineCount(1)
        .contains("grid", words);
  }

  private static void assertHolds(Terrain terrain, int[][] heights) {
    int[][] found =
        Grids.of(
            heights.length,
            heights[0].length,
            (r, c) ->
                terrain.isKnown(pn(r), pe(c)) ? (int) Math.round(metres(terrain, r, c)) : VOID);
    assertThat(Arrays.deepToString(found)).isEqualTo(Arrays.deepToString(heights));
  }
}
