package gcas.proof.flights;

import gcas.proof.sets.AffineForm;
import gcas.tables.AeroTerm;
import gcas.tables.Monomial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Aerodynamic terms from the polynomials of Morelli (1998). */
final class FormPolynomials implements FormTerms {
  private static final double RADIANS = Math.PI / 180;

  /** A polynomial in alpha, times powers of beta, elevator, aileron and rudder. */
  private record Group(int[] powers, double[] factors) {}

  /** By term. */
  private final Group[][] groups = new Group[AeroTerm.values().length][];

  /** Beta and the surfaces in radians, as of the last {@link #staticTerms}. */
  private final AffineForm[] others = new AffineForm[Monomial.VARIABLES.size() - 1];

  FormPolynomials(List<Monomial> rows) {
    for (AeroTerm term : AeroTerm.values()) {
      Map<List<Integer>, List<Monomial>> alike = new LinkedHashMap<>();
      for (Monomial row : rows) {
        if (row.term() == term) {
          List<Integer> powers = row.powers().subList(1, row.powers().size());
          alike.computeIfAbsent(powers, key -> new ArrayList<>()).add(row);
        }
      }
      groups[term.ordinal()] =
          alike.values().stream().map(FormPolynomials::group).toArray(Group[]::new);
    }
  }

  private static Group group(List<Monomial> rows) {
    double[] factors = {};
    for (Monomial row : rows) {
      int power = row.powers().get(0);
      factors = Arrays.copyOf(factors, Math.max(factors.length, power + 1));
      factors[power] += row.factor();
    }
    return new Group(rows.get(0).powers().stream().skip(1).mapToInt(n -> n).toArray(), factors);
  }

  @Override
  public Six staticTerms(FormState x) {
    AffineForm aileron = x.aileron().times(RADIANS);
    AffineForm rudder = x.rudder().times(RADIANS);
    others[0] = x.beta();
    others[1] = x.elevator().times(RADIANS);
    others[2] = aileron;
    others[3] = rudder;
    // Cl = cl + aileron cl_aileron + rudder cl_rudder, and Cn likewise
    AffineForm cl =
        sum(AeroTerm.CL, x)
            .plus(sum(AeroTerm.CL_AILERON, x).times(aileron))
            .plus(sum(AeroTerm.CL_RUDDER, x).times(rudder));
    AffineForm cn =
        sum(AeroTerm.CN, x)
            .plus(sum(AeroTerm.CN_AILERON, x).times(aileron))
            .plus(sum(AeroTerm.CN_RUDDER, x).times(rudder));
    return new Six(
        sum(AeroTerm.CX, x), sum(AeroTerm.CY, x), sum(AeroTerm.CZ, x), cl, sum(AeroTerm.CM, x), cn);
  }

  @Override
  public AffineForm damping(AeroTerm term, FormState x) {
    return sum(term, x);
  }

  private AffineForm sum(AeroTerm term, FormState x) {
    AffineForm sum = null;
    for (Group group : groups[term.ordinal()]) {
      AffineForm product = x.alpha().polynomial(group.factors());
      for (int v = 0; v < others.length; v++) {
        int power = group.powers()[v];
        for (; power >= 2; power -= 2) {
          product = others[v].square().times(product);
        }
        product = power == 1 ? others[v].times(product) : product;
      }
      sum = sum == null ? product : sum.plus(product);
    }
    return sum == null ? x.alpha().constant(0) : sum;
  }
}
