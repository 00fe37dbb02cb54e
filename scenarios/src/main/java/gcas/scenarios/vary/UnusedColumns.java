package gcas.scenarios.vary;

import gcas.io.CsvInput;
import gcas.io.Suggestions;
import gcas.scenarios.units.ColumnName;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The rule for the columns of a case file or script that nothing reads. A quantity was put there to
 * be used, so going on without it would answer another question than the one that was asked.
 */
public final class UnusedColumns {
  /** What campaigns and surrogates write of a flight, and what a user expects them to write. */
  private static final Pattern RESULT =
      Pattern.compile(
          "(case_|[ab]_)*+((expected|predicted|robustness)[_ ].*|min_(alt|agl|distance)_ft|max_nz_g"
              + "|(.+_)?(first_alarm_s|trigger_s|trigger_descent_ft_s|time_available_s))");

  private static final Pattern NOTE = Pattern.compile("(case_)*+notes?[_ ].*");

  private UnusedColumns() {}

  /**
   * The headings of the cells that are not used, but for those marked as notes.
   *
   * @param harmless whether a heading may go unused even though it has a unit
   * @param advice which names would be read
   * @throws gcas.io.BadInputException if any other has a unit, and is not a result
   */
  public static List<String> of(
      CsvInput csv, Collection<Integer> used, Predicate<String> harmless, String advice) {
    List<String> unused =
        IntStream.range(0, csv.header().size())
            .filter(cell -> !used.contains(cell) && !csv.isRowIndex(cell))
            .mapToObj(csv.header()::get)
            .filter(heading -> !matches(NOTE, heading))
            .toList();
    List<String> refused =
        unused.stream()
            .filter(heading -> ColumnName.showsUnit(heading) && !matches(RESULT, heading))
            .filter(harmless.negate())
            .map(Suggestions::quote)
            .limit(10)
            .toList();
    if (!refused.isEmpty()) {
      throw csv.error(
          "nothing would read "
              + (refused.size() == 1 ? "column " : "columns ")
              + String.join(", ", refused)
              + "; "
              + advice
              + ", or begin a name with note_ to keep it as a note");
    }
    return unused;
  }

  /** A row of units gives a heading a second unit, as in "min_alt_ft (ft)". */
  private static boolean matches(Pattern kind, String heading) {
    return kind.matcher(heading.toLowerCase(Locale.ROOT)).matches()
        || kind.matcher(ColumnName.parse(heading).toString()).matches();
  }
}
