package gcas.cli.campaigns;

import gcas.campaigns.adaptation.ChangeFindings;
import gcas.campaigns.adaptation.Measure;
import gcas.campaigns.adaptation.MethodFindings;
import gcas.campaigns.adaptation.Study;
import gcas.campaigns.adaptation.StudyFindings;
import gcas.campaigns.batch.Cases;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.predictor.f16.MonitorMethod;
import gcas.reports.StudyReport;
import gcas.scenarios.Scenario;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gcas adapt}. */
@Command(
    description = "Study how soon monitors notice switches and faults, and recover from them.",
    footer = {"", "Example: gcas adapt study --runs 100 --set sensors.noise=standard"})
public final class AdaptCommand extends CampaignCommand {
  @Mixin CaseOptions flights;

  @Option(
      names = "--methods",
      order = 10,
      split = ",",
      paramLabel = "NAME",
      description = "Some of default, prior, data, paper, repeat and rls. By default all.")
  @Nullable List<MonitorMethod> methods;

  @Option(
      names = "--faults-during",
      order = 11,
      paramLabel = "MODE",
      description = "Move each fault to a random moment of this mode, such as pull.")
  @Nullable String mode;

  @Override
  protected Summary execute(Scenario scenario, Terminal terminal) {
    Cases cases = flights.of(scenario);
    List<MonitorMethod> chosen = methods == null ? List.of(MonitorMethod.values()) : methods;
    Study study = new Study(scenario, cases, chosen, Optional.ofNullable(mode), threads);
    try (OutputFolder folder = output.open(terminal, scenario, cases.files())) {
      StudyFindings.FILES.forEach(folder::file);
      StudyFindings found;
      try (ProgressBar bar = new ProgressBar(terminal, cases.count(), "flights")) {
        found = study.run(bar);
      }
      found.write(folder.draft());
      output.report(folder, () -> StudyReport.of(found));
      return folder.finish(summarise(found));
    }
  }

  private static Summary summarise(StudyFindings found) {
    Scenario scenario = found.study().scenario();
    Map<MonitorMethod, Object> methods = new LinkedHashMap<>();
    found.methods().forEach(each -> methods.put(each.method(), describe(each)));
    Summary summary =
        new Summary()
            .put("scenario", scenario.name())
            .put("seed", scenario.seed())
            .put("runs", found.study().cases().count())
            .put("flights", found.flights())
            .put("left_envelope", found.leftEnvelope())
            .put("undecided", found.undecided())
            .put("reasons", found.doubts())
            .put("faults_during", found.study().faultsDuring())
            .put("without_mode", found.withoutMode())
            .put("methods", methods)
            .violatedIf(found.flights() == 0 || found.undecided() > 0)
            .line(scenario.name() + ": " + StudyReport.headline(found) + ".");
    for (List<String> row : StudyReport.overview(found)) {
      String format = "  %-25s" + " %9s".repeat(row.size() - 1);
      summary.line(String.format(Locale.ROOT, format, row.toArray()));
    }
    return summary;
  }

  private static Map<String, Object> describe(MethodFindings method) {
    Map<String, Object> changes = new LinkedHashMap<>();
    method.changes().forEach(c -> changes.put(c.kind(), figures(ChangeFindings.MEASURES, c)));
    Map<String, Object> figures = figures(MethodFindings.MEASURES, method);
    figures.put("changes", changes);
    return figures;
  }

  private static <T> Map<String, Object> figures(List<Measure<T>> measures, T findings) {
    Map<String, Object> figures = new LinkedHashMap<>();
    measures.forEach(measure -> figures.put(measure.key(), measure.of(findings)));
    return figures;
  }
}
