package gcas.scenarios.stl;

import gcas.io.BadInputException;
import gcas.scenarios.units.Dimension;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** Arithmetic on plain named numbers, written as in a requirement: {@code 0.9 * q - sin(u)}. */
public final class Expression {
  private final Term term;

  private Expression(Term term) {
    this.term = term;
  }

  /** Reads an expression that may use these names and no others. */
  public static Expression parse(String text, Collection<String> names) {
    Map<String, Dimension> plain = new LinkedHashMap<>();
    names.forEach(name -> plain.put(name, Dimension.NONE));
    Term term = new Parser(text, Vocabulary.of(plain)).parseTerm();
    if (!names.contains(Term.Signal.TIME) && usesTime(term)) {
      throw new BadInputException("the time, t, cannot be used here; make it an input");
    }
    return new Expression(term);
  }

  private static boolean usesTime(Syntax node) {
    return node.equals(new Term.Signal(Term.Signal.TIME))
        || node instanceof Term.Shifted
        || node.children().stream().anyMatch(Expression::usesTime);
  }

  /** The value in each of so many rows, given each name's. Do not change the result. */
  public double[] evaluate(int rows, Function<String, double[]> columns) {
    Scratch scratch = new Scratch();
    scratch.reserve(rows);
    return new Arithmetic(scratch).values(term, new Columns(rows, columns), 0, rows, 0);
  }

  private record Columns(int rows, Function<String, double[]> byName) implements Trace {
    @Override
    public double[] times() {
      return column(Term.Signal.TIME);
    }

    @Override
    public double[] column(String name) {
      return byName.apply(name);
    }

    @Override
    public String mode(int row) {
      return "";
    }
  }
}
