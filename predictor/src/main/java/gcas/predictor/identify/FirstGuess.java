package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DGrowArray;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.SingularOps_DDRM;
import org.jspecify.annotations.Nullable;

/** A rough trajectory to begin learning from. The first outputs stand for the first states. */
final class FirstGuess {
  private static final int HORIZON = 12;

  private FirstGuess() {}

  static double[][] trajectory(Recording recording, int states, @Nullable KnownFunction known) {
    Recording filled = recording.withGapsFilled();
    double[][] seen = Arrays.copyOf(filled.outputs(), Math.min(states, filled.outputs().length));
    if (seen.length == states) {
      return seen;
    }
    return known == null
        ? Rows.stack(seen, hidden(subspaceStates(filled, states), seen))
        : filtered(
            recording, known, Rows.stack(seen, new double[states - seen.length][filled.length()]));
  }

  /** Known dynamics give hidden states a meaning, so they are filtered under those alone. */
  private static double[][] filtered(Recording recording, KnownFunction known, double[][] rough) {
    Frame frame = Frame.of(rough, recording, known);
    Recording scaled = frame.scaled(recording);
    Draft draft = Draft.regressed(frame, frame.scaledStates(rough), scaled);
    return frame.unscaledStates(ModelFit.of(draft, scaled, 1).run().trajectory());
  }

  /**
   * Linear subspace identification: the states are the few combinations of past inputs and outputs
   * that best predict the future outputs. They are uncorrelated, with variance 1.
   */
  private static double[][] subspaceStates(Recording recording, int count) {
    int channels = recording.inputs().length + recording.outputs().length;
    int horizon =
        Math.max(count + 1, Math.min(HORIZON + count, recording.length() / (20 * channels)));
    double[][] past = shifted(Rows.stack(recording.outputs(), recording.inputs()), -horizon, 0);
    double[][] factors =
        Rows.leastSquares(
            Rows.stack(past, shifted(recording.inputs(), 0, horizon)),
            shifted(recording.outputs(), 0, horizon));
    // The inputs to come are fitted too, but are no part of the state.
    Arrays.setAll(factors, k -> Arrays.copyOf(factors[k], past.length));
    double[][] predictable = Rows.times(factors, past);
    double[][] directions = principalDirections(Rows.dots(predictable, predictable));
    return standardised(Rows.times(Arrays.copyOf(directions, count), predictable));
  }

  /**
   * The combinations of {@code states} that tell least about {@code outputs}: those left when the
   * outputs have taken their places as states.
   */
  private static double[][] hidden(double[][] states, double[][] outputs) {
    double[][] seen = Rows.dots(states, standardised(outputs));
    double[][] directions = principalDirections(Rows.dots(seen, seen));
    return standardised(
        Rows.times(Arrays.copyOfRange(directions, outputs.length, states.length), states));
  }

  /** The eigenvectors of a positive semidefinite matrix, as rows, the largest first. */
  private static double[][] principalDirections(double[][] covariance) {
    DMatrixRMaj directions = new DMatrixRMaj(0, 0);
    if (!SingularOps_DDRM.svd(new DMatrixRMaj(covariance), null, new DGrowArray(), directions)) {
      throw new ArithmeticException("the recording has no principal directions");
    }
    return directions.get2DData();
  }

  /** Each channel, standardised, at each shift in a range. Its end values continue beyond it. */
  private static double[][] shifted(double[][] channels, int from, int to) {
    return Arrays.stream(standardised(channels))
        .flatMap(channel -> IntStream.range(from, to).mapToObj(shift -> shifted(channel, shift)))
        .toArray(double[][]::new);
  }

  private static double[] shifted(double[] channel, int shift) {
    double[] shifted = new double[channel.length];
    Arrays.setAll(shifted, t -> channel[Math.max(0, Math.min(channel.length - 1, t + shift))]);
    return shifted;
  }

  private static double[][] standardised(double[][] rows) {
    return Arrays.stream(rows).map(row -> Spread.of(row).standardise(row)).toArray(double[][]::new);
  }
}
