package gcas.proof.flights;

import gcas.autopilot.Signal;
import gcas.proof.sets.Span;
import java.util.Arrays;
import java.util.List;

/** Bounds on some signals at each tick, and on the altitude at every moment, for many flights. */
public final class Tube {
  private final List<Signal> signals;

  // By signal and tick.
  private final double[][] low;
  private final double[][] high;

  private double lowestAltFt = Double.POSITIVE_INFINITY;

  /** Holds no flight yet. */
  public Tube(List<Signal> signals, int endTick) {
    this.signals = List.copyOf(signals);
    low = new double[signals.size()][endTick + 1];
    high = new double[signals.size()][endTick + 1];
    Arrays.stream(low).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
    Arrays.stream(high).forEach(row -> Arrays.fill(row, Double.NEGATIVE_INFINITY));
  }

  public List<Signal> signals() {
    return signals;
  }

  public int ticks() {
    return low[0].length;
  }

  public boolean isEmpty() {
    return low[0][0] > high[0][0];
  }

  public Span at(Signal signal, int tick) {
    int s = signals.indexOf(signal);
    return new Span(low[s][tick], high[s][tick]);
  }

  /** No flight is ever lower, at a tick or between two. */
  public double lowestAltFt() {
    return lowestAltFt;
  }

  /** Takes in these values of a signal at each tick from the first to the last. */
  public void include(Signal signal, int firstTick, int lastTick, Span values) {
    int s = signals.indexOf(signal);
    for (int tick = firstTick; tick <= lastTick; tick++) {
      low[s][tick] = Math.min(low[s][tick], values.low());
      high[s][tick] = Math.max(high[s][tick], values.high());
    }
  }

  public void includeAltitude(double feet) {
    lowestAltFt = Math.min(lowestAltFt, feet);
  }

  /** Takes in the flights of a tube of the same signals and ticks. */
  public void include(Tube other) {
    for (int s = 0; s < low.length; s++) {
      for (int tick = 0; tick < ticks(); tick++) {
        low[s][tick] = Math.min(low[s][tick], other.low[s][tick]);
        high[s][tick] = Math.max(high[s][tick], other.high[s][tick]);
      }
    }
    includeAltitude(other.lowestAltFt);
  }
}
