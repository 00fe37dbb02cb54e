/** Internal: EJML for arrays of rows, and the few loops that Java vectorises better by hand. */
@NullMarked
package gcas.predictor.matrix;

import org.jspecify.annotations.NullMarked;
