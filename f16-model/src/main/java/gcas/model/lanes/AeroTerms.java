package gcas.model.lanes;

import gcas.tables.AeroTerm;

/** A source of aerodynamic terms: the tables or the polynomials. */
sealed interface AeroTerms permits TableTerms, PolynomialTerms {
  /** Takes the flow angles and the surfaces for the calls that follow. */
  void moveTo(int lanes, StateLanes x, ControlLanes u);

  /** Overwrites the coefficients with their static parts. */
  void staticTerms(int lanes, StateLanes x, ControlLanes u, CoefficientLanes c);

  /** Adds a damping term, times its dimensionless rate, to {@code sum}. */
  void add(int lanes, AeroTerm term, double[] rate, double[] sum);
}
