package gcas.scenarios.learning;

import gcas.io.BadInputException;
import gcas.io.CsvInput;
import gcas.io.FileErrors;
import gcas.predictor.surrogate.Samples;
import gcas.predictor.surrogate.Surrogate;
import gcas.scenarios.log.Signals;
import gcas.scenarios.units.ColumnName;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A campaign's runs.csv, or any table of numbers, as samples of one column given others. */
public final class RunTable implements Samples {
  /** Progress through a file is told in this many steps. */
  public static final int STEPS = 100;

  private static final int ROWS_INSPECTED = 100;
  private static final String RUN = "run";

  private final Path file;
  private final Column target;
  private final List<Column> inputs;
  private final LongConsumer progress;
  private long skipped;

  /**
   * Finds the columns.
   *
   * @param inputNames none for a campaign's settings, or any other table's other numeric columns
   */
  public RunTable(Path file, String targetName, List<String> inputNames, LongConsumer progress) {
    this.file = file;
    this.progress = progress;
    try (CsvInput csv = CsvInput.open(file)) {
      int targetCell = Column.named(targetName, csv).in(csv).cell();
      Stream<String> names =
          inputNames.isEmpty() ? usualInputs(csv, targetCell).stream() : inputNames.stream();
      List<Column> all = Column.named(Stream.concat(Stream.of(targetName), names).toList(), csv);
      target = all.get(0);
      inputs = all.subList(1, all.size());
    }
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(file + " must be a file that can be read again, not a pipe");
    }
  }

  private static List<String> usualInputs(CsvInput csv, int targetCell) {
    // One number is enough, so that a column with a mistyped cell is refused and not passed over.
    boolean[] numeric = new boolean[csv.header().size()];
    for (int row = 0; row < ROWS_INSPECTED && csv.next(); row++) {
      for (int cell = 0; cell < numeric.length; cell++) {
        numeric[cell] |= csv.isMeantAsNumber(cell);
      }
    }
    int run = csv.find(RUN);
    boolean campaign = run >= 0 && (csv.find("outcome") >= 0 || csv.find("robustness") >= 0);
    List<String> inputs =
        IntStream.range(0, csv.header().size())
            .filter(cell -> cell != targetCell && cell != run && numeric[cell])
            .filter(cell -> !csv.isRowIndex(cell))
            .mapToObj(csv.header()::get)
            .filter(heading -> !campaign || isSetting(heading))
            .toList();
    if (inputs.isEmpty() || inputs.size() > Surrogate.MOST_INPUTS) {
      throw new BadInputException(
              inputs.size()
                  + " columns of numbers look like inputs; name from 1 to "
                  + Surrogate.MOST_INPUTS
                  + " inputs")
          .at(csv.name());
    }
    return inputs;
  }

  /** A case file's notes, such as an expected result, come through a campaign too. */
  private static boolean isSetting(String heading) {
    // A row of units gives some headings a second unit.
    String name = ColumnName.parse(ColumnName.parse(heading).name()).name();
    return Signals.named(name).isPresent()
        || name.matches(".*\\..*|xcg|gravity|weight|i[xyz]{2}(_.*)?|scale_c.|duration");
  }

  public Column target() {
    return target;
  }

  public List<Column> inputs() {
    return inputs;
  }

  /** How many rows the last pass left out for an empty cell. */
  public long skipped() {
    return skipped;
  }

  @Override
  public void forEach(Consumer<double[]> action) {
    try (FileChannel channel = FileChannel.open(file);
        CsvInput csv = CsvInput.open(Channels.newInputStream(channel), file.toString())) {
      Column.Source[] sources =
          Stream.concat(inputs.stream(), Stream.of(target))
              .map(column -> column.in(csv))
              .toArray(Column.Source[]::new);
      skipped = 0;
      while (csv.next()) {
        double[] row = new double[sources.length];
        boolean whole = true;
        for (int k = 0; k < row.length; k++) {
          row[k] = sources[k].read(csv);
          whole &= !Double.isNaN(row[k]);
        }
        if (whole) {
          action.accept(row);
        } else {
          skipped++;
        }
        if (csv.line() % 1000 == 0) {
          progress.accept(STEPS * channel.position() / channel.size());
        }
      }
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }
}
