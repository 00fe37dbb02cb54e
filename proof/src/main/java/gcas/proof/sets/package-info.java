/**
 * Internal: arithmetic on sets, which encloses every solution of a differential equation. It knows
 * nothing of aircraft.
 *
 * <p>Every result holds for the real numbers. Each operation adds a bound on its own rounding, and
 * each series a bound on its tail. Where a value is only a guess, such as a slope or a fit, any
 * guess is sound and a good one is tight.
 */
@NullMarked
package gcas.proof.sets;

import org.jspecify.annotations.NullMarked;
