package gcas.model.terrain;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads SRTM's {@code .hgt}: one square degree of big-endian 16-bit metres, north row first, with
 * no header. The name gives the south-west post, and the size gives the spacing.
 */
final class Hgt {
  private static final Pattern CORNER = Pattern.compile("([ns])(\\d\\d)_?([ew])(\\d{3})");
  private static final int THREE_SECONDS = 1201;
  private static final int ONE_SECOND = 3601;

  private Hgt() {}

  static Tile open(Path file) throws IOException {
    long size = Files.size(file);
    int side = size == bytes(ONE_SECOND) ? ONE_SECOND : THREE_SECONDS;
    if (size != bytes(side)) {
      throw Tile.error(
          file,
          String.format(
              Locale.ROOT,
              "is cut off or corrupt: it has %d bytes, and an SRTM tile has %d or %d",
              size,
              bytes(THREE_SECONDS),
              bytes(ONE_SECOND)));
    }
    Matcher corner = CORNER.matcher(String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT));
    if (!corner.find()
        || degrees(corner, 1) < -90
        || degrees(corner, 1) >= 90
        || Math.abs(degrees(corner, 3)) > 180) {
      throw Tile.error(file, "must be named for its south-west corner, as in N44W072.hgt");
    }
    double spacing = 1.0 / (side - 1);
    return new Tile(
        file,
        new GridAxis(degrees(corner, 1), spacing, side),
        new GridAxis(degrees(corner, 3), spacing, side),
        patch -> read(file, side, patch));
  }

  private static long bytes(int side) {
    return (long) Short.BYTES * side * side;
  }

  private static int degrees(Matcher corner, int group) {
    int size = Integer.parseInt(corner.group(group + 1));
    return "ne".contains(corner.group(group)) ? size : -size;
  }

  /** A void is -32768, which the patch knows for one by its depth. */
  private static void read(Path file, int side, TilePart patch) throws IOException {
    ShortBuffer posts = ByteBuffer.wrap(Files.readAllBytes(file)).asShortBuffer();
    short[] line = new short[side];
    for (int row = patch.fromRow; row < patch.untilRow; row++) {
      posts.get((side - 1 - row) * side, line);
      for (int column = patch.fromColumn; column < patch.untilColumn; column++) {
        patch.put(row, column, line[column]);
      }
    }
  }
}
