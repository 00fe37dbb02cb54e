package gcas.cli.campaigns;

import gcas.campaigns.Interval;
import gcas.campaigns.Result;
import gcas.campaigns.batch.Batch;
import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.Findings;
import gcas.campaigns.batch.Fingerprint;
import gcas.campaigns.batch.Influence;
import gcas.campaigns.batch.RunsFile;
import gcas.campaigns.batch.VerdictCounts;
import gcas.cli.output.Json;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.AtomicFile;
import gcas.reports.BatchReport;
import gcas.reports.FigureText;
import gcas.reports.VerdictText;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Status;
import gcas.scenarios.vary.SettingColumn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code gcas batch}. */
@Command(
    description = "Fly many flights of a scenario, and count the violations.",
    footer = {
      "",
      "Example: gcas batch speed --runs 100000",
      "A batch that was stopped carries on when the same command is given again."
    })
public final class BatchCommand extends CampaignCommand {
  static final String SCENARIO_FILE = "runs.scenario.yaml";

  @Mixin CaseOptions flights;

  private final BatchRunner runner;

  public BatchCommand() {
    this(BatchRunner.THIS_MACHINE);
  }

  public BatchCommand(BatchRunner runner) {
    this.runner = runner;
  }

  @Override
  protected Summary execute(Scenario scenario, Terminal terminal) {
    Cases cases = flights.of(scenario);
    Batch batch = new Batch(scenario, cases, threads);
    try (OutputFolder folder = output.open(terminal, scenario, cases.files())) {
      Path runs = folder.file(runner.rowsFile());
      Fingerprint print = keepForRerun(folder, "", scenario, cases);
      Path checkpoints = folder.checkpoints(print.name());
      Findings found;
      try (ProgressBar bar = new ProgressBar(terminal, cases.count(), "flights")) {
        found = runner.run(new BatchRunner.Job(batch, input.allowCode, runs, checkpoints, bar));
      }
      List<Influence> influences = found.influences();
      output.report(folder, () -> BatchReport.of(found, influences));
      boolean usual = runner.rowsFile().equals(RunsFile.NAME);
      Path rows = folder.path().resolve(usual ? "" : runner.rowsFile());
      Summary summary = withNextSteps(summarise(found, influences), found, rows);
      return folder.finish(summary.unusedColumns(cases.unusedColumns()));
    }
  }

  /** Writes what {@code rerun} needs beside the rows, under names with this beginning. */
  static Fingerprint keepForRerun(
      OutputFolder folder, String under, Scenario scenario, Cases cases) {
    AtomicFile.write(folder.file(under + SCENARIO_FILE), scenario.named().toYaml());
    Fingerprint print = Fingerprint.of(scenario, cases);
    print.write(folder.file(under + Fingerprint.FILE));
    return print;
  }

  private static Summary withNextSteps(Summary summary, Findings found, Path rows) {
    summary.row("to see it", "gcas rerun " + rows + " " + found.worst().get(0).flown().run());
    if (found.recalled() > 0) {
      summary.row("resumed", "after " + Format.count(found.recalled()) + " flights");
    }
    return summary;
  }

  public static Summary summarise(Findings found) {
    return summarise(found, found.influences());
  }

  private static Summary summarise(Findings found, List<Influence> influences) {
    Scenario scenario = found.batch().scenario();
    Map<String, Long> outcomes = new LinkedHashMap<>();
    found.outcomes().forEach((outcome, count) -> outcomes.put(outcome.label(), count));
    Summary summary =
        new Summary()
            .put("scenario", scenario.name())
            .put("seed", scenario.seed())
            .verdict(found.verdicts().verdict(), found.verdicts().reason())
            .put("runs", found.runs())
            .put("outcomes", outcomes)
            .put("violations", found.violations())
            .put("undecided", found.undecided())
            .put("probability", found.probability())
            .put("interval", found.interval().map(Interval::toArray))
            .put("worst", found.worst().stream().map(worst -> describe(found, worst)).toList())
            .put("influence", influences.stream().map(BatchCommand::describe).toList())
            .put("max_mach", found.verdicts().maxMach())
            .line(scenario.name() + ": " + BatchReport.headline(found) + ".")
            .row("probability", BatchReport.probability(found));
    addVerdicts(summary, found);
    addTotals(summary, found.totals());
    if (influences.size() > 1) {
      summary.row(
          "matters most",
          influences.stream()
              .limit(3)
              .map(each -> each.setting().path() + " " + Format.percent(each.onRobustness()))
              .collect(Collectors.joining(", ")));
    }
    Result worst = found.worst().get(0);
    String run = Long.toString(worst.flown().run());
    summary.row(
        "worst flight",
        "run "
            + run
            + ", robustness "
            + Format.number(Format.unbounded(worst.robustness()))
            + (worst.verdict() == Status.PASSED ? "" : " (" + VerdictText.brief(worst) + ")"));
    return summary;
  }

  /** Why flights failed or are undecided, and how each requirement fared. */
  private static void addVerdicts(Summary summary, Findings found) {
    VerdictCounts counts = found.verdicts();
    summary.row("passed", Format.count(found.runs() - found.violations() - found.undecided()));
    Map<Status, Map<String, Long>> reasons = new LinkedHashMap<>();
    for (Status verdict : List.of(Status.FAILED, Status.UNDECIDED)) {
      reasons.put(verdict, counts.reasons(verdict));
      counts
          .reasons(verdict)
          .forEach((why, count) -> summary.row(verdict.label(), Format.count(count) + ": " + why));
    }
    List<Object> requirements = new ArrayList<>();
    for (Requirement requirement : found.batch().scenario().requirements()) {
      long failed = counts.of(requirements.size(), Status.FAILED);
      long undecided = counts.of(requirements.size(), Status.UNDECIDED);
      requirements.add(
          Json.object("formula", requirement.text(), "violations", failed, "undecided", undecided));
      // A crash leaves most requirements undecided, which is not worth a line.
      if (failed > 0 || undecided > found.violations()) {
        String open = undecided == 0 ? "" : ", undecided in " + Format.count(undecided);
        summary.row(
            "requirement " + requirements.size(),
            requirement.text() + " fails in " + Format.count(failed) + open);
      }
    }
    summary.put("reasons", reasons).put("requirements", requirements);
  }

  private static void addTotals(Summary summary, List<Findings.Total> totals) {
    for (Findings.Total total : totals) {
      summary.row(FigureText.of(total.figure().column()).label(), BatchReport.total(total));
      summary.put(
          total.figure().column(),
          total.figure().isCount()
              ? Math.round(total.sum())
              : Json.object(
                  "flights",
                  total.flights(),
                  "min",
                  total.least(),
                  "mean",
                  total.mean(),
                  "max",
                  total.most()));
    }
  }

  private static Map<String, @Nullable Object> describe(Findings found, Result flight) {
    Map<String, @Nullable Object> row = Json.object("run", flight.flown().run());
    List<Setting> settings = found.batch().cases().settings();
    for (int i = 0; i < settings.size(); i++) {
      row.put(SettingColumn.heading(settings.get(i)), flight.flown().values()[i]);
    }
    row.putAll(
        Json.object(
            "outcome",
            flight.outcome(),
            "verdict",
            flight.verdict(),
            "min_agl_ft",
            flight.minAglFt(),
            "robustness",
            flight.robustness()));
    return row;
  }

  private static Map<String, @Nullable Object> describe(Influence influence) {
    return Json.object(
        "setting",
        influence.setting().path(),
        "on_robustness",
        influence.onRobustness(),
        "on_violations",
        influence.onViolations());
  }
}
