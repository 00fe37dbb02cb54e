/** Internal: simpler monitors of the F-16, with which a study compares the default. */
@NullMarked
package gcas.predictor.rivals;

import org.jspecify.annotations.NullMarked;
