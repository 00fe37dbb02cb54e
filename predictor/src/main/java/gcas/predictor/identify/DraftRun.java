package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * A draft run over a scaled recording, its state corrected by the measurements as the gains say.
 *
 * @param points by time, the corrected states, the inputs and 1
 * @param errors by output and time; NaN where nothing was measured, and exactly zero where both the
 *     output and the model are saturated
 */
record DraftRun(Draft draft, Gains gains, double[][] points, double[][] errors) {
  static DraftRun of(Draft draft, Recording recording, Gains gains) {
    int length = recording.length();
    DraftRun run =
        new DraftRun(
            draft, gains, new double[length][], new double[recording.outputs().length][length]);
    Stepper stepper = new Stepper(draft);
    double[] state = Arrays.copyOf(draft.numbers, draft.frame.states());
    for (int t = 0; t < length; t++) {
      stepper.next(run.correct(t, state, recording), state);
    }
    return run;
  }

  private double[] correct(int t, double[] state, Recording recording) {
    double[] point = Stepper.point(state.length, recording.inputs(), t);
    System.arraycopy(state, 0, point, 0, state.length);
    for (int o = 0; o < errors.length; o++) {
      double measured = recording.outputs()[o][t];
      double expected = draft.output(o, point);
      boolean saturated = draft.frame.saturation().clamp(o, expected) == measured;
      errors[o][t] = saturated ? 0 : measured - expected;
      double[] gain = gains.gains()[t][o];
      for (int s = 0; s < gain.length; s++) {
        point[s] += gain[s] * errors[o][t];
      }
    }
    points[t] = point;
    return point;
  }

  /** The states and then the inputs, a row for each. */
  double[][] variables() {
    return Arrays.copyOf(Rows.transpose(points), draft.frame.variables().length);
  }

  double[][] trajectory() {
    return Arrays.copyOf(variables(), draft.frame.states());
  }

  /** One output's errors, each shrunk to the size that sensor noise alone would give it. */
  double[] evenErrors(int output) {
    double[] even = new double[points.length];
    Arrays.setAll(even, t -> errors[output][t] / Math.sqrt(gains.inflation()[t][output]));
    return even;
  }
}
