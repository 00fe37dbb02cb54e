/** Internal: one reader for each type of autopilot that a scenario can name. */
@NullMarked
package gcas.scenarios.pilots;

import org.jspecify.annotations.NullMarked;
