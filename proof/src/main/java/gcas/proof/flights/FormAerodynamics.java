package gcas.proof.flights;

import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.proof.flights.FormTerms.Six;
import gcas.proof.sets.AffineForm;
import gcas.tables.AeroTerm;
import gcas.tables.AircraftData;

/** Builds the six coefficients: static terms, then damping, then the centre of gravity. */
final class FormAerodynamics {
  private final FormTerms terms;
  private final FormTerms lastDamping;
  private final boolean dampsTwice;
  private final Airframe.Geometry geometry;

  /** The body rates made dimensionless, and how far the centre of gravity is ahead, in chords. */
  private record Motion(AffineForm p, AffineForm q, AffineForm r, AffineForm ahead) {}

  FormAerodynamics(AeroModel model, AircraftData data, Airframe.Geometry geometry) {
    this.geometry = geometry;
    terms =
        switch (model) {
          case STEVENS -> new FormTables(data);
          case MORELLI, AEROBENCH -> new FormPolynomials(data.polynomials());
        };
    dampsTwice = model == AeroModel.AEROBENCH;
    lastDamping = dampsTwice ? new FormTables(data) : terms;
  }

  Six coefficients(FormState x, AffineForm perVt) {
    // p̂ = p b / 2vt, q̂ = q c̄ / 2vt, r̂ = r b / 2vt
    AffineForm halfSpan = perVt.times(geometry.spanFt() / 2);
    Motion motion =
        new Motion(
            x.p().times(halfSpan),
            x.q().times(perVt.times(geometry.chordFt() / 2)),
            x.r().times(halfSpan),
            x.value(Parameter.AIRCRAFT_XCG).times(-1).plus(Aircraft.REFERENCE_XCG));
    Six c = terms.staticTerms(x);
    if (dampsTwice) {
      c = dampAndShift(c, terms, x, motion);
    }
    Six scaled =
        new Six(
            c.cx().times(x.value(Parameter.AIRCRAFT_SCALE_CX)),
            c.cy().times(x.value(Parameter.AIRCRAFT_SCALE_CY)),
            c.cz().times(x.value(Parameter.AIRCRAFT_SCALE_CZ)),
            c.cl().times(x.value(Parameter.AIRCRAFT_SCALE_CL)),
            c.cm().times(x.value(Parameter.AIRCRAFT_SCALE_CM)),
            c.cn().times(x.value(Parameter.AIRCRAFT_SCALE_CN)));
    return dampAndShift(scaled, lastDamping, x, motion);
  }

  private Six dampAndShift(Six c, FormTerms from, FormState x, Motion hat) {
    // CX += q̂ cxq, CZ += q̂ czq, Cm += q̂ cmq
    AffineForm cx = c.cx().plus(from.damping(AeroTerm.CXQ, x).times(hat.q()));
    AffineForm cz = c.cz().plus(from.damping(AeroTerm.CZQ, x).times(hat.q()));
    AffineForm cm = c.cm().plus(from.damping(AeroTerm.CMQ, x).times(hat.q()));
    // CY += r̂ cyr + p̂ cyp, and Cl and Cn likewise
    AffineForm cy = lateral(c.cy(), AeroTerm.CYR, AeroTerm.CYP, from, x, hat);
    AffineForm cl = lateral(c.cl(), AeroTerm.CLR, AeroTerm.CLP, from, x, hat);
    AffineForm cn = lateral(c.cn(), AeroTerm.CNR, AeroTerm.CNP, from, x, hat);
    // Cm += CZ (0.35 - xcg), Cn -= CY (0.35 - xcg) c̄ / b
    cm = cm.plus(cz.times(hat.ahead()));
    cn = cn.plus(-geometry.chordFt() / geometry.spanFt(), cy.times(hat.ahead()));
    return new Six(cx, cy, cz, cl, cm, cn);
  }

  private static AffineForm lateral(
      AffineForm c, AeroTerm byYaw, AeroTerm byRoll, FormTerms from, FormState x, Motion hat) {
    return c.plus(from.damping(byYaw, x).times(hat.r()))
        .plus(from.damping(byRoll, x).times(hat.p()));
  }
}
