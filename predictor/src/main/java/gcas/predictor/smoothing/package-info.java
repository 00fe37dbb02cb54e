/** Internal: rebuilds a flight from whichever channels were logged. */
@NullMarked
package gcas.predictor.smoothing;

import org.jspecify.annotations.NullMarked;
