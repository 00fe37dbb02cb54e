package gcas.tables;

import java.util.List;

/**
 * One row of Morelli's polynomials: a factor times powers of the {@link #VARIABLES}, in radians.
 *
 * @param term the term whose sum this row is part of
 * @param powers a power for each variable
 */
public record Monomial(AeroTerm term, double factor, List<Integer> powers) {
  public static final List<String> VARIABLES =
      List.of("alpha", "beta", "elevator", "aileron", "rudder");

  public Monomial {
    powers = List.copyOf(powers);
  }
}
