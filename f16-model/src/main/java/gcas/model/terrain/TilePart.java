package gcas.model.terrain;

import gcas.io.BadInputException;
import gcas.io.FileErrors;
import gcas.io.Log;
import gcas.io.Numbers;
import java.io.IOException;
import java.util.Arrays;

/** The part of a tile that lies near a site. It takes the tile's posts from the file's reader. */
final class TilePart {
  /** No land is lower, so a lower value is the sea floor or an undeclared mark for a void. */
  private static final double LOWEST_LAND_METRES = -500;

  private static final double DEEPEST_METRES = -11_100;
  private static final double HIGHEST_METRES = 9000;

  /** Radar's stray pits are far rarer than this share of a tile. */
  private static final double LEAST_SHARE_OF_DEEP_SEA = 1e-3;

  final Tile tile;
  final int fromRow;
  final int untilRow;
  final int fromColumn;
  final int untilColumn;
  final GridAxis lat;
  final GridAxis lon;

  private float[] feet = {};

  /** A tile that goes round the earth can reach a site on two turns. */
  TilePart(Tile tile, Site site, int turn) {
    this.tile = tile;
    double north = site.radiusFt() / site.feetPerDegreeNorth();
    double east = site.radiusFt() / site.feetPerDegreeEast();
    GridAxis turned = tile.lon().turnedTo(site.lonDeg() + 360 * turn);
    fromRow = tile.lat().from(site.latDeg() - north);
    untilRow = tile.lat().until(site.latDeg() + north);
    fromColumn = turned.from(site.lonDeg() - east);
    untilColumn = turned.until(site.lonDeg() + east);
    lat = tile.lat().part(fromRow, untilRow);
    lon = turned.part(fromColumn, untilColumn);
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
      for (Tile.Layer layer : tile.header().layers) {
        layer.readInto(this);
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(tile.file(), e);
    }
    feet = new float[0];
    float lowest = (float) (LOWEST_LAND_METRES / Site.METRES_PER_FOOT);
    float highest = (float) (HIGHEST_METRES / Site.METRES_PER_FOOT);
    boolean sea = tile.seaFloor() || hasDeepSea(heights, lowest);
    for (int post = 0; post < heights.length; post++) {
      if (heights[post] > highest) {
        throw tooHigh(post, heights[post]);
      } else if (heights[post] < (sea ? 0 : lowest)) {
        heights[post] = sea ? 0 : Float.NaN;
      }
    }
    Log.debug("read {}{}", tile.file(), sea ? ", with water up to sea level" : "");
    return heights;
  }

  /** Whether over 0.1% of the posts are deep and varied. A mark for voids has only one value. */
  private static boolean hasDeepSea(float[] heights, float lowestLand) {
    int deep = 0;
    int changes = 0;
    float last = 0;
    for (float height : heights) {
      if (height < lowestLand) {
        deep++;
        changes += height == last ? 0 : 1;
        last = height;
      }
    }
    return changes > 1 && deep > LEAST_SHARE_OF_DEEP_SEA * heights.length;
  }

  private BadInputException tooHigh(int post, float height) {
    return Tile.error(
        tile.file(),
        "has a height of "
            + Numbers.brief(Math.rint(height * Site.METRES_PER_FOOT))
            + " m at lat "
            + Numbers.brief(lat.at(Math.floorDiv(post, lon.count())))
            + " deg, lon "
            + Numbers.brief(lon.at(post % lon.count()))
            + " deg, and no land is above 9000 m; it is corrupt, or not in metres");
  }

  /** Takes a value as it is stored, by its place in the whole tile. NaN is a void. */
  void put(int row, int column, double value) {
    if (row >= fromRow && row < untilRow && column >= fromColumn && column < untilColumn) {
      double metres = tile.metresAtZero() + tile.metresPerValue() * value;
      boolean isVoid =
          tile.header().isNodata(value)
              || metres < DEEPEST_METRES
              || value == -9999
              || value == -32767
              || value == -32768;
      feet[(row - fromRow) * lon.count() + column - fromColumn] =
          isVoid ? Float.NaN : (float) (metres / Site.METRES_PER_FOOT);
    }
  }
}
