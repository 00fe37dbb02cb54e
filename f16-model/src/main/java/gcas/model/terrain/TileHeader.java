package gcas.model.terrain;

import static gcas.io.Suggestions.quote;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.model.terrain.CoordinateSystem.Vertical;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a file and its sidecars say of its values. A format's reader fills in what it finds, and
 * {@link #toTile} decides, alike for every format, whether that gives heights above sea level.
 */
final class TileHeader {
  /** Products whose files do not say that their heights are above the ellipsoid. */
  private static final Pattern ELLIPSOIDAL_PRODUCTS =
      Pattern.compile("(?i)^(tdm1_dem|setsm_)|(srtmgl1|aw3d30)_e(llip)?[\\W_]");

  private static final Pattern SEA_FLOOR_PRODUCTS = Pattern.compile("(?i)gebco|etopo|bathy|srtm15");

  final Path file;
  final int rows;
  final int columns;
  final List<Path> sidecars = new ArrayList<>();

  /** The first puts the values; any others are masks, which put voids over them. */
  final List<Tile.Layer> layers = new ArrayList<>();

  /**
   * GDAL's: the corner of a pixel is at lon = t0 + t1 column + t2 row, lat = t3 + t4 column + t5
   * row. Empty if the file is not placed.
   */
  double[] transform = {};

  /** Whether a sidecar may place the file. As in GDAL, only a TIFF's may. */
  boolean movable = true;

  /** Why the values are not heights, if they are not. */
  String otherContent = "";

  boolean eightBit;
  boolean oddMask;
  CoordinateSystem system = CoordinateSystem.UNSTATED;

  /** Whether the file names no system, so that a {@code .prj} beside it is its own. */
  boolean needsPrj;

  @Nullable Path prj;

  /** What GDAL must be told, so that it reads the file as it is read here. */
  String gdalOptions = "";

  double scale = 1;
  double offset;

  /** Why the values cannot be decoded, if they cannot. */
  String storageFault = "";

  private String unit = "";
  private float[] nodata = {};

  TileHeader(Path file, int rows, int columns) {
    this.file = file;
    this.rows = rows;
    this.columns = columns;
  }

  /** The header of a file that has its north row first. */
  TileHeader(Path file, GridAxis lat, GridAxis lon, Tile.Layer values) {
    this(file, lat.count(), lon.count());
    double north = lat.at(rows - 0.5);
    transform = new double[] {lon.at(-0.5), lon.spacing(), 0, north, 0, -lat.spacing()};
    movable = false;
    layers.add(values);
  }

  void addNodata(String value) {
    if (value.matches("(?i)([-+]?(nan|inf|infinity|1\\.#\\w+))?")) {
      return;
    }
    if (Double.isNaN(Numbers.parse(value))) {
      throw Tile.error(file, "has " + quote(value) + " for nodata; give a number with a point");
    }
    nodata = Arrays.copyOf(nodata, nodata.length + 1);
    nodata[nodata.length - 1] = (float) Numbers.parse(value);
  }

  /** Empty text changes nothing. A scale and an offset go together. */
  void describeValues(String newScale, String newOffset, String newUnit) {
    if (!(newScale + newOffset).isEmpty()) {
      scale = newScale.isEmpty() ? 1 : Numbers.parse(newScale);
      offset = newOffset.isEmpty() ? 0 : Numbers.parse(newOffset);
    }
    unit = newUnit.isEmpty() ? unit : newUnit;
  }

  boolean isScaled() {
    return scale != 1 || offset != 0;
  }

  /** Why the file holds no heights; empty if it does. Hillshades and masks have 8 bits. */
  String whyNoHeights() {
    return otherContent.isEmpty() && eightBit && !isScaled()
        ? "has 8-bit values, as a hillshade or a mask has; if they are heights, convert it with: "
            + command("gdal_translate -ot Int16 ")
        : otherContent;
  }

  boolean liesOn(TileHeader other) {
    return rows == other.rows && Arrays.equals(transform, other.transform);
  }

  boolean isNorthFirst() {
    return transform[5] < 0;
  }

  Tile toTile() {
    if (!Double.isFinite(scale + offset) || scale == 0) {
      throw Tile.error(file, "has a scale of 0, or a scale or offset that is no number");
    }
    double metres = metresPerUnit();
    if (transform.length == 0) {
      throw Tile.error(file, "has no GeoTIFF tags or world file that place it on the earth");
    }
    if (!system.misfit().isEmpty()) {
      throw needsWarp(system.misfit() + (prj == null ? "" : ", as its .prj file says"));
    }
    double[] t = transform;
    if (t[2] != 0 || t[4] != 0 || t[1] < 0) {
      throw needsWarp("is rotated or mirrored");
    }
    double south = t[3] + t[5] * (isNorthFirst() ? rows - 0.5 : 0.5);
    GridAxis lat = new GridAxis(south, Math.abs(t[5]), rows);
    GridAxis lon = new GridAxis(t[0] + t[1] / 2, t[1], columns);
    lat.checkSize(file);
    lon.checkSize(file);
    if (!lat.isInDegreesUpTo(91) || !lon.isInDegreesUpTo(361)) {
      throw advise(
          "has coordinates that are not degrees of latitude and longitude",
          warp("-s_srs EPSG:ITS_CODE "));
    }
    if (vertical() == Vertical.ELLIPSOIDAL) {
      throw needsGeoid(metres);
    }
    if (oddMask) {
      throw needsWarp("has a mask that is stored in an unusual way");
    }
    if (!storageFault.isEmpty()) {
      throw advise(storageFault, "gdal_translate -ot Float32 -a_srs " + target() + " ");
    }
    boolean depths = vertical() == Vertical.DEPTH;
    double up = depths ? -metres : metres;
    boolean seaFloor = depths || isNamedLike(SEA_FLOOR_PRODUCTS);
    return new Tile(this, lat, lon, up * scale, up * offset, seaFloor);
  }

  boolean isNodata(double value) {
    for (float mark : nodata) {
      if ((float) value == mark) {
        return true;
      }
    }
    return false;
  }

  private Vertical vertical() {
    boolean known = system.vertical() == Vertical.UNSTATED && isNamedLike(ELLIPSOIDAL_PRODUCTS);
    return known ? Vertical.ELLIPSOIDAL : system.vertical();
  }

  private boolean isNamedLike(Pattern product) {
    return product.matcher(String.valueOf(file.getFileName())).find();
  }

  private double metresPerUnit() {
    double ofSystem = system.metresPerUnit();
    double ofValues = unit.isEmpty() ? ofSystem : CoordinateSystem.metresIn(unit);
    String fault = "";
    if (vertical() == Vertical.UNKNOWN) {
      fault = "has a vertical system that is not known here";
    } else if (!unit.isEmpty() && Double.isNaN(ofValues)) {
      fault = "has values in " + quote(unit) + ", and not in m, dm, cm or ft";
    } else if (Math.abs(ofValues / ofSystem - 1) > 1e-4) {
      fault = "has values in " + quote(unit) + ", but a vertical system in another unit";
    }
    if (!fault.isEmpty()) {
      throw Tile.error(
          file,
          fault
              + "; if they are heights above sea level, put m or ft for UNIT in: "
              + command("gdalwarp -novshift -t_srs EPSG:4326 -r max -dstnodata -32768 -ot Float32 ")
              + " && gdal_edit.py -units UNIT map.tif");
    }
    return Double.isNaN(ofSystem) ? (Double.isNaN(ofValues) ? 1 : ofValues) : ofSystem;
  }

  /** Degrees on WGS 84, with a vertical system that says what the values mean now. */
  private String target() {
    double metres = system.metresPerUnit();
    boolean feet = Math.abs(metres - CoordinateSystem.FOOT) < 1e-8;
    boolean surveyFeet = Math.abs(metres - CoordinateSystem.SURVEY_FOOT) < 1e-8;
    return switch (vertical()) {
      case DEPTH -> "EPSG:4326+" + (feet ? 8051 : surveyFeet ? 8053 : 5715);
      case ELLIPSOIDAL -> "EPSG:4979";
      default -> "EPSG:4326" + (feet ? "+8050" : surveyFeet ? "+8052" : "");
    };
  }

  /** Without -novshift, GDAL 3.6 turns feet into metres and still labels them feet. */
  String warp(String options) {
    boolean falling = (vertical() == Vertical.DEPTH) != (scale < 0);
    return String.format(
        Locale.ROOT,
        "gdalwarp %s-t_srs %s -novshift -r %s -ot Float32 -dstnodata -32768 ",
        options,
        target(),
        falling ? "min" : "max");
  }

  BadInputException needsWarp(String predicate) {
    // GDAL does not look for a .prj beside a TIFF.
    return advise(predicate, warp(movable && prj != null ? "-s_srs " + quoted(prj) + " " : ""));
  }

  /**
   * GDAL shifts the stored values, so they must be metres. The geoid's file is named, because with
   * an EPSG code GDAL would shift nothing, and say nothing, where that file is missing.
   */
  private BadInputException needsGeoid(double metres) {
    String fault = "has heights above the ellipsoid, which is up to 107 m from sea level";
    if (metres != 1) {
      return Tile.error(file, fault + "; convert them to metres above sea level");
    }
    if (isScaled()) {
      return advise(fault, "gdal_translate -unscale -ot Float32 -a_srs EPSG:4979 ");
    }
    return advise(
        fault,
        "gdalwarp -s_srs EPSG:4979 -ot Float32 -dstnodata -32768"
            + " -t_srs '+proj=longlat +datum=WGS84 +geoidgrids=egm96_15.gtx +vunits=m' ");
  }

  private BadInputException advise(String predicate, String program) {
    return Tile.error(file, predicate + "; convert it with: " + command(program));
  }

  private String command(String program) {
    return program
        + gdalOptions
        + quoted(file)
        + (file.endsWith("map.tif") ? " map2.tif" : " map.tif");
  }

  /** The file's name as a shell would take it. */
  static String quoted(Path file) {
    String name = file.toString();
    return name.matches("[\\w./:\\\\-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
  }
}
