package gcas.tables;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.Numbers;
import gcas.io.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The layouts of the data files. Rows and columns may come in any order. */
final class DataFormat {
  private static final int MOST_POINTS = 200;
  private static final int MOST_MONOMIALS = 2000;
  private static final int HIGHEST_POWER = 12;

  private DataFormat() {}

  /** A grid whose first cell names the row and column variables, with their units. */
  static Table table(CsvInput csv, String corner) {
    Map<Double, Integer> columns = columns(csv, corner);
    Map<Double, Curve> rows = new TreeMap<>();
    while (csv.next()) {
      addPoint(csv, rows, csv.number(cornerCell(csv)), curve(csv, columns));
    }
    return new Table(axis(csv, rows), List.copyOf(rows.values()));
  }

  /** A grid over the size of beta, for a term that takes beta's sign. */
  static Table oddTable(CsvInput csv) {
    Table half = table(csv, "abs_beta_deg/alpha_deg");
    if (!half.startsAtZero()) {
      throw new BadInputException(
          csv.name() + ": this term takes the sign of beta, so it must begin with zeros at beta 0");
    }
    return half.mirrored();
  }

  /** A row for each term that depends on alpha alone. */
  static Map<AeroTerm, Curve> curves(CsvInput csv) {
    Set<AeroTerm> expected = EnumSet.range(AeroTerm.CXQ, AeroTerm.CNP);
    expected.add(AeroTerm.CZ);
    Map<Double, Integer> columns = columns(csv, "coefficient/alpha_deg");
    Map<AeroTerm, Curve> curves = new EnumMap<>(AeroTerm.class);
    while (csv.next()) {
      AeroTerm term = term(csv, cornerCell(csv), expected);
      if (curves.put(term, curve(csv, columns)) != null) {
        throw csv.error("a second row for " + term.label() + "; keep one");
      }
    }
    requireAll(csv, expected, curves.keySet());
    return curves;
  }

  static List<Monomial> polynomials(CsvInput csv) {
    Set<AeroTerm> expected = EnumSet.allOf(AeroTerm.class);
    int term = csv.column("term");
    int factor = csv.column("factor");
    List<Integer> variables = Monomial.VARIABLES.stream().map(csv::column).toList();
    List<Monomial> rows = new ArrayList<>();
    while (csv.next()) {
      if (rows.size() == MOST_MONOMIALS) {
        throw csv.error("too many rows; the limit is " + MOST_MONOMIALS);
      }
      List<Integer> powers = variables.stream().map(column -> power(csv, column)).toList();
      rows.add(new Monomial(term(csv, term, expected), csv.number(factor), powers));
    }
    requireAll(csv, expected, rows.stream().map(Monomial::term).toList());
    return rows;
  }

  private static int power(CsvInput csv, int column) {
    double power = csv.number(column);
    if (power != Math.rint(power) || power < 0 || power > HIGHEST_POWER) {
      throw csv.error(
          "the power "
              + Numbers.brief(power)
              + " must be a whole number from 0 to "
              + HIGHEST_POWER);
    }
    return (int) power;
  }

  private static AeroTerm term(CsvInput csv, int column, Set<AeroTerm> known) {
    String label = csv.text(column).toLowerCase(Locale.ROOT);
    for (AeroTerm term : known) {
      if (term.label().equals(label)) {
        return term;
      }
    }
    List<String> labels = known.stream().map(AeroTerm::label).toList();
    throw csv.error(
        "unknown term " + Suggestions.quote(label) + "; " + Suggestions.hint(label, labels));
  }

  private static void requireAll(CsvInput csv, Set<AeroTerm> expected, Collection<AeroTerm> found) {
    for (AeroTerm term : expected) {
      if (!found.contains(term)) {
        throw new BadInputException(
            csv.name() + ": no row for " + term.label() + "; give it zeros to leave it out");
      }
    }
  }

  /** The column of each breakpoint. The corner is checked, since it holds the units. */
  private static Map<Double, Integer> columns(CsvInput csv, String corner) {
    String first = csv.header().get(cornerCell(csv));
    if (!first.replaceAll("\\W|_", "").equalsIgnoreCase(corner.replaceAll("\\W|_", ""))) {
      throw csv.error("the first cell is " + Suggestions.quote(first) + "; expected " + corner);
    }
    Map<Double, Integer> columns = new TreeMap<>();
    for (int column = cornerCell(csv) + 1; column < csv.header().size(); column++) {
      addPoint(csv, columns, csv.headerNumber(column), column);
    }
    return columns;
  }

  /** A table that has been through pandas may have gained a column of row numbers. */
  private static int cornerCell(CsvInput csv) {
    List<String> header = csv.header();
    return header.size() > 1 && csv.isRowIndex(0) && header.get(1).matches("\\p{L}.*") ? 1 : 0;
  }

  private static <T> void addPoint(CsvInput csv, Map<Double, T> points, double point, T value) {
    if (points.put(point + 0.0, value) != null) {
      throw csv.error("the breakpoint " + Numbers.brief(point) + " comes twice; keep one");
    }
    if (points.size() > MOST_POINTS) {
      throw csv.error("too many breakpoints; the limit is " + MOST_POINTS + " an axis");
    }
  }

  private static Curve curve(CsvInput csv, Map<Double, Integer> columns) {
    return new Curve(
        axis(csv, columns), columns.values().stream().mapToDouble(csv::number).toArray());
  }

  private static Axis axis(CsvInput csv, Map<Double, ?> points) {
    if (points.size() < 2) {
      throw csv.error("a table needs at least two breakpoints on each axis");
    }
    return new Axis(points.keySet().stream().mapToDouble(Double::doubleValue).toArray());
  }
}
