package gcas.predictor.identify;

import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The scaled coordinates in which models with some number of states are fitted: every state, input
 * and output is counted in standard deviations from its mean.
 *
 * @param variables where each state and then each input lies, in its own units
 * @param outputs the same for each output
 * @param saturation the range beyond which each output does not read, scaled
 */
record Frame(
    int states,
    Spread[] variables,
    Spread[] outputs,
    Limits saturation,
    @Nullable KnownFunction known) {

  static Frame of(double[][] trajectory, Recording recording, @Nullable KnownFunction known) {
    Spread[] outputs = spreads(recording.outputs());
    Spread[] variables = spreads(Rows.stack(trajectory, recording.inputs()));
    System.arraycopy(outputs, 0, variables, 0, Math.min(trajectory.length, outputs.length));
    Recording scaled = new Recording(recording.inputs(), scaled(recording.outputs(), outputs, 0));
    return new Frame(trajectory.length, variables, outputs, Limits.ofSaturation(scaled), known);
  }

  /** A row that never changes is given a deviation of 1. */
  private static Spread[] spreads(double[][] rows) {
    return Arrays.stream(Spread.ofEach(rows))
        .map(s -> s.varies() ? s : new Spread(s.mean(), 1, s.mean() - 1, s.mean() + 1))
        .toArray(Spread[]::new);
  }

  private static double[][] scaled(double[][] rows, Spread[] spreads, int first) {
    double[][] scaled = new double[rows.length][];
    Arrays.setAll(scaled, r -> spreads[first + r].standardise(rows[r]));
    return scaled;
  }

  Recording scaled(Recording recording) {
    return new Recording(
        scaled(recording.inputs(), variables, states), scaled(recording.outputs(), outputs, 0));
  }

  double[][] scaledStates(double[][] trajectory) {
    return scaled(trajectory, variables, 0);
  }

  double[][] unscaledStates(double[][] trajectory) {
    double[][] unscaled = Rows.copy(trajectory);
    for (int s = 0; s < states; s++) {
      double[] row = unscaled[s];
      Spread spread = variables[s];
      Arrays.setAll(row, t -> spread.mean() + spread.deviation() * row[t]);
    }
    return unscaled;
  }

  /** Adds the known dynamics, if any, at a scaled point. */
  void addKnown(double[] point, double[] next) {
    if (known == null) {
      return;
    }
    double[][] x = new double[states][1];
    double[] u = new double[variables.length - states];
    for (int v = 0; v < variables.length; v++) {
      double value = variables[v].mean() + variables[v].deviation() * point[v];
      (v < states ? x[v] : u)[v < states ? 0 : v - states] = value;
    }
    double[][] sums = new double[states][1];
    known.addTo(x, u, sums);
    for (int s = 0; s < states; s++) {
      next[s] += (sums[s][0] - variables[s].mean()) / variables[s].deviation();
    }
  }

  /** The number of linear terms in each state's equation: none if some dynamics are known. */
  int linearTerms() {
    return known == null ? variables.length + 1 : 0;
  }
}
