package gcas.io;

import static gcas.io.Suggestions.quote;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/**
 * Reads CSV as people save it, a row at a time and in constant memory: with commas, semicolons or
 * tabs, decimal points or commas, a byte-order mark, empty rows, comments, and titles above the
 * header. A row is answered as soon as it has arrived. Every failure is a {@link BadInputException}
 * that names the file and line.
 *
 * <pre>{@code
 * try (CsvInput csv = CsvInput.open(path)) {
 *   int alt = csv.column("alt_ft");
 *   while (csv.next()) {
 *     lowest = Math.min(lowest, csv.number(alt));
 *   }
 * }
 * }</pre>
 */
public final class CsvInput implements RowInput {
  /** Columns without a header are named by this and their number, from 1. */
  public static final String NUMBERED = "c";

  private final String name;

  private final InputStream in;
  private final CsvLayout layout;
  private final DecimalMark decimalMark;
  private final CsvCells row = new CsvCells();
  private final Iterator<CsvCells> rows;
  private long line;
  private int cells;
  private boolean blankCutRows;

  private CsvInput(InputStream source, String name, CsvLayout.Header need) throws IOException {
    this.name = name;
    InputStream text = marked(source);
    CsvLayout found;
    try {
      try {
        found = CsvLayout.of(text, need);
      } catch (CsvLayout.SpacedException e) {
        text.reset();
        text.mark(0);
        text = marked(new BlanksAsTabs(text));
        found = CsvLayout.of(text, CsvLayout.Header.OPTIONAL_SPACED);
      }
    } catch (BadInputException e) {
      throw e.at(name);
    } catch (CsvParseException | UncheckedIOException e) {
      throw unreadable(name, e);
    }
    in = text;
    layout = found;
    in.reset();
    in.mark(0); // Lets the stream forget what has been read.
    CsvReader<CsvCells> reader = CsvCells.parser(layout.separator()).build(row, in);
    reader.skipLines(layout.linesBeforeRows());
    rows = reader.iterator();
    decimalMark = new DecimalMark(layout.separator());
    line = layout.headerLine();
  }

  private static InputStream marked(InputStream source) {
    InputStream in = new BufferedInputStream(source, 1 << 16);
    in.mark(Integer.MAX_VALUE);
    return in;
  }

  public static CsvInput open(Path file) {
    try {
      return open(Files.newInputStream(file), file.toString());
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  /** Reads a stream, such as standard input, and closes it. The name is for messages. */
  public static CsvInput open(InputStream in, String name) {
    return open(in, name, CsvLayout.Header.REQUIRED);
  }

  /**
   * The same for a table that may also be bare columns of numbers: without a header, in which case
   * they are {@linkplain #NUMBERED numbered}, and with blanks between them.
   */
  public static CsvInput openColumns(InputStream in, String name) {
    return open(in, name, CsvLayout.Header.OPTIONAL);
  }

  private static CsvInput open(InputStream in, String name, CsvLayout.Header need) {

    try {
      try {
        return new CsvInput(in, name, need);
      } catch (IOException | RuntimeException e) {
        in.close();
        throw e;
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(name, e);
    }
  }

  /** Reads a resource, named as for {@link Class#getResourceAsStream}. */
  public static CsvInput resource(Class<?> owner, String name) {
    InputStream in = owner.getResourceAsStream(name);
    if (in == null) {
      throw new IllegalArgumentException("no resource " + name + " beside " + owner.getName());
    }
    return open(in, name);
  }

  /**
   * From now on a row with too few cells, such as the last of a log that was cut off, reads as all
   * missing instead of being refused.
   */
  public void blankCutRows() {
    blankCutRows = true;
  }

  @Override
  public void refuseCutRow() {
    if (cells < header().size()) {
      throw misfit();
    }
  }

  @Override
  public String name() {
    return name;
  }

  /** A row of units below the names is joined on, as in "alt (m)". */
  @Override
  public List<String> header() {
    return layout.header();
  }

  /** The index of a column that must be there. */
  public int column(String column) {
    int found = find(column);
    if (found < 0) {
      throw error(
          "no column is named "
              + quote(column)
              + Suggestions.nearest(column, header())
                  .map(near -> "; the nearest is " + quote(near))
                  .orElse(" in the header " + quote(String.join(",", header()))));
    }
    return found;
  }

  /** A column's name as a number, as in the header of a lookup table. */
  public double headerNumber(int column) {
    double value = Numbers.parse(header().get(column).replace(',', '.'));
    if (!Double.isFinite(value)) {
      throw error("the header has " + quote(header().get(column)) + " where a number is needed");
    }
    return value;
  }

  @Override
  public boolean next() {
    int columns = header().size();
    while (advance()) {
      if (row.hasSwallowedRow(layout.separator(), columns)) {
        throw error("a quote opened here takes in the rows below; close or remove it");
      }
      boolean fits = row.count() >= columns && row.width() <= columns;
      if (row.width() == 0 || (row.beginsWithHash() && !(fits && layout.firstColumnIsText()))) {
        continue;
      }
      if (row.isTotal()) {
        throw error("the row " + quote(text(0)) + " looks like a sum; remove or rename it");
      }
      cells = row.count() < columns ? row.count() : Math.max(columns, row.width());
      if (cells < columns && blankCutRows) {
        row.clear();
      } else if (!fits) {
        throw misfit();
      }
      decimalMark.notice(row);
      return true;
    }
    decimalMark.doubt().ifPresent(this::refuse);
    return false;
  }

  private void refuse(DecimalMark.Doubt doubt) {
    line = doubt.line();
    throw error(
        quote(doubt.text())
            + " may have a decimal point or a thousands separator;"
            + " write no thousands separators, and put commas between the cells");
  }

  @Override
  public long line() {
    return line;
  }

  /** Text in another encoding is refused, since it would be garbled. */
  @Override
  public String text(int column) {
    String text = row.text(column);
    if (Suggestions.isGarbled(text)) {
      throw error("the text " + quote(text) + " cannot be read");
    }
    return text;
  }

  /** Whether the cell is empty, or a mark for an empty one such as NaN, NA or #N/A. */
  public boolean isBlank(int column) {
    return row.isBlank(column);
  }

  /** Whether the cell is {@linkplain #isBlank blank}, or a failed sum such as inf or #DIV/0!. */
  @Override
  public boolean isMissing(int column) {
    return row.isMissing(column);
  }

  /** Whether the cell looks like a number. True and false count as 1 and 0. */
  public boolean isNumber(int column) {
    return row.isNumber(column) || !Double.isNaN(row.truth(column));
  }

  @Override
  public boolean isMeantAsNumber(int column) {
    return isNumber(column) || row.isDressedNumber(column);
  }

  /** The cell, which must be a finite number. */
  public double number(int column) {
    double value = read(column);
    if (!Double.isFinite(value)) {
      throw notANumber(column);
    }
    return value;
  }

  @Override
  public double numberOrNaN(int column) {
    double value = read(column);
    if (!Double.isFinite(value) && !isMissing(column)) {
      throw notANumber(column);
    }
    return value;
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw FileErrors.cannotRead(name, e);
    }
  }

  private double read(int column) {
    double value = decimalMark.read(row, column);
    return Double.isNaN(value) ? row.truth(column) : value;
  }

  private boolean advance() {
    try {
      if (!rows.hasNext()) {
        return false;
      }
      line = rows.next().line();
      return true;
    } catch (CsvParseException | UncheckedIOException e) {
      throw unreadable(name + ":" + row.line(), e);
    }
  }

  private BadInputException misfit() {
    return error(
        "the row has "
            + cells
            + (cells == 1 ? " cell" : " cells")
            + ", but the header on line "
            + layout.headerLine()
            + " has "
            + header().size());
  }

  private BadInputException notANumber(int column) {
    String text = row.text(column);
    String where = "column " + quote(header().get(column));
    if (text.isEmpty()) {
      return error(where + " is empty; it needs a number");
    }
    String objection;
    if (Double.isInfinite(decimalMark.read(row, column))) {
      objection = "is too large";
    } else if (isNumber(column)) {
      objection = decimalMark.objection();
    } else {
      objection = "is not a number; write one such as -1234.5, with no unit or thousands separator";
    }
    return error(quote(text) + " in " + where + " " + objection);
  }

  private static BadInputException unreadable(String place, RuntimeException failure) {
    if (failure.getCause() instanceof IOException cause) {
      return FileErrors.cannotRead(place, cause);
    }
    return new BadInputException(
        place
            + ": a row has more than "
            + CsvCells.MAX_COLUMNS
            + " cells or "
            + CsvCells.MAX_ROW_CHARS
            + " characters, or a quote is never closed",
        failure);
  }
}
