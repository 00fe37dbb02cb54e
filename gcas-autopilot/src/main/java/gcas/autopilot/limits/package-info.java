/**
 * Noticing the ground and the edges of the model, and how narrowly. Internal, but for incidents.
 */
@NullMarked
package gcas.autopilot.limits;

import org.jspecify.annotations.NullMarked;
