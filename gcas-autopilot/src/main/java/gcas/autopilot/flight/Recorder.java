package gcas.autopilot.flight;

import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Signal;
import java.util.stream.IntStream;

/**
 * Gathers every lane's rows and extremes. What changes at each tick is kept in arrays by lane, so
 * that a routine step need not touch its flight's own objects, which are seldom in the cache.
 */
final class Recorder {
  private static final int ALT = Signal.ALT.ordinal();

  private static final double[] SHARE_OF_SPAN =
      IntStream.rangeClosed(0, LaneAutopilot.LONGEST_STRIDE)
          .mapToDouble(span -> 1.0 / span)
          .toArray();

  private final SharedLanes shared;
  private final Signal[] signals;
  private final double[][][] columns;
  private final int[] rows;
  private final double[] minAlt;
  private final double[] maxAlt;
  private final double[] minAgl;
  private final double[] maxNz;
  private final double[] maxMach;

  Recorder(SharedLanes shared, Signal[] signals, int capacity) {
    this.shared = shared;
    this.signals = signals;
    columns = new double[signals.length][capacity][];
    rows = new int[capacity];
    minAlt = new double[capacity];
    maxAlt = new double[capacity];
    minAgl = new double[capacity];
    maxNz = new double[capacity];
    maxMach = new double[capacity];
  }

  /** Begins a lane's record, which is complete once it has been {@linkplain #close closed}. */
  FlightRows open(int lane, int mostRows) {
    FlightRows record = new FlightRows(signals, mostRows);
    for (int s = 0; s < signals.length; s++) {
      columns[s][lane] = record.column(signals[s]);
    }
    rows[lane] = 0;
    minAlt[lane] = Double.POSITIVE_INFINITY;
    minAgl[lane] = Double.POSITIVE_INFINITY;
    maxAlt[lane] = Double.NEGATIVE_INFINITY;
    maxNz[lane] = Double.NEGATIVE_INFINITY;
    maxMach[lane] = 0;
    return record;
  }

  void close(int lane, FlightRows record) {
    record.rows = rows[lane];
    record.minAlt = minAlt[lane];
    record.maxAlt = maxAlt[lane];
    record.minAgl = minAgl[lane];
    record.maxNz = maxNz[lane];
    record.maxMach = maxMach[lane];
  }

  int rows(int lane) {
    return rows[lane];
  }

  /** Adds the row of the last evaluation, and gives whether its load factor is the highest yet. */
  boolean add(int lane) {
    int row = rows[lane]++;
    for (int s = 0; s < signals.length; s++) {
      columns[s][lane][row] = shared.truth(lane, signals[s]);
    }
    noteHeights(lane, shared.state[ALT][lane], shared.elevation(lane));
    double nz = shared.loop.plant.nz[lane];
    double highest = maxNz[lane];
    maxNz[lane] = higher(highest, nz);
    maxMach[lane] = higher(maxMach[lane], shared.loop.plant.mach[lane]);
    return nz > highest;
  }

  /**
   * Adds the rows of the first so many ticks inside a stride. The load factor is not known there,
   * and is taken to run straight from the last row to the end of the stride.
   */
  void addInside(int lane, int count, int span) {
    int first = rows[lane];
    rows[lane] += count;
    // Over flat ground, the heights of a stride that only climbs or only sinks peak at its ends.
    boolean peaksInside = !shared.isFlat(lane) || shared.ode().turns(lane, ALT);
    if (signals.length > 0 || peaksInside) {
      sampleInside(lane, first, count, span, peaksInside);
    }
  }

  private void sampleInside(int lane, int first, int count, int span, boolean peaksInside) {
    double share = SHARE_OF_SPAN[span];
    for (int s = 0; s < signals.length; s++) {
      double[] column = columns[s][lane];
      if (signals[s] == Signal.NZ) {
        double rise = share * (shared.loop.plant.nz[lane] - column[first - 1]);
        for (int row = first; row < first + count; row++) {
          column[row] = column[row - 1] + rise;
        }
      } else if (signals[s] == Signal.AGL) {
        shared.ode().sample(lane, ALT, share, count, column, first);
        for (int i = 0; i < count; i++) {
          column[first + i] -= shared.elevationWithin(lane, (i + 1) * share);
        }
      } else {
        shared.ode().sample(lane, signals[s].ordinal(), share, count, column, first);
      }
    }
    if (peaksInside) {
      for (int i = 1; i <= count; i++) {
        double at = i * share;
        noteHeights(lane, shared.ode().within(lane, ALT, at), shared.elevationWithin(lane, at));
      }
    }
  }

  private void noteHeights(int lane, double alt, double elevation) {
    minAlt[lane] = -higher(-minAlt[lane], -alt);
    maxAlt[lane] = higher(maxAlt[lane], alt);
    minAgl[lane] = -higher(-minAgl[lane], -(alt - elevation));
  }

  /** It passes over the NaN of a diverged flight's last row. A comparison would be mispredicted. */
  private static double higher(double highest, double value) {
    return Double.isNaN(value) ? highest : Math.max(highest, value);
  }

  /** Takes the last row back, so that one at the same time can replace it. */
  void dropLast(int lane) {
    rows[lane]--;
  }
}
