package gcas.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * Shares a file's rows among the cores. Each block of bytes owns the lines that begin in it. The
 * lines are counted first, so that every value is stored once, in its place.
 */
final class PlainFile {
  /** With the longest line, small enough to stay in a core's cache. */
  static final int BLOCK_BYTES = 1 << 18;

  private static final int LONGEST_LINE = 1 << 14;

  /** Works on the whole lines from start up to end, and gives whether they were plain. */
  private interface Job {
    boolean run(int block, byte[] bytes, int start, int end);
  }

  private final FileChannel file;
  private final int blockBytes;
  private final int blocks;

  PlainFile(FileChannel file, int blockBytes) throws IOException {
    this.file = file;
    this.blockBytes = blockBytes;
    blocks = Math.toIntExact((file.size() + blockBytes - 1) / blockBytes);
  }

  /** The columns below the first lines, unless they are not plain or have too many rows. */
  Optional<PlainColumns> read(PlainRows.Wanted wanted, int linesAbove, int mostRows) {
    long[] linesBefore = new long[blocks + 1];
    boolean counted =
        everyBlock(
            (block, bytes, start, end) -> {
              linesBefore[block + 1] = PlainRows.countLines(bytes, start, end);
              return true;
            });
    for (int block = 0; block < blocks; block++) {
      linesBefore[block + 1] += linesBefore[block];
    }
    long rows = linesBefore[blocks] - linesAbove;
    if (!counted || rows < 1 || rows > mostRows) {
      return Optional.empty();
    }
    PlainRows parser = new PlainRows(wanted, (int) rows);
    boolean plain =
        everyBlock(
            (block, bytes, start, end) ->
                parser.parse(
                    bytes,
                    start,
                    end,
                    (int) (linesBefore[block] - linesAbove),
                    (int) (linesBefore[block + 1] - linesAbove)));
    return plain ? Optional.of(parser.columns()) : Optional.empty();
  }

  private boolean everyBlock(Job job) {
    AtomicInteger next = new AtomicInteger();
    return IntStream.range(0, Math.min(blocks, Runtime.getRuntime().availableProcessors()))
        .parallel()
        .allMatch(
            worker -> {
              byte[] bytes = new byte[blockBytes + LONGEST_LINE + PlainRows.PADDING];
              for (int block = next.getAndIncrement();
                  block < blocks;
                  block = next.getAndIncrement()) {
                if (!run(job, block, bytes)) {
                  next.set(blocks);
                  return false;
                }
              }
              return true;
            });
  }

  private boolean run(Job job, int block, byte[] bytes) {
    // The byte before the block shows whether a line begins with it.
    int lead = block == 0 ? 0 : 1;
    int length = fill(bytes, (long) block * blockBytes - lead);
    if (length == 0) {
      return false;
    }
    if (length < bytes.length - PlainRows.PADDING && bytes[length - 1] != '\n') {
      bytes[length++] = '\n';
    }
    int start = block == 0 ? 0 : afterLine(bytes, 0, length);
    int end = afterLine(bytes, Math.min(length, lead + blockBytes) - 1, length);
    return start >= 0 && end >= 0 && job.run(block, bytes, start, end);
  }

  private int fill(byte[] bytes, long position) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, bytes.length - PlainRows.PADDING);
    try {
      while (buffer.hasRemaining() && file.read(buffer, position + buffer.position()) >= 0) {}
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return buffer.position();
  }

  private static int afterLine(byte[] bytes, int from, int length) {
    for (int i = from; i < length; i++) {
      if (bytes[i] == '\n') {
        return i + 1;
      }
    }
    return -1;
  }
}
