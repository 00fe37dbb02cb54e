package gcas.campaigns.batch;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.io.CsvInput;
import gcas.io.CsvWriter;
import gcas.scenarios.Scenario;
import gcas.scenarios.sections.FlightFigure;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The layout of {@code runs.csv}: the run, its inputs and notes, and then its results. */
public final class RunsFile {
  public static final String NAME = "runs.csv";

  private static final String RUN = "run";
  private static final List<String> RESULTS =
      List.of("outcome", "min_alt_ft", "min_agl_ft", "max_nz_g", "robustness");

  private RunsFile() {}

  static List<String> resultHeadings(Scenario scenario) {
    return Stream.concat(RESULTS.stream(), scenario.figures().stream().map(FlightFigure::column))
        .toList();
  }

  /**
   * A note that has the name of one of our columns, as when results are flown again, is renamed.
   */
  static List<String> header(Cases cases, List<String> results) {
    Set<String> taken = new HashSet<>(results);
    taken.add(RUN);
    List<String> header = new ArrayList<>(List.of(RUN));
    for (String heading : cases.headings()) {
      String name = heading.isEmpty() ? "note" : heading;
      while (!taken.add(name.toLowerCase(Locale.ROOT))) {
        name = "case_" + name;
      }
      header.add(name);
    }
    header.addAll(results);
    return header;
  }

  static byte[] lines(List<Cases.Row> rows, List<Result> results) {
    return format(
        csv -> {
          for (int i = 0; i < rows.size(); i++) {
            rows.get(i).write(csv);
            write(results.get(i), csv);
            csv.endRow();
          }
        });
  }

  /** The bytes of some whole rows. */
  static byte[] format(Consumer<CsvWriter> rows) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    CsvWriter csv = new CsvWriter(bytes);
    rows.accept(csv);
    csv.flush();
    return bytes.toByteArray();
  }

  static void write(Result result, CsvWriter csv) {
    csv.text(result.outcome().label())
        .number(result.minAltFt())
        .number(result.minAglFt())
        .number(result.maxNz())
        .number(result.robustness());
    for (double figure : result.figures()) {
      csv.number(figure);
    }
  }

  /** Reads back the results of these rows, or of as many as the file has. */
  static void read(CsvInput csv, RowReader rows, Scenario scenario, Consumer<Result> results) {
    int figures = scenario.figures().size();
    while (csv.next()) {
      results.accept(read(csv, rows.next().flown(), figures));
    }
  }

  private static Result read(CsvInput csv, Case flown, int figureCount) {
    int first = csv.header().size() - figureCount - RESULTS.size();
    double[] figures = new double[figureCount];
    for (int i = 0; i < figureCount; i++) {
      figures[i] = number(csv, first + RESULTS.size() + i);
    }
    return new Result(
        flown,
        Outcome.valueOf(csv.text(first).toUpperCase(Locale.ROOT)),
        number(csv, first + 1),
        number(csv, first + 2),
        number(csv, first + 3),
        number(csv, first + 4),
        figures);
  }

  /** A figure can be infinite, which in anyone else's file means a missing value. */
  private static double number(CsvInput csv, int cell) {
    return switch (csv.text(cell)) {
      case "inf" -> Double.POSITIVE_INFINITY;
      case "-inf" -> Double.NEGATIVE_INFINITY;
      default -> csv.numberOrNaN(cell);
    };
  }
}
