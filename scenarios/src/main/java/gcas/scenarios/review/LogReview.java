package gcas.scenarios.review;

import static gcas.io.Suggestions.quote;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.model.Ground;
import gcas.model.terrain.Site;
import gcas.scenarios.formats.Channels;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogCheck;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import gcas.scenarios.log.Signals;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Status;
import gcas.scenarios.stl.Verdict;
import gcas.scenarios.units.Dimension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What happened on a logged flight, and whether the Auto-GCAS would have saved it.
 *
 * @param flight what the log holds or gives, in our columns; nothing in it is estimated
 * @param path the same with nothing missing, if the log says where the aircraft was or how it stood
 * @param assumed what stands in for each signal that the path has and the log lacks
 * @param verdicts one for each requirement
 */
public record LogReview(
    FlightLog flight,
    Optional<FlightLog> path,
    Map<String, String> assumed,
    GroundBelow ground,
    Ending ending,
    List<Verdict> verdicts,
    Rescue rescue) {
  private static final LogColumn AGL = Signals.of(Signal.AGL);

  /** Of a log that has none of our signals, this many of its own columns are shown. */
  private static final int MOST_OWN_COLUMNS = 12;

  /** Reads the log, and tells {@code progress} the share of the flight that has been tried. */
  public static LogReview of(
      LogOpener logs,
      Path file,
      List<String> formulas,
      GroundChoice choice,
      DoubleConsumer progress) {
    FlightLog log;
    List<Requirement> requirements;
    try (LogReader reader = logs.open(file)) {
      log = read(reader, LogCheck.parse(reader, formulas), choice);
      requirements = LogCheck.parse(reader, formulas, log);
    }
    try {
      return of(log, requirements, choice, logs.origin(), progress);
    } catch (BadInputException e) {
      throw e.at(file.toString());
    }
  }

  private static FlightLog read(
      LogReader reader, List<Requirement> requirements, GroundChoice choice) {
    List<String> names = new ArrayList<>();
    Signals.all().stream().map(LogColumn::name).filter(reader::has).forEach(names::add);
    if (names.isEmpty()) {
      reader.logged().stream()
          .map(LogColumn::name)
          .filter(reader::has)
          .limit(MOST_OWN_COLUMNS)
          .forEach(names::add);
    }
    Channels.GROUND_VELOCITY.stream()
        .filter(name -> reader.columns().contains(new LogColumn(name, Dimension.SPEED)))
        .forEach(names::add);
    Set<String> needed = new LinkedHashSet<>();
    requirements.forEach(requirement -> needed.addAll(requirement.signals()));
    if (!(choice instanceof GroundChoice.Unsaid)) {
      needed.remove(AGL.name());
      needed.add("alt");
    }
    names.addAll(needed);
    FlightLog log = FlightLog.readWithGaps(reader, names, true);
    Map<LogColumn, double[]> filled = columnsOf(log);
    for (LogColumn column : log.columns()) {
      if (Arrays.stream(log.column(column.name())).allMatch(Double::isNaN)) {
        if (needed.contains(column.name())) {
          throw reader.error("no row has a number for " + quote(column.name()));
        }
        reader.note("No row has a number for " + column.name() + ".");
        filled.remove(column);
      }
    }
    return new FlightLog(log.times(), log.modes(), filled);
  }

  private static Map<LogColumn, double[]> columnsOf(FlightLog log) {
    Map<LogColumn, double[]> columns = new LinkedHashMap<>();
    log.columns().forEach(column -> columns.put(column, log.column(column.name())));
    return columns;
  }

  private static LogReview of(
      FlightLog log,
      List<Requirement> requirements,
      GroundChoice choice,
      Optional<Site> origin,
      DoubleConsumer progress) {
    FilledPath path = new FilledPath(log);
    GroundBelow ground = GroundBelow.of(choice, path, origin);
    FlightLog flight =
        ground.source() == GroundBelow.Source.GIVEN ? withHeights(log, ground.surface()) : log;
    List<Verdict> verdicts = requirements.stream().map(each -> judge(each, flight)).toList();
    Ending ending =
        log.has("alt") || log.has("agl")
            ? Ending.of(path, ground)
            : verdicts.isEmpty()
                ? Ending.undecided("the log has no altitude to judge")
                : new Ending(
                    Status.PASSED,
                    "the log has no altitude, so only the requirements are judged",
                    OptionalDouble.empty());
    Rescue rescue;
    if (!log.has("alt")) {
      rescue = Rescue.untried(log, "the log has no altitude");
    } else if (!log.has("vt") && !path.hasPosition()) {
      rescue = Rescue.untried(log, "the log has neither airspeed nor position");
    } else if (ground.source() == GroundBelow.Source.UNDER_THE_PATH) {
      rescue =
          Rescue.untried(
              log,
              "the ground is known only under the path; give it with --terrain, --ground or --scenario");
    } else {
      rescue = Rescue.of(path, ground, ending, progress);
    }
    boolean isDrawn = Stream.of("alt", "pn", "phi", "theta").anyMatch(log::has);
    // Where the map has no ground, the replay draws the aircraft over the last that it had.
    double[] alt = path.column(Signal.ALT);
    double[] floor =
        path.clock.bridged(path.clock.each(row -> alt[row] - ground.agl()[row]), false);
    return new LogReview(
        flight,
        isDrawn
            ? Optional.of(path.asLog(path.clock.each(row -> alt[row] - floor[row])))
            : Optional.empty(),
        isDrawn ? path.assumed() : Map.of(),
        ground,
        ending,
        verdicts,
        rescue);
  }

  private static FlightLog withHeights(FlightLog log, Ground ground) {
    double[] alt = log.column("alt");
    double[] agl = new double[log.rows()];
    Arrays.setAll(
        agl,
        row ->
            ground instanceof Ground.Flat flat
                ? alt[row] - flat.height()
                : GroundBelow.above(
                    ground, log.column("pn")[row], log.column("pe")[row], alt[row]));
    Map<LogColumn, double[]> columns = columnsOf(log);
    columns.put(AGL, agl);
    return new FlightLog(log.times(), log.modes(), columns);
  }

  /** Over the rows that have its signals. One that holds across a gap in them is undecided. */
  private static Verdict judge(Requirement requirement, FlightLog log) {
    List<LogColumn> used =
        log.columns().stream().filter(each -> requirement.signals().contains(each.name())).toList();
    List<double[]> values = used.stream().map(each -> log.column(each.name())).toList();
    int[] rows =
        IntStream.range(0, log.rows())
            .filter(row -> values.stream().noneMatch(column -> Double.isNaN(column[row])))
            .toArray();
    if (rows.length == log.rows()) {
      return requirement.check(log);
    }
    if (rows.length == 0) {
      throw new BadInputException("no row has all that " + quote(requirement.text()) + " needs");
    }
    UnaryOperator<double[]> kept =
        column -> IntStream.of(rows).mapToDouble(row -> column[row]).toArray();
    Map<LogColumn, double[]> columns = new LinkedHashMap<>();
    used.forEach(each -> columns.put(each, kept.apply(log.column(each.name()))));
    List<String> modes =
        log.hasModes() ? IntStream.of(rows).mapToObj(log::mode).toList() : List.of();
    Verdict verdict = requirement.check(new FlightLog(kept.apply(log.times()), modes, columns));
    int last = rows[rows.length - 1];
    boolean isUnbroken =
        last - rows[0] == rows.length - 1
            && log.times()[log.rows() - 1] - log.times()[last] <= FlightLog.LONGEST_BLANK_END_S;
    return isUnbroken || !verdict.holds()
        ? verdict
        : new Verdict(
            verdict.formula(),
            Status.UNDECIDED,
            verdict.robustness(),
            Optional.empty(),
            "it holds where the log has its signals, but "
                + (log.rows() - rows.length)
                + " rows lack one");
  }

  public Status verdict() {
    return ending.verdict().and(Verdict.overall(verdicts));
  }

  /** Why it failed or is undecided; empty if it passed. */
  public String reason() {
    return ending.verdict() == verdict() && verdict() != Status.PASSED
        ? ending.reason()
        : Verdict.reason(verdicts);
  }

  /** The least value of a signal; NaN if the log lacks it. */
  public double least(String name) {
    return flight.has(name)
        ? Arrays.stream(flight.column(name))
            .filter(value -> !Double.isNaN(value))
            .min()
            .orElse(Double.NaN)
        : Double.NaN;
  }
}
