package gcas.model.lanes;

import gcas.tables.AeroTerm;
import gcas.tables.Monomial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Aerodynamic terms from the polynomials of Morelli, "Global nonlinear parametric modeling with
 * application to F-16 aerodynamics" (1998).
 */
final class PolynomialTerms implements AeroTerms {
  /** How many rows of a polynomial one loop adds up. */
  private static final int ROWS_A_PASS = 4;

  /** A product of powers that is found from a simpler one, by one multiplication. */
  private record Product(double[] simpler, double[] variable, double[] value) {}

  /** A term's rows, padded with zeros to whole passes. */
  private record Sum(double[] factors, double[][] products) {}

  /** In the order of {@link Monomial#VARIABLES}, in radians. */
  private final double[][] variables;

  private final double[] ones;
  private final double[] scratch;
  private final List<Product> products = new ArrayList<>();
  private final Sum[] sums = new Sum[AeroTerm.values().length];

  PolynomialTerms(List<Monomial> rows, int capacity) {
    variables = new double[Monomial.VARIABLES.size()][capacity];
    scratch = new double[capacity];
    ones = new double[capacity];
    Arrays.fill(ones, 1);
    Map<List<Integer>, double[]> known = new HashMap<>();
    for (AeroTerm term : AeroTerm.values()) {
      List<Monomial> own = rows.stream().filter(row -> row.term() == term).toList();
      int padded = (own.size() + ROWS_A_PASS - 1) / ROWS_A_PASS * ROWS_A_PASS;
      Sum sum = new Sum(new double[padded], new double[padded][]);
      Arrays.fill(sum.products(), ones);
      for (int row = 0; row < own.size(); row++) {
        sum.factors()[row] = own.get(row).factor();
        sum.products()[row] = product(own.get(row).powers(), known);
      }
      sums[term.ordinal()] = sum;
    }
  }

  /** The array that will hold this product. Each is listed after the one it is found from. */
  private double[] product(List<Integer> powers, Map<List<Integer>, double[]> known) {
    double[] value = known.get(powers);
    if (value != null) {
      return value;
    }
    for (int variable = 0; variable < powers.size(); variable++) {
      if (powers.get(variable) > 0) {
        List<Integer> lower = new ArrayList<>(powers);
        lower.set(variable, powers.get(variable) - 1);
        double[] simpler = product(lower, known);
        value = new double[ones.length];
        products.add(new Product(simpler, variables[variable], value));
        known.put(powers, value);
        return value;
      }
    }
    return ones;
  }

  @Override
  public void moveTo(int lanes, StateLanes x, ControlLanes u) {
    System.arraycopy(x.alpha, 0, variables[0], 0, lanes);
    System.arraycopy(x.beta, 0, variables[1], 0, lanes);
    LaneMath.scale(lanes, Math.PI / 180, u.elevator, variables[2]);
    LaneMath.scale(lanes, Math.PI / 180, u.aileron, variables[3]);
    LaneMath.scale(lanes, Math.PI / 180, u.rudder, variables[4]);
    for (Product product : products) {
      LaneMath.multiply(lanes, product.simpler(), product.variable(), product.value());
    }
  }

  @Override
  public void staticTerms(int lanes, StateLanes x, ControlLanes u, CoefficientLanes c) {
    double[] aileron = variables[3];
    double[] rudder = variables[4];
    read(lanes, AeroTerm.CX, c.cx);
    read(lanes, AeroTerm.CY, c.cy);
    read(lanes, AeroTerm.CZ, c.cz);
    read(lanes, AeroTerm.CM, c.cm);
    read(lanes, AeroTerm.CL, c.cl);
    add(lanes, AeroTerm.CL_AILERON, aileron, c.cl);
    add(lanes, AeroTerm.CL_RUDDER, rudder, c.cl);
    read(lanes, AeroTerm.CN, c.cn);
    add(lanes, AeroTerm.CN_AILERON, aileron, c.cn);
    add(lanes, AeroTerm.CN_RUDDER, rudder, c.cn);
  }

  @Override
  public void add(int lanes, AeroTerm term, double[] rate, double[] sum) {
    read(lanes, term, scratch);
    for (int i = 0; i < lanes; i++) {
      sum[i] += rate[i] * scratch[i];
    }
  }

  private void read(int lanes, AeroTerm term, double[] out) {
    Sum sum = sums[term.ordinal()];
    Arrays.fill(out, 0, lanes, 0);
    for (int row = 0; row < sum.factors().length; row += ROWS_A_PASS) {
      addRows(lanes, sum, row, out);
    }
  }

  private static void addRows(int lanes, Sum sum, int first, double[] out) {
    double a = sum.factors()[first];
    double b = sum.factors()[first + 1];
    double c = sum.factors()[first + 2];
    double d = sum.factors()[first + 3];
    double[] w = sum.products()[first];
    double[] x = sum.products()[first + 1];
    double[] y = sum.products()[first + 2];
    double[] z = sum.products()[first + 3];
    for (int i = 0; i < lanes; i++) {
      out[i] += a * w[i] + b * x[i] + c * y[i] + d * z[i];
    }
  }
}
