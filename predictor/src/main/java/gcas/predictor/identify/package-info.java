/**
 * Learning a nonlinear state-space model, with its uncertainty, from inputs and noisy outputs.
 *
 * <ol>
 *   <li>For each number of states, a subspace fit suggests the hidden states ({@code FirstGuess}).
 *       Levenberg-Marquardt steps first minimise a Kalman filter's one-step errors, which have few
 *       local minima. The filter's gain is then lowered until they minimise the error of the free
 *       run ({@code ModelSearch}).
 *   <li>Up to four promising orders gain a Gaussian process, whose variables, length scales and
 *       sizes are proposed by their evidence ({@code BasisSearch}).
 *   <li>Free runs over hidden blocks of rows rank the fits ({@code HeldOut}), and {@code
 *       Identification} pools those that nearly tie.
 *   <li>{@code Bootstrap} draws probable models from each fit until the chains agree. A nonlinear
 *       fit without inputs, whose process noise is at least the sensors', is carried on by particle
 *       Gibbs or PSAEM instead ({@code ParticleLearning}).
 * </ol>
 */
@NullMarked
package gcas.predictor.identify;

import org.jspecify.annotations.NullMarked;
