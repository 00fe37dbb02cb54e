package gcas.model.terrain;

import gcas.io.BadInputException;
import gcas.model.Ground;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Real ground, from elevation files. Heights between the files' points are bilinear. A void stands
 * well above its rim, and ground that no file covers stands above all land.
 *
 * <pre>{@code
 * Ground ground = Terrain.read(List.of(Path.of("N44W072.hgt")), new Site(44.27, -71.30));
 * }</pre>
 */
public final class Terrain implements Ground {
  /** A slope is sought among no more cells a side than this; beyond, the whole map's is given. */
  private static final int MOST_CELLS_SEARCHED = 256;

  private final Site site;
  private final Map<Path, List<Path>> sidecars = new LinkedHashMap<>();
  private final String extent;
  private final HeightGrid grid;
  private final PeakIndex peaks;
  private final BitSet covered;
  private final BitSet unknown;
  private final double originRow;
  private final double originColumn;
  private final double rowsPerFoot;
  private final double columnsPerFoot;

  private Terrain(List<TilePart> near, List<Path> named, Site site) {
    Mosaic mosaic = new Mosaic(near, named);
    near.forEach(part -> sidecars.put(part.tile.file(), List.copyOf(part.tile.header().sidecars)));
    this.site = site;
    GridAxis lat = mosaic.lat;
    GridAxis lon = mosaic.lon;
    extent =
        "lat "
            + lat.part(1, lat.count() - 1).describe()
            + ", lon "
            + lon.part(1, lon.count() - 1).describe();
    double rowFt = lat.spacing() * site.feetPerDegreeNorth();
    double columnFt = lon.spacing() * site.feetPerDegreeEast();
    covered = mosaic.covered;
    unknown = VoidFiller.fill(mosaic, rowFt, columnFt);
    grid = new HeightGrid(mosaic.feet, lon.count(), rowFt, columnFt);
    peaks = new PeakIndex(grid);
    originRow = lat.indexOf(site.latDeg());
    originColumn = lon.indexOf(site.lonDeg());
    rowsPerFoot = 1 / rowFt;
    columnsPerFoot = 1 / columnFt;
  }

  /**
   * Reads and joins the tiles that lie within the site's radius.
   *
   * @param filesOrFolders SRTM, DTED, ESRI ASCII or GeoTIFF files, or folders of them
   * @throws BadInputException if a file cannot be used, or none has ground near the site
   */
  public static Terrain read(List<Path> filesOrFolders, Site site) {
    if (filesOrFolders.isEmpty()) {
      throw new IllegalArgumentException("terrain needs at least one file");
    }
    List<Tile> tiles = filesOrFolders.stream().flatMap(p -> TileFiles.open(p).stream()).toList();
    List<TilePart> near =
        tiles.stream()
            .flatMap(tile -> Stream.of(0, -1, 1).map(turn -> new TilePart(tile, site, turn)))
            .filter(part -> !part.isEmpty())
            .toList();
    if (near.isEmpty()) {
      String others = tiles.size() == 1 ? "" : ", as is every other tile";
      throw Tile.error(
          tiles.get(0).file(),
          "covers "
              + tiles.get(0).describe()
              + ", which is far from "
              + site.describe(0, 0)
              + others
              + "; south and west are negative");
    }
    Terrain terrain = new Terrain(near, filesOrFolders, site);
    if (terrain.unknown.cardinality() == terrain.grid.feet.length) {
      throw Tile.error(near.get(0).tile.file(), "has only voids near " + site.describe(0, 0));
    }
    return terrain;
  }

  public Site site() {
    return site;
  }

  /** Those that reach the site. Reading only these gives the same map. */
  public List<Path> files() {
    return List.copyOf(sidecars.keySet());
  }

  /** For each of the {@link #files}, those beside it that were read too, such as its mask. */
  public Map<Path, List<Path>> sidecars() {
    return Collections.unmodifiableMap(sidecars);
  }

  /** The latitudes and longitudes between which the tiles lie, in words. */
  public String extent() {
    return extent;
  }

  @Override
  public double elevation(double pn, double pe) {
    return grid.height(row(pn), column(pe));
  }

  /** That of the walls around unknown ground, so far steeper than any hill. */
  @Override
  public double steepestSlope() {
    return 2 * VoidFiller.OFF_THE_MAP_FT * Math.max(rowsPerFoot, columnsPerFoot);
  }

  @Override
  public double steepestSlopeWithin(double pn, double pe, double radiusFt) {
    int south = grid.cellRow(row(pn - radiusFt));
    int north = grid.cellRow(row(pn + radiusFt));
    int west = grid.cellColumn(column(pe - radiusFt));
    int east = grid.cellColumn(column(pe + radiusFt));
    return Math.max(north - south, east - west) > MOST_CELLS_SEARCHED
        ? steepestSlope()
        : grid.steepest(south, north, west, east);
  }

  @Override
  public double highestWithin(double pn, double pe, double radiusFt) {
    return radiusFt >= 0
        ? peaks.highestWithin(row(pn), column(pe), radiusFt)
        : VoidFiller.OFF_THE_MAP_FT;
  }

  @Override
  public boolean isKnown(double pn, double pe) {
    return !restsOn(unknown, true, pn, pe);
  }

  /** Whether the point lies on a tile, though perhaps in a void. */
  public boolean covers(double pn, double pe) {
    return !restsOn(covered, false, pn, pe);
  }

  /** Whether the height at a point depends, by more than rounding, on a post so marked. */
  private boolean restsOn(BitSet marks, boolean mark, double pn, double pe) {
    double rounding = 1e-9;
    double row = row(pn);
    double column = column(pe);
    for (int r = (int) (row + rounding); r <= Math.ceil(row - rounding); r++) {
      for (int c = (int) (column + rounding); c <= Math.ceil(column - rounding); c++) {
        if (marks.get(r * grid.columns + c) == mark) {
          return true;
        }
      }
    }
    return false;
  }

  private double row(double pn) {
    return onGrid(originRow + pn * rowsPerFoot, grid.rows - 1);
  }

  private double column(double pe) {
    return onGrid(originColumn + pe * columnsPerFoot, grid.columns - 1);
  }

  /** All that is off the grid, and NaN, goes to the ring of unknown posts around it. */
  private static double onGrid(double index, double last) {
    return index > 0 ? (index < last ? index : last) : 0;
  }
}
