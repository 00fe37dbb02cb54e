package gcas.model.terrain;

import static gcas.io.Suggestions.quote;

import gcas.io.Numbers;
import gcas.io.Suggestions;
import java.io.IOException;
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

  static TileHeader open(Path file) throws IOException {
    AsciiGrid grid;
    try (WordReader words = new WordReader(file)) {
      grid = new AsciiGrid(file, words);
    }
    GridAxis lon = grid.axis("ncols", "x");
    GridAxis lat = grid.axis("nrows", "y");
    lat.checkSize(file);
    lon.checkSize(file);
    if (Files.size(file) < 2L * lat.count() * lon.count()) {
      throw Tile.error(file, "is cut off: it is too short for " + size(lat.count(), lon.count()));
    }
    TileHeader tile =
        new TileHeader(file, lat, lon, part -> read(file, lat.count(), lon.count(), part));
    tile.addNodata(String.valueOf(grid.header.getOrDefault(NODATA, Double.NaN)));
    tile.needsPrj = true;
    return tile;
  }

  private GridAxis axis(String countKeyword, String axis) {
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

  private static void read(Path file, int rows, int columns, TilePart part) throws IOException {
    try (WordReader words = new WordReader(file)) {
      AsciiGrid grid = new AsciiGrid(file, words);
      for (int row = rows - 1; row >= 0; row--) {
        for (int column = 0; column < columns; column++) {
          double value = words.number(grid.decimalMark);
          if (Double.isNaN(value) && !isNan(words)) {
            throw words.error(
                words.text().isEmpty()
                    ? "is cut off: it ends in row " + (rows - row) + " of " + size(rows, columns)
                    : "expected a height, not "
                        + quote(words.text())
                        + "; put spaces between heights, and use the header's decimal mark");
          }
          part.put(row, column, value);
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
