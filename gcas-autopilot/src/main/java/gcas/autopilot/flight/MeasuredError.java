package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import java.util.Set;

/**
 * Measures a flight's error in lanes, by how far it lies from a coarser attempt at the same plan.
 */
final class MeasuredError {
  private MeasuredError() {}

  /**
   * A bound on the finer attempt's error, as a share of each signal's {@link Signal#laneError}. The
   * gap is nearly all the coarser attempt's error, which is about twenty times the finer one's.
   */
  static double between(FlightRows coarser, FlightRows finer, Set<Signal> recorded) {
    double gap = gap(Signal.AGL, coarser.minAgl, finer.minAgl);
    gap = Math.max(gap, gap(Signal.NZ, coarser.maxNz, finer.maxNz));
    for (Signal state : Signal.STATES.subList(0, Signal.POW.ordinal())) {
      int v = state.ordinal();
      gap = Math.max(gap, gap(state, coarser.lastState[v], finer.lastState[v]));
    }
    // The last rows may be at different times.
    int rows = Math.min(coarser.rows, finer.rows) - 1;
    for (Signal signal : recorded) {
      double[] first = coarser.column(signal);
      double[] second = finer.column(signal);
      for (int row = 0; row < rows; row++) {
        gap = Math.max(gap, gap(signal, first[row], second[row]));
      }
    }
    return Double.isNaN(gap) ? Double.POSITIVE_INFINITY : gap;
  }

  private static double gap(Signal signal, double first, double second) {
    return Math.abs(first - second) / signal.laneError();
  }
}
