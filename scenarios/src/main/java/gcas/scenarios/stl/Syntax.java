package gcas.scenarios.stl;

import java.util.List;

/** A piece of a parsed requirement: a number at each row, or a statement about each row. */
sealed interface Syntax permits Term, Formula {
  default List<? extends Syntax> children() {
    return List.of();
  }
}
