package gcas.cli.learning;

import gcas.cli.flying.Verdicts;
import gcas.cli.options.Arguments;
import gcas.cli.options.LogOptions;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.AtomicFile;
import gcas.io.BadInputException;
import gcas.io.Log;
import gcas.model.Ground;
import gcas.model.terrain.Terrain;
import gcas.predictor.monitor.Alarm;
import gcas.reports.RescueText;
import gcas.reports.ReviewReport;
import gcas.reports.kit.Format;
import gcas.scenarios.Scenario;
import gcas.scenarios.formats.LogAccount;
import gcas.scenarios.log.LogMonitor;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import gcas.scenarios.review.GroundChoice;
import gcas.scenarios.review.LogReview;
import gcas.scenarios.review.Rescue;
import gcas.scenarios.settings.Range;
import gcas.scenarios.units.Dimension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gcas review}. */
@Command(
    description =
        "Show what happened on a logged flight, and whether the Auto-GCAS would have saved it.",
    footer = {"", "Example: gcas review examples/review/spiral.acmi 'always(nz < 5)'"})
public final class ReviewCommand extends Subcommand {
  private static final int STEPS = 100;

  @Parameters(index = "0", paramLabel = "LOG", description = "A log: " + LogOptions.KINDS + ".")
  Path log = Path.of("");

  @Parameters(index = "1..*", paramLabel = "FORMULA", description = "Requirements, as for check.")
  List<String> formulas = new ArrayList<>();

  @Option(
      names = "--require",
      order = 0,
      paramLabel = "FORMULA",
      description = "The same. May be repeated.")
  List<String> required = new ArrayList<>();

  @Option(
      names = "--terrain",
      order = 1,
      paramLabel = "FILE",
      description = "An elevation file, or a folder of them. May be repeated.")
  List<Path> terrain = new ArrayList<>();

  @Option(
      names = "--ground",
      order = 2,
      paramLabel = "H",
      description = "The elevation of level ground, as in '2300 ft'.")
  @Nullable String elevation;

  @Option(
      names = "--scenario",
      order = 3,
      paramLabel = "SCENARIO",
      description = "Take the ground from this scenario.")
  @Nullable String scenario;

  @Mixin LogOptions logs;
  @Mixin ReportOptions output;

  @Override
  protected Summary execute(Terminal terminal) {
    if (log.toString().equals("-")
        || (Files.exists(log) && !Files.isRegularFile(log) && !Files.isDirectory(log))) {
      throw new BadInputException("review reads its log twice, so save it to a file first");
    }
    List<Path> inputs = new ArrayList<>(terrain);
    inputs.add(log);
    GroundChoice ground = ground(inputs);
    LogOpener opener =
        logs.opener(
            ground instanceof GroundChoice.Given given && given.ground() instanceof Terrain map
                ? Optional.of(map.site())
                : Optional.empty());
    List<String> all = Stream.concat(formulas.stream(), required.stream()).toList();
    LogReview review;
    try (ProgressBar bar = new ProgressBar(terminal, STEPS, "steps")) {
      review =
          LogReview.of(opener, log, all, ground, share -> bar.accept(Math.round(STEPS * share)));
    }
    try (OutputFolder folder = output.open(terminal, log.toString(), inputs.toArray(Path[]::new))) {
      Path flight = folder.file("flight.csv");
      review.flight().write(flight);
      review.rescue().write(folder.file("recovery.csv"), review.flight().times());
      LogAccount read = opener.accounts().get(0);
      List<String> notes = new ArrayList<>(read.notes());
      if (!(ground instanceof GroundChoice.Unsaid)) {
        notes.add(
            "The height above the ground, agl, is the altitude less the ground that was given.");
      }
      List<Alarm> alarms = monitor(opener, flight, folder.file("predictions.csv"), notes);
      LogAccount account =
          new LogAccount(read.format(), read.read(), read.derived(), read.unused(), notes, false);
      String name = String.valueOf(log.toAbsolutePath().normalize().getFileName());
      output.report(folder, () -> ReviewReport.of(name, review, alarms, account));
      return folder.finish(summarise(review, alarms, account));
    }
  }

  private GroundChoice ground(List<Path> inputs) {
    if (Stream.of(!terrain.isEmpty(), elevation != null, scenario != null)
            .filter(given -> given)
            .count()
        > 1) {
      throw new BadInputException(
          "--terrain, --ground and --scenario each give the ground; keep one");
    }
    if (elevation != null) {
      double feet =
          Arguments.quantity("--ground", elevation, Dimension.LENGTH, Range.between(-2000, 30_000));
      return new GroundChoice.Given(
          new Ground.Flat(feet), "level, at " + Format.number(feet) + " ft");
    }
    if (scenario != null) {
      Scenario loaded = Scenario.load(scenario);
      inputs.addAll(loaded.files());
      return new GroundChoice.Given(
          loaded.plan().ground(), "that of the scenario " + loaded.name());
    }
    return terrain.isEmpty() ? new GroundChoice.Unsaid() : new GroundChoice.Mapped(terrain);
  }

  /** As {@code gcas monitor} would; a log that it cannot take is learned from its data alone. */
  private List<Alarm> monitor(LogOpener first, Path flight, Path predictions, List<String> notes) {
    MonitorOptions options = new MonitorOptions();
    try (LogReader reader = logs.opener(first.origin()).open(log)) {
      return alarms(new LogMonitor(reader, options.choice()), predictions);
    } catch (BadInputException unsuited) {
      Log.debug("the usual monitor cannot take the log: {}", unsuited);
      notes.add(
          "The usual monitor cannot take this log, so the alarms are those of --prior none on flight.csv.");
      options.prior = MonitorOptions.PriorName.NONE;
      try (LogReader reader = LogReader.open(flight)) {
        return reader.logged().isEmpty()
            ? List.of()
            : alarms(new LogMonitor(reader, options.choice()), predictions);
      }
    }
  }

  private static List<Alarm> alarms(LogMonitor monitor, Path predictions) {
    List<Alarm> alarms = new ArrayList<>();
    AtomicFile.write(predictions, out -> alarms.addAll(monitor.write(out).alarms()));
    return alarms;
  }

  private static Summary summarise(LogReview review, List<Alarm> alarms, LogAccount account) {
    Rescue rescue = review.rescue();
    Optional<Rescue.Takeover> first = rescue.takeovers().stream().findFirst();
    List<String> sentences = RescueText.sentences(review);
    Summary summary =
        new Summary()
            .verdict(review.verdict(), review.reason())
            .put("rows", review.flight().rows())
            .put("min_alt_ft", review.least("alt"))
            .put("min_agl_ft", review.least("agl"))
            .put("ground", review.ground().description())
            .put("impact_s", review.ending().impactSeconds().orElse(Double.NaN))
            .put("alarms_s", alarms.stream().map(Alarm::seconds).toList())
            .put("trigger_s", first.map(Rescue.Takeover::seconds))
            .put("recovers", first.map(Rescue.Takeover::recovers))
            .put("time_available_s", first.map(each -> rescue.available(each.seconds())))
            .put("last_recovery_s", rescue.lastRecovery().map(Rescue.Takeover::seconds))
            .put("triggers_s", rescue.takeovers().stream().map(Rescue.Takeover::seconds).toList())
            .put("auto_gcas", String.join(" ", sentences))
            .put("assumed", review.assumed())
            .line(ReviewReport.headline(review) + ". " + ReviewReport.detail(review));
    Verdicts.addTo(summary, review.verdicts());
    if (review.flight().has("alt")) {
      summary.row("lowest altitude", Format.number(review.least("alt")) + " ft");
    }
    summary.row("alarms", Format.count(alarms.size()));
    sentences.forEach(summary::line);
    LogOptions.describe(summary, account);
    LogAccount.byWay(review.assumed())
        .forEach((how, names) -> summary.row("assumed", names + ": " + how));
    return summary;
  }
}
