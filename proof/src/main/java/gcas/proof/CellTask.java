package gcas.proof;

import java.util.List;
import java.util.Optional;

/**
 * A cell that is still to be settled.
 *
 * @param halvings its enclosure takes at least two to this power of steps in a tick
 * @param witness the inputs of a flight in it that does not pass, if one is known
 */
record CellTask(BoxCell cell, int halvings, Optional<double[]> witness) {
  static CellTask first(BoxCell box, Optional<double[]> witness) {
    return new CellTask(box, 1, witness);
  }

  CellTask finer() {
    return new CellTask(cell, halvings + 1, witness);
  }

  /** A witness goes to the half that holds it. */
  List<CellTask> halves(int input, Optional<double[]> found) {
    return cell.halves(input).stream()
        .map(half -> new CellTask(half, halvings, found.filter(half::holds)))
        .toList();
  }
}
