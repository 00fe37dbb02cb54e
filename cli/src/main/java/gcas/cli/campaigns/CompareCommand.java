package gcas.cli.campaigns;

import gcas.campaigns.batch.Batch;
import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.Comparison;
import gcas.campaigns.batch.StoredFlight;
import gcas.campaigns.batch.VerdictCounts;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.io.CsvWriter;
import gcas.reports.ComparisonReport;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import gcas.scenarios.stl.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gcas compare}. */
@Command(
    description = "Fly the same flights under two autopilots or settings, A and B.",
    footer = {"", "Example: gcas compare speed --with autopilot.pull_nz=6g --runs 10000"})
public final class CompareCommand extends CampaignCommand {
  static final String PAIRS = "pairs.csv";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "OTHER",
      description = "The scenario B. By default it is SCENARIO, as changed by --with.")
  @Nullable String other;

  @Option(
      names = "--with",
      order = 0,
      paramLabel = "KEY=VALUE",
      description = "Change a setting in B alone; --set changes both. May be repeated.")
  List<String> changes = new ArrayList<>();

  @Mixin CaseOptions flights;

  @Override
  protected Summary execute(Scenario a, Terminal terminal) {
    if (other == null && changes.isEmpty()) {
      throw new BadInputException(
          "nothing to compare with; give a second scenario, or --with KEY=VALUE");
    }
    Scenario b = other == null ? a : input.load(other, input.overrides);
    Cases cases = flights.of(a);
    List<Path> read = Stream.concat(cases.files().stream(), b.files().stream()).toList();
    try (OutputFolder folder = output.open(terminal, a, read)) {
      Comparison found;
      try (ProgressBar bar = new ProgressBar(terminal, cases.count(), "pairs of flights")) {
        Batch batch = new Batch(a, cases, threads);
        found =
            Comparison.of(batch, b, changes, folder.file(PAIRS), folder.file("changed.csv"), bar);
      }
      BatchCommand.keepForRerun(folder, "a/", a, cases);
      BatchCommand.keepForRerun(folder, "b/", found.b().with(List.of("seed=" + a.seed())), cases);
      CsvWriter.write(
          folder.file("b/" + StoredFlight.FIXED_FILE),
          csv -> {
            csv.row(List.of("setting"));
            Comparison.settingsIn(changes).forEach(path -> csv.row(List.of(path)));
          });
      String sides =
          "A is "
              + input.source()
              + ", and B is "
              + (other == null ? "the same" : other)
              + (changes.isEmpty() ? "" : " with " + String.join(", ", changes))
              + ".";
      output.report(folder, () -> ComparisonReport.of(found, sides));
      return folder.finish(summarise(found, sides).unusedColumns(cases.unusedColumns()));
    }
  }

  private static Summary summarise(Comparison found, String sides) {
    VerdictCounts a = found.underA();
    VerdictCounts b = found.underB();
    Status worse = a.verdict().and(b.verdict());
    Summary summary =
        new Summary()
            .verdict(
                worse, b.verdict() == worse ? "under B, " + b.reason() : "under A, " + a.reason())
            .put("runs", found.runs())
            .put("violations_a", found.violationsA())
            .put("violations_b", found.violationsB())
            .put("undecided_a", a.undecided())
            .put("undecided_b", b.undecided())
            .put("fixed", found.fixed())
            .put("broken", found.broken())
            .put("p_value", found.a().cases().isRandom() ? found.pValue() : null)
            .put("mean_min_agl_change_ft", found.meanMinAglChangeFt())
            .line(ComparisonReport.headline(found) + ". " + sides)
            .row("violations, A", Format.count(found.violationsA()))
            .row("violations, B", Format.count(found.violationsB()))
            .row(
                "lowest height",
                Format.number(found.meanMinAglChangeFt()) + " ft more under B, on average");
    a.reasons(Status.UNDECIDED)
        .forEach((why, n) -> summary.row("undecided, A", Format.count(n) + ": " + why));
    b.reasons(Status.UNDECIDED)
        .forEach((why, n) -> summary.row("undecided, B", Format.count(n) + ": " + why));
    return summary;
  }
}
