package gcas.scenarios.stl;

import java.util.List;

/** A statement with a robustness at each row. The parser writes every operator in these terms. */
sealed interface Formula extends Syntax {
  record Truth(boolean value) implements Formula {}

  record Exceeds(Term greater, Term lesser) implements Formula {
    @Override
    public List<Term> children() {
      return List.of(greater, lesser);
    }
  }

  /** Holds outright where the difference is zero: a margin of zero could never be satisfied. */
  record Equals(Term difference) implements Formula {
    @Override
    public List<Term> children() {
      return List.of(difference);
    }
  }

  /** Holds or fails outright, so that it never hides the margin of the numbers beside it. */
  record InMode(String mode) implements Formula {}

  record Not(Formula operand) implements Formula {
    @Override
    public List<Formula> children() {
      return List.of(operand);
    }
  }

  /** And, or or. */
  record Junction(Quantifier quantifier, List<Formula> children) implements Formula {}

  record Implies(Formula premise, Formula conclusion) implements Formula {
    @Override
    public List<Formula> children() {
      return List.of(premise, conclusion);
    }
  }

  /** An operator that looks at a stretch of time. */
  sealed interface Windowed extends Formula {
    Window window();
  }

  /** Always and eventually, or over a window in the past, historically and once. */
  record Over(Quantifier quantifier, Window window, Formula operand) implements Windowed {
    @Override
    public List<Formula> children() {
      return List.of(operand);
    }
  }

  /** Until, or over a window in the past, since. The goal's own row need not be held. */
  record Until(Formula held, Window window, Formula goal) implements Windowed {
    @Override
    public List<Formula> children() {
      return List.of(held, goal);
    }
  }

  /** A comparison that reads a signal as late as the end of the window. */
  record Ahead(Window window, Formula comparison) implements Formula {
    @Override
    public List<Formula> children() {
      return List.of(comparison);
    }
  }

  /** Next (one row on) or previous (one row back). Holds where there is no such row. */
  record Shift(int rows, Formula operand) implements Formula {
    @Override
    public List<Formula> children() {
      return List.of(operand);
    }
  }
}
