package gcas.reports;

import gcas.campaigns.adaptation.ChangeFindings;
import gcas.campaigns.adaptation.ErrorCurve;
import gcas.campaigns.adaptation.LogMarks;
import gcas.campaigns.adaptation.Measure;
import gcas.campaigns.adaptation.MethodFindings;
import gcas.campaigns.adaptation.StudyFindings;
import gcas.predictor.f16.MonitorMethod;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Format;
import gcas.reports.kit.Page;
import gcas.reports.kit.PageTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report of an adaptation study. */
public final class StudyReport {
  private static final int DIGITS = 3;

  private StudyReport() {}

  public static Page of(StudyFindings found) {
    Page page = new Page("Adaptation: " + found.study().scenario().name());
    page.paragraph(headline(found) + ". " + found.conclusion());
    page.heading("Methods").table(table(overview(found)));
    page.paragraph(explained(found.methods().stream().map(MethodFindings::method)));
    page.paragraph(
        "An error ratio is against the prior on the raw readings. A switch is found within 2"
            + " samples and a fault within 1 s; any other alarm is false.");
    page.paragraph(
        "Below, times and spikes are medians, and curves are geometric means. The one-step error"
            + " is that of the worst state, over its standard noise. A method has adapted when"
            + " that stays under a tenth of its spike for 10 samples, before the next change; its"
            + " forecast has when the altitude 1 s ahead stays within 5 ft for as long.");
    for (int kind = 0; kind < found.methods().get(0).changes().size(); kind++) {
      addChange(page, found.methods(), kind);
    }
    return page.heading("Scenario").listing(found.study().scenario().toYaml());
  }

  /** The report of a study of logs. */
  public static Page of(String name, String conclusion, List<LogMarks> marks) {
    return new Page("Adaptation: " + name)
        .paragraph(conclusion)
        .table(table(overview(LogMarks.MEASURES, marks, LogMarks::method)))
        .paragraph(explained(marks.stream().map(LogMarks::method)))
        .paragraph(
            "An event is found by an alarm within 1 s after it; any other alarm is false. Forecasts are marked"
                + " against the log from 3 s on, where no event falls in the second that they span.");
  }

  private static String explained(Stream<MonitorMethod> methods) {
    return methods
        .map(each -> "'" + each.label() + "' is " + each.description())
        .collect(Collectors.joining("; ", "Of the methods, ", "."));
  }

  /** Which flights the figures are of. */
  public static String headline(StudyFindings found) {
    String mode = found.study().faultsDuring().orElse("");
    return Format.count(found.flights(), "flight")
        + (mode.isEmpty() ? "" : " with faults during " + mode)
        + leftOut(found.leftEnvelope(), "left the envelope")
        + leftOut(found.withoutMode(), "had no time in " + mode)
        + found.doubts().entrySet().stream()
            .map(each -> leftOut(each.getValue(), "stayed undecided (" + each.getKey() + ")"))
            .collect(Collectors.joining());
  }

  /** A row of headings, and then a row for each figure that was measured, a method a column. */
  public static List<List<String>> overview(StudyFindings found) {
    return overview(MethodFindings.MEASURES, found.methods(), MethodFindings::method);
  }

  /** The same for any findings. */
  public static <T> List<List<String>> overview(
      List<Measure<T>> measures, List<T> methods, Function<T, MonitorMethod> method) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("", methods.stream().map(each -> method.apply(each).label())));
    for (Measure<T> measure : measures) {
      if (methods.stream().anyMatch(each -> !Double.isNaN(measure.of(each)))) {
        rows.add(row(measure.label(), methods.stream().map(each -> shown(measure, each))));
      }
    }
    return rows;
  }

  private static void addChange(Page page, List<MethodFindings> methods, int kind) {
    ChangeFindings first = methods.get(0).changes().get(kind);
    String noun = first.isFault() ? "fault" : "switch";
    String since = "time since the " + noun + " (s)";
    Chart errors =
        new Chart("One-step error, " + first.kind(), since, "standard noises").logY().height(320);
    Chart forecasts =
        new Chart("Altitude error 1 s ahead, " + first.kind(), since, "ft").logY().height(320);
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("method", ChangeFindings.MEASURES.stream().map(Measure::label)));
    for (MethodFindings method : methods) {
      String label = method.method().label();
      ChangeFindings change = method.changes().get(kind);
      rows.add(row(label, ChangeFindings.MEASURES.stream().map(each -> shown(each, change))));
      draw(errors, method.method(), change.errors());
      draw(forecasts, method.method(), change.forecastErrors());
    }
    page.heading((first.isFault() ? "Fault: " : "Switch: ") + first.kind())
        .table(table(rows))
        .figures(List.of(errors.marks("", 0), forecasts.marks("", 0)));
  }

  /** The paper's curve is dashed, since it would hide the prior's. */
  private static void draw(Chart chart, MonitorMethod method, ErrorCurve curve) {
    if (method == MonitorMethod.PAPER) {
      chart.dashed(method.label(), ErrorCurve.seconds(), curve.values());
    } else {
      chart.line(method.label(), ErrorCurve.seconds(), curve.values());
    }
  }

  private static <T> String shown(Measure<T> measure, T findings) {
    double value = measure.of(findings);
    if (Double.isNaN(value)) {
      return "-";
    }
    if (Double.isInfinite(value)) {
      return measure.key().endsWith("_s") ? "never" : "diverges";
    }
    return measure.isShare() ? Format.percent(value) : Format.number(value, DIGITS);
  }

  private static String leftOut(long flights, String reason) {
    return flights == 0 ? "" : "; " + Format.count(flights) + " more " + reason;
  }

  private static List<String> row(String first, Stream<String> rest) {
    return Stream.concat(Stream.of(first), rest).toList();
  }

  private static PageTable table(List<List<String>> rows) {
    PageTable table = new PageTable(rows.get(0).toArray(String[]::new));
    rows.stream().skip(1).forEach(row -> table.row(row.toArray()));
    return table;
  }
}
