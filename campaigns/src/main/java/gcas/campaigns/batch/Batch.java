package gcas.campaigns.batch;

import gcas.campaigns.FlightPool;
import gcas.campaigns.Result;
import gcas.io.CsvInput;
import gcas.io.FileErrors;
import gcas.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Flies each of some cases once. The results are the same on any number of threads.
 *
 * <pre>{@code
 * Scenario speed = Scenario.load("speed");
 * Cases cases = Cases.sampled(speed, Sampling.RANDOM, 100_000, speed.seed());
 * double probability = new Batch(speed, cases, 2).fly(result -> {}).probability();
 * }</pre>
 *
 * @param scenario whose seed decides each flight's noise and turbulence
 */
public record Batch(Scenario scenario, Cases cases, int threads) {
  /** Hands on each result in run order, from any thread but one at a time. */
  public Findings fly(Consumer<Result> results) {
    Tally tally = new Tally(scenario, cases.count());
    try (RowReader rows = cases.open(0)) {
      rows.fly(
          pool(),
          result -> {
            tally.add(result);
            results.accept(result);
          });
    }
    return tally.findings(this, 0);
  }

  /**
   * Writes {@code runs.csv}, which appears only once it is whole. If the same batch was stopped
   * before, however abruptly, this carries on from there and ends with the same bytes.
   *
   * @param checkpoints a folder on the same disk, for the rows so far; delete it when all is done
   * @param progress is told how many flights are done
   */
  public Findings write(Path file, Path checkpoints, LongConsumer progress) {
    return resume(
        file,
        checkpoints,
        (journal, tally) -> {
          try (RowReader rows = cases.open(tally.runs())) {
            rows.flyAndFormat(
                pool(),
                (lines, results) -> {
                  journal.add(lines);
                  results.forEach(tally::add);
                  progress.accept(tally.runs());
                });
          }
        });
  }

  /** Takes up what the journal has, has the rest flown into it, and writes the file. */
  Findings resume(Path file, Path checkpoints, BiConsumer<Journal, Tally> flyTheRest) {
    Tally tally = new Tally(scenario, cases.count());
    try (Journal journal = new Journal(checkpoints, fingerprint())) {
      if (journal.isResumed()) {
        try (RowReader rows = cases.open(0);
            CsvInput csv = CsvInput.open(journal.rows)) {
          RunsFile.read(csv, rows, scenario, tally::add);
        }
      } else {
        journal.add(headerLine());
      }
      long recalled = tally.runs();
      flyTheRest.accept(journal, tally);
      journal.publish(file);
      return tally.findings(this, recalled);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
  }

  /** The first line of {@code runs.csv}. */
  public byte[] headerLine() {
    return RunsFile.format(csv -> csv.row(header()));
  }

  List<String> header() {
    return RunsFile.header(cases, RunsFile.resultHeadings(scenario));
  }

  /** A name that differs between any two batches whose rows could. It reads every input file. */
  public String fingerprint() {
    return Fingerprint.of(scenario, cases).name();
  }

  /** One of the batch's flights as a scenario of its own. */
  public Scenario scenarioOf(Result result) {
    return result.flown().alone(scenario, cases.settings());
  }

  FlightPool pool() {
    return new FlightPool(scenario, cases.settings(), scenario.seed(), threads);
  }
}
