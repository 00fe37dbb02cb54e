/**
 * A ground collision avoidance system that predicts its escape, and acts at the last moment. Its
 * priorities are, in order: do no harm, do not interfere, and avoid the ground.
 *
 * <p>Each threshold is documented in the class that applies it:
 *
 * <ul>
 *   <li>{@code Guardian} decides when to take over, change the escape and hand back. {@code Leeway}
 *       says when the pilot may be left alone, and {@code Phases} when each phase is over.
 *   <li>{@code RecoveryLaw} flies an escape, both in a prediction and in the aircraft.
 *   <li>{@code EscapePrediction} judges whether an escape stays in control, and {@code TurningRoom}
 *       whether it ends somewhere safe.
 *   <li>{@code Navigation} estimates the position and the wind, and {@code Corridor} scans the map
 *       with an allowance for their errors.
 *   <li>{@code Drift} bounds how far an old prediction can be off, so most ticks need no new one.
 *   <li>{@code CapabilityLearner} learns how heavy or damaged the aircraft is.
 *   <li>{@code TimeAvailable} finds afterwards how much later each recovery could have begun.
 * </ul>
 */
@NullMarked
package gcas.autopilot.avoidance;

import org.jspecify.annotations.NullMarked;
