package gcas.model.terrain;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads DTED of any level, as MIL-PRF-89020B defines it: three headers, then a record for each
 * longitude from the west, with its heights from the south.
 */
final class Dted {
  /** Tape labels may come first; then the user header, with the grid's origin, spacing and size. */
  private static final Pattern LABELS =
      Pattern.compile(
          "(?s)(?:(?:VOL|HDR).{77}){0,2}UHL1(?<lon>\\d{7}[EW])(?<lat>\\d{7}[NS])"
              + "(?<east>\\d{4})(?<north>\\d{4}).{19}(?<columns>\\d{4})(?<rows>\\d{4}).{25}");

  private static final int MOST_LABEL_BYTES = 3 * 80;
  private static final int DESCRIPTION_BYTES = 648 + 2700;
  private static final int RECORD_HEAD_BYTES = 8;
  private static final byte SENTINEL = (byte) 0xAA;
  private static final double TENTHS_OF_SECONDS = 36_000;

  private Dted() {}

  static TileHeader open(Path file) throws IOException {
    Matcher header;
    try (InputStream in = Files.newInputStream(file)) {
      header = LABELS.matcher(new String(in.readNBytes(MOST_LABEL_BYTES), ISO_8859_1));
    }
    if (!header.lookingAt()) {
      throw Tile.error(file, "is corrupt, or no DTED: it does not begin with a whole UHL header");
    }
    GridAxis lat = axis(header.group("lat"), header.group("north"), header.group("rows"));
    GridAxis lon = axis(header.group("lon"), header.group("east"), header.group("columns"));
    int start = header.end() + DESCRIPTION_BYTES;
    long expected = start + (long) lon.count() * recordBytes(lat.count());
    if (Files.size(file) < expected) {
      throw Tile.cutOff(file, Files.size(file), expected);
    }
    return new TileHeader(
        file, lat, lon, part -> read(file, start, lat.count(), lon.count(), part));
  }

  /** The origin is DDDMMSS and a hemisphere. */
  private static GridAxis axis(String origin, String interval, String count) {
    double degrees =
        Integer.parseInt(origin, 0, 3, 10)
            + Integer.parseInt(origin, 3, 5, 10) / 60.0
            + Integer.parseInt(origin, 5, 7, 10) / 3600.0;
    return new GridAxis(
        origin.endsWith("S") || origin.endsWith("W") ? -degrees : degrees,
        Integer.parseInt(interval) / TENTHS_OF_SECONDS,
        Integer.parseInt(count));
  }

  private static int recordBytes(int rows) {
    return RECORD_HEAD_BYTES + rows * Short.BYTES + Integer.BYTES;
  }

  /** Heights are a sign and a magnitude. A void is -32767. */
  private static void read(Path file, int start, int rows, int columns, TilePart part)
      throws IOException {
    ByteBuffer record = ByteBuffer.allocate(recordBytes(rows));
    try (var in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
      in.skipNBytes(start);
      for (int column = 0; column < columns; column++) {
        in.readFully(record.array());
        verify(file, record, column);
        for (int row = part.fromRow; row < part.untilRow; row++) {
          int bits = record.getShort(RECORD_HEAD_BYTES + row * Short.BYTES);
          part.put(row, column, bits < 0 ? -(bits & 0x7FFF) : bits);
        }
      }
    }
  }

  private static void verify(Path file, ByteBuffer record, int column) {
    int end = record.capacity() - Integer.BYTES;
    int sum = 0;
    for (int i = 0; i < end; i++) {
      sum += Byte.toUnsignedInt(record.get(i));
    }
    boolean inPlace = record.get(0) == SENTINEL && record.getShort(4) == column;
    if (!inPlace || sum != record.getInt(end)) {
      String fault = inPlace ? " fails its checksum" : " is missing or out of place";
      throw Tile.error(file, "is corrupt: record " + (column + 1) + fault + "; fetch it again");
    }
  }
}
