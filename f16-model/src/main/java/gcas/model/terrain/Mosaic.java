package gcas.model.terrain;

import gcas.io.BadInputException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * Tiles joined on one grid, which has a post wherever any of them has, so that no summit is lost. A
 * ring of posts that no tile covers surrounds it. Where tiles overlap, the higher counts.
 */
final class Mosaic {
  private static final long MOST_POSTS = 250_000_000;

  /** For the grid, a tile as it is read, and the summits. */
  private static final int BYTES_A_POST = 10;

  /** Spacings of 2 and 3 seconds share a grid, as do posts that are half a cell apart. */
  private static final int MOST_SUBDIVISIONS = 4;

  /** Headers round their corners and spacings, so posts may miss by this share of a cell. */
  private static final double SLACK = 0.05;

  final GridAxis lat;
  final GridAxis lon;

  /** Row by row from the south; NaN where the height is not known. */
  final float[] feet;

  /** The posts that some tile covers, if only with a void. */
  final BitSet covered = new BitSet();

  /** The posts just beyond a coarse tile, which give way to any tile that really has them. */
  private final BitSet carriedOn = new BitSet();

  Mosaic(List<TilePart> patches) {
    lat = common(patches, patch -> patch.lat);
    lon = common(patches, patch -> patch.lon);
    long posts = (long) lat.count() * lon.count();
    long most = Math.min(MOST_POSTS, Runtime.getRuntime().maxMemory() / BYTES_A_POST);
    if (posts > most) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s: the map would have %d million points, and %d million %s; give a smaller radius",
              patches.get(0).file(),
              posts / 1_000_000,
              most / 1_000_000,
              most == MOST_POSTS ? "is the limit" : "fit in Java's memory"));
    }
    feet = new float[(int) posts];
    Arrays.fill(feet, Float.NaN);
    patches.forEach(this::lay);
  }

  private static GridAxis common(List<TilePart> patches, Function<TilePart, GridAxis> side) {
    List<GridAxis> rulers = patches.stream().map(side).toList();
    GridAxis finest = rulers.stream().min(Comparator.comparingDouble(GridAxis::spacing)).orElseThrow();
    for (int parts = 1; parts <= MOST_SUBDIVISIONS; parts++) {
      GridAxis grid = new GridAxis(finest.first(), finest.spacing() / parts, 0);
      if (rulers.stream().allMatch(ruler -> fits(ruler, grid))) {
        double first = rulers.stream().mapToDouble(GridAxis::first).min().orElseThrow();
        double last = rulers.stream().mapToDouble(GridAxis::last).max().orElseThrow();
        double from = Math.rint(grid.indexOf(first)) - 1;
        double until = Math.rint(grid.indexOf(last)) + 2;
        return new GridAxis(grid.at(from), grid.spacing(), (int) (until - from));
      }
    }
    TilePart odd =
        patches.stream().filter(p -> !fits(side.apply(p), finest)).findFirst().orElseThrow();
    throw Tile.error(
        odd.file(),
        "has its points between those of "
            + patches.get(rulers.indexOf(finest)).file()
            + "; join the tiles with: gdalwarp -r max -dstnodata -32768 TILES... map.tif");
  }

  private static boolean fits(GridAxis ruler, GridAxis grid) {
    double first = Math.rint(grid.indexOf(ruler.first()));
    double last = first + (ruler.count() - 1.0) * stride(ruler, grid);
    return Math.abs(grid.indexOf(ruler.first()) - first) <= SLACK
        && Math.abs(grid.indexOf(ruler.last()) - last) <= SLACK;
  }

  private static int stride(GridAxis ruler, GridAxis grid) {
    return (int) Math.rint(ruler.spacing() / grid.spacing());
  }

  /**
   * A coarser tile is interpolated. It is also carried on for half of its own cell, or the posts
   * between it and a neighbour that shares no edge with it would be left as a gap.
   */
  private void lay(TilePart patch) {
    float[] heights = patch.read();
    Span rows = new Span(patch.lat, lat);
    Span columns = new Span(patch.lon, lon);
    int width = patch.lon.count();
    boolean sameGrid = rows.stride == 1 && columns.stride == 1;
    for (int row = rows.from; row < rows.until; row++) {
      int start = row * lon.count();
      for (int column = columns.from; column < columns.until; column++) {
        if (sameGrid) {
          put(start + column, heights[(row - rows.first) * width + column - columns.first]);
        } else if (rows.holds(row) && columns.holds(column)) {
          put(start + column, between(heights, width, rows.inTile(row), columns.inTile(column)));
        } else if (!covered.get(start + column)) {
          feet[start + column] = between(heights, width, rows.inTile(row), columns.inTile(column));
          carriedOn.set(start + column);
        }
      }
      covered.set(start + columns.from, start + columns.until);
    }
  }

  private void put(int post, float height) {
    if (carriedOn.get(post)) {
      carriedOn.clear(post);
      feet[post] = height;
    } else if (Float.isNaN(feet[post]) || height > feet[post]) {
      feet[post] = height;
    }
  }

  /** A void spreads only to the points that depend on it. */
  private static float between(float[] heights, int width, double row, double column) {
    int south = (int) Math.floor(row) * width;
    int north = (int) Math.ceil(row) * width;
    int west = (int) column;
    int east = (int) Math.ceil(column);
    return (float)
        HeightGrid.blend(
            HeightGrid.blend(heights[south + west], heights[south + east], column - west),
            HeightGrid.blend(heights[north + west], heights[north + east], column - west),
            row - (int) row);
  }

  /** The posts of the grid that a tile covers, along one side. */
  private static final class Span {
    final int first;
    final int stride;
    final int from;
    final int until;
    private final int cells;

    Span(GridAxis tile, GridAxis grid) {
      first = (int) Math.rint(grid.indexOf(tile.first()));
      stride = stride(tile, grid);
      cells = tile.count() - 1;
      from = Math.max(1, first - stride / 2);
      until = Math.min(grid.count() - 1, first + cells * stride + stride / 2 + 1);
    }

    boolean holds(int index) {
      return index >= first && index <= first + cells * stride;
    }

    double inTile(int index) {
      return Math.max(0, Math.min(cells, (double) (index - first) / stride));
    }
  }
}
