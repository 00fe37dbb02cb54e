package gcas.scenarios.stl;

import gcas.scenarios.units.Unit;
import java.util.List;

/** Arithmetic over signals. */
sealed interface Term extends Syntax {
  record Constant(double value) implements Term {}

  /**
   * A number with a unit. The parser makes it a constant once it has seen what it is set against.
   */
  record Measure(double value, Unit unit, int position) implements Term {}

  record Signal(String name) implements Term {
    static final String TIME = "t";

    double[] in(Trace trace) {
      return name.equals(TIME) ? trace.times() : trace.column(name);
    }
  }

  /** The signal so many seconds later, or if negative, earlier. */
  record Shifted(Signal signal, double seconds) implements Term {
    @Override
    public List<Term> children() {
      return List.of(signal);
    }
  }

  record Unary(UnaryOperation operation, Term operand) implements Term {
    @Override
    public List<Term> children() {
      return List.of(operand);
    }
  }

  record Binary(BinaryOperation operation, Term left, Term right) implements Term {
    @Override
    public List<Term> children() {
      return List.of(left, right);
    }
  }
}
