package gcas.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Reads text a line at a time, with the encodings, line ends and limit on length that CSV has. */
public final class LineInput {
  private final Iterator<CsvRecord> records;
  private final String name;
  private long line;

  /** The stream stays the caller's to close. The name is for messages. */
  public LineInput(InputStream in, String name) {
    this.name = name;
    records = CsvCells.wholeLines(in);
  }

  /** The next line, or null at the end. */
  public @Nullable String next() {
    try {
      line++;
      return records.hasNext() ? records.next().getField(0) : null;
    } catch (CsvParseException | UncheckedIOException e) {
      throw e.getCause() instanceof IOException cause
          ? FileErrors.cannotRead(name, cause)
          : error("the line has more than " + CsvCells.MAX_ROW_CHARS + " characters");
    }
  }

  /** The number of the line that was read last, counted from 1. */
  public long line() {
    return line;
  }

  /** A complaint led by the file and that line, for the caller to throw. */
  public BadInputException error(String message) {
    return new BadInputException(name + ":" + line + ": " + message);
  }
}
