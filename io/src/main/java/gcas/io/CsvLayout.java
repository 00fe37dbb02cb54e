package gcas.io;

import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What the first lines of a CSV file show about the rest.
 *
 * @param linesBeforeRows the lines taken by titles, comments, the header and a row of units
 * @param firstColumnIsText whether a row may begin with # and yet be no comment
 */
record CsvLayout(
    char separator,
    List<String> header,
    int headerLine,
    int linesBeforeRows,
    boolean firstColumnIsText) {
  private static final int MAX_LINES_AHEAD = 1000;
  private static final int MAX_LINES_OF_A_ROW = 100;

  /** A cell that begins with a quote, and has not ended when its line does. */
  private static final Pattern OPEN_QUOTE =
      Pattern.compile(
          "(?!#)(?:(?:\"(?:[^\"]++|\"\")*+\")?+[^,;\\t\"]*+[,;\\t])*+\"(?:[^\"]++|\"\")*+");

  /** A row as MATLAB's save and NumPy's savetxt write it by default, or as in Markdown. */
  private static final Pattern OTHERWISE_SEPARATED =
      Pattern.compile("[ |]*+(?:-?\\d++(?:\\.\\d++)?(?:[eE][-+]?\\d++)?(?:[ |]++|$)){2,}+");

  /** A row of numbers with a space among the blanks around them. */
  private static final Pattern SPACED =
      Pattern.compile(
          "(?i)(?=.* )\\s*+(?:(?:[-+]?[\\d.]++(?:,\\d++)?(?:e[-+]?\\d++)?|nan)(?:\\s++|$)){2,}+");

  /** What a table's first row may lack. */
  enum Header {
    REQUIRED,
    OPTIONAL,
    /** The same, in text whose blanks have been turned into tabs. */
    OPTIONAL_SPACED
  }

  /** Thrown when a table must be read again, with its blanks as separators. */
  static final class SpacedException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /**
   * Reads no further than the first line that is mostly numbers, so that a live stream is not kept
   * waiting.
   */
  static CsvLayout of(InputStream in, Header need) {
    List<FirstLine> lines = new ArrayList<>();
    long chars = 0;
    Iterator<CsvRecord> records = CsvCells.wholeLines(in);
    while (records.hasNext()) {
      CsvRecord record = records.next();
      String text = withRestOfQuote(record.getField(0), records);
      if (text.indexOf('\0') >= 0) {
        throw new BadInputException("this is not text; save it as CSV in UTF-8");
      }
      int number = (int) record.getStartingLineNumber();
      FirstLine line = FirstLine.split(number, text);
      if (need == Header.OPTIONAL && SPACED.matcher(text).matches()) {
        throw new SpacedException();
      }
      if (!line.comment() && OTHERWISE_SEPARATED.matcher(text).matches()) {
        throw new BadInputException(
            "line "
                + number
                + " has spaces or bars between its numbers; put commas there, under a header that names the columns");
      }
      if (!line.cells().isEmpty()) {
        lines.add(line);
      }
      chars += text.length();
      if (line.isMostlyNumbers() || number >= MAX_LINES_AHEAD || chars > CsvCells.MAX_ROW_CHARS) {
        break;
      }
    }
    if (lines.isEmpty()) {
      throw new BadInputException("it is empty; expected a header and rows");
    }
    FirstLine last = lines.get(lines.size() - 1);
    if (need != Header.REQUIRED && hasNoHeader(lines, last, need == Header.OPTIONAL_SPACED)) {
      List<String> names =
          IntStream.rangeClosed(1, last.cells().size())
              .mapToObj(n -> CsvInput.NUMBERED + n)
              .toList();
      return new CsvLayout(last.separator(), names, last.number(), last.number() - 1, false);
    }
    return of(lines);
  }

  /** Whether all that stands above the first row is titles and comments. */
  private static boolean hasNoHeader(List<FirstLine> lines, FirstLine last, boolean spaced) {
    int width = last.cells().size();
    // Under a header of one name, 0,5 is one number.
    boolean mayBeOneNumber =
        width == 2
            && String.join("", last.cells()).matches("[-+\\deE]*")
            && last.separator() == ',';
    return last.isMostlyNumbers()
        && (last.beginsWithNumber() || (last.words() == 0 && !last.cells().get(0).isEmpty()))
        && lines.subList(0, lines.size() - 1).stream()
            .allMatch(
                line ->
                    line.cells().size() != width
                        && (spaced
                            || line.comment()
                            || line.cells().get(0).startsWith("%")
                            || (line.cells().size() == 1 && !mayBeOneNumber)));
  }

  /** A spreadsheet saves a heading or note that was wrapped by hand as several lines, in quotes. */
  private static String withRestOfQuote(String first, Iterator<CsvRecord> lines) {
    StringBuilder text = new StringBuilder(first);
    for (int count = 1;
        count < MAX_LINES_OF_A_ROW
            && text.length() < CsvCells.MAX_ROW_CHARS
            && OPEN_QUOTE.matcher(text).matches()
            && lines.hasNext();
        count++) {
      text.append('\n').append(lines.next().getField(0));
    }
    return text.toString();
  }

  private static CsvLayout of(List<FirstLine> lines) {
    FirstLine last = lines.get(lines.size() - 1);
    FirstLine header = header(lines, last);
    List<String> names = new ArrayList<>(header.cells());
    if (header.comment()) {
      names.set(0, names.get(0).substring(1).strip());
    }
    List<FirstLine> below =
        lines.stream().filter(l -> l.number() > header.number() && !l.comment()).toList();
    boolean hasUnits = below.size() == 2 && below.get(0).couldBeUnits() && last.isMostlyNumbers();
    if (hasUnits) {
      List<String> units = below.get(0).cells();
      for (int i = 0; i < Math.min(units.size(), names.size()); i++) {
        String unit = units.get(i).replaceAll("^[\\[(]|[\\])]$", "");
        if (!unit.isEmpty() && !unit.equals("-") && !endsInUnit(names.get(i), unit)) {
          names.set(i, names.get(i) + " (" + unit + ")");
        }
      }
    }
    return new CsvLayout(
        header.cells().size() > 1 ? header.separator() : last.separatorOfOneColumn(),
        List.copyOf(names),
        header.number(),
        (hasUnits ? below.get(0) : header).lastNumber(),
        !last.beginsWithNumber());
  }

  /** In its whole unit, that is: vt_ft_s is in ft/s, and not in s. */
  private static boolean endsInUnit(String name, String unit) {
    String suffix = "_" + unit.replace('/', '_');
    return name.endsWith(suffix)
        && !name.matches("(?i).*_(ft|m|km|rad|deg)" + Pattern.quote(suffix));
  }

  /** Titles and notes are narrower than the table, so the header is the first of the widest. */
  private static FirstLine header(List<FirstLine> lines, FirstLine last) {
    // A lookup table's header is mostly numbers, but its corner cell is not one.
    boolean lastIsARow = last.isMostlyNumbers() && last.beginsWithNumber();
    List<FirstLine> candidates = lastIsARow ? lines.subList(0, lines.size() - 1) : lines;
    if (candidates.isEmpty()) {
      throw new BadInputException(
          "line " + last.number() + " holds numbers; put a header that names the columns above it");
    }
    FirstLine header = candidates.get(0);
    for (FirstLine line : candidates) {
      int width = line.cells().size();
      boolean wider = width > header.cells().size();
      // Above a narrow table, notes such as "Aircraft,F-16" are as wide as the header.
      boolean followsANote =
          width <= 2
              && width == header.cells().size()
              && lastIsARow
              && line.isAllWords()
              && !line.beginsWithUnit();
      if (line.comment() ? header.comment() : header.comment() || wider || followsANote) {
        header = line;
      }
    }
    // NumPy writes its header as a comment.
    FirstLine nearest = candidates.get(candidates.size() - 1);
    return nearest.comment() && header.cells().size() < last.cells().size() && lastIsARow
        ? nearest
        : header;
  }
}
