package gcas.predictor.kalman;

import java.util.List;

/**
 * What a {@link ChangeFilter} knows of a system. Its first variables are the measured ones.
 *
 * @param <G> what each row gives the model beside its readings
 */
public interface ProcessModel<G> {
  /** Moves a belief on to a row, with the noise of the step. */
  void predict(FilterState state, Row<G> row);

  /** Follows the row's readings: it may hold the belief within bounds, and adapt the noise. */
  void settle(FilterState state, Row<G> row);

  /**
   * The changes that might explain a surprise, the usual one first.
   *
   * @param surprised the state after the surprising row
   * @param seconds how long the change would have been at work
   */
  List<Change> changes(FilterState surprised, Row<G> row, double seconds);
}
