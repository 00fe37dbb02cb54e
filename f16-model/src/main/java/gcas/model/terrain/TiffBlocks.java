package gcas.model.terrain;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The strips or tiles in which a TIFF keeps its pixels. Sums are in doubles, which cannot wrap. */
final class TiffBlocks {
  private final boolean tiled;
  private final double[] starts;
  private final double[] lengths;
  private final double width;
  private final double height;
  private final double across;
  private final int rows;
  private final int bits;
  private final int planes;

  TiffBlocks(TiffTags tags, int rows, int columns) {
    this.rows = rows;
    int bands = tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
    planes = tags.integer(TIFF.TAG_PLANAR_CONFIGURATION, 1) == 1 ? 1 : bands;
    bits = tags.integer(TIFF.TAG_BITS_PER_SAMPLE, 1) * bands / planes;
    tiled = tags.integer(TIFF.TAG_TILE_WIDTH, 0) != 0;
    starts = tags.numbers(tiled ? TIFF.TAG_TILE_OFFSETS : TIFF.TAG_STRIP_OFFSETS);
    lengths = tags.numbers(tiled ? TIFF.TAG_TILE_BYTE_COUNTS : TIFF.TAG_STRIP_BYTE_COUNTS);
    width = tags.integer(TIFF.TAG_TILE_WIDTH, columns);
    height = tags.integer(tiled ? TIFF.TAG_TILE_HEIGTH : TIFF.TAG_ROWS_PER_STRIP, rows);
    across = Math.ceil(columns / width);
  }

  boolean areAllListed() {
    return starts.length == planes * across * down() && lengths.length == starts.length;
  }

  boolean areSparse() {
    return Arrays.stream(lengths).anyMatch(length -> length == 0);
  }

  /** Whether each is long enough for its pixels, were they packed by this ratio. */
  boolean canHold(int ratio) {
    return blocks().allMatch(i -> starts[i] > 0 && lengths[i] * ratio >= bytes(i));
  }

  long end() {
    return (long) blocks().mapToDouble(i -> starts[i] + lengths[i]).max().orElse(0);
  }

  /** Takes the pixels of a block, whose rows are each a whole number of bytes. */
  interface Visitor {
    void visit(Rectangle place, byte[] pixels, int bytesPerRow);
  }

  /** Inflates to its end each block that meets the region, which verifies its checksum. */
  void inflate(Path file, Rectangle region, Visitor visitor) throws IOException {
    Inflater inflater = new Inflater();
    try (FileChannel channel = FileChannel.open(file)) {
      for (int i : blocks().filter(block -> place(block).intersects(region)).toArray()) {
        inflater.reset();
        var in =
            new InflaterInputStream(
                Channels.newInputStream(channel.position((long) starts[i])), inflater, 1 << 13);
        byte[] pixels = in.readNBytes((int) (bytesPerRow() * height));
        if (pixels.length < bytes(i) || in.read() >= 0) {
          throw new IOException("block " + i + " does not hold its pixels");
        }
        visitor.visit(place(i), pixels, (int) bytesPerRow());
      }
    } finally {
      inflater.end();
    }
  }

  private IntStream blocks() {
    return IntStream.range(0, starts.length);
  }

  private double down() {
    return Math.ceil(rows / height);
  }

  private double bytesPerRow() {
    return Math.ceil(width * bits / 8);
  }

  private Rectangle place(int block) {
    double top = Math.floor(block / across) % down() * height;
    return new Rectangle((int) (block % across * width), (int) top, (int) width, (int) height);
  }

  /** Tiles are padded to their full size, and the last strip need not be. */
  private double bytes(int block) {
    return bytesPerRow() * (tiled ? height : Math.min(height, rows - place(block).y));
  }
}
