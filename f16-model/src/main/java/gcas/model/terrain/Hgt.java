package gcas.model.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Reads SRTM's {@code .hgt}: one square degree of big-endian 16-bit metres, north row first, with
 * no header. The name gives the south-west post, and the size gives the spacing.
 */
final class Hgt {
  private static final Pattern CORNER = Pattern.compile("([ns])(\\d\\d)_?([ew])(\\d{3})");

  /** Columns by the size of the file. Beyond 50 deg of latitude, posts may be 2 seconds apart. */
  private static final Map<Long, Integer> COLUMNS =
      Map.of(2L * 1201 * 1201, 1201, 2L * 1801 * 3601, 1801, 2L * 3601 * 3601, 3601);

  private interface Contents {
    byte[] read() throws IOException;
  }

  private Hgt() {}

  static TileHeader open(Path file) throws IOException {
    return open(file, "" + file.getFileName(), Files.size(file), () -> Files.readAllBytes(file));
  }

  static List<TileHeader> openZip(Path file) throws IOException {
    List<TileHeader> tiles = new ArrayList<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName().substring(entry.getName().lastIndexOf('/') + 1);
        if (name.matches("(?i)[^.].*\\.hgt")) {
          tiles.add(open(file, name, entry.getSize(), () -> unzip(file, entry)));
        }
      }
    } catch (ZipException e) {
      throw Tile.error(file, "is cut off or corrupt, or no zip file; fetch it again");
    }
    return tiles;
  }

  private static byte[] unzip(Path file, ZipEntry entry) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile());
        InputStream in = zip.getInputStream(entry)) {
      byte[] bytes = in.readNBytes((int) entry.getSize());
      CRC32 sum = new CRC32();
      sum.update(bytes);
      if (sum.getValue() != entry.getCrc() || bytes.length != entry.getSize()) {
        throw Tile.error(file, "is corrupt: it fails its checksum; fetch it again");
      }
      return bytes;
    }
  }

  private static TileHeader open(Path file, String name, long size, Contents contents) {
    Integer columns = COLUMNS.get(size);
    if (columns == null) {
      throw Tile.error(
          file,
          "is cut off or corrupt: it has "
              + size
              + " bytes, and an SRTM tile has 2884802, 12970802 or 25934402");
    }
    int rows = (int) (size / Short.BYTES / columns);
    Matcher corner = CORNER.matcher(name.toLowerCase(Locale.ROOT));
    if (!corner.find()
        || degrees(corner, 1) < -90
        || degrees(corner, 1) >= 90
        || Math.abs(degrees(corner, 3)) > 180) {
      throw Tile.error(file, "must be named for its south-west corner, as in N44W072.hgt");
    }
    return new TileHeader(
        file,
        new GridAxis(degrees(corner, 1), 1.0 / (rows - 1), rows),
        new GridAxis(degrees(corner, 3), 1.0 / (columns - 1), columns),
        part -> {
          ShortBuffer posts = ByteBuffer.wrap(contents.read()).asShortBuffer();
          short[] line = new short[columns];
          for (int row = part.fromRow; row < part.untilRow; row++) {
            posts.get((rows - 1 - row) * columns, line);
            for (int column = part.fromColumn; column < part.untilColumn; column++) {
              part.put(row, column, line[column]);
            }
          }
        });
  }

  private static int degrees(Matcher corner, int group) {
    int size = Integer.parseInt(corner.group(group + 1));
    return "ne".contains(corner.group(group)) ? size : -size;
  }
}
