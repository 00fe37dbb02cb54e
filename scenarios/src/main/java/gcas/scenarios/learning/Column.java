package gcas.scenarios.learning;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.Numbers;
import gcas.io.RowInput;
import gcas.io.Suggestions;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A numeric column of any table.
 *
 * @param label what the user called it
 * @param heading its name with the unit, if any, that its values are held in
 */
public record Column(String label, String heading) {
  /** Where one file holds a column, and the factor that brings its values to the column's unit. */
  record Source(int cell, double factor) {
    /** The current row's value, or NaN if the cell is empty. */
    double read(RowInput table) {
      return factor * table.numberOrNaN(cell);
    }
  }

  /**
   * The column that a user means. A bare name such as {@code q} takes the file's unit; a name such
   * as {@code q_deg_s} has the file's values converted to its own. In a file without a header, a
   * number means that column.
   */
  static Column named(String typed, RowInput table) {
    String given = typed.strip();
    String label =
        given.matches("\\d+") && table.find(given) < 0 ? CsvInput.NUMBERED + given : given;
    int exact = table.find(label);
    if (exact < 0 && label.matches(CsvInput.NUMBERED + "\\d+") && looksLikeARow(table)) {
      throw new BadInputException(
              "the row "
                  + Suggestions.quote(String.join(",", table.header()))
                  + " was taken for the header, since it is not all numbers; put a number in each"
                  + " of its cells, or add a header above it")
          .at(table.name());
    }
    ColumnName wanted = ColumnName.parse(label);
    Stream<String> headings =
        exact >= 0
            ? Stream.of(table.header().get(exact))
            : table.header().stream()
                .filter(
                    heading ->
                        wanted.unit() == Unit.ONE
                            && ColumnName.parse(heading).name().equals(wanted.name()));
    Column column = new Column(label, headings.findFirst().orElse(label));
    column.in(table);
    return column;
  }

  private static boolean looksLikeARow(RowInput table) {
    return table.header().stream()
        .anyMatch(heading -> !Double.isNaN(Numbers.parse(heading.replace(',', '.'))));
  }

  /** Several, none of them twice. */
  static List<Column> named(List<String> typed, RowInput table) {
    List<Column> columns = typed.stream().map(name -> named(name, table)).toList();
    Set<Integer> cells = new HashSet<>();
    for (Column column : columns) {
      if (!cells.add(column.in(table).cell)) {
        throw new BadInputException(
            "column " + Suggestions.quote(column.heading) + " is named twice; give it one role");
      }
    }
    return columns;
  }

  /** The name without its unit, as a formula writes it. */
  String bareName() {
    return ColumnName.parse(heading).name().replaceAll("[^\\p{L}\\p{N}_]+", "_");
  }

  /** Finds this column in a file, in any unit of its kind. */
  Source in(RowInput table) {
    return find(table)
        .orElseThrow(
            () ->
                table.error(
                    "no column is named "
                        + Suggestions.quote(heading)
                        + "; "
                        + Suggestions.hint(heading, table.header())));
  }

  Optional<Source> find(RowInput table) {
    int exact = table.find(heading);
    if (exact >= 0) {
      return Optional.of(new Source(exact, 1));
    }
    ColumnName wanted = ColumnName.parse(heading);
    Dimension dimension = Dimension.of(wanted.unit());
    for (int cell = 0; cell < table.header().size(); cell++) {
      ColumnName found = ColumnName.parse(table.header().get(cell));
      if (found.name().equals(wanted.name())
          && dimension.accepts(found.unit())
          && (wanted.unit() != Unit.ONE || found.unit() == Unit.ONE)) {
        return Optional.of(
            new Source(
                cell, dimension.fromInside(dimension.toInside(1, found.unit()), wanted.unit())));
      }
    }
    return Optional.empty();
  }
}
