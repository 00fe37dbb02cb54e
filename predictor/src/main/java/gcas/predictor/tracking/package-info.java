/**
 * Internal: the default monitor. A filter follows the flight, and kernel learners find what drives
 * it.
 */
@NullMarked
package gcas.predictor.tracking;

import org.jspecify.annotations.NullMarked;
