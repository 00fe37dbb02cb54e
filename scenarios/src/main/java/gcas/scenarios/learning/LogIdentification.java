package gcas.scenarios.learning;

import gcas.io.BadInputException;
import gcas.io.Suggestions;
import gcas.predictor.identify.Identification;
import gcas.predictor.identify.Settings;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import gcas.scenarios.formats.LogTable;
import gcas.scenarios.log.LogOpener;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Learning a model from a CSV log. Making one reads and checks everything that it is given. */
public final class LogIdentification {
  private final List<Column> inputs;
  private final List<Column> outputs;
  private final List<String> knownDynamics;
  private final Settings settings;
  private final SteadyLog training;
  private final SteadyLog test;

  /**
   * What was learned.
   *
   * @param simulation of the test log, or without one of the training log
   * @param linear the same by the linear model that did best on held-out rows
   */
  public record Result(
      LogModel model,
      Identification identification,
      SteadyLog training,
      LogSimulation simulation,
      LogSimulation linear) {
    /** Whether some output's error is over a tenth more than the linear model's. */
    public boolean linearDoesBetter() {
      Map<String, Double> linearErrors = linear.rmse();
      // Without inputs a free run shows only the noise.
      return !model.inputs().isEmpty()
          && simulation.rmse().entrySet().stream()
              .anyMatch(
                  error -> error.getValue() > 1.1 * linearErrors.getOrDefault(error.getKey(), 0.0));
    }

    /** Each output's error on the training rows that were held out, by label. */
    public Map<String, Double> heldOutErrors() {
      return model.byOutput(identification.heldOutErrors());
    }

    /** The outputs whose held-out error is nearly as large as their own spread. */
    public List<String> unexplainedOutputs() {
      Spread[] spreads = Spread.ofEach(training.recording().outputs());
      return IntStream.range(0, spreads.length)
          .filter(o -> identification.heldOutErrors()[o] > 0.9 * spreads[o].deviation())
          .mapToObj(o -> model.outputs().get(o).label())
          .toList();
    }

    /** The number of lone wild outputs that learning left out. */
    public long spikes() {
      return training.recording().measurements()
          - training.recording().withoutSpikes().measurements();
    }
  }

  /**
   * Reads the logs.
   *
   * @param knownDynamics formulas for the states' next values: one for each state, or none
   */
  public LogIdentification(
      LogOpener logs,
      Path log,
      List<String> inputNames,
      List<String> outputNames,
      List<String> knownDynamics,
      Settings settings,
      @Nullable Path testLog) {
    try (LogTable table = logs.table(log)) {
      List<Column> all =
          Column.named(Stream.concat(inputNames.stream(), outputNames.stream()).toList(), table);
      inputs = all.subList(0, inputNames.size());
      outputs = all.subList(inputNames.size(), all.size());
      training = SteadyLog.read(table, inputs, outputs, true, Double.NaN);
      double[][] channels =
          Rows.stack(training.recording().inputs(), training.recording().outputs());
      for (int c = 0; c < channels.length; c++) {
        if (!Spread.of(channels[c]).varies()) {
          throw new BadInputException(
                  "column "
                      + Suggestions.quote(all.get(c).heading())
                      + " never changes, so nothing can be learned of it; leave it out")
              .at(table.name());
        }
      }
    }
    this.knownDynamics = List.copyOf(knownDynamics);
    if (!knownDynamics.isEmpty() && knownDynamics.size() != settings.states()) {
      throw new BadInputException(
          "known dynamics need a formula for each of the "
              + settings.states()
              + " states, not "
              + knownDynamics.size());
    }
    this.settings =
        knownDynamics.isEmpty()
            ? settings
            : settings.withKnown(
                KnownDynamics.parse(knownDynamics, inputs, outputs), settings.outputDeviations());
    this.settings.requireSuitable(training.recording());
    test =
        testLog == null
            ? training
            : LogModel.read(logs, testLog, inputs, outputs, training.stepSeconds());
  }

  /** Progress counts up to {@link Identification#STEPS}. */
  public Result run(LongConsumer progress) {
    Identification found = Identification.learn(training.recording(), settings, progress);
    LogModel model =
        new LogModel(inputs, outputs, training.stepSeconds(), knownDynamics, found.model());
    LogModel linear =
        new LogModel(inputs, outputs, training.stepSeconds(), List.of(), found.linear());
    return new Result(
        model,
        found,
        training,
        model.simulate(test, settings.seed()),
        linear.simulate(test, settings.seed()));
  }
}
