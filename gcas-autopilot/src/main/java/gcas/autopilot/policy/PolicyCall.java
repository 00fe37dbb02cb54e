package gcas.autopilot.policy;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Consultation;
import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.io.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/** Gathers the observations of the flights that are due, and calls a policy once for them all. */
final class PolicyCall {
  /** The lane of each row. */
  final int[] lanes;

  int rows;

  private final WiredPolicy wired;
  private final List<Port<Source>> inputs;
  private final List<Port<Effect>> outputs;
  private final double[] observations;
  private final double[] commands;

  PolicyCall(WiredPolicy wired, int capacity) {
    this.wired = wired;
    inputs = wired.inputs();
    outputs = wired.outputs();
    lanes = new int[capacity];
    observations = new double[capacity * inputs.size()];
    commands = new double[capacity * outputs.size()];
  }

  /** Gives a row to each waiting flight that is due, and tells whether there is any. */
  boolean gather(Consultation waiting) {
    rows = 0;
    for (int i = 0; i < waiting.size(); i++) {
      int lane = waiting.lane(i);
      if (waiting.isDue(lane, wired.rateHz())) {
        lanes[rows++] = lane;
      }
    }
    return rows > 0;
  }

  /** Keeps only the rows of some lanes, and tells whether there is any. */
  boolean keep(IntPredicate wanted) {
    int kept = 0;
    for (int row = 0; row < rows; row++) {
      if (wanted.test(lanes[row])) {
        lanes[kept++] = lanes[row];
      }
    }
    rows = kept;
    return rows > 0;
  }

  /**
   * Has the policy act on the rows.
   *
   * @throws BadInputException if it gives a number that is not finite
   */
  void act(Consultation waiting, CommandLanes pilot) {
    for (int column = 0; column < inputs.size(); column++) {
      observe(column, waiting, pilot);
    }
    int count = rows * outputs.size();
    Arrays.fill(commands, 0, count, Double.NaN); // so that one left unwritten is noticed
    wired.policy().act(rows, observations, commands);
    for (int i = 0; i < count; i++) {
      if (!Double.isFinite(commands[i])) {
        throw notFinite(i / outputs.size(), i % outputs.size(), waiting);
      }
    }
  }

  /** An output as the policy gave it. */
  double number(int row, int output) {
    return commands[row * outputs.size() + output];
  }

  /** The same in the units inside, and within its limits. */
  double value(int row, int output) {
    return outputs.get(output).toValue(number(row, output));
  }

  private void observe(int column, Consultation waiting, CommandLanes pilot) {
    Port<Source> port = inputs.get(column);
    int width = inputs.size();
    if (port.meaning() instanceof Source.Sensed sensed) {
      Signal signal = sensed.signal();
      for (int row = 0; row < rows; row++) {
        observations[row * width + column] = port.toNumber(waiting.read(lanes[row], signal));
      }
      return;
    }
    for (int row = 0; row < rows; row++) {
      double value =
          port.meaning() instanceof Source.Piloted piloted
              ? partOf(pilot, lanes[row], piloted.part(), port.name())
              : waiting.seconds(lanes[row]);
      observations[row * width + column] = port.toNumber(value);
    }
  }

  private double partOf(CommandLanes pilot, int lane, Effect part, String input) {
    boolean direct = pilot.direct[lane] != 0;
    if (direct ? part.isReference() : part.isSurface()) {
      throw new BadInputException(
          wired.name()
              + " reads "
              + input
              + ", but its pilot commands "
              + (direct ? "surfaces (elevator, aileron, rudder)" : "references (nz, ps, nyr)"));
    }
    return part.in(pilot, direct)[lane];
  }

  private BadInputException notFinite(int row, int output, Consultation waiting) {
    StringJoiner seen = new StringJoiner(", ");
    for (int i = 0; i < inputs.size(); i++) {
      seen.add(inputs.get(i).name() + " = " + Numbers.brief(observations[row * inputs.size() + i]));
    }
    return new BadInputException(
        wired.name()
            + " gave "
            + outputs.get(output).name()
            + " = "
            + number(row, output)
            + ", which is not finite, at "
            + Numbers.brief(waiting.seconds(lanes[row]))
            + " s of run "
            + waiting.run(lanes[row])
            + ", for the inputs "
            + seen);
  }
}
