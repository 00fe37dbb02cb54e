package gcas.io;

import static gcas.io.Suggestions.quote;

import java.util.List;

/** Rows of cells under a header, read one at a time. Every failure names the file and line. */
public interface RowInput extends AutoCloseable {
  /** The file's name, as messages give it. */
  String name();

  /** The column names, trimmed. */
  List<String> header();

  /** Moves to the next row that holds data, waiting for it if need be; false at the end. */
  boolean next();

  /** The current row's line, counted from 1; before the first row, the header's. */
  long line();

  /** The cell, which must be a finite number or {@linkplain #isMissing missing}, which is NaN. */
  double numberOrNaN(int column);

  /** The cell, trimmed. */
  default String text(int column) {
    return isMissing(column) ? "" : Numbers.exact(numberOrNaN(column));
  }

  /** Whether the cell is empty, or has a mark for a value that is lacking, such as NaN. */
  default boolean isMissing(int column) {
    return Double.isNaN(numberOrNaN(column));
  }

  /** Whether the cell is a number, even if a spreadsheet has dressed it as in (5) or 1,200 ft. */
  default boolean isMeantAsNumber(int column) {
    return !isMissing(column);
  }

  /** Refuses the current row, if it was cut short and so reads as all missing. */
  default void refuseCutRow() {}

  /** The index of the column of this name, in any letter case, or -1. */
  default int find(String column) {
    int found = -1;
    for (int i = 0; i < header().size(); i++) {
      if (header().get(i).equalsIgnoreCase(column)) {
        if (found >= 0) {
          throw error("two columns are named " + quote(column) + "; remove or rename one");
        }
        found = i;
      }
    }
    return found;
  }

  /** Whether the column is headed as pandas and R head the row numbers that they add. */
  default boolean isRowIndex(int column) {
    String heading = header().get(column);
    return heading.isEmpty() || heading.startsWith("Unnamed: ");
  }

  /** A complaint led by the file and the current line, for the caller to throw. */
  default BadInputException error(String message) {
    return new BadInputException(name() + ":" + line() + ": " + message);
  }

  @Override
  default void close() {}
}
