package gcas.scenarios.log;

import gcas.autopilot.Signal;
import gcas.model.StateVariable;
import gcas.predictor.f16.F16Monitor;
import gcas.predictor.matrix.Rows;
import gcas.predictor.monitor.DataLearner;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.SpikeMonitor;
import gcas.predictor.monitor.Unwrapping;
import gcas.predictor.rivals.PaperLearner;
import gcas.predictor.tracking.PriorStep;
import gcas.predictor.tracking.Variables;
import gcas.scenarios.log.LogFindings.Flaw;
import gcas.scenarios.units.Dimension;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs a monitor over a log and writes {@code predictions.csv}, in constant memory. */
public final class LogMonitor {

  private static final int ROWS_TO_JUDGE_RATE = 6;

  private final LogReader log;
  private final Monitor monitor;

  /** The log's column for each of the monitor's states, or -1. */
  private final int[] columns;

  /** The states that have a column. */
  private final int[] read;

  private final List<String> textColumns;
  private boolean tooSlow;
  private double lastSeconds;

  /**
   * Matches the monitor's states to the log's columns.
   *
   * @throws gcas.io.BadInputException if the log has none of them, or lacks one that the paper's
   *     estimator needs
   */
  public LogMonitor(LogReader log, MonitorChoice choice) {
    this.log = log;
    tooSlow = !(choice instanceof MonitorChoice.DataAlone);
    textColumns = choice instanceof MonitorChoice.DataAlone ? log.textColumns() : List.of();
    if (choice instanceof MonitorChoice.F16 f16) {
      monitor = new F16Monitor(f16.prior(), F16Monitor.STATES.size(), f16.settings());
      requireSomeState();
    } else if (choice instanceof MonitorChoice.Paper paper) {
      monitor = PaperLearner.monitor(paper.prior().nominal(), f16States(), paper.settings());
    } else {
      monitor = fromDataAlone(((MonitorChoice.DataAlone) choice).settings());
    }
    if (choice instanceof MonitorChoice.Paper) {
      log.require(monitor.states());
    }
    List<String> names = log.columns().stream().map(LogColumn::name).toList();
    columns =
        monitor.states().stream()
            .mapToInt(choice instanceof MonitorChoice.DataAlone ? names::indexOf : this::columnOf)
            .toArray();
    read = IntStream.range(0, columns.length).filter(j -> columns[j] >= 0).toArray();
  }

  private int columnOf(String state) {
    return log.has(state) ? log.indexOf(state) : -1;
  }

  private void requireSomeState() {
    List<String> motion = F16Monitor.STATES.subList(0, StateVariable.POW.ordinal());
    if (motion.stream().noneMatch(log::has)) {
      throw log.error(
          "the log has none of "
              + String.join(", ", motion)
              + "; say which column is which with --column, or use --prior none");
    }
  }

  /** The states that the log has, of those that the monitor knows. */
  private List<LogColumn> states() {
    return Arrays.stream(read).mapToObj(j -> log.columns().get(columns[j])).toList();
  }

  /** Reads the whole log as fast as it can. The stream stays the caller's to close. */
  public LogFindings write(OutputStream predictions) {
    try (BackgroundWriter writer = new BackgroundWriter(writer(predictions))) {
      LogFindings findings = follow(writer::add);
      writer.finish();
      return findings;
    }
  }

  /** Answers each row before it waits for the next. The stream stays the caller's to close. */
  public LogFindings answer(OutputStream predictions) {
    PredictionsWriter writer = writer(predictions);
    writer.flush();
    return follow(
        prediction -> {
          writer.add(prediction);
          writer.flush();
        });
  }

  private PredictionsWriter writer(OutputStream out) {
    return new PredictionsWriter(out, states(), read, states().contains(Signals.of(Signal.ALT)));
  }

  private LogFindings follow(Consumer<Prediction> answers) {
    LogFindings findings =
        new LogFindings(
            states().stream().map(LogColumn::name).toList(),
            log.logged().stream()
                .filter(column -> !states().contains(column))
                .map(LogColumn::heading)
                .toList(),
            textColumns);
    double[] reading = Rows.filled(columns.length, Double.NaN);
    while (log.next()) {
      double seconds = log.seconds();
      if (!Double.isFinite(seconds)) {
        findings.add(Flaw.ROWS_WITHOUT_TIME, log.line());
        continue;
      }
      findings.addRow();
      if (findings.rows() <= ROWS_TO_JUDGE_RATE) {
        checkRate(seconds, findings.rows());
      }
      for (int j : read) {
        reading[j] = log.value(columns[j]);
        if (!Double.isFinite(reading[j])) {
          findings.add(Flaw.EMPTY_CELLS, log.line());
        }
      }
      Optional<Prediction> prediction = monitor.observe(seconds, reading);
      if (prediction.isPresent()) {
        note(prediction.get(), findings);
        answers.accept(prediction.get());
      }
    }
    if (findings.rows() == 0) {
      throw log.error("no row has a time; fill the time column");
    }
    if (monitor instanceof F16Monitor f16) {
      findings.set(f16.fit());
    }
    return findings;
  }

  /** Refuses a log whose every step is too long for the prior, as it could never raise an alarm. */
  private void checkRate(double seconds, long row) {
    tooSlow &= row == 1 || seconds - lastSeconds > PriorStep.LONGEST;
    lastSeconds = seconds;
    if (tooSlow && row == ROWS_TO_JUDGE_RATE) {
      throw log.error(
          "the monitor needs a row at least every 2 s, and these are further apart;"
              + " check the time's unit, or use --prior none");
    }
  }

  private void note(Prediction prediction, LogFindings findings) {
    prediction.alarm().ifPresent(findings::add);
    switch (prediction.timing()) {
      case STEADY -> {}
      case GAP -> findings.add(Flaw.GAPS, log.line());
      case REPEATED -> findings.add(Flaw.REPEATED_TIMES, log.line());
      case RESTARTED -> findings.add(Flaw.BACKWARD_TIMES, log.line());
    }
  }

  /** The integrators are read if the log has them all. */
  private int f16States() {
    List<String> all = F16Monitor.STATES;
    boolean whole = all.subList(StateVariable.COUNT, all.size()).stream().allMatch(log::has);
    return whole ? all.size() : StateVariable.COUNT;
  }

  private Monitor fromDataAlone(MonitorSettings settings) {
    List<LogColumn> all = log.logged();
    if (all.isEmpty() || all.size() > DataLearner.MAX_STATES) {
      throw log.error(
          "the log has "
              + all.size()
              + " numeric columns beside the time; give it from 1 to "
              + DataLearner.MAX_STATES);
    }
    int altitude = all.indexOf(Signals.of(Signal.ALT));
    Monitor learning =
        new SpikeMonitor(
            all.stream().map(LogColumn::name).toList(),
            new DataLearner(
                all.stream().mapToDouble(LogMonitor::finest).toArray(), altitude, settings),
            settings.threshold());
    return new Unwrapping(learning, all.stream().mapToDouble(LogMonitor::turn).toArray());
  }

  /** In a state of the aircraft, errors under a tenth of a good sensor's noise mean nothing. */
  private static double finest(LogColumn column) {
    int state = F16Monitor.STATES.indexOf(column.name());
    return state < 0 || column.dimension() != Signals.of(Signal.STATES.get(state)).dimension()
        ? 0
        : Variables.resolution(state) / 10;
  }

  /** The size of a full turn, for a column that its unit shows to be an angle. */
  private static double turn(LogColumn column) {
    if (column.dimension() == Dimension.ANGLE || column.name().endsWith("_rad")) {
      return 2 * Math.PI;
    }
    return column.name().endsWith("_deg") ? 360 : 0;
  }
}
