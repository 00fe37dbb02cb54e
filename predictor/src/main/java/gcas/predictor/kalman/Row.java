package gcas.predictor.kalman;

/**
 * One row of a log, as a filter needs it. The filter keeps the arrays.
 *
 * @param step the seconds since the row before
 * @param stepError how far that may be off
 * @param reading each measured variable, or NaN
 * @param noise the variance of each reading's noise
 */
public record Row(double step, double stepError, double[] reading, double[] noise) {}
