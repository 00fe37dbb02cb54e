package gcas.proof.flights;

import gcas.proof.sets.AffineForm;
import java.util.function.Function;

/**
 * What the aircraft's rates depend on, over a set of flights.
 *
 * @param elevator in degrees and within its travel, as are the other surfaces
 */
record FormState(
    AffineForm vt,
    AffineForm alpha,
    AffineForm beta,
    AffineForm phi,
    AffineForm theta,
    AffineForm p,
    AffineForm q,
    AffineForm r,
    AffineForm alt,
    AffineForm pow,
    AffineForm elevator,
    AffineForm aileron,
    AffineForm rudder,
    Function<Parameter, AffineForm> parameters) {

  AffineForm value(Parameter parameter) {
    return parameters.apply(parameter);
  }
}
