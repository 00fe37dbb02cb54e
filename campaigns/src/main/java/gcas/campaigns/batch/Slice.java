package gcas.campaigns.batch;

import gcas.campaigns.FlightPool;
import gcas.io.CsvInput;
import gcas.scenarios.Scenario;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.List;

/**
 * Consecutive runs of a batch, which any process that has the scenario can fly. Flying one again
 * gives the same bytes.
 *
 * @param end the run after the last
 * @param batchRuns how many the whole batch has
 * @param settings the paths of those that each case has values for
 * @param bytes about how much room the rows take, erring on the high side
 */
public record Slice(
    long first, long end, long batchRuns, List<String> settings, long bytes, Source source)
    implements Serializable {

  /** Where the rows come from. */
  public sealed interface Source extends Serializable permits SampledCases.Recipe, Listed {
    RowReader open(Scenario scenario, long first, long end);
  }

  /** Rows that travel with the slice, so that no other process has to read a case file. */
  record Listed(List<Cases.Row> rows) implements Source {
    @Override
    public RowReader open(Scenario scenario, long first, long end) {
      return new RowReader(first, end, run -> rows.get((int) (run - first)));
    }
  }

  /**
   * What came of a slice.
   *
   * @param rows its lines of {@code runs.csv}, or none if they are kept elsewhere
   * @param recalled whether an earlier try flew it
   */
  public record Flown(byte[] rows, Subtotal tally, boolean recalled) implements Serializable {
    public Flown withoutRows() {
      return new Flown(new byte[0], tally, recalled);
    }
  }

  /** About how much room the slice and what comes of it take, on their way there and back. */
  public long bytesInTransit(boolean withRows) {
    long runs = end - first;
    long kept = bytes * Math.min(runs, Tally.mostKept(runs, batchRuns)) / runs;
    return (source instanceof Listed ? bytes : 0) + (withRows ? bytes : 0) + kept;
  }

  public Flown fly(Scenario scenario, int threads) {
    FlightPool pool =
        new FlightPool(
            scenario, settings.stream().map(scenario::setting).toList(), scenario.seed(), threads);
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    Tally tally = new Tally(scenario, batchRuns);
    try (RowReader rows = source.open(scenario, first, end)) {
      rows.flyAndFormat(
          pool,
          (lines, results) -> {
            written.writeBytes(lines);
            results.forEach(tally::add);
          });
    }
    return new Flown(written.toByteArray(), tally.subtotal(), false);
  }

  /** Instead of flying, reads back the slice's rows, which were saved under the batch's header. */
  public Flown recall(Scenario scenario, CsvInput saved) {
    Tally tally = new Tally(scenario, batchRuns);
    try (RowReader rows = source.open(scenario, first, end)) {
      RunsFile.read(saved, rows, scenario, tally::add);
      if (rows.hasNext()) {
        throw saved.error("ends before run " + (end - 1) + "; delete it, to have it flown again");
      }
    }
    return new Flown(new byte[0], tally.subtotal(), true);
  }
}
