package gcas.model.trim;

import gcas.model.StateVariable;
import gcas.model.trim.Mode.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.ejml.data.Complex_F64;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.SingularOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * Names eigenvalues by their participation factors, which say how much of each state lives in each
 * mode whatever its unit. So the names hold in a turn too, where the two planes are coupled.
 */
final class ModeFinder {
  /** Nothing depends on heading or position. */
  private static final List<StateVariable> STATES =
      Arrays.stream(Kind.values()).flatMap(kind -> kind.states.stream()).toList();

  /** An eigenvalue, or the upper one of a pair, with each state's share in its motion. */
  private record Root(Complex_F64 value, DMatrixRMaj shares) {
    int count() {
      return value.isReal() ? 1 : 2;
    }
  }

  private record Claim(Kind kind, Root root, double strength) {}

  private final List<Root> unnamed = new ArrayList<>();
  private final List<Mode> modes = new ArrayList<>();

  private ModeFinder(double[][] a) {
    int[] kept = STATES.stream().mapToInt(StateVariable::ordinal).toArray();
    DMatrixRMaj matrix =
        CommonOps_DDRM.extract(new DMatrixRMaj(a), kept, kept.length, kept, kept.length, null);
    var eigen = DecompositionFactory_DDRM.eig(false, false);
    eigen.decompose(matrix.copy());
    for (int k = 0; k < kept.length; k++) {
      if (eigen.getEigenvalue(k).imaginary >= 0) {
        unnamed.add(new Root(eigen.getEigenvalue(k), projector(matrix, eigen.getEigenvalue(k))));
      }
    }
  }

  /**
   * The projection on a root's motion: V (W V)⁻¹ W, for its right and left eigenvectors V and W.
   */
  private static DMatrixRMaj projector(DMatrixRMaj a, Complex_F64 root) {
    DMatrixRMaj shifted =
        CommonOps_DDRM.add(1, a, -root.real, CommonOps_DDRM.identity(a.numRows), null);
    if (!root.isReal()) {
      // This real matrix vanishes on the plane that a pair's eigenvectors span.
      DMatrixRMaj square = CommonOps_DDRM.mult(shifted, shifted, null);
      CommonOps_DDRM.add(
          1, square, root.imaginary * root.imaginary, CommonOps_DDRM.identity(a.numRows), shifted);
    }
    int count = root.isReal() ? 1 : 2;
    DMatrixRMaj right = SingularOps_DDRM.nullspaceSVD(shifted.copy(), count);
    DMatrixRMaj left =
        SingularOps_DDRM.nullspaceSVD(CommonOps_DDRM.transpose(shifted, null), count);
    DMatrixRMaj overlap = CommonOps_DDRM.multTransA(left, right, null);
    CommonOps_DDRM.invert(overlap);
    return CommonOps_DDRM.multTransB(CommonOps_DDRM.mult(right, overlap, null), left, null);
  }

  static List<Mode> modes(double[][] a) {
    return new ModeFinder(a).name();
  }

  /** The strongest claims are met first, and each kind takes as many roots as it has states. */
  private List<Mode> name() {
    List<Claim> claims = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      unnamed.forEach(root -> claims.add(new Claim(kind, root, participation(kind, root))));
    }
    claims.sort(Comparator.comparingDouble(Claim::strength).reversed());
    for (Claim claim : claims) {
      boolean fits = claim.root().count() <= claim.kind().states.size() - taken(claim.kind());
      if (fits && unnamed.remove(claim.root())) {
        add(claim.kind(), claim.root());
      }
    }
    boolean split = taken(Kind.SHORT_PERIOD) == 1 && taken(Kind.PHUGOID) == 1;
    for (Root root : unnamed) {
      add(split && unnamed.size() == 1 ? Kind.THIRD_OSCILLATORY : Kind.COUPLED, root);
    }
    callTheFasterRoll();
    modes.sort(Comparator.comparing(Mode::kind).thenComparingDouble(Mode::real));
    return List.copyOf(modes);
  }

  /** At high alpha the two share their states, and custom tells them apart by speed. */
  private void callTheFasterRoll() {
    List<Mode> both =
        modes.stream()
            .filter(mode -> mode.kind() == Kind.ROLL || mode.kind() == Kind.SPIRAL)
            .sorted(Comparator.comparingDouble(Mode::frequency))
            .toList();
    if (both.size() == 2) {
      modes.removeAll(both);
      modes.add(new Mode(Kind.SPIRAL, both.get(0).real(), 0));
      modes.add(new Mode(Kind.ROLL, both.get(1).real(), 0));
    }
  }

  /** The share of the root that lies in the kind's states. */
  private double participation(Kind kind, Root root) {
    double sum = 0;
    for (StateVariable state : kind.states) {
      int row = STATES.indexOf(state);
      sum += root.shares().get(row, row);
    }
    return sum / root.count();
  }

  private int taken(Kind kind) {
    return modes.stream().filter(m -> m.kind() == kind).mapToInt(m -> m.oscillates() ? 2 : 1).sum();
  }

  private void add(Kind kind, Root root) {
    modes.add(new Mode(kind, root.value().getReal(), Math.abs(root.value().getImaginary())));
  }
}
