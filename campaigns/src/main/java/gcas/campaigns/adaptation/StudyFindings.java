package gcas.campaigns.adaptation;

import gcas.io.CsvWriter;
import gcas.predictor.f16.MonitorMethod;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a study found.
 *
 * @param flights those that the figures are of
 * @param leftEnvelope flights left out because they left the model's envelope
 * @param withoutMode flights left out because they never flew the mode in which faults were to come
 * @param doubts by reason, flights left out because they went beyond the data or the map
 */
public record StudyFindings(
    Study study,
    long flights,
    long leftEnvelope,
    long withoutMode,
    Map<String, Long> doubts,
    List<MethodFindings> methods) {
  private static final String METHODS = "methods.csv";
  private static final String CHANGES = "changes.csv";
  private static final String CURVES = "curves.csv";

  /** What {@link #write} writes. */
  public static final List<String> FILES = List.of(METHODS, CHANGES, CURVES);

  public StudyFindings {
    methods = List.copyOf(methods);
  }

  public long undecided() {
    return doubts.values().stream().mapToLong(Long::longValue).sum();
  }

  /** What the figures come to. */
  public String conclusion() {
    Map<MonitorMethod, Map<String, Double>> figures = new LinkedHashMap<>();
    methods.forEach(each -> figures.put(each.method(), Measure.all(MethodFindings.MEASURES, each)));
    return Conclusion.of(figures);
  }

  /** Writes each of the {@link #FILES} atomically. */
  public void write(Path folder) {
    CsvWriter.write(folder.resolve(METHODS), this::writeMethods);
    CsvWriter.write(folder.resolve(CHANGES), this::writeChanges);
    CsvWriter.write(folder.resolve(CURVES), this::writeCurves);
  }

  private void writeMethods(CsvWriter csv) {
    csv.row(header(MethodFindings.MEASURES, "method"));
    for (MethodFindings method : methods) {
      csv.text(method.method().label());
      MethodFindings.MEASURES.forEach(measure -> csv.number(measure.of(method)));
      csv.endRow();
    }
  }

  private void writeChanges(CsvWriter csv) {
    csv.row(header(ChangeFindings.MEASURES, "method", "change"));
    for (MethodFindings method : methods) {
      for (ChangeFindings change : method.changes()) {
        csv.text(method.method().label()).text(change.kind());
        ChangeFindings.MEASURES.forEach(measure -> csv.number(measure.of(change)));
        csv.endRow();
      }
    }
  }

  private void writeCurves(CsvWriter csv) {
    csv.row(List.of("method", "change", "since_s", "error", "alt_1s_error_ft"));
    double[] seconds = ErrorCurve.seconds();
    for (MethodFindings method : methods) {
      for (ChangeFindings change : method.changes()) {
        double[] errors = change.errors().values();
        double[] forecastErrors = change.forecastErrors().values();
        for (int i = 0; i < seconds.length; i++) {
          csv.text(method.method().label()).text(change.kind()).number(seconds[i]);
          csv.number(errors[i]).number(forecastErrors[i]).endRow();
        }
      }
    }
  }

  private static <T> List<String> header(List<Measure<T>> measures, String... first) {
    return Stream.concat(Stream.of(first), measures.stream().map(Measure::key)).toList();
  }
}
