/** Internal: the aircraft under its inner loop, as one differential equation over lanes. */
@NullMarked
package gcas.autopilot.lanes;

import org.jspecify.annotations.NullMarked;
