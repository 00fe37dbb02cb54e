package gcas.reports;

import gcas.predictor.monitor.Alarm;
import gcas.predictor.monitor.Prediction;
import gcas.reports.kit.Chart;
import gcas.reports.kit.Palette;
import gcas.reports.replay.Event;
import gcas.scenarios.log.FlightLog;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Charts of what a monitor predicted against what happened. */
final class PredictionCharts {
  private static final double LOWEST_SCORE_SHOWN = 0.01;

  private final FlightLog truth;
  private final LogCharts charts;
  private final List<String> states;
  private final List<Prediction> predictions;
  private final double[] times;
  private final double[] faultTimes;

  /** There is a prediction for each row of the log but the first; the last rows may lack one. */
  PredictionCharts(
      FlightLog truth, List<String> states, List<Prediction> predictions, List<Event> faults) {
    this.truth = truth;
    this.charts = new LogCharts(truth);
    this.states = states;
    this.predictions = predictions;
    times = column(Prediction::seconds);
    faultTimes = faults.stream().mapToDouble(Event::seconds).toArray();
  }

  /** How surprising each row was. */
  Chart score() {
    Chart chart = charts.blank("Alarm score", "standard deviations").logY();
    // A monitor that is all but exact scores so low that its spikes would lose their scale.
    return marked(chart.line("", times, column(row -> Math.max(LOWEST_SCORE_SHOWN, row.score()))));
  }

  /** For each of the main states: it and its prediction, and then the errors on a log axis. */
  List<Chart> mainStates() {
    return Stream.of("vt", "theta", "phi", "alt")
        .filter(states::contains)
        .flatMap(name -> of(name).stream())
        .toList();
  }

  private List<Chart> of(String name) {
    int state = states.indexOf(name);
    String unit = charts.dimension(name).customary().symbol();
    double[] predicted = column(row -> row.state()[state]);
    Chart values =
        charts
            .blank(LogCharts.title(name), unit)
            .line("true", truth.times(), charts.readable(name, truth.column(name)))
            .dashed("predicted", times, charts.readable(name, predicted));
    Chart errors =
        charts
            .blank("Error in " + name + ", one step ahead", unit)
            .logY()
            .colour("prior alone", Palette.QUIET)
            .broad("prior alone", times, errors(name, column(row -> row.prior()[state])))
            .line("learned", times, errors(name, predicted));
    return List.of(marked(values), marked(errors));
  }

  private List<Alarm> alarms() {
    return predictions.stream().flatMap(row -> row.alarm().stream()).toList();
  }

  private Chart marked(Chart chart) {
    double[] changes =
        DoubleStream.concat(Arrays.stream(charts.switchTimes()), Arrays.stream(faultTimes))
            .toArray();
    return chart
        .alerts("alarm", alarms().stream().mapToDouble(Alarm::seconds).toArray())
        .marks(faultTimes.length > 0 ? "true switch or fault" : "true switch", changes);
  }

  private double[] errors(String name, double[] predicted) {
    double[] actual = truth.column(name);
    double[] errors = new double[predicted.length];
    Arrays.setAll(errors, i -> Math.abs(predicted[i] - actual[i + 1]));
    return charts.readable(name, errors);
  }

  private double[] column(ToDoubleFunction<Prediction> value) {
    return predictions.stream().mapToDouble(value).toArray();
  }
}
