package gcas.io;

import java.io.IOException;
import java.io.InputStream;

/**
 * Text in which each run of blanks within a line has become one tab, and those at its ends none.
 */
final class BlanksAsTabs extends InputStream {
  private static final int NOTHING = -2;

  private final InputStream in;
  private boolean inLine;
  private int waiting = NOTHING;

  BlanksAsTabs(InputStream in) {
    this.in = in;
  }

  @Override
  public int read() throws IOException {
    int next = waiting == NOTHING ? in.read() : waiting;
    waiting = NOTHING;
    boolean blanks = false;
    while (next == ' ' || next == '\t') {
      blanks = true;
      next = in.read();
    }
    boolean ends = next == '\n' || next == '\r' || next < 0;
    if (blanks && inLine && !ends) {
      waiting = next;
      return '\t';
    }
    // Neither a comment's mark nor a byte-order mark is a cell.
    inLine = !ends && (inLine || (next != '#' && next != '%' && next < 0x80));
    return next;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = 0;
    for (int next; count < length && (next = read()) >= 0; count++) {
      into[offset + count] = (byte) next;
    }
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
