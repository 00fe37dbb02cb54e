package gcas.campaigns.batch;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Case;
import gcas.campaigns.Result;
import gcas.io.CsvInput;
import gcas.io.CsvWriter;
import gcas.scenarios.Judgement;
import gcas.scenarios.Scenario;
import gcas.scenarios.sections.FlightFigure;
import gcas.scenarios.stl.Status;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/** The layout of {@code runs.csv}: the run, its inputs and notes, and then its results. */
public final class RunsFile {
  public static final String NAME = "runs.csv";

  private static final String RUN = "run";
  private static final List<String> RESULTS =
      List.of("outcome", "min_alt_ft", "min_agl_ft", "max_nz_g", "robustness");

  /** These follow the scenario's figures, and are followed by two for each requirement. */
  private static final List<String> VERDICT = List.of("max_mach", "verdict", "reason");

  private RunsFile() {}

  static List<String> resultHeadings(Scenario scenario) {
    List<String> headings = new ArrayList<>(RESULTS);
    scenario.figures().stream().map(FlightFigure::column).forEach(headings::add);
    headings.addAll(VERDICT);
    for (int number = 1; number <= scenario.requirements().size(); number++) {
      headings.addAll(List.of("verdict_" + number, "robustness_" + number));
    }
    return headings;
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
    Judgement judgement = result.judgement();
    csv.number(result.maxMach()).text(judgement.verdict().label()).text(judgement.reason());
    for (Judgement.Score score : judgement.requirements()) {
      csv.text(score.verdict().label()).number(score.robustness());
    }
  }

  /** Reads back the results of these rows, or of as many as the file has. */
  static void read(CsvInput csv, RowReader rows, Scenario scenario, Consumer<Result> results) {
    int first = csv.header().size() - resultHeadings(scenario).size();
    int figures = scenario.figures().size();
    while (csv.next()) {
      results.accept(read(csv, rows.next().flown(), first, figures));
    }
  }

  private static Result read(CsvInput csv, Case flown, int first, int figureCount) {
    double[] figures = new double[figureCount];
    for (int i = 0; i < figureCount; i++) {
      figures[i] = number(csv, first + RESULTS.size() + i);
    }
    int mach = first + RESULTS.size() + figureCount;
    List<Judgement.Score> scores = new ArrayList<>();
    for (int cell = mach + VERDICT.size(); cell < csv.header().size(); cell += 2) {
      scores.add(new Judgement.Score(verdict(csv, cell), number(csv, cell + 1)));
    }
    return new Result(
        flown,
        Outcome.valueOf(csv.text(first).toUpperCase(Locale.ROOT)),
        number(csv, first + 1),
        number(csv, first + 2),
        number(csv, first + 3),
        number(csv, mach),
        new Judgement(verdict(csv, mach + 1), csv.text(mach + 2), number(csv, first + 4), scores),
        figures);
  }

  private static Status verdict(CsvInput csv, int cell) {
    return Status.valueOf(csv.text(cell).toUpperCase(Locale.ROOT));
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
