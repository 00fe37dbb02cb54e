package gcas.cli.learning;

import gcas.autopilot.Signal;
import gcas.cli.options.Arguments;
import gcas.cli.options.LogOptions;
import gcas.cli.options.ReportOptions;
import gcas.cli.options.Subcommand;
import gcas.cli.output.OutputFolder;
import gcas.cli.output.ProgressBar;
import gcas.cli.output.Summary;
import gcas.cli.output.Terminal;
import gcas.io.BadInputException;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.predictor.smoothing.FlightSmoother;
import gcas.reports.SmoothReport;
import gcas.reports.kit.Format;
import gcas.scenarios.learning.SmoothedLog;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.LogReader;
import gcas.scenarios.log.Signals;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gcas smooth}. */
@Command(
    description =
        "Rebuild a flight's states, with bands, from a log with noisy or missing channels.",
    footer = {"", "Example: gcas smooth out/damaged/measured.csv"})
public final class SmoothCommand extends Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "LOG",
      description = "A log with any of the states, the controls and nz.")
  Path log = Path.of("");

  @Option(
      names = "--model",
      paramLabel = "NAME",
      description = "The aerodynamics: stevens (the default), morelli or aerobench.")
  AeroModel model = AeroModel.STEVENS;

  @Option(names = "--xcg", paramLabel = "X", description = "The centre of gravity (0.35).")
  double xcg = Aircraft.REFERENCE_XCG;

  @Option(
      names = "--noise",
      paramLabel = "NAME=SD",
      description =
          "A sensor's noise, as in --noise alt='3 m'. May be repeated. Others are learned.")
  Map<String, String> noise = new LinkedHashMap<>();

  @Option(
      names = "--truth",
      paramLabel = "LOG",
      description = "The true flight, to score the result against.")
  @Nullable Path truth;

  @Option(names = "--particles", paramLabel = "N", description = "Particles (500).")
  int particles = 500;

  @Option(names = "--seed", paramLabel = "S", description = "The random seed (1).")
  long seed = 1;

  @Mixin LogOptions logs;
  @Mixin ReportOptions output;

  @Override
  protected Summary execute(Terminal terminal) {
    if (!(xcg >= 0 && xcg <= 1)) {
      throw new BadInputException("--xcg must be from 0 to 1, not " + xcg);
    }
    FlightSmoother smoother =
        new FlightSmoother(Aircraft.nominal(model).withXcg(xcg), knownNoise(), particles, seed);
    List<LogColumn> logged;
    FlightLog measured;
    try (LogReader reader = logs.opener().open(log)) {
      logged = reader.logged();
      measured = SmoothedLog.read(reader);
    }
    FlightLog actual = truth == null ? null : SmoothedLog.readTruth(logs.opener(), truth, measured);
    try (OutputFolder folder =
        output.open(terminal, log.toString(), log, Objects.requireNonNullElse(truth, log))) {
      Path file = folder.file("smoothed.csv");
      SmoothedLog smoothed;
      try (ProgressBar bar = new ProgressBar(terminal, measured.rows(), "rows")) {
        smoothed = SmoothedLog.of(measured, smoother, bar);
      } catch (BadInputException e) {
        throw e.at(log.toString());
      }
      smoothed.write(file);
      output.report(folder, () -> SmoothReport.of(log.toString(), smoothed, actual));
      Summary summary = logs.describe(summarise(smoother, smoothed, logged));
      return folder.finish(actual == null ? summary : addScores(summary, smoothed.scores(actual)));
    }
  }

  private Map<Signal, Double> knownNoise() {
    Map<Signal, Double> deviations = new EnumMap<>(Signal.class);
    noise.forEach(
        (name, quantity) -> {
          Signal signal = Arguments.signal("--noise", "channel", name, FlightSmoother.CHANNELS);
          Dimension dimension = Signals.of(signal).dimension();
          deviations.put(
              signal, Arguments.quantity("--noise " + signal.label(), quantity, dimension));
        });
    return deviations;
  }

  private Summary summarise(FlightSmoother smoother, SmoothedLog smoothed, List<LogColumn> logged) {
    FlightSmoother.Result flight = smoothed.flight();
    List<String> used = flight.readings().keySet().stream().map(Signal::label).toList();
    List<String> unused =
        logged.stream()
            .filter(column -> !used.contains(column.name()))
            .map(LogColumn::heading)
            .toList();
    List<String> inferred = flight.inferred().stream().map(Signal::label).toList();
    Map<String, Double> learned = new LinkedHashMap<>();
    flight.noise().forEach((signal, deviation) -> learned.put(signal.column(), deviation));
    Summary summary =
        new Summary()
            .put("rows", smoothed.times().length)
            .put("equations", flight.isF16() ? "f16" : "rigid_body")
            .put("used", used)
            .put("not_used", unused)
            .put("inferred", inferred)
            .put("noise", learned)
            .put("effective_particles", flight.effectiveParticles())
            .line(
                String.format(
                    Locale.ROOT,
                    "Smoothed %,d rows of %d channels",
                    smoothed.times().length,
                    learned.size()))
            .row("equations", SmoothReport.equations(flight))
            .row("used", String.join(", ", used))
            .row("not used", unused.isEmpty() ? "none" : String.join(", ", unused))
            .row("inferred", inferred.isEmpty() ? "none" : String.join(", ", inferred))
            .row(
                "particles",
                String.format(
                    Locale.ROOT, "%,.0f effective of %,d", flight.effectiveParticles(), particles));
    if (smoother.isThin(flight)) {
      summary.line("The bands may be too narrow. Check --model and --xcg, or log more channels.");
    }
    return summary;
  }

  private static Summary addScores(Summary summary, Map<Signal, SmoothedLog.Score> scores) {
    Map<String, Double> errors = new LinkedHashMap<>();
    Map<String, Double> coverage = new LinkedHashMap<>();
    scores.forEach(
        (signal, score) -> {
          errors.put(signal.column(), score.rmse());
          coverage.put(signal.column(), score.coverage());
          String covered = Format.percent(score.coverage()) + " in the band";
          summary.row(signal.column(), "error " + Format.number(score.rmse(), 2) + ", " + covered);
        });
    return summary.put("rmse", errors).put("coverage", coverage);
  }
}
