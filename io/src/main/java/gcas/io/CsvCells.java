package gcas.io;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The trimmed cells of the row that FastCSV parsed last, in storage that every row reuses. */
final class CsvCells extends AbstractBaseCsvCallbackHandler<CsvCells> {
  static final int MAX_COLUMNS = 10_000;
  static final int MAX_ROW_CHARS = 1 << 20;

  /** How spreadsheets, pandas, R and MATLAB write a value that they do not have. */
  private static final Set<String> BLANKS =
      Set.of("", "-", "nan", "-nan", "na", "n/a", "#n/a", "<na>", "<missing>", "null", "none");

  /** And how they write one that they failed to work out. */
  private static final Set<String> FAILURES =
      Set.of(
          "inf", "+inf", "-inf", "infinity", "-infinity", "#div/0!", "#value!", "#num!", "#ref!");

  /** With its thousands grouped, a unit after it, or its sign as accountants write it. */
  private static final Pattern DRESSED_NUMBER =
      Pattern.compile(
          "[-+−(]?+(?:\\d{1,3}(?:[.,'\\h]\\d{3}){1,6}|\\d++)(?:[.,]\\d++)?+(?:[eE][-+]?\\d++)?+"
              + "(?:[-)°%]|\\h[\\p{L}°%][\\p{L}/^2²]{0,5}+)?+");

  private static final List<String> TOTALS = List.of("total", "totals", "grand total", "sum");

  private char[] chars = new char[1 << 10];
  private int[] starts = new int[64];
  private int count;
  private int width;
  private boolean firstIsQuoted;
  private int spanningCell = -1;

  /** A parser that hands over every row as it stands, whatever its length. */
  static CsvReader.CsvReaderBuilder parser(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .skipEmptyLines(false)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .maxBufferSize(MAX_ROW_CHARS);
  }

  /** With these two characters, which text does not hold, the parser yields whole lines. */
  static Iterator<CsvRecord> wholeLines(InputStream in) {
    return parser('\uffff').quoteCharacter('\ufffe').ofCsvRecord(in).iterator();
  }

  @Override
  protected void handleBegin(long line) {
    clear();
  }

  @Override
  protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    while (from < to && isSpace(buffer[from])) {
      from++;
    }
    while (from < to && isSpace(buffer[to - 1])) {
      to--;
    }
    // A space after the separator hides a cell's quotes from the parser.
    if (!quoted && to - from >= 2 && buffer[from] == '"' && buffer[to - 1] == '"') {
      from++;
      to--;
    }
    int end = starts[count] + to - from;
    if (count == MAX_COLUMNS || end > MAX_ROW_CHARS) {
      throw new IllegalArgumentException("the row is too large");
    }
    if (end > chars.length) {
      chars = Arrays.copyOf(chars, 2 * end);
    }
    if (count + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    System.arraycopy(buffer, from, chars, starts[count], to - from);
    starts[++count] = end;
    if (from < to) {
      width = count;
    }
    if (quoted && spansLines(buffer, offset, length)) {
      spanningCell = index;
    }
    if (index == 0) {
      firstIsQuoted = quoted;
    }
  }

  @Override
  protected CsvCells buildRecord() {
    return this;
  }

  void clear() {
    count = 0;
    width = 0;
    spanningCell = -1;
  }

  long line() {
    return getStartingLineNumber();
  }

  int count() {
    return count;
  }

  /** The number of cells up to the last that holds anything. */
  int width() {
    return width;
  }

  boolean beginsWithHash() {
    return width > 0 && starts[1] > 0 && chars[0] == '#' && !firstIsQuoted && !isMissing(0);
  }

  String text(int column) {
    return column < count && starts[column] < starts[column + 1]
        ? new String(chars, starts[column], starts[column + 1] - starts[column])
        : "";
  }

  boolean isMissing(int column) {
    String word = text(column).toLowerCase(Locale.ROOT);
    return BLANKS.contains(word) || FAILURES.contains(word);
  }

  boolean isBlank(int column) {
    return BLANKS.contains(text(column).toLowerCase(Locale.ROOT));
  }

  /** 1 for true and 0 for false, in any letter case, as MATLAB would write them; or else NaN. */
  double truth(int column) {
    String word = text(column);
    return word.equalsIgnoreCase("true") ? 1 : word.equalsIgnoreCase("false") ? 0 : Double.NaN;
  }

  /** Whether the row is labelled as a spreadsheet's sum of those above it. */
  boolean isTotal() {
    return width > 1
        && Character.isLetter(chars[0])
        && TOTALS.contains(text(0).toLowerCase(Locale.ROOT));
  }

  /** Whether a cell holds a line break and a row's worth of cells, as after a stray quote. */
  boolean hasSwallowedRow(char separator, int columns) {
    if (spanningCell < 0) {
      return false;
    }
    String text = text(spanningCell);
    return text.chars().filter(c -> c == separator).count() >= columns - 1
        && Pattern.compile("[" + separator + "\r\n]")
            .splitAsStream(text)
            .anyMatch(piece -> !Double.isNaN(Numbers.parse(piece.replace(',', '.'))));
  }

  /** The cell's value if it is a number written with this decimal mark, or else NaN. */
  double number(int column, char decimalMark) {
    return column < count
        ? Numbers.parse(chars, starts[column], starts[column + 1], decimalMark)
        : Double.NaN;
  }

  /** Whether the cell is a number with either decimal mark. */
  boolean isNumber(int column) {
    return !Double.isNaN(number(column, '.')) || !Double.isNaN(number(column, ','));
  }

  boolean isDressedNumber(int column) {
    return DRESSED_NUMBER.matcher(text(column)).matches();
  }

  private static boolean spansLines(char[] buffer, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      if (buffer[i] == '\n' || buffer[i] == '\r') {
        return true;
      }
    }
    return false;
  }

  private static boolean isSpace(char c) {
    return c <= ' ' || c == '\u00a0';
  }
}
