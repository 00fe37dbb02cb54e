package gcas.model.terrain;

import gcas.io.FileErrors;
import gcas.io.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** The part of a tile that lies near a site. It takes the tile's posts from the file's reader. */
final class TilePart {
  /** No land is lower, so a lower value is a mark for a void that the file has not declared. */
  private static final double LOWEST_METRES = -500;

  private static final double HIGHEST_METRES = 9000;

  final int fromRow;
  final int untilRow;
  final int fromColumn;
  final int untilColumn;
  final GridAxis lat;
  final GridAxis lon;

  private final Tile tile;
  private float[] feet = {};

  TilePart(Tile tile, Site site) {
    this.tile = tile;
    double north = site.radiusFt() / site.feetPerDegreeNorth();
    double east = site.radiusFt() / site.feetPerDegreeEast();
    GridAxis turned = tile.lon().turnedTo(site.lonDeg());
    fromRow = tile.lat().from(site.latDeg() - north);
    untilRow = tile.lat().until(site.latDeg() + north);
    fromColumn = turned.from(site.lonDeg() - east);
    untilColumn = turned.until(site.lonDeg() + east);
    lat = tile.lat().part(fromRow, untilRow);
    lon = turned.part(fromColumn, untilColumn);
  }

  Path file() {
    return tile.file();
  }

  boolean isEmpty() {
    return lat.count() < 2 || lon.count() < 2;
  }

  /** Reads the file, and gives the heights in feet, row by row from the south; NaN in a void. */
  float[] read() {
    float[] heights = new float[lat.count() * lon.count()];
    Arrays.fill(heights, Float.NaN);
    feet = heights;
    try {
      tile.heights().readInto(this);
    } catch (IOException e) {
      throw FileErrors.cannotRead(file(), e);
    }
    feet = new float[0];
    return heights;
  }

  /** Takes a post by its place in the whole tile. One that is never put is a void. */
  void put(int row, int column, double metres) {
    if (metres > HIGHEST_METRES) {
      throw Tile.error(
          file(),
          "has a height of "
              + Numbers.brief(metres)
              + " m at lat "
              + Numbers.brief(tile.lat().at(row))
              + " deg, lon "
              + Numbers.brief(tile.lon().at(column))
              + " deg, and no land is above 9000 m; it is corrupt, or not in metres");
    }
    if (metres >= LOWEST_METRES
        && row >= fromRow
        && row < untilRow
        && column >= fromColumn
        && column < untilColumn) {
      feet[(row - fromRow) * lon.count() + column - fromColumn] =
          (float) (metres / Site.METRES_PER_FOOT);
    }
  }
}
