package gcas.io;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Learns from a file's numbers whether it writes 0.5 or 0,5, and holds it to that. */
final class DecimalMark {
  private static final char UNKNOWN = 0;
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

  /** A cell such as 1.200 that was read as a decimal, though nothing has shown it to be one. */
  record Doubt(long line, String text) {}

  private final char separator;
  private char mark = UNKNOWN;
  private @Nullable Doubt doubt;

  DecimalMark(char separator) {
    this.separator = separator;
  }

  /** The cell's value, or NaN if it is no number, or one whose meaning is in doubt. */
  double read(CsvCells row, int column) {
    if (mark != UNKNOWN) {
      return row.number(column, mark);
    }
    double whole = row.number(column, UNKNOWN);
    if (!Double.isNaN(whole)) {
      return whole;
    }
    if (!Double.isNaN(row.number(column, '.'))) {
      mark = '.';
      // Where spreadsheets put semicolons or tabs between cells, a point may group thousands.
      if (separator != ',' && !shows(row, '.')) {
        if (shows(row, ',')) {
          mark = ',';
        } else {
          doubt = new Doubt(row.line(), row.text(column));
        }
      }
    } else if (row.isNumber(column) && (separator == ';' || shows(row, ','))) {
      mark = ',';
    }
    return row.number(column, mark);
  }

  /** Looks in each row for a number that settles the doubt. */
  void notice(CsvCells row) {
    if (doubt != null && shows(row, '.')) {
      doubt = null;
    }
  }

  Optional<Doubt> doubt() {
    return Optional.ofNullable(doubt);
  }

  /** Why a cell that looks like a number was not read. */
  String objection() {
    return mark == UNKNOWN
        ? "may have a decimal comma or a thousands separator; write it with a decimal point"
        : "does not have the decimal "
            + (mark == '.' ? "point" : "comma")
            + " of the file's other numbers; use one decimal mark and no thousands separators";
  }

  /** Whether the row has a number in which this character can only be the decimal mark. */
  private static boolean shows(CsvCells row, char candidate) {
    for (int i = 0; i < row.width(); i++) {
      String text = row.text(i);
      if (text.indexOf(candidate) >= 0
          && row.isNumber(i)
          && !MAYBE_THOUSANDS.matcher(text).matches()) {
        return true;
      }
    }
    return false;
  }
}
