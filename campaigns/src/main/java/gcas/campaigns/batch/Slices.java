package gcas.campaigns.batch;

import gcas.scenarios.settings.Setting;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Cuts a batch into slices, each only when it is asked for. */
final class Slices implements Iterator<Slice>, AutoCloseable {
  /** A slice of rows that are very wide, or have long notes, ends early at this size. */
  private static final long MOST_BYTES = 16 << 20;

  /** The longest number, and its comma. */
  private static final int BYTES_A_CELL = 25;

  private final Cases cases;
  private final int size;
  private final List<String> settings;
  private final long bytesARow;
  private final RowReader rows;
  private long first;

  Slices(Batch batch, long first, int size) {
    cases = batch.cases();
    this.first = first;
    this.size = size;
    settings = cases.settings().stream().map(Setting::path).toList();
    bytesARow = (long) BYTES_A_CELL * batch.header().size();
    rows = cases.open(first);
  }

  @Override
  public boolean hasNext() {
    return first < cases.count();
  }

  @Override
  public Slice next() {
    long most = Math.min(size, cases.count() - first);
    if (cases instanceof SampledCases sampled) {
      long runs = Math.min(most, MOST_BYTES / bytesARow + 1);
      return cut(runs, runs * bytesARow, sampled.recipe());
    }
    List<Cases.Row> listed = new ArrayList<>();
    long bytes = 0;
    while (listed.size() < most && bytes < MOST_BYTES) {
      Cases.Row row = rows.next();
      listed.add(row);
      bytes += bytesARow + row.notes().stream().mapToInt(String::length).sum();
    }
    return cut(listed.size(), bytes, new Slice.Listed(listed));
  }

  private Slice cut(long runs, long bytes, Slice.Source source) {
    Slice slice = new Slice(first, first + runs, cases.count(), settings, bytes, source);
    first += runs;
    return slice;
  }

  @Override
  public void close() {
    rows.close();
  }
}
