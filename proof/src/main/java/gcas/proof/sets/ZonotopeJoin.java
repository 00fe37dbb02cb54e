package gcas.proof.sets;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * One zonotope that holds several, such as the sets that leave a mode at successive times.
 *
 * <p>The members' places in the list are fitted to the inputs, and what that leaves over gets a
 * symbol. The states are fitted to the inputs and that symbol. An error column keeps what all the
 * members have in common there (Goubault and Putot, 2009), and a box covers all that remains.
 */
public final class ZonotopeJoin {
  private final List<Zonotope> members;
  private final int inputs;
  private final Zonotope joined;

  /**
   * By member: the constant 1, each input's symbol in the joined set, and the new symbol. Each is a
   * line in the member's own symbols: a coefficient for each input, and then a constant.
   */
  private final double[][][] terms;

  /** By member and by error column of the first, the member's column with that label, or -1. */
  private final int[][] alike;

  private ZonotopeJoin(List<Zonotope> members) {
    this.members = members;
    inputs = members.get(0).inputs();
    double[] middles = new double[inputs];
    double[] radii = new double[inputs];
    for (int i = 0; i < inputs; i++) {
      int input = i;
      Span hull = members.stream().map(set -> set.input(input)).reduce(Span::hull).orElseThrow();
      middles[i] = hull.middle();
      radii[i] = hull.radius();
    }
    Zonotope first = members.get(0);
    alike = members.stream().map(member -> alike(first, member)).toArray(int[][]::new);
    joined = new Zonotope(first.states, middles, radii, first.columns + 1);
    System.arraycopy(first.labels, inputs, joined.labels, inputs + 1, first.columns - inputs);
    terms = new double[members.size()][inputs + 2][inputs + 1];
    for (int m = 0; m < terms.length; m++) {
      Zonotope member = members.get(m);
      terms[m][0][inputs] = 1;
      for (int i = 0; i < inputs; i++) {
        terms[m][i + 1][i] = member.inputRadius[i] / radii[i];
        terms[m][i + 1][inputs] = (member.inputMiddle[i] - middles[i]) / radii[i];
      }
    }
  }

  /** The members have the same states and inputs, and come in order. One alone is given back. */
  public static Zonotope of(List<Zonotope> members) {
    if (members.size() == 1) {
      return members.get(0);
    }
    ZonotopeJoin join = new ZonotopeJoin(members);
    join.findSpread();
    double[] box = new double[join.joined.states];
    Arrays.setAll(box, join::cover);
    join.joined.addBox(box);
    return join.joined;
  }

  private static int[] alike(Zonotope first, Zonotope member) {
    int[] alike = new int[first.columns];
    int own = first.inputs();
    for (int column = own; column < alike.length; column++) {
      while (own < member.columns && member.labels[own] < first.labels[column]) {
        own++;
      }
      // No column of the member is used twice.
      alike[column] =
          own < member.columns && member.labels[own] == first.labels[column] ? own++ : -1;
    }
    return alike;
  }

  private void findSpread() {
    double[][] places = new double[terms.length][inputs + 1];
    for (int m = 0; m < places.length; m++) {
      places[m][inputs] = m;
    }
    subtract(fit(places), places);
    Span left = hull(places, new double[places.length]);
    double radius = left.radius() + 0x1p-20; // far more than the rounding of a few places
    for (int m = 0; m < places.length; m++) {
      places[m][inputs] -= left.middle();
      for (int i = 0; i <= inputs; i++) {
        terms[m][inputs + 1][i] = places[m][i] / radius;
      }
    }
  }

  /** Writes one state of the joined set, and gives the box that it needs. */
  private double cover(int state) {
    double[][] lines = new double[terms.length][];
    double size = 0;
    for (int m = 0; m < lines.length; m++) {
      lines[m] = Arrays.copyOf(members.get(m).rows[state], inputs + 1);
      lines[m][inputs] = members.get(m).centre[state];
      size = Math.max(size, members.get(m).magnitude(state));
    }
    double[] weights = fit(lines);
    subtract(weights, lines);
    Span left = hull(lines, shareErrors(state));
    System.arraycopy(weights, 1, joined.rows[state], 0, inputs + 1);
    joined.centre[state] = weights[0] + left.middle();
    size += Matrices.sumOfMagnitudes(weights, 0, weights.length);
    return left.radius() + Rounding.of(4 * size);
  }

  /** Gives what each member has beyond the common errors. An earlier spread is now an error. */
  private double[] shareErrors(int state) {
    int shared = joined.columns - 1;
    double[] common = members.get(0).rows[state].clone();
    for (int m = 0; m < alike.length; m++) {
      double[] row = members.get(m).rows[state];
      for (int column = inputs; column < shared; column++) {
        double own = alike[m][column] < 0 ? 0 : row[alike[m][column]];
        common[column] =
            Math.max(Math.min(own, common[column]), Math.min(Math.max(own, common[column]), 0));
      }
    }
    System.arraycopy(common, inputs, joined.rows[state], inputs + 1, shared - inputs);
    double inCommon = Matrices.sumOfMagnitudes(common, inputs, shared);
    return members.stream()
        .mapToDouble(
            set ->
                Matrices.sumOfMagnitudes(set.rows[state], inputs, set.columns)
                    - inCommon
                    + set.slack[state])
        .toArray();
  }

  /** The weights of the terms that best give each member's line, over the whole of each member. */
  private double[] fit(double[][] lines) {
    int count = inputs + 2;
    DMatrixRMaj normal = new DMatrixRMaj(count, count);
    DMatrixRMaj right = new DMatrixRMaj(count, 1);
    for (int r = 0; r < count; r++) {
      normal.add(r, r, r == 0 ? 0 : 1e-12); // a term may be absent
      for (int m = 0; m < terms.length; m++) {
        right.add(r, 0, meanProduct(terms[m][r], lines[m]));
        for (int c = 0; c < count; c++) {
          normal.add(r, c, meanProduct(terms[m][r], terms[m][c]));
        }
      }
    }
    DMatrixRMaj weights = new DMatrixRMaj(count, 1);
    if (!CommonOps_DDRM.solve(normal, right, weights)) {
      throw new NotEnclosed("the sets cannot be joined");
    }
    return weights.data;
  }

  private double meanProduct(double[] a, double[] b) {
    double sum = a[inputs] * b[inputs];
    for (int i = 0; i < inputs; i++) {
      sum += a[i] * b[i] / 3;
    }
    return sum;
  }

  private void subtract(double[] weights, double[][] lines) {
    for (int m = 0; m < lines.length; m++) {
      for (int term = 0; term < weights.length; term++) {
        for (int i = 0; i <= inputs; i++) {
          lines[m][i] -= weights[term] * terms[m][term][i];
        }
      }
    }
  }

  private Span hull(double[][] lines, double[] errors) {
    Span hull = new Span(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
    for (int m = 0; m < lines.length; m++) {
      double radius = Matrices.sumOfMagnitudes(lines[m], 0, inputs) + errors[m];
      hull = hull.hull(Span.around(lines[m][inputs], radius));
    }
    return hull;
  }
}
