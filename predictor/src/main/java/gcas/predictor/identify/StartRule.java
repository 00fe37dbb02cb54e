package gcas.predictor.identify;

import gcas.predictor.kalman.Gaussian;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;

/**
 * Guesses the state in which a new recording begins, from its first row alone, so that a simulation
 * uses no later measurement. The guess is the Gaussian conditional mean, from how states, inputs
 * and outputs went together in training.
 *
 * @param means of the states, the inputs and the outputs
 * @param covariance among the same
 */
public record StartRule(double[] means, double[][] covariance) {
  static StartRule of(double[][] trajectory, Recording recording) {
    double[][] rows =
        Rows.copy(
            Rows.stack(
                Rows.stack(trajectory, recording.inputs()), recording.withGapsFilled().outputs()));
    double[] means = Arrays.stream(Spread.ofEach(rows)).mapToDouble(Spread::mean).toArray();
    for (int i = 0; i < rows.length; i++) {
      double[] row = rows[i];
      double mean = means[i];
      Arrays.setAll(row, t -> (row[t] - mean) / Math.sqrt(row.length));
    }
    return new StartRule(means, Rows.dots(rows, rows));
  }

  /** The first state. Outputs that the first row lacks are done without. */
  double[] firstState(Recording recording) {
    double[] row = Rows.column(Rows.stack(recording.inputs(), recording.outputs()), 0);
    int states = means.length - row.length;
    Gaussian belief = new Gaussian(means.clone(), Rows.copy(covariance));
    for (int k = states; k < means.length; k++) {
      if (!Double.isNaN(row[k - states]) && belief.variance(k) > 1e-9 * covariance[k][k]) {
        belief.observe(k, row[k - states], 0);
      }
    }
    return Arrays.copyOf(belief.mean(), states);
  }
}
