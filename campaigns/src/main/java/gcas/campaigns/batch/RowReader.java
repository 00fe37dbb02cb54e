package gcas.campaigns.batch;

import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.campaigns.batch.Cases.Row;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/** One pass over some consecutive rows of a batch. */
public final class RowReader implements Iterator<Row>, AutoCloseable {
  private final long end;
  private final LongFunction<Row> maker;
  private final Runnable closer;
  private long run;

  /** The maker is asked for each run once, in order, up to but not including the end. */
  RowReader(long first, long end, LongFunction<Row> maker, Runnable closer) {
    run = first;
    this.end = end;
    this.maker = maker;
    this.closer = closer;
  }

  RowReader(long first, long end, LongFunction<Row> maker) {
    this(first, end, maker, () -> {});
  }

  /** A pass to use instead of this one, which stops before that run. */
  RowReader until(long earlierEnd) {
    return new RowReader(run, earlierEnd, maker, closer);
  }

  @Override
  public boolean hasNext() {
    return run < end;
  }

  @Override
  public Row next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return maker.apply(run++);
  }

  /** Flies the rows that are left, and hands on each result in order. */
  void fly(FlightPool pool, Consumer<Result> results) {
    pool.fly(this, end - run, Row::flown, (rows, some) -> () -> some.forEach(results));
  }

  /** As {@link #fly}, but some at a time, and with their lines of {@code runs.csv}. */
  void flyAndFormat(FlightPool pool, BiConsumer<byte[], List<Result>> results) {
    pool.fly(
        this,
        end - run,
        Row::flown,
        (rows, some) -> {
          byte[] lines = RunsFile.lines(rows, some);
          return () -> results.accept(lines, some);
        });
  }

  @Override
  public void close() {
    closer.run();
  }
}
