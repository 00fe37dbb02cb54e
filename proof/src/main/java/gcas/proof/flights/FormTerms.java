package gcas.proof.flights;

import gcas.proof.sets.AffineForm;
import gcas.tables.AeroTerm;

/** A source of aerodynamic terms, over affine forms. It serves one thread. */
interface FormTerms {
  /** The six coefficients: of force along x, y and z, and of moment in roll, pitch and yaw. */
  record Six(
      AffineForm cx, AffineForm cy, AffineForm cz, AffineForm cl, AffineForm cm, AffineForm cn) {}

  Six staticTerms(FormState x);

  AffineForm damping(AeroTerm term, FormState x);
}
