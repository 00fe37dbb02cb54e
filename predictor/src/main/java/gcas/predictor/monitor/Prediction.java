package gcas.predictor.monitor;

import java.util.Optional;

/**
 * What a monitor expected of one row, and what it made of the row. The arrays follow {@link
 * Monitor#states()} and belong to the caller. They hold NaN while nothing is known of a state.
 *
 * @param seconds the row's time
 * @param state the prediction, made from earlier rows only
 * @param low the lower end of a 95% interval for the row's reading, sensor noise included
 * @param high the upper end of that interval
 * @param prior what the prior model alone predicts from the previous reading
 * @param score how surprising the row is, on the scale of the alarm threshold
 * @param alarm present when this row raised one
 * @param forecast the altitude one second after this row, if the monitor knows of an altitude
 * @param timing how the row's time follows the one before
 */
public record Prediction(
    double seconds,
    double[] state,
    double[] low,
    double[] high,
    double[] prior,
    double score,
    Optional<Alarm> alarm,
    Optional<Forecast> forecast,
    Timing timing) {

  /** A prediction from the variance of each reading . */
  public static Prediction of(
      double seconds,
      double[] state,
      double[] variances,
      double[] prior,
      double score,
      Optional<Alarm> alarm,
      Optional<Forecast> forecast,
      Timing timing) {
    double[] low = new double[state.length];
    double[] high = new double[state.length];
    for (int j = 0; j < state.length; j++) {
      low[j] = state[j] - Readings.halfWidth(variances[j]);
      high[j] = state[j] + Readings.halfWidth(variances[j]);
    }
    return new Prediction(seconds, state, low, high, prior, score, alarm, forecast, timing);
  }
}
