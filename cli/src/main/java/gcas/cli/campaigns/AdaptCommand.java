package gcas.cli.campaigns;

import gcas.autopilot.flight.Sensors;
import gcas.campaigns.adaptation.ChangeFindings;
import gcas.campaigns.adaptation.Conclusion;
import gcas.campaigns.adaptation.LogMarks;
import gcas.campaigns.adaptation.LogStudy;
import gcas.campaigns.adaptation.Measure;
import gcas.campaigns.adaptation.MethodFindings;
import gcas.campaigns.adaptation.Study;
import gcas.campaigns.adaptation.StudyFindings;
import gcas.campaigns.batch.Cases;
import gcas.cli.options.LogOptions;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.predictor.f16.MonitorMethod;
import gcas.reports.StudyReport;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gcas adapt}. */
@Command(
    description = "Study how soon monitors notice switches and faults, and recover from them.",
    footer = {
      "",
      "Example: gcas adapt study --runs 100 --set sensors.noise=standard",
      "Example: gcas adapt logs/ --events events.csv"
    })
public final class AdaptCommand extends CampaignCommand {
  @Mixin CaseOptions flights;

  @Option(
      names = "--methods",
      order = 10,
      split = ",",
      paramLabel = "NAME",
      description =
          "Some of default, unlearned, prior, data, paper, repeat and rls. By default all.")
  @Nullable List<MonitorMethod> methods;

  @Option(
      names = "--faults-during",
      order = 11,
      paramLabel = "MODE",
      description = "Move each fault to a random moment of this mode, such as pull.")
  @Nullable String mode;

  enum Noise {
    NONE,
    STANDARD
  }

  @Option(
      names = "--events",
      order = 12,
      paramLabel = "CSV",
      description =
          "Score logs against these events, in the columns flight and t_s. SCENARIO is then a log, or a folder of logs.")
  @Nullable Path events;

  @Option(
      names = "--noise",
      order = 13,
      paramLabel = "KIND",
      description = "With --events: none (the default), or standard to add that noise to the logs.")
  @Nullable Noise noise;

  @Mixin LogOptions logs;

  @Override
  protected Summary execute(Terminal terminal) {
    if (events != null) {
      return scoreLogs(events, terminal);
    }
    if (noise != null) {
      throw new BadInputException(
          "--noise goes with --events; for a scenario use --set sensors.noise=standard");
    }
    return super.execute(terminal);
  }

  private Summary scoreLogs(Path eventFile, Terminal terminal) {
    for (String option : List.of("--runs", "--sampling", "--cases", "--set", "--faults-during")) {
      if (flights.command.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new BadInputException(
            "--events scores logs and flies nothing, so leave out " + option);
      }
    }
    LogStudy study =
        new LogStudy(
            LogStudy.readEvents(eventFile, Path.of(input.source())),
            Objects.requireNonNullElse(methods, LogStudy.METHODS),
            noise == Noise.STANDARD ? Sensors.STANDARD : Sensors.PERFECT,
            Objects.requireNonNullElse(seed, 0L));
    Path[] inputs =
        Stream.concat(study.events().keySet().stream(), Stream.of(eventFile)).toArray(Path[]::new);
    try (OutputFolder folder = output.open(terminal, input.source(), inputs)) {
      List<LogMarks> marks;
      try (ProgressBar bar = new ProgressBar(terminal, study.events().size(), "logs")) {
        marks = study.run(logs.opener(), bar);
      }
      Map<MonitorMethod, Map<String, Double>> figures = new LinkedHashMap<>();
      marks.forEach(each -> figures.put(each.method(), Measure.all(LogMarks.MEASURES, each)));
      String conclusion = Conclusion.of(figures);
      output.report(folder, () -> StudyReport.of(input.source(), conclusion, marks));
      Summary summary =
          new Summary()
              .put("logs", study.events().size())
              .put("methods", figures)
              .line(input.source() + ": " + Format.count(study.events().size(), "log") + ".");
      return folder.finish(
          conclude(
              summary,
              StudyReport.overview(LogMarks.MEASURES, marks, LogMarks::method),
              conclusion));
    }
  }

  private static Summary conclude(Summary summary, List<List<String>> table, String conclusion) {
    int width = table.stream().mapToInt(row -> row.get(0).length()).max().orElseThrow();
    for (List<String> row : table) {
      String format = "  %-" + width + "s" + " %9s".repeat(row.size() - 1);
      summary.line(String.format(Locale.ROOT, format, row.toArray()));
    }
    conclusion.lines().flatMap(line -> Stream.of(line.split("(?<=\\.) "))).forEach(summary::line);
    return summary.put("conclusion", conclusion);
  }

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
    return conclude(summary, StudyReport.overview(found), found.conclusion());
  }

  private static Map<String, Object> describe(MethodFindings method) {
    Map<String, Object> changes = new LinkedHashMap<>();
    method.changes().forEach(c -> changes.put(c.kind(), Measure.all(ChangeFindings.MEASURES, c)));
    Map<String, Object> figures = new LinkedHashMap<>(Measure.all(MethodFindings.MEASURES, method));
    figures.put("changes", changes);
    return figures;
  }
}
