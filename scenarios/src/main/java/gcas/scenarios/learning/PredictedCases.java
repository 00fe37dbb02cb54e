package gcas.scenarios.learning;

import gcas.io.CsvInput;
import gcas.io.CsvWriter;
import gcas.predictor.surrogate.Surrogate;
import gcas.scenarios.vary.UnusedColumns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A surrogate's predictions for a file of cases, and how they fared where it has the answers. */
public final class PredictedCases {
  private static final int ROWS_AT_ONCE = 4096;

  private long cases;
  private long extrapolated;
  private long answered;
  private long covered;
  private double squaredErrors;

  private PredictedCases() {}

  /**
   * Refuses a file of cases that lacks one of the table's inputs, or has a quantity of which the
   * table knows nothing, and lists the columns that the predictions will not depend on.
   */
  public static List<String> unusedColumns(RunTable table, Path runs, Path cases) {
    try (CsvInput known = CsvInput.open(runs);
        CsvInput csv = CsvInput.open(cases)) {
      List<Integer> used = new ArrayList<>();
      table.inputs().forEach(input -> used.add(input.in(csv).cell()));
      table.target().find(csv).ifPresent(answer -> used.add(answer.cell()));
      return UnusedColumns.of(
          csv,
          used,
          heading -> new Column(heading, heading).find(known).isPresent(),
          "the runs have no such input, so vary it in the campaign");
    }
  }

  /** Writes each case's own cells and then its prediction, in constant memory. */
  public static PredictedCases write(Surrogate surrogate, RunTable table, Path cases, Path into) {
    PredictedCases tally = new PredictedCases();
    try (CsvInput csv = CsvInput.open(cases)) {
      CsvWriter.write(into, out -> tally.copy(surrogate, table, csv, out));
    }
    return tally;
  }

  /** A cell is a number where it holds one, so that it is written as we write numbers. */
  private record Case(Object[] cells, double[] inputs, double answer) {}

  private void copy(Surrogate surrogate, RunTable table, CsvInput csv, CsvWriter out) {
    List<Column.Source> sources = table.inputs().stream().map(input -> input.in(csv)).toList();
    Optional<Column.Source> answer = table.target().find(csv);
    csv.header().forEach(out::text);
    BandFile.headings("predicted_" + table.target().heading()).forEach(out::text);
    out.text("extrapolated").endRow();
    List<Case> block = new ArrayList<>();
    while (csv.next()) {
      Object[] cells = new Object[csv.header().size()];
      Arrays.setAll(cells, cell -> csv.isNumber(cell) ? (Object) csv.number(cell) : csv.text(cell));
      double[] inputs =
          sources.stream()
              .mapToDouble(source -> source.factor() * csv.number(source.cell()))
              .toArray();
      block.add(new Case(cells, inputs, answer.map(source -> source.read(csv)).orElse(Double.NaN)));
      if (block.size() == ROWS_AT_ONCE) {
        flush(surrogate, block, out);
      }
    }
    flush(surrogate, block, out);
  }

  private void flush(Surrogate surrogate, List<Case> block, CsvWriter out) {
    List<Surrogate.Prediction> predictions =
        surrogate.predict(block.stream().map(Case::inputs).toList());
    for (int i = 0; i < block.size(); i++) {
      Surrogate.Prediction prediction = predictions.get(i);
      for (Object cell : block.get(i).cells) {
        if (cell instanceof Double number) {
          out.number(number);
        } else {
          out.text(cell.toString());
        }
      }
      out.number(prediction.value()).number(prediction.low()).number(prediction.high());
      out.integer(prediction.extrapolated() ? 1 : 0).endRow();
      count(prediction, block.get(i).answer);
    }
    block.clear();
  }

  private void count(Surrogate.Prediction prediction, double answer) {
    cases++;
    extrapolated += prediction.extrapolated() ? 1 : 0;
    if (!Double.isNaN(answer)) {
      answered++;
      covered += prediction.low() <= answer && answer <= prediction.high() ? 1 : 0;
      squaredErrors += Math.pow(prediction.value() - answer, 2);
    }
  }

  public long cases() {
    return cases;
  }

  /** The cases that are unlike those that the surrogate was fitted to. */
  public long extrapolated() {
    return extrapolated;
  }

  /** The share of the answers that lie within their intervals; NaN if the file has none. */
  public double coverage() {
    return (double) covered / answered;
  }

  /** The root-mean-square error; NaN if the file has no answers. */
  public double rmse() {
    return Math.sqrt(squaredErrors / answered);
  }
}
