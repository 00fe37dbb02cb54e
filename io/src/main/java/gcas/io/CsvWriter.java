package gcas.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Writes CSV cell by cell: UTF-8, commas and line feeds. Numbers read back exactly, and text is
 * never taken for a formula by a spreadsheet. Only whole rows reach the stream, and the last of
 * them only on {@link #flush}. A writer serves one thread.
 */
public final class CsvWriter {
  private static final int CHUNK_BYTES = 1 << 15;
  private static final int BLOCK_ROWS = 1 << 10;
  private static final String FORMULA_STARTS = "=+-@";
  private static final byte[] EMPTY = {};

  private final OutputStream out;
  private byte[] pending = new byte[1 << 10];
  private int size;
  private int rowStart;
  private boolean inRow;

  // Finding digits is slow, and neighbours are often equal, as altitude and height are over the
  // sea.
  private double lastNumber = Double.NaN;
  private byte[] lastDigits = EMPTY;

  /** The stream stays the caller's to close. Its failures become {@link UncheckedIOException}. */
  public CsvWriter(OutputStream out) {
    this.out = out;
  }

  /** Writes a whole file, atomically. */
  public static void write(Path file, Consumer<CsvWriter> rows) {
    AtomicFile.write(
        file,
        out -> {
          CsvWriter csv = new CsvWriter(out);
          rows.accept(csv);
          csv.flush();
        });
  }

  /** Adds the shortest text that reads back as this value. NaN leaves the cell empty. */
  public CsvWriter number(double value) {
    if (Double.compare(value, lastNumber) != 0) {
      lastNumber = value;
      lastDigits = Double.isNaN(value) ? EMPTY : utf8(Numbers.exact(value));
    }
    return cell(lastDigits);
  }

  public CsvWriter integer(long value) {
    return cell(utf8(Long.toString(value)));
  }

  public CsvWriter empty() {
    return cell(EMPTY);
  }

  /** Adds text, led by an apostrophe if a spreadsheet would otherwise evaluate it. */
  public CsvWriter text(String text) {
    // A spreadsheet may trim a cell before it looks for a formula.
    String trimmed = text.trim();
    boolean formula =
        !trimmed.isEmpty()
            && FORMULA_STARTS.indexOf(trimmed.charAt(0)) >= 0
            && Double.isNaN(Numbers.parse(text));
    String safe = formula ? "'" + text : text;
    return cell(utf8(needsQuotes(safe) ? '"' + safe.replace("\"", "\"\"") + '"' : safe));
  }

  /** Adds each text and ends the row, as for a header. */
  public void row(Iterable<String> texts) {
    texts.forEach(this::text);
    endRow();
  }

  /**
   * Adds many rows in order, formatting them on every core. Call it between rows.
   *
   * @param cells adds the cells of the row with this index, on any thread
   */
  public void rows(int count, ObjIntConsumer<CsvWriter> cells) {
    flush();
    int blocks = (count + BLOCK_ROWS - 1) / BLOCK_ROWS;
    int atOnce = 4 * Runtime.getRuntime().availableProcessors();
    for (int first = 0; first < blocks; first += atOnce) {
      IntStream.range(first, Math.min(blocks, first + atOnce))
          .parallel()
          .mapToObj(block -> block(block * BLOCK_ROWS, count, cells))
          .forEachOrdered(CsvWriter::flush);
    }
  }

  /** A writer to the same stream that holds back a block of rows until it is flushed. */
  private CsvWriter block(int firstRow, int count, ObjIntConsumer<CsvWriter> cells) {
    CsvWriter block = new CsvWriter(out);
    for (int row = firstRow; row < Math.min(count, firstRow + BLOCK_ROWS); row++) {
      cells.accept(block, row);
      block.closeRow();
    }
    return block;
  }

  public void endRow() {
    closeRow();
    if (size >= CHUNK_BYTES) {
      flush();
    }
  }

  private void closeRow() {
    reserve(1);
    pending[size++] = '\n';
    rowStart = size;
    inRow = false;
  }

  /** Passes every ended row to the stream, and flushes that. */
  public void flush() {
    try {
      out.write(pending, 0, rowStart);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    size -= rowStart;
    System.arraycopy(pending, rowStart, pending, 0, size);
    rowStart = 0;
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private CsvWriter cell(byte[] bytes) {
    reserve(bytes.length + 1);
    if (inRow) {
      pending[size++] = ',';
    }
    inRow = true;
    System.arraycopy(bytes, 0, pending, size, bytes.length);
    size += bytes.length;
    return this;
  }

  private void reserve(int bytes) {
    if (size + bytes > pending.length) {
      pending = Arrays.copyOf(pending, 2 * (size + bytes));
    }
  }

  /** Semicolons and tabs separate cells in some spreadsheets, and # may begin a comment. */
  private static boolean needsQuotes(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == ',' || c == '"' || c == ';' || c == '#') {
        return true;
      }
    }
    return false;
  }
}
