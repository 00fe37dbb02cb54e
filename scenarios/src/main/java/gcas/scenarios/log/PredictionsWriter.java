package gcas.scenarios.log;

import gcas.io.AtomicFile;
import gcas.io.CsvWriter;
import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Forecast;
import gcas.predictor.monitor.Prediction;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes {@code predictions.csv}, whole or row by row in constant memory. */
public final class PredictionsWriter {
  /** Forecasts are several times cheaper when many are read together. */
  private static final int ROWS_HELD_BACK = 256;

  private static final String FORECAST = "alt_in_1s_ft";
  private static final String LOW = "_low";
  private static final String HIGH = "_high";

  private final CsvWriter csv;
  private final int[] places;
  private final boolean withForecast;
  private final List<Prediction> heldBack = new ArrayList<>();

  /**
   * Begins with the header. The stream stays the caller's to close.
   *
   * @param states those to write
   * @param places where each stands in a prediction's arrays
   * @param withForecast whether the monitor forecasts the altitude
   */
  public PredictionsWriter(
      OutputStream out, List<LogColumn> states, int[] places, boolean withForecast) {
    this.places = places.clone();
    this.csv = new CsvWriter(out);
    this.withForecast = withForecast;
    csv.text(Signals.TIME.heading());
    states.forEach(state -> csv.text(state.heading()));
    states.forEach(state -> csv.text("prior_" + state.heading()));
    csv.text("score").text("alarm");
    if (withForecast) {
      csv.text(FORECAST).text(FORECAST + LOW).text(FORECAST + HIGH);
    }
    states.forEach(state -> csv.text(state.heading() + LOW).text(state.heading() + HIGH));
    csv.text("alarm_states").text("alarm_cause").endRow();
  }

  /** Writes a whole file, atomically. */
  public static void write(Path file, List<LogColumn> states, List<Prediction> predictions) {
    boolean withForecast = predictions.stream().anyMatch(row -> row.forecast().isPresent());
    AtomicFile.write(
        file,
        out -> {
          PredictionsWriter writer =
              new PredictionsWriter(
                  out, states, IntStream.range(0, states.size()).toArray(), withForecast);
          predictions.forEach(writer::add);
          writer.flush();
        });
  }

  /** Adds a row, which may not reach the stream before {@link #flush}. */
  public void add(Prediction prediction) {
    heldBack.add(prediction);
    if (heldBack.size() == ROWS_HELD_BACK) {
      flush();
    }
  }

  /** Call this at the end, and on a live stream after each row. */
  public void flush() {
    heldBack.forEach(this::format);
    heldBack.clear();
    csv.flush();
  }

  private void format(Prediction row) {
    csv.number(row.seconds());
    for (int j : places) {
      csv.number(row.state()[j]);
    }
    for (int j : places) {
      csv.number(row.prior()[j]);
    }
    csv.number(row.score()).integer(row.alarm().isPresent() ? 1 : 0);
    if (withForecast) {
      csv.number(row.forecast().map(Forecast::value).orElse(Double.NaN));
      csv.number(row.forecast().map(Forecast::low).orElse(Double.NaN));
      csv.number(row.forecast().map(Forecast::high).orElse(Double.NaN));
    }
    for (int i : places) {
      csv.number(row.low()[i]).number(row.high()[i]);
    }
    csv.text(row.alarm().map(alarm -> String.join(" ", alarm.moved())).orElse(""));
    csv.text(row.alarm().map(Alarm::cause).orElse("")).endRow();
  }
}
