/** The inner loop as values: its gains, its state, and what an autopilot is told of it. */
@NullMarked
package gcas.autopilot.loop;

import org.jspecify.annotations.NullMarked;
