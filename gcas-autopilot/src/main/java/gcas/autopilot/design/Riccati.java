package gcas.autopilot.design;

import static org.ejml.dense.row.CommonOps_DDRM.add;
import static org.ejml.dense.row.CommonOps_DDRM.changeSign;
import static org.ejml.dense.row.CommonOps_DDRM.concatColumnsMulti;
import static org.ejml.dense.row.CommonOps_DDRM.concatRowsMulti;
import static org.ejml.dense.row.CommonOps_DDRM.extract;
import static org.ejml.dense.row.CommonOps_DDRM.identity;
import static org.ejml.dense.row.CommonOps_DDRM.invert;
import static org.ejml.dense.row.CommonOps_DDRM.subtract;
import static org.ejml.dense.row.CommonOps_DDRM.transpose;
import static org.ejml.dense.row.NormOps_DDRM.inducedP1;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Solves A'P + PA - PGP + Q = 0 through the sign function of the Hamiltonian (Roberts, 1980).
 * Hipparchus's solver goes through eigenvectors, which fails on some ordinary weights and is too
 * slow for a campaign that varies them.
 */
final class Riccati {
  private static final int MOST_STEPS = 100;
  private static final double TOLERANCE = 1e-9;

  private Riccati() {}

  /** The stabilising solution, if there is one. The caller must check that it stabilises. */
  static DMatrixRMaj solve(DMatrixRMaj a, DMatrixRMaj g, DMatrixRMaj q) {
    int n = a.numRows;
    DMatrixRMaj z =
        concatRowsMulti(
            concatColumnsMulti(a, negated(g)), negated(concatColumnsMulti(q, transpose(a, null))));
    // The columns of [I; P] span the stable subspace, on which sign + I vanishes.
    DMatrixRMaj w = add(sign(z), identity(2 * n), null);
    DMatrixRMaj p = new DMatrixRMaj(n, n);
    CommonOps_DDRM.solve(extract(w, 0, 2 * n, n, 2 * n), negated(extract(w, 0, 2 * n, 0, n)), p);
    return p;
  }

  private static DMatrixRMaj negated(DMatrixRMaj matrix) {
    return changeSign(matrix, null);
  }

  /**
   * Newton's iteration, which doubles its digits each step, so the last is far within tolerance.
   */
  private static DMatrixRMaj sign(DMatrixRMaj matrix) {
    DMatrixRMaj z = matrix;
    DMatrixRMaj inverse = matrix.createLike();
    for (int step = 0; step < MOST_STEPS && invert(z, inverse); step++) {
      DMatrixRMaj next = add(0.5, z, 0.5, inverse, null);
      if (inducedP1(subtract(next, z, null)) <= TOLERANCE * inducedP1(next)) {
        return next;
      }
      z = next;
    }
    return z;
  }
}
