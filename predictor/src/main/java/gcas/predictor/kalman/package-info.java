/**
 * Internal: the extended Kalman filter, with a smoother for whole logs and a search for changes on
 * a stream.
 */
@NullMarked
package gcas.predictor.kalman;

import org.jspecify.annotations.NullMarked;
