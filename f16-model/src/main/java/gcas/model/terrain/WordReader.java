package gcas.model.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;

/** Steps through the words of a text file. A grid has millions, so none is made a string. */
final class WordReader implements Closeable {
  private static final int LONGEST = 400;
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char NO_BREAK_SPACE = '\u00A0';

  private final Path file;
  private final Reader in;
  private final char[] buffer = new char[1 << 14];
  private final char[] word = new char[LONGEST];
  private int position;
  private int filled;
  private int length;
  private long nextLine = 1;
  private long line = 1;

  WordReader(Path file) throws IOException {
    this.file = file;
    in = new InputStreamReader(Files.newInputStream(file), UTF_8);
  }

  /** Moves to the next word, and gives whether there is one. */
  boolean next() throws IOException {
    length = 0;
    while (position < filled || refill()) {
      char c = buffer[position++];
      if (c > ' ' && c != BYTE_ORDER_MARK && c != NO_BREAK_SPACE) {
        if (length == LONGEST) {
          throw error("expected a number, not a word of over " + LONGEST + " characters");
        }
        line = nextLine;
        word[length++] = c;
      } else if (c == 0) {
        throw error("is corrupt, or not plain text; save it as ASCII or UTF-8");
      } else {
        nextLine += c == '\n' ? 1 : 0;
        if (length > 0) {
          break;
        }
      }
    }
    return length > 0;
  }

  private boolean refill() throws IOException {
    position = 0;
    filled = in.read(buffer);
    return filled > 0;
  }

  /** Empty at the end of the file. */
  String text() {
    return new String(word, 0, length);
  }

  /** NaN unless the word is a number. */
  double number(char decimalMark) {
    return Numbers.parse(word, 0, length, decimalMark);
  }

  BadInputException error(String message) {
    return new BadInputException(message).at(file + ":" + line);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
