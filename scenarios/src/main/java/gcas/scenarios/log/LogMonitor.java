package gcas.scenarios.log;

import gcas.autopilot.Signal;
import gcas.model.StateVariable;
import gcas.predictor.f16.F16Monitor;
import gcas.predictor.f16.PaperLearner;
import gcas.predictor.f16.PriorStep;
import gcas.predictor.monitor.DataLearner;
import gcas.predictor.monitor.Monitor;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.monitor.Prediction;
import gcas.predictor.monitor.SpikeMonitor;
import gcas.predictor.monitor.Unwrapping;
import gcas.scenarios.log.LogFindings.Flaw;
import gcas.scenarios.units.Dimension;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs a monitor over a log and writes {@code predictions.csv}, in constant memory. */
public final class LogMonitor {

  private static final int ROWS_TO_JUDGE_RATE = 6;

  private final LogReader log;
  private final Monitor monitor;
  private final int[] columns;
  private final List<String> textColumns;
  private boolean tooSlow;
  private double lastSeconds;

  /**
   * Matches the monitor's states to the log's columns.
   *
   * @throws gcas.io.BadInputException if the log lacks one
   */
  public LogMonitor(LogReader log, MonitorChoice choice) {
    this.log = log;
    tooSlow = !(choice instanceof MonitorChoice.DataAlone);
    textColumns = choice instanceof MonitorChoice.DataAlone ? log.textColumns() : List.of();
    if (choice instanceof MonitorChoice.F16 f16) {
      monitor = new F16Monitor(f16.prior(), f16States(), f16.settings());
    } else if (choice instanceof MonitorChoice.Paper paper) {
      monitor = PaperLearner.monitor(paper.prior(), f16States(), paper.settings());
    } else {
      monitor = fromDataAlone(((MonitorChoice.DataAlone) choice).settings());
    }
    if (!(choice instanceof MonitorChoice.DataAlone)) {
      log.require(monitor.states());
    }
    List<String> names = log.columns().stream().map(LogColumn::name).toList();
    columns =
        monitor.states().stream()
            .mapToInt(choice instanceof MonitorChoice.DataAlone ? names::indexOf : log::indexOf)
            .toArray();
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
    List<LogColumn> all = log.columns();
    List<LogColumn> states = Arrays.stream(columns).mapToObj(all::get).toList();
    return new PredictionsWriter(out, states, states.contains(Signals.of(Signal.ALT)));
  }

  private LogFindings follow(Consumer<Prediction> answers) {
    LogFindings findings = new LogFindings(textColumns);
    double[] reading = new double[columns.length];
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
      for (int j = 0; j < columns.length; j++) {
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
    return findings;
  }

  /** Refuses a log whose every step is too long for the prior, as it could never raise an alarm. */
  private void checkRate(double seconds, long row) {
    tooSlow &= row == 1 || seconds - lastSeconds > PriorStep.LONGEST;
    lastSeconds = seconds;
    if (tooSlow && row == ROWS_TO_JUDGE_RATE) {
      throw log.error(
          "the F-16 prior needs a row at least every 2 s, and these are further apart;"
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
            new DataLearner(all.size(), altitude, settings),
            settings.threshold());
    return new Unwrapping(learning, all.stream().mapToDouble(LogMonitor::turn).toArray());
  }

  /** The size of a full turn, for a column that its unit shows to be an angle. */
  private static double turn(LogColumn column) {
    if (column.dimension() == Dimension.ANGLE || column.name().endsWith("_rad")) {
      return 2 * Math.PI;
    }
    return column.name().endsWith("_deg") ? 360 : 0;
  }
}
