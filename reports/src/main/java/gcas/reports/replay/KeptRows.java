package gcas.reports.replay;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** Picks the rows of a long flight between which straight lines stay nearest to all of it. */
final class KeptRows {
  /** A value for each row, and the size of error in it that counts as 1. */
  record Series(double[] values, double noticeable) {}

  private record Stretch(int from, int to, int worstRow, double error) {}

  private KeptRows() {}

  /** All the rows if they are few enough. The first and last are always among them. */
  static int[] rows(int count, List<Series> series, int most) {
    if (count <= most) {
      return IntStream.range(0, count).toArray();
    }
    // Starting from even stretches bounds the work of each split.
    int even = most / 4;
    BitSet kept = new BitSet(count);
    kept.set(0);
    Queue<Stretch> worstFirst =
        new PriorityQueue<>(Comparator.comparingDouble(Stretch::error).reversed());
    for (long i = 1; i <= even; i++) {
      int to = (int) (i * (count - 1) / even);
      worstFirst.add(stretch(kept.length() - 1, to, series));
      kept.set(to);
    }
    for (int size = even + 1; size < most && worstFirst.element().error() > 0; size++) {
      Stretch worst = worstFirst.remove();
      kept.set(worst.worstRow());
      worstFirst.add(stretch(worst.from(), worst.worstRow(), series));
      worstFirst.add(stretch(worst.worstRow(), worst.to(), series));
    }
    return kept.stream().toArray();
  }

  private static Stretch stretch(int from, int to, List<Series> series) {
    int worstRow = from;
    double worst = 0;
    for (Series each : series) {
      double[] values = each.values();
      double slope = (values[to] - values[from]) / (to - from);
      for (int row = from + 1; row < to; row++) {
        double error =
            Math.abs(values[from] + slope * (row - from) - values[row]) / each.noticeable();
        if (error > worst) {
          worst = error;
          worstRow = row;
        }
      }
    }
    return new Stretch(from, to, worstRow, worst);
  }
}
