package gcas.proof;

import gcas.proof.flights.Tube;
import java.util.Optional;

/**
 * What came of trying one cell.
 *
 * @param input the one to cut the cell across, where the next thing to do is a cut
 * @param reason why it was not proved
 * @param witness the inputs of a flight in it that does not pass, if one is known
 * @param tube present if it was proved
 */
record CellFinding(
    Next next, int input, String reason, Optional<double[]> witness, Optional<Tube> tube) {

  /** What to do with the cell. */
  enum Next {
    PROVED,
    /** Cut it, since its enclosure grew too wide to finish. */
    CUT_WIDE,
    /** Cut it, since it is near a limit or holds flights on both sides of one. */
    CUT_NEAR,
    /** Try it again with shorter steps. */
    REFINE,
    /** Leave it: none of the flights that were tried in it passed. */
    UNSAFE,
    /** Leave it: no cut would help. */
    GIVE_UP
  }
}
