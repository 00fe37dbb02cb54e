package gcas.model.terrain;

import static gcas.io.Suggestions.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gcas.io.Numbers;
import gcas.io.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Reads an ESRI ASCII grid: keywords with their values, then the heights from the north row on.
 * Each height belongs to the centre of its cell.
 */
final class AsciiGrid {
  private static final String NODATA = "nodata_value";

  /** GDAL writes {@code dx} and {@code dy} for cells that are not square. */
  private static final List<String> KEYWORDS =
      List.of(
          "ncols",
          "nrows",
          "xllcorner",
          "yllcorner",
          "xllcenter",
          "yllcenter",
          "cellsize",
          "dx",
          "dy",
          NODATA);

  private final Path file;
  private final Map<String, Double> header = new HashMap<>();

  /** The header settles this, since a cell's size in degrees always has decimals. */
  private char decimalMark = '.';

  private AsciiGrid(Path file, WordReader words) throws IOException {
    this.file = file;
    while (words.next() && Character.isLetter(words.text().charAt(0)) && !isNan(words)) {
      String keyword = words.text().toLowerCase(Locale.ROOT);
      if (!KEYWORDS.contains(keyword)) {
        throw words.error(
            "unknown keyword " + quote(keyword) + "; " + Suggestions.hint(keyword, KEYWORDS));
      }
      words.next();
      decimalMark = words.text().contains(",") ? ',' : decimalMark;
      double value = words.number(words.text().contains(",") ? ',' : '.');
      if (!Double.isFinite(value) && !(keyword.equals(NODATA) && isNan(words))) {
        throw words.error(keyword + " must be a number, not " + quote(words.text()));
      }
      if (header.put(keyword, value) != null) {
        throw words.error(keyword + " is given twice; remove one");
      }
    }
  }

  static Tile open(Path file) throws IOException {
    AsciiGrid grid;
    try (WordReader words = new WordReader(file)) {
      grid = new AsciiGrid(file, words);
    }
    GridAxis lon = grid.ruler("ncols", "x");
    GridAxis lat = grid.ruler("nrows", "y");
    if (isProjected(file)) {
      throw Tile.needsWarp(file, "is projected, as its .prj file says");
    }
    Tile tile = new Tile(file, lat, lon, patch -> read(file, lat.count(), lon.count(), patch));
    if (Files.size(file) < 2L * lat.count() * lon.count()) {
      throw Tile.error(file, "is cut off: it is too short for " + size(lat.count(), lon.count()));
    }
    return tile;
  }

  private static boolean isProjected(Path file) throws IOException {
    Path prj = file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\w+$", "prj"));
    if (!Files.isRegularFile(prj)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(prj)) {
      return new String(in.readNBytes(1000), ISO_8859_1).matches("(?s).*PROJCR?S\\[.*");
    }
  }

  private GridAxis ruler(String countKeyword, String axis) {
    double count = value(countKeyword);
    if (count != (int) count) {
      throw Tile.error(
          file,
          countKeyword + " must be a whole number up to a million, not " + Numbers.brief(count));
    }
    double spacing = value(header.containsKey("d" + axis) ? "d" + axis : "cellsize");
    Double centre = header.get(axis + "llcenter");
    return new GridAxis(
        centre != null ? centre : value(axis + "llcorner") + spacing / 2, spacing, (int) count);
  }

  private double value(String keyword) {
    Double value = header.get(keyword);
    if (value == null) {
      throw Tile.error(file, "is cut off, or no ESRI ASCII grid: its header has no " + keyword);
    }
    return value;
  }

  private static void read(Path file, int rows, int columns, TilePart patch) throws IOException {
    try (WordReader words = new WordReader(file)) {
      AsciiGrid grid = new AsciiGrid(file, words);
      double nodata = grid.header.getOrDefault(NODATA, Double.NaN);
      for (int row = rows - 1; row >= 0; row--) {
        for (int column = 0; column < columns; column++) {
          double metres = words.number(grid.decimalMark);
          if (Double.isNaN(metres) && !isNan(words)) {
            throw words.error(
                words.text().isEmpty()
                    ? "is cut off: it ends in row " + (rows - row) + " of " + size(rows, columns)
                    : "expected a height, not "
                        + quote(words.text())
                        + "; put spaces between heights, and use the header's decimal mark");
          }
          patch.put(row, column, (float) metres == (float) nodata ? Double.NaN : metres);
          words.next();
        }
      }
      if (!words.text().isEmpty()) {
        throw words.error("has more heights than the header's " + size(rows, columns));
      }
    }
  }

  private static boolean isNan(WordReader words) {
    return words.text().equalsIgnoreCase("nan") || words.text().equalsIgnoreCase("-nan");
  }

  private static String size(int rows, int columns) {
    return rows + " rows of " + columns + " heights";
  }
}
