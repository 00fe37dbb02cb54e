package gcas.model.terrain;

import gcas.io.Numbers;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a GeoTIFF's pixels lie and what their values mean, by OGC GeoTIFF 1.1 and GDAL's tags. */
final class GeoTags {
  private static final int PIXEL_SCALE = 33550;
  private static final int TIE_POINTS = 33922;
  private static final int TRANSFORMATION = 34264;
  private static final int GDAL_METADATA = 42112;
  private static final int GDAL_NODATA = 42113;

  // Keys, each with the codes that matter.
  private static final int MODEL_TYPE = 1024;
  private static final int GEOGRAPHIC = 2;
  private static final int RASTER_TYPE = 1025;
  private static final int PIXEL_IS_POINT = 2;
  private static final int GEOGRAPHIC_SYSTEM = 2048;
  private static final int PRIME_MERIDIAN = 2051;
  private static final int GREENWICH = 8901;
  private static final int ANGULAR_UNITS = 2054;
  private static final List<Integer> DEGREES = List.of(9102, 9122);
  private static final int VERTICAL_SYSTEM = 4096;
  private static final List<Integer> SYSTEMS_IN_FEET = List.of(5702, 6360, 8228);
  private static final int VERTICAL_UNITS = 4099;
  private static final List<Integer> FEET = List.of(9002, 9003);

  final GridAxis lat;
  final GridAxis lon;

  /** Whether the first row of pixels is the northmost, as it nearly always is. */
  final boolean northFirst;

  private final float nodata;
  private final double metresPerValue;
  private final double metresAtZero;

  GeoTags(Path file, TiffTags tags, int rows, int columns) {
    double[] matrix = matrix(file, tags);
    int model = tags.geoKey(MODEL_TYPE, GEOGRAPHIC);
    if (model != GEOGRAPHIC) {
      throw Tile.needsWarp(file, "is projected, and not in latitude and longitude");
    }
    if (!isInDegreesFromGreenwich(tags)) {
      throw Tile.needsWarp(file, "is not in degrees from Greenwich");
    }
    if (matrix[1] != 0 || matrix[4] != 0 || matrix[0] < 0) {
      throw Tile.needsWarp(file, "is rotated or mirrored");
    }
    // A pixel that is an area is placed by its corner, and its height belongs to its centre.
    double centre = tags.geoKey(RASTER_TYPE, 0) == PIXEL_IS_POINT ? 0 : 0.5;
    northFirst = matrix[5] < 0;
    double southRow = centre + (northFirst ? rows - 1 : 0);
    lat = new GridAxis(matrix[7] + southRow * matrix[5], Math.abs(matrix[5]), rows);
    lon = new GridAxis(matrix[3] + centre * matrix[0], matrix[0], columns);

    nodata = (float) Numbers.parse(tags.text(GDAL_NODATA));
    double unit = isInFeet(tags) ? Site.METRES_PER_FOOT : 1;
    metresPerValue = unit * item(tags, "scale").map(Numbers::parse).orElse(1.0);
    metresAtZero = unit * item(tags, "offset").map(Numbers::parse).orElse(0.0);
  }

  /** NaN for a void. */
  double metres(double value) {
    return (float) value == nodata ? Double.NaN : metresAtZero + metresPerValue * value;
  }

  /** The first two rows of the 4 by 4 matrix that takes (column, row, 0, 1) to (x, y, z, 1). */
  private static double[] matrix(Path file, TiffTags tags) {
    double[] matrix = tags.numbers(TRANSFORMATION);
    double[] scale = tags.numbers(PIXEL_SCALE);
    double[] tie = tags.numbers(TIE_POINTS);
    if (scale.length >= 2 && tie.length >= 6) {
      double west = tie[3] - tie[0] * scale[0];
      double north = tie[4] + tie[1] * scale[1];
      return new double[] {scale[0], 0, 0, west, 0, -scale[1], 0, north};
    }
    if (matrix.length != 16) {
      throw Tile.needsSystem(file, "has no GeoTIFF tags that place it on the earth");
    }
    return matrix;
  }

  /** EPSG numbers the systems that have another prime meridian from 4801 to 4904. */
  private static boolean isInDegreesFromGreenwich(TiffTags tags) {
    int system = tags.geoKey(GEOGRAPHIC_SYSTEM, 0);
    return (system < 4801 || system > 4904)
        && tags.geoKey(PRIME_MERIDIAN, GREENWICH) == GREENWICH
        && DEGREES.contains(tags.geoKey(ANGULAR_UNITS, DEGREES.get(0)));
  }

  private static boolean isInFeet(TiffTags tags) {
    String unit = item(tags, "unittype").orElse("").toLowerCase(Locale.ROOT);
    return FEET.contains(tags.geoKey(VERTICAL_UNITS, 0))
        || SYSTEMS_IN_FEET.contains(tags.geoKey(VERTICAL_SYSTEM, 0))
        || unit.matches("ft|ftus|.*(foot|feet)");
  }

  private static Optional<String> item(TiffTags tags, String role) {
    Matcher item =
        Pattern.compile("role=\"" + role + "\">([^<]{1,100})<").matcher(tags.text(GDAL_METADATA));
    return item.find() ? Optional.of(item.group(1)) : Optional.empty();
  }
}
