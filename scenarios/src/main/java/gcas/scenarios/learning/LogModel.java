package gcas.scenarios.learning;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.predictor.identify.LearnedModel;
import gcas.scenarios.formats.LogTable;
import gcas.scenarios.log.LogOpener;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A learned model, with the columns and the rate of the logs that it is for.
 *
 * @param stepSeconds NaN if the log that it was learned from did not say
 * @param knownDynamics the formulas that it was learned on top of, if any
 */
public record LogModel(
    List<Column> inputs,
    List<Column> outputs,
    double stepSeconds,
    List<String> knownDynamics,
    LearnedModel learned) {
  private static final double RATE_TOLERANCE = 0.01;

  /** The first member's states: the first outputs, and then the hidden ones. */
  public List<String> stateNames() {
    if (learned.ensemble().form().knownDynamics() instanceof KnownDynamics known) {
      return known.states();
    }
    return IntStream.range(0, learned.ensemble().form().states())
        .mapToObj(s -> s < outputs.size() ? outputs.get(s).heading() : "x" + (s + 1))
        .toList();
  }

  /** The states' names and then the inputs'. */
  public List<String> variableNames() {
    return Stream.concat(stateNames().stream(), inputs.stream().map(Column::heading)).toList();
  }

  /** A value for each output, by its label. */
  public Map<String, Double> byOutput(double[] values) {
    Map<String, Double> labelled = new LinkedHashMap<>();
    for (int o = 0; o < values.length; o++) {
      labelled.put(outputs.get(o).label(), values[o]);
    }
    return labelled;
  }

  /** Runs freely on a log's inputs. The log need not have the outputs. */
  public LogSimulation simulate(LogOpener logs, Path file, long seed) {
    return simulate(read(logs, file, inputs, outputs, stepSeconds), seed);
  }

  LogSimulation simulate(SteadyLog log, long seed) {
    return new LogSimulation(outputs, log, learned.simulate(log.recording(), seed));
  }

  /** Reads a log to be simulated by a model with these columns and this step. */
  static SteadyLog read(
      LogOpener logs, Path file, List<Column> inputs, List<Column> outputs, double stepSeconds) {
    try (LogTable table = logs.table(file)) {
      SteadyLog log = SteadyLog.read(table, inputs, outputs, false, stepSeconds);
      if (Math.abs(log.stepSeconds() / stepSeconds - 1) > RATE_TOLERANCE) {
        throw new BadInputException(
                "its rows are "
                    + Numbers.brief(log.stepSeconds())
                    + " s apart, but the model's steps are "
                    + Numbers.brief(stepSeconds)
                    + " s; resample it")
            .at(table.name());
      }
      return log;
    }
  }
}
