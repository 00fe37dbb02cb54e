package gcas.scenarios.learning;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.io.Suggestions;
import gcas.predictor.identify.Recording;
import gcas.predictor.identify.Settings;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import gcas.scenarios.formats.LogTable;
import gcas.scenarios.units.ColumnName;
import gcas.scenarios.units.Dimension;
import gcas.scenarios.units.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Inputs and outputs read from any log, at even steps.
 *
 * @param times each step's time, in seconds if the file gives a unit; without times, its number
 * @param stepSeconds NaN if the file does not say
 * @param filledRows the steps that the file lacks or that lack an input, which is then held
 */
public record SteadyLog(Recording recording, double[] times, double stepSeconds, int filledRows) {
  /** A step may differ from a whole number of usual steps by this share of one. */
  private static final double JITTER = 0.3;

  /** Uneven rows are interpolated across gaps of up to this many usual steps. */
  private static final double LONGEST_BRIDGE = 4;

  private record Row(long line, double time, double[] values) {}

  /**
   * Reads the rest of a file.
   *
   * @param needsOutputs false if the file may lack any output's column
   * @param stepSeconds that to which uneven rows are interpolated; NaN for their own usual step
   */
  static SteadyLog read(
      LogTable table,
      List<Column> inputs,
      List<Column> outputs,
      boolean needsOutputs,
      double stepSeconds) {
    List<Optional<Column.Source>> sources =
        Stream.concat(
                inputs.stream().map(input -> Optional.of(input.in(table))),
                outputs.stream()
                    .map(
                        output ->
                            needsOutputs ? Optional.of(output.in(table)) : output.find(table)))
            .toList();
    int timeCell =
        IntStream.range(0, table.header().size())
            .filter(
                cell ->
                    isTime(
                        ColumnName.parse(table.header().get(cell)),
                        table.header().get(cell),
                        outputs,
                        inputs))
            .findFirst()
            .orElse(-1);
    Unit unit = timeCell < 0 ? Unit.ONE : ColumnName.parse(table.header().get(timeCell)).unit();
    double toSeconds = unit == Unit.ONE ? 1 : Dimension.TIME.toInside(1, unit);
    List<Row> rows = new ArrayList<>();
    while (table.next()) {

      requireRoom(rows.size() + 1.0, table.name());
      double[] values =
          sources.stream()
              .mapToDouble(source -> source.map(s -> s.read(table)).orElse(Double.NaN))
              .toArray();
      double time = timeCell < 0 ? rows.size() : toSeconds * table.numberOrNaN(timeCell);
      if (Double.isNaN(time)) {
        throw table.error("the row has no time; fill it in or remove the row");
      }
      rows.add(new Row(table.line(), time, values));
    }
    if (rows.size() < 2) {
      throw table.error("a log needs at least two rows");
    }
    SteadyLog log = onSteps(evened(rows, table, stepSeconds), table.name(), inputs);
    return unit == Unit.ONE
        ? new SteadyLog(log.recording, log.times, Double.NaN, log.filledRows)
        : log;
  }

  /** A column headed T may well be a temperature, which is then among those to be learned. */
  private static boolean isTime(
      ColumnName name, String heading, List<Column> outputs, List<Column> inputs) {
    return name.isTime()
        && (name.unit() == Unit.ONE || Dimension.TIME.accepts(name.unit()))
        && Stream.concat(inputs.stream(), outputs.stream())
            .noneMatch(column -> column.heading().equals(heading));
  }

  private static void requireRoom(double steps, String file) {
    if (steps > Settings.MOST_ROWS) {
      throw new BadInputException(
              String.format(
                  Locale.ROOT,
                  "the log spans more than %,d steps; use a part of it",
                  Settings.MOST_ROWS))
          .at(file);
    }
  }

  private static SteadyLog onSteps(List<Row> rows, String file, List<Column> inputs) {
    int[] steps = stepNumbers(rows, file);
    int length = steps[steps.length - 1] + 1;
    double[][] channels = new double[rows.get(0).values.length][];
    Arrays.setAll(channels, c -> Rows.filled(length, Double.NaN));
    int complete = 0;
    for (int r = 0; r < steps.length; r++) {
      double[] values = rows.get(r).values;
      for (int c = 0; c < channels.length; c++) {
        channels[c][steps[r]] = values[c];
      }
      complete += Arrays.stream(values, 0, inputs.size()).anyMatch(Double::isNaN) ? 0 : 1;
    }
    double[][] held = new double[inputs.size()][];
    for (int c = 0; c < held.length; c++) {
      if (Arrays.stream(channels[c]).allMatch(Double::isNaN)) {
        throw new BadInputException(
                "column " + Suggestions.quote(inputs.get(c).heading()) + " holds no numbers")
            .at(file);
      }
      held[c] = Recording.held(channels[c]);
    }
    double first = rows.get(0).time;
    double last = rows.get(steps.length - 1).time;
    Recording recording =
        new Recording(held, Arrays.copyOfRange(channels, held.length, channels.length));
    return new SteadyLog(
        recording,
        Rows.evenlySpaced(first, last, length),
        (last - first) / (length - 1),
        length - complete);
  }

  /** Rows that are not a whole number of steps apart are interpolated, but not across a gap. */
  private static List<Row> evened(List<Row> rows, LogTable table, double wantedStep) {
    double[] gaps = gaps(rows);
    for (int r = 0; r < gaps.length; r++) {
      if (gaps[r] < 0) {
        throw new BadInputException("time goes back here; the rows must be in order")
            .at(table.name() + ":" + rows.get(r + 1).line);
      }
    }
    double usual = usualGap(gaps);
    // A last row may come early, as when a flight ends between two steps.
    int last = gaps.length > 1 && gaps[gaps.length - 1] < usual ? gaps.length - 1 : gaps.length;
    if (Arrays.stream(gaps, 0, last).allMatch(gap -> isWhole(gap / usual))) {
      return last < gaps.length && !isWhole(gaps[last] / usual) ? rows.subList(0, last + 1) : rows;
    }
    double median = Spread.median(Arrays.stream(gaps).filter(gap -> gap > 0).toArray());
    double own =
        Arrays.stream(gaps).filter(gap -> gap <= LONGEST_BRIDGE * median).average().orElse(0);
    double step = Double.isNaN(wantedStep) ? own : wantedStep;
    double span = rows.get(gaps.length).time - rows.get(0).time;
    if (!(span >= step && step > 0)) {
      throw table.error("the time hardly moves in this log; check its column and unit");
    }
    requireRoom(span / step, table.name());
    table.note(
        "The rows are uneven, and were interpolated to steps of " + Numbers.brief(step) + " s.");
    List<Row> even = new ArrayList<>();
    for (int k = 0, r = 0; k * step <= span; k++) {
      double time = rows.get(0).time + k * step;
      while (r < gaps.length - 1 && rows.get(r + 1).time <= time) {
        r++;
      }
      Row from = rows.get(r);
      Row to = rows.get(r + 1);
      double share =
          gaps[r] > LONGEST_BRIDGE * median
              ? Double.NaN
              : gaps[r] == 0 ? 0 : (time - from.time) / gaps[r];
      double[] values = new double[from.values.length];
      Arrays.setAll(values, c -> from.values[c] + share * (to.values[c] - from.values[c]));
      even.add(new Row(from.line, time, values));
    }
    return even;
  }

  private static boolean isWhole(double steps) {
    return steps >= 1 - JITTER && Math.abs(steps - Math.rint(steps)) <= JITTER;
  }

  private static double[] gaps(List<Row> rows) {
    return IntStream.range(1, rows.size())
        .mapToDouble(r -> rows.get(r).time - rows.get(r - 1).time)
        .toArray();
  }

  /** The mean of the ordinary gaps is free of the rounding of times that the median keeps. */
  private static double usualGap(double[] gaps) {
    double median = Spread.median(gaps);
    return Arrays.stream(gaps)
        .filter(gap -> Math.abs(gap - median) < median / 2)
        .average()
        .orElse(median);
  }

  /** Each row's step. */
  private static int[] stepNumbers(List<Row> rows, String file) {
    double[] gaps = gaps(rows);
    double usual = usualGap(gaps);
    int[] steps = new int[rows.size()];
    for (int r = 1; r < steps.length; r++) {
      double count = Math.rint(gaps[r - 1] / usual);
      requireRoom(steps[r - 1] + count + 1, file);
      steps[r] = steps[r - 1] + (int) count;
    }
    return steps;
  }
}
