package gcas.io;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One of a CSV file's first lines, split before its separator is known.
 *
 * @param lastNumber above {@code number} if a cell holds a line break
 * @param numbers how many cells are numbers
 * @param words how many are neither numbers, nor moments, nor missing
 */
record FirstLine(
    int number,
    int lastNumber,
    char separator,
    List<String> cells,
    int numbers,
    int words,
    boolean beginsWithNumber,
    boolean comment) {

  private static final Pattern MOMENT =
      Pattern.compile("(\\d{1,4}([-/.])\\d\\d?\\2\\d|[-+]?\\d\\d?:\\d\\d)[-+:.,\\d APMTUCZ]*+");

  /** Splits at the separator that gives the most cells, minding that commas may be decimal. */
  static FirstLine split(int number, String text) {
    FirstLine best = split(number, text, ',');
    for (char separator : new char[] {';', '\t'}) {
      if (text.indexOf(separator) >= 0) {
        FirstLine other = split(number, text, separator);
        boolean decimalCommas = other.numbers > 0 && other.cells.size() > 1;
        if (other.cells.isEmpty() || other.cells.size() >= best.cells.size() || decimalCommas) {
          best = other;
        }
      }
    }
    return best;
  }

  private static FirstLine split(int number, String text, char separator) {
    CsvCells row = new CsvCells();
    if (!text.isEmpty()) {
      CsvCells.parser(separator).ofSingleCsvRecord(row, text + "\n");
    }
    int width = row.width();
    int numbers = (int) IntStream.range(0, width).filter(row::isNumber).count();
    int values =
        (int)
            IntStream.range(0, width)
                .filter(i -> !row.isMissing(i) && Double.isNaN(row.truth(i)) && !isMoment(row, i))
                .count();
    return new FirstLine(
        number,
        number + (int) text.chars().filter(c -> c == '\n').count(),
        separator,
        IntStream.range(0, width).mapToObj(i -> row.text(i).replace('\n', ' ')).toList(),
        numbers,
        values - numbers,
        row.isNumber(0) || isMoment(row, 0),
        row.beginsWithHash() || row.text(0).startsWith("% "));
  }

  /** A date or a time of day may stand in a title as well as in a row, so it shows neither. */
  private static boolean isMoment(CsvCells row, int cell) {
    return MOMENT.matcher(row.text(cell)).matches();
  }

  boolean isMostlyNumbers() {
    return !comment && numbers > words;
  }

  boolean beginsWithUnit() {
    return cells.get(0).matches("m?s|sec|-|[\\[(].*");
  }

  /** A dash stands for no unit. */
  boolean couldBeUnits() {
    return isAllWords()
        || (cells.size() > 1 && cells.stream().allMatch(cell -> cell.matches("-?")));
  }

  boolean isAllWords() {
    return numbers == 0 && words > 0;
  }

  /** Under a header of one name, the comma in a row such as 0,5 can only be a decimal mark. */
  char separatorOfOneColumn() {
    return separator == ',' && cells.size() == 2 ? ';' : separator;
  }
}
