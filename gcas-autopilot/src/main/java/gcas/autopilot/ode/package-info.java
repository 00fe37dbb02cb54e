/** Internal: integrating any system over lanes. It knows nothing of aircraft. */
@NullMarked
package gcas.autopilot.ode;

import org.jspecify.annotations.NullMarked;
