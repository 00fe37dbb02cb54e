package gcas.predictor.surrogate;

import gcas.io.Log;
import gcas.predictor.gp.Statistics;
import gcas.predictor.kernel.KernelShape;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a table, in constant memory. A random sample of the rows is held back; the others
 * are summed into the statistics of a design that is made from the first rows.
 */
final class Scan {
  /** The most rows held back; exact regression on them takes a few seconds. */
  static final int SAMPLE = 3000;

  private static final int BLOCK = 8192;

  private final KernelShape shape;
  private final boolean summing;
  private final Reservoir sample = new Reservoir(SAMPLE, this::sum);
  private final List<double[]> pending = new ArrayList<>();
  private final DoubleSummaryStatistics[] ranges;
  private @Nullable Design design;
  private @Nullable Statistics statistics;

  /** The first rows were too alike to make a design from. */
  private boolean misled;

  private Scan(int inputs, KernelShape shape, boolean summing, @Nullable Design design) {
    this.shape = shape;
    this.summing = summing;
    this.design = design;
    ranges =
        Stream.generate(DoubleSummaryStatistics::new)
            .limit(inputs)
            .toArray(DoubleSummaryStatistics[]::new);
  }

  /** Reads the table once; or twice, if it is sorted so that its first rows misled the design. */
  static Scan of(Samples samples, int inputs, KernelShape shape, boolean summing) {
    Scan scan = new Scan(inputs, shape, summing, null);
    samples.forEach(scan::add);
    if (scan.misled || (scan.design != null && !scan.design.suits(scan.sample()))) {
      Log.debug("the first rows were unlike the rest, so the table is read again");
      scan = new Scan(inputs, shape, true, Design.of(scan.sample(), shape));
      samples.forEach(scan::add);
    }
    return scan;
  }

  private void add(double[] row) {
    for (int d = 0; d < ranges.length; d++) {
      ranges[d].accept(row[d]);
    }
    sample.add(row);
  }

  private void sum(double[] row) {
    if (!summing || misled) {
      return;
    }
    pending.add(row);
    if (pending.size() == BLOCK) {
      misled = design == null && !Scaling.of(sample()).canBeFitted();
      statistics = misled ? null : statistics(List.of());
      pending.clear();
    }
  }

  long rows() {
    return sample.seen();
  }

  /** The rows held back, in random order. */
  List<double[]> sample() {
    return sample.rows();
  }

  /** Of each input, over the whole table. */
  DoubleSummaryStatistics[] ranges() {
    return ranges;
  }

  Design design() {
    if (design == null) {
      design = Design.of(sample(), shape);
    }
    return design;
  }

  /** The statistics of the rows that were not held back, and of {@code released}. */
  Statistics statistics(List<double[]> released) {
    List<double[]> rows = Stream.concat(pending.stream(), released.stream()).toList();
    Statistics fresh = design().statistics(rows);
    return statistics == null ? fresh : statistics.plus(fresh);
  }
}
