/** Internal: how finely a flight in lanes is stepped. */
@NullMarked
package gcas.autopilot.stepping;

import org.jspecify.annotations.NullMarked;
