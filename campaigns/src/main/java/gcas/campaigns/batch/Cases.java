package gcas.campaigns.batch;

import gcas.campaigns.Case;
import gcas.io.CsvWriter;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.vary.SettingColumn;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;

/** The flights of a batch, which can be gone through any number of times in constant memory. */
public sealed interface Cases permits SampledCases, CaseFile, GivenCases {
  long MOST_RUNS = 1_000_000_000_000L;

  /** Samples what the scenario varies. A grid or corners may have fewer runs than asked for. */
  static Cases sampled(Scenario scenario, Sampling sampling, long runs, long seed) {
    return new SampledCases(scenario.variations(), sampling, runs, seed);
  }

  /**
   * Reads a case file and checks every row. What is varied but has no column is drawn at random.
   */
  static Cases read(Scenario scenario, Path file, long seed) {
    return new CaseFile(scenario, file, seed);
  }

  /** A case, and its inputs and notes as they are to stand in {@code runs.csv}. */
  record Row(Case flown, double[] inputs, List<String> notes) implements Serializable {
    /** A row that shows its values as they are inside. */
    public Row(Case flown) {
      this(flown, flown.values(), List.of());
    }

    void write(CsvWriter csv) {
      csv.integer(flown.run());
      for (double input : inputs) {
        csv.number(input);
      }
      notes.forEach(csv::text);
    }
  }

  /** Those that each case has values for. */
  List<Setting> settings();

  /** The headings of the inputs, and then those of the notes. */
  default List<String> headings() {
    return settings().stream().map(SettingColumn::heading).toList();
  }

  long count();

  /** Whether the cases are independent draws from the scenario's distributions. */
  boolean isRandom();

  /** A few words on where the cases come from, such as "Sobol sampling". */
  String description();

  /** The headings in a case file that give no setting, and are not marked as notes. */
  default List<String> unusedColumns() {
    return List.of();
  }

  /** The files that the cases are read from. */
  default List<Path> files() {
    return List.of();
  }

  /** Begins a pass at this run. */
  RowReader open(long first);
}
