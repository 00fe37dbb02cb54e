/**
 * Internal: the default monitor. A filter follows the flight, and kernel learners find what drives
 * it.
 *
 * <ol>
 *   <li>The prior is rigid-body motion in moving air. The F-16's forces are added if the log has
 *       its power, and its moments and inner loop if the log has the integrators too.
 *   <li>What the prior misses is a {@code Drive}: drag, lift, side force, three moments and, in our
 *       F-16's logs, the engine and three commands. An extended Kalman filter estimates them beside
 *       the states, gravity and the wind. Each sensor's noise comes from its fourth differences.
 *       The level of gusts adapts, but never falls below half of the first guess.
 *   <li>A {@code DriveLearner} learns how each drive depends on the states of its axis, as the
 *       pitching moment does on q, alpha and vt. It starts from the slopes of a stable aircraft.
 *   <li>The filter's step and the forecast move each drive along its learned slopes. The learner's
 *       variance along the flight's direction becomes the filter's process noise.
 *   <li>A large error, or a run of corrections to one side (Page's CUSUM), starts the search of
 *       {@code ChangeFilter}. {@code AlarmRules} decides which of its changes raise alarms.
 *   <li>{@code Diagnosis} decides whether to blame a part. If the F-16's equations prove wrong
 *       instead, the monitor learns the forces or gives up the F-16's moments, and names no part
 *       that would show in them.
 * </ol>
 *
 * <p>The numbers in these rules are in {@code Tuning}, each with its reason.
 */
@NullMarked
package gcas.predictor.tracking;

import org.jspecify.annotations.NullMarked;
