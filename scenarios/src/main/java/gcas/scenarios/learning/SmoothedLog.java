package gcas.scenarios.learning;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.predictor.particle.Band;
import gcas.predictor.smoothing.FlightSmoother;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogOpener;
import gcas.scenarios.log.LogReader;
import gcas.scenarios.log.Signals;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/** A flight rebuilt from a log with noisy or missing channels. */
public record SmoothedLog(double[] times, FlightSmoother.Result flight) {
  /** A channel's median against the truth, and the share of rows in which its band holds that. */
  public record Score(double rmse, double coverage) {}

  /** Reads the channels of a log that a {@link FlightSmoother} can use. */
  public static FlightLog read(LogOpener logs, Path file) {
    try (LogReader reader = logs.open(file)) {
      return read(reader);
    }
  }

  /** The same from a log that is open. */
  public static FlightLog read(LogReader reader) {
    return FlightLog.readWithGaps(reader, LogChannels.present(reader, FlightSmoother.CHANNELS));
  }

  /** Smooths a log, and tells {@code progress} the number of rows done. */
  public static SmoothedLog of(FlightLog log, FlightSmoother smoother, LongConsumer progress) {
    return new SmoothedLog(
        log.times(), smoother.smooth(log.times(), LogChannels.of(log), progress));
  }

  /** Refuses a log of the truth that does not have the rows of the one to be smoothed. */
  public static FlightLog readTruth(LogOpener logs, Path file, FlightLog measured) {
    FlightLog truth = read(logs, file);
    if (truth.rows() != measured.rows()) {
      throw new BadInputException(
              "it has " + truth.rows() + " rows, and must have the log's " + measured.rows())
          .at(file.toString());
    }
    return truth;
  }

  /** Scores each channel that the truth has. The rows of a long gap have no estimate to score. */
  public Map<Signal, Score> scores(FlightLog truth) {
    Map<Signal, Score> scores = new EnumMap<>(Signal.class);
    for (Map.Entry<Signal, Band> channel : flight.bands().entrySet()) {
      if (truth.has(channel.getKey().label())) {
        Band band = channel.getValue();
        double[] values = truth.column(channel.getKey().label()).clone();
        Arrays.setAll(values, row -> Double.isNaN(band.median()[row]) ? Double.NaN : values[row]);
        scores.put(channel.getKey(), new Score(band.rmse(values), band.coverage(values)));
      }
    }
    return scores;
  }

  /** Writes each row's time, and each state's and control's median and 95% band. */
  public void write(Path file) {
    BandFile.write(
        file,
        Signals.TIME.heading(),
        times,
        flight.bands().keySet().stream().map(Signal::column).toList(),
        List.copyOf(flight.bands().values()));
  }
}
