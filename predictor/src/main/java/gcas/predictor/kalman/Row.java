package gcas.predictor.kalman;

/**
 * One row of a log, as a filter needs it. The filter keeps the arrays.
 *
 * @param step the seconds since the row before
 * @param reading each measured variable, or NaN
 * @param noise the variance of each reading's noise
 * @param given whatever else the model needs to take this step, now or again later
 */
public record Row<G>(double step, double[] reading, double[] noise, G given) {}
