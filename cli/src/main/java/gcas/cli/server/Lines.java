package gcas.cli.server;

import gcas.io.BadInputException;
import gcas.io.BoundedJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The lines of a stream as bytes, each given as soon as it has arrived, and none beyond a limit.
 */
final class Lines {
  static final long MOST_BYTES = BoundedJson.maxBytes();

  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private int start;
  private int end;

  Lines(InputStream in) {
    this.in = in;
  }

  /** Waits for more input, and gives false at its end. */
  boolean hasNext() throws IOException {
    if (start >= end) {
      start = 0;
      end = in.read(buffer);
    }
    return start < end;
  }

  /** Throws {@link BadInputException} for a line that is too long, once it has been passed over. */
  byte[] next() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    long length = 0;
    boolean complete = false;
    while (!complete && hasNext()) {
      int stop = start;
      while (stop < end && buffer[stop] != '\n') {
        stop++;
      }
      length += stop - start;
      if (length <= MOST_BYTES) {
        line.write(buffer, start, stop - start);
      }
      complete = stop < end;
      start = stop + 1;
    }
    if (length > MOST_BYTES) {
      throw new BadInputException(
          "the request is longer than " + MOST_BYTES + " bytes, the limit with this much memory");
    }
    return line.toByteArray();
  }

  /** Reads bytes that are no line. */
  void fill(byte[] bytes) throws IOException {
    for (int filled = 0; filled < bytes.length; ) {
      if (!hasNext()) {
        throw new BadInputException("the input ended in the middle of a policy's answer");
      }
      int count = Math.min(end - start, bytes.length - filled);
      System.arraycopy(buffer, start, bytes, filled, count);
      start += count;
      filled += count;
    }
  }
}
