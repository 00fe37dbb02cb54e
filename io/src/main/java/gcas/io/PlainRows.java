package gcas.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Parses rows as programs write them, looking at eight bytes at a time. A plain row begins with a
 * number, has as many cells as the header, and has commas and no quotes. Threads may share this if
 * each has its own rows.
 */
final class PlainRows {
  /** The bytes that may be looked at beyond the last line. */
  static final int PADDING = 2 * Long.BYTES;

  /** The places of the cells to read in rows of this width; {@code wordCell} is -1 for none. */
  record Wanted(int width, int[] numberCells, int wordCell) {}

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f * EACH_BYTE;
  private static final Pattern WORD = Pattern.compile("[\\w.-]{1,50}");
  private static final int MOST_WORDS = 1000;

  /**
   * Java optimises a method after so many calls, so short calls get there sooner than long ones.
   */
  private static final int STRETCH_BYTES = 1 << 10;

  private final Wanted wanted;
  private final double[][] numbers;
  private final String[] words;
  private final Map<String, String> distinctWords = new ConcurrentHashMap<>();

  PlainRows(Wanted wanted, int rows) {
    this.wanted = wanted;
    numbers = new double[wanted.numberCells.length][rows];
    words = new String[wanted.wordCell < 0 ? 0 : rows];
  }

  PlainColumns columns() {
    return new PlainColumns(numbers, words);
  }

  static int countLines(byte[] bytes, int start, int end) {
    int lines = 0;
    for (int from = start; from < end; from += STRETCH_BYTES) {
      lines += countInStretch(bytes, from, Math.min(end, from + STRETCH_BYTES));
    }
    return lines;
  }

  private static int countInStretch(byte[] bytes, int start, int end) {
    int lines = 0;
    int i = start;
    for (; i < end - Long.BYTES; i += Long.BYTES) {
      long others = (long) LONGS.get(bytes, i) ^ ('\n' * EACH_BYTE);
      lines += Long.bitCount(~(((others & LOW_BITS) + LOW_BITS) | others | LOW_BITS));
    }
    for (; i < end; i++) {
      lines += bytes[i] == '\n' ? 1 : 0;
    }
    return lines;
  }

  /** Stores a range of rows, and gives whether they were plain. Negative ones are passed over. */
  boolean parse(byte[] bytes, int start, int end, int fromRow, int toRow) {
    int[] starts = new int[wanted.width + 1];
    int at = start;
    for (int row = fromRow; row < toRow; row++) {
      // The file may have changed since its lines were counted.
      if (at < 0 || at >= end) {
        return false;
      }
      at = row < 0 ? skip(bytes, at) : parseRow(bytes, at, starts, row);
    }
    return at == end;
  }

  /** The start of the next line, or -1 if a carriage return alone ends this one. */
  private static int skip(byte[] bytes, int start) {
    int at = start;
    while (bytes[at] != '\n' && bytes[at] != '\r') {
      at++;
    }
    return afterLineEnd(bytes, at);
  }

  private static int afterLineEnd(byte[] bytes, int at) {
    int feed = bytes[at] == '\r' ? at + 1 : at;
    return bytes[feed] == '\n' ? feed + 1 : -1;
  }

  private int parseRow(byte[] bytes, int start, int[] starts, int row) {
    if (!beginsNumber(bytes[start]) || !split(bytes, start, starts)) {
      return -1;
    }
    for (int i = 0; i < numbers.length; i++) {
      int cell = wanted.numberCells[i];
      double value = number(bytes, starts[cell], starts[cell + 1] - 1);
      if (Double.isInfinite(value)) {
        return -1;
      }
      numbers[i][row] = value;
    }
    int cell = wanted.wordCell;
    if (cell >= 0 && !storeWord(bytes, starts[cell], starts[cell + 1] - 1, row)) {
      return -1;
    }
    return afterLineEnd(bytes, starts[wanted.width] - 1);
  }

  /** Notes where each cell starts, and gives whether the line has just as many as it should. */
  private static boolean split(byte[] bytes, int start, int[] starts) {
    starts[0] = start;
    int cells = 1;
    for (int at = start; ; at += Long.BYTES) {
      // Commas, quotes and line ends all come before '-', and nearly all of a number after it.
      long eight = (long) LONGS.get(bytes, at);
      long marks = ~(((eight & LOW_BITS) + (0x80 - '-') * EACH_BYTE) | eight | LOW_BITS);
      for (; marks != 0; marks &= marks - 1) {
        int mark = at + (Long.numberOfTrailingZeros(marks) >>> 3);
        byte found = bytes[mark];
        if (found == ',' && cells < starts.length - 1) {
          starts[cells++] = mark + 1;
        } else if (found == '\n' || found == '\r') {
          starts[cells] = mark + 1;
          return cells == starts.length - 1;
        } else if (found == ',' || found == '"') {
          return false;
        }
      }
    }
  }

  /** NaN for an empty cell, and infinite for one that is no plain decimal. */
  private static double number(byte[] bytes, int start, int end) {
    if (start == end) {
      return Double.NaN;
    }
    // The parser would also take Java's 1d and 0x1p3.
    byte last = bytes[end - 1];
    boolean hexadecimal =
        end - start > 3 && ((bytes[start + 1] | ' ') == 'x' || (bytes[start + 2] | ' ') == 'x');
    if (!beginsNumber(bytes[start]) || last < '0' || last > '9' || hexadecimal) {
      return Double.POSITIVE_INFINITY;
    }
    try {
      return JavaDoubleParser.parseDouble(bytes, start, end - start);
    } catch (NumberFormatException notANumber) {
      return Double.POSITIVE_INFINITY;
    }
  }

  private static boolean beginsNumber(byte first) {
    return first >= '-' && first <= '9';
  }

  private boolean storeWord(byte[] bytes, int start, int end, int row) {
    String word = new String(bytes, start, end - start, US_ASCII);
    String known = distinctWords.get(word);
    if (known == null && distinctWords.size() < MOST_WORDS && WORD.matcher(word).matches()) {
      known = distinctWords.computeIfAbsent(word, first -> first);
    }
    if (known != null) {
      words[row] = known;
    }
    return known != null;
  }
}
