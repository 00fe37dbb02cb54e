package gcas.model.terrain;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import java.io.IOException;
import java.nio.file.Path;

/** An elevation file of which only the header has been read. Rows count from the south. */
record Tile(Path file, GridAxis lat, GridAxis lon, Heights heights) {
  /** Reads the rest of the file. */
  interface Heights {
    /** Puts in at least the posts that the patch wants. */
    void readInto(TilePart patch) throws IOException;
  }

  private static final int MOST_POSTS_A_SIDE = 1_000_000;

  /** About a centimetre. */
  private static final double FINEST_SPACING_DEG = 1e-7;

  /** A spacing this coarse is surely in metres or feet. */
  private static final double COARSEST_SPACING_DEG = 0.5;

  Tile {
    for (GridAxis side : new GridAxis[] {lat, lon}) {
      if (side.count() < 2 || side.count() > MOST_POSTS_A_SIDE) {
        throw error(
            file, "has " + side.count() + " points a side; use from 2 to " + MOST_POSTS_A_SIDE);
      }
      if (!(side.spacing() >= FINEST_SPACING_DEG)) {
        String spacing = Numbers.brief(side.spacing());
        throw error(file, "has its points " + spacing + " deg apart; the least is 1e-7 deg");
      }
    }
    boolean onEarth =
        lat.first() > -91 && lat.last() < 91 && lon.first() > -361 && lon.last() < 361;
    if (!onEarth || Math.max(lat.spacing(), lon.spacing()) >= COARSEST_SPACING_DEG) {
      throw needsSystem(file, "has coordinates that are not degrees of latitude and longitude");
    }
  }

  static BadInputException error(Path file, String predicate) {
    return new BadInputException(file + ": " + predicate);
  }

  static BadInputException cutOff(Path file, long bytes, long expected) {
    return error(
        file, "is cut off: it has " + bytes + " bytes of " + expected + "; fetch it again");
  }

  /** The complaint about a file that GDAL can bring to latitude and longitude. */
  static BadInputException needsWarp(Path file, String predicate) {
    return needsWarp(file, predicate, "");
  }

  /** The same, where the user must also name the file's own coordinate system. */
  static BadInputException needsSystem(Path file, String predicate) {
    return needsWarp(file, predicate, "-s_srs EPSG:ITS_CODE ");
  }

  private static BadInputException needsWarp(Path file, String predicate, String options) {
    // Left to itself, GDAL 3.6 turns a GeoTIFF's feet into metres and still labels them feet.
    String keepHeights = file.toString().matches("(?is).*\\.tiff?") ? "-novshift " : "";
    String command =
        "gdalwarp "
            + options
            + "-t_srs EPSG:4326 -r max -ot Float32 -dstnodata -32768 "
            + keepHeights;
    return error(file, predicate + "; convert it with: " + command + quoted(file) + " map.tif");
  }

  /** The file's name as a shell would take it. */
  static String quoted(Path file) {
    String name = file.toString();
    return name.matches("[\\w./:\\\\-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
  }

  String describe() {
    return "lat " + lat.describe() + ", lon " + lon.describe();
  }
}
