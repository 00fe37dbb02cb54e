package gcas.cli.output;

import gcas.io.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** Standard output with a copy. It fails once nobody is reading, which ends an endless stream. */
public final class LiveOutput extends OutputStream {
  private final PrintStream out;
  private final OutputStream copy;

  public LiveOutput(PrintStream out, OutputStream copy) {
    this.out = out;
    this.copy = copy;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    out.write(bytes, offset, length);
    if (out.checkError()) {
      throw new BadInputException("standard output cannot be written");
    }
    copy.write(bytes, offset, length);
  }
}
