package gcas.model.terrain;

import static java.util.stream.Collectors.joining;

import gcas.io.BadInputException;
import java.nio.file.Path;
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

  /** Surveys of the same ground agree more closely than this. */
  private static final double MOST_MEAN_DIFFERENCE_FT = 100;

  final GridAxis lat;
  final GridAxis lon;

  /** Row by row from the south; NaN where the height is not known. */
  final float[] feet;

  /** The posts that some tile covers, if only with a void. */
  final BitSet covered = new BitSet();

  /** The posts just beyond a coarse tile, which give way to any tile that really has them. */
  private final BitSet carriedOn = new BitSet();

  /** The posts of the tile being laid that had a height already, and their summed differences. */
  private int overlap;

  private double differenceFt;

  /** Tiles that the user has not named must agree if they share over a quarter of one's ground. */
  Mosaic(List<TilePart> parts, List<Path> named) {
    lat = common(parts, part -> part.lat);
    lon = common(parts, part -> part.lon);
    long posts = (long) lat.count() * lon.count();
    long most = Math.min(MOST_POSTS, Runtime.getRuntime().maxMemory() / BYTES_A_POST);
    if (posts > most) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s: the map would have %d million points, and %d million %s; give a smaller radius",
              parts.get(0).tile.file(),
              posts / 1_000_000,
              most / 1_000_000,
              most == MOST_POSTS ? "is the limit" : "fit in Java's memory"));
    }
    feet = new float[(int) posts];
    Arrays.fill(feet, Float.NaN);
    for (TilePart part : parts) {
      int before = covered.cardinality();
      overlap = 0;
      differenceFt = 0;
      lay(part);
      // Neighbours share only a strip, and a second layer of the same ground shares much more.
      boolean layered = 4L * overlap > Math.min(before, part.lat.count() * part.lon.count());
      if (layered
          && differenceFt > overlap * MOST_MEAN_DIFFERENCE_FT
          && !named.contains(part.tile.file())) {
        throw Tile.error(
            part.tile.file(),
            "covers the same ground as another file, but differs from it by "
                + Math.round(differenceFt / overlap * Site.METRES_PER_FOOT)
                + " m on average, so one may not hold heights; list the files to use");
      }
    }
  }

  private static GridAxis common(List<TilePart> parts, Function<TilePart, GridAxis> side) {
    List<GridAxis> axes = parts.stream().map(side).toList();
    GridAxis finest =
        axes.stream().min(Comparator.comparingDouble(GridAxis::spacing)).orElseThrow();
    for (int pieces = 1; pieces <= MOST_SUBDIVISIONS; pieces++) {
      GridAxis grid = new GridAxis(finest.first(), finest.spacing() / pieces, 0);
      if (axes.stream().allMatch(axis -> fits(axis, grid))) {
        double first = axes.stream().mapToDouble(GridAxis::first).min().orElseThrow();
        double last = axes.stream().mapToDouble(GridAxis::last).max().orElseThrow();
        double from = Math.rint(grid.indexOf(first)) - 1;
        double until = Math.rint(grid.indexOf(last)) + 2;
        return new GridAxis(grid.at(from), grid.spacing(), (int) (until - from));
      }
    }
    Tile odd =
        parts.stream().filter(p -> !fits(side.apply(p), finest)).findFirst().orElseThrow().tile;
    List<Tile> tiles = parts.stream().map(part -> part.tile).toList();
    // GDAL joins the stored values, so they must all mean the same.
    boolean alike =
        tiles.stream()
            .allMatch(
                tile ->
                    tile.metresPerValue() == odd.metresPerValue()
                        && tile.metresAtZero() == odd.metresAtZero()
                        && !tile.file().toString().endsWith(".zip"));
    String files = tiles.stream().map(t -> TileHeader.quoted(t.file())).collect(joining(" "));
    throw Tile.error(
        odd.file(),
        "has its points between those of "
            + parts.get(axes.indexOf(finest)).tile.file()
            + (alike
                ? "; join the tiles with: "
                    + odd.header().warp(odd.header().gdalOptions)
                    + files
                    + " map.tif"
                : "; use tiles of one product"));
  }

  private static boolean fits(GridAxis axis, GridAxis grid) {
    double first = Math.rint(grid.indexOf(axis.first()));
    double last = first + (axis.count() - 1.0) * stride(axis, grid);
    return Math.abs(grid.indexOf(axis.first()) - first) <= SLACK
        && Math.abs(grid.indexOf(axis.last()) - last) <= SLACK;
  }

  private static int stride(GridAxis axis, GridAxis grid) {
    return (int) Math.rint(axis.spacing() / grid.spacing());
  }

  /**
   * A coarser tile is interpolated. It is also carried on for half of its own cell, or the posts
   * between it and a neighbour that shares no edge with it would be left as a gap.
   */
  private void lay(TilePart part) {
    float[] heights = part.read();
    Span rows = new Span(part.lat, lat);
    Span columns = new Span(part.lon, lon);
    int width = part.lon.count();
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
    } else if (Float.isNaN(feet[post])) {
      feet[post] = height;
    } else if (!Float.isNaN(height)) {
      overlap++;
      differenceFt += Math.abs(height - feet[post]);
      feet[post] = Math.max(feet[post], height);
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
