package gcas.scenarios.stl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * That a signal stays strictly between two values, in each row from the first to the last.
 *
 * @param signal its bare name
 * @param above minus infinity if there is no lower limit, as below is infinity with no upper one
 */
public record SignalLimit(String signal, double above, double below, int firstRow, int lastRow) {
  private static final double NONE = Double.POSITIVE_INFINITY;

  /**
   * The limits that together say the same as a requirement, or empty if it is of another kind. It
   * may compare a signal or its magnitude with a number, join such comparisons with {@code and},
   * and put them under one {@code always}. Whether a window ends within the rows is not checked.
   *
   * @param times those of the rows that it will be judged on
   */
  public static Optional<List<SignalLimit>> of(Requirement requirement, double[] times) {
    Reading reading = new Reading(times);
    return reading.add(requirement.formula(), true, Optional.empty())
        ? Optional.of(List.copyOf(reading.limits))
        : Optional.empty();
  }

  /** Each method gives false for a formula that it does not know. */
  private static final class Reading implements Trace {
    final List<SignalLimit> limits = new ArrayList<>();
    private final double[] times;
    private final Timeline timeline = new Timeline();

    Reading(double[] times) {
      this.times = times;
      timeline.load(this);
    }

    /** Adds that the formula holds, or fails, throughout a window or else in the first row. */
    boolean add(Formula formula, boolean holds, Optional<Window> window) {
      Quantifier every = holds ? Quantifier.ALL : Quantifier.ANY;
      if (formula instanceof Formula.Not not) {
        return add(not.operand(), !holds, window);
      }
      if (formula instanceof Formula.Junction junction) {
        return junction.quantifier() == every
            && junction.children().stream().allMatch(part -> add(part, holds, window));
      }
      if (formula instanceof Formula.Over over) {
        return over.quantifier() == every
            && window.isEmpty()
            && !over.window().past()
            && add(over.operand(), holds, Optional.of(over.window()));
      }
      return formula instanceof Formula.Exceeds exceeds
          && (holds
              ? compare(exceeds.greater(), exceeds.lesser(), window)
              : compare(exceeds.lesser(), exceeds.greater(), window));
    }

    private boolean compare(Term greater, Term lesser, Optional<Window> window) {
      OptionalDouble floor = number(lesser);
      OptionalDouble ceiling = number(greater);
      if (floor.isPresent()) {
        return limit(greater, floor.getAsDouble(), NONE, window);
      }
      if (ceiling.isEmpty()) {
        return false;
      }
      double below = ceiling.getAsDouble();
      return (lesser instanceof Term.Unary size && size.operation() == UnaryOperation.ABS)
          ? limit(size.operand(), -below, below, window)
          : limit(lesser, -NONE, below, window);
    }

    private boolean limit(Term term, double above, double below, Optional<Window> window) {
      if (!(term instanceof Term.Signal signal)) {
        return false;
      }
      int first = window.map(rows -> timeline.start(rows, 0)).orElse(0);
      int end = window.map(rows -> timeline.end(rows, 0)).orElse(1);
      limits.add(new SignalLimit(signal.name(), above, below, first, end - 1));
      return true;
    }

    private static OptionalDouble number(Term term) {
      double value = valueOf(term);
      return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
    }

    /** NaN unless it is arithmetic on numbers alone. */
    private static double valueOf(Term term) {
      if (term instanceof Term.Unary unary) {
        return unary.operation().apply(valueOf(unary.operand()));
      }
      if (term instanceof Term.Binary binary) {
        double left = valueOf(binary.left());
        double right = valueOf(binary.right());
        return Double.isNaN(left + right) ? Double.NaN : binary.operation().apply(left, right);
      }
      return term instanceof Term.Constant constant ? constant.value() : Double.NaN;
    }

    @Override
    public int rows() {
      return times.length;
    }

    @Override
    public double[] times() {
      return times;
    }

    @Override
    public double[] column(String name) {
      throw new UnsupportedOperationException("only the times are known");
    }

    @Override
    public String mode(int row) {
      return "";
    }
  }
}
