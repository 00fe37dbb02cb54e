package gcas.predictor.tracking;

import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Readings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Forecasts that wait until one is read. Those made together are then flown together, a lane each.
 * They may be read on any thread.
 *
 * @param <S> what a forecast starts from
 */
public final class LazyForecasts<S> {
  public static final int BATCH = 256;

  private final ToIntFunction<S> steps;
  private final Function<List<S>, double[]> flyer;
  private final Object flying = new Object();
  private List<Pending> batch = new ArrayList<>();

  /**
   * Prepares to forecast.
   *
   * @param steps how many a start takes to fly
   * @param flyer gives a value for each of up to {@link #BATCH} starts; the longest come first
   */
  public LazyForecasts(ToIntFunction<S> steps, Function<List<S>, double[]> flyer) {
    this.steps = steps;
    this.flyer = flyer;
  }

  /** Keeps later forecasts from being flown with earlier ones. */
  void startBatch() {
    batch = new ArrayList<>();
  }

  public Forecast add(S start, double variance) {
    if (batch.size() == BATCH) {
      startBatch();
    }
    Pending pending = new Pending(batch, start, Readings.halfWidth(variance));
    synchronized (pending.neighbours) {
      pending.neighbours.add(pending);
    }
    return pending;
  }

  private final class Pending implements Forecast {
    final List<Pending> neighbours;
    final S start;
    final double halfWidth;
    boolean flown;
    double value;

    Pending(List<Pending> neighbours, S start, double halfWidth) {
      this.neighbours = neighbours;
      this.start = start;
      this.halfWidth = halfWidth;
    }

    @Override
    public double value() {
      synchronized (flying) {
        if (!flown) {
          fly(neighbours);
        }
        return value;
      }
    }

    @Override
    public double low() {
      return value() - halfWidth;
    }

    @Override
    public double high() {
      return value() + halfWidth;
    }
  }

  private void fly(List<Pending> neighbours) {
    List<Pending> waiting = new ArrayList<>();
    synchronized (neighbours) {
      for (Pending pending : neighbours) {
        if (!pending.flown) {
          waiting.add(pending);
        }
      }
    }
    waiting.sort((a, b) -> steps.applyAsInt(b.start) - steps.applyAsInt(a.start));
    double[] values = flyer.apply(waiting.stream().map(pending -> pending.start).toList());
    for (int i = 0; i < values.length; i++) {
      waiting.get(i).value = Double.isFinite(values[i]) ? values[i] : Double.NaN;
      waiting.get(i).flown = true;
    }
  }
}
