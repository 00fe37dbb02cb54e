/** Internal: one reader for each section of a scenario that describes the aircraft or its world. */
@NullMarked
package gcas.scenarios.sections;

import org.jspecify.annotations.NullMarked;
