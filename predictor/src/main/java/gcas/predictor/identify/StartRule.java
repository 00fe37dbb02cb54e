package gcas.predictor.identify;

import gcas.predictor.kalman.Gaussian;
import gcas.predictor.matrix.Cholesky;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Guesses the state in which a new recording begins, from its first row alone, so that a simulation
 * uses no later measurement. The guess is Gaussian, from how states, inputs and outputs went
 * together in training.
 *
 * @param means of the states, the inputs and the outputs
 * @param covariance among the same
 * @param spread whether runs start from draws of the guess, and not all from its mean
 */
public record StartRule(double[] means, double[][] covariance, boolean spread) {
  /**
   * The rule in a run's scaled coordinates. A recording may be cut from a running experiment, and
   * then its first inputs tell of the state; or they may have just been switched on, and tell
   * nothing. The two are taken as equally likely.
   */
  static StartRule of(DraftRun run, Recording recording) {
    Draft draft = run.draft();
    double[][] rows = Rows.stack(run.variables(), Rows.copy(recording.outputs()));
    int states = draft.frame.states();
    int variables = draft.frame.variables().length;
    for (int o = 0; o < recording.outputs().length; o++) {
      int output = o;
      double[] row = rows[variables + o];
      Arrays.setAll(
          row, t -> Double.isNaN(row[t]) ? draft.output(output, run.points()[t]) : row[t]);
    }
    double[] means = Arrays.stream(Spread.ofEach(rows)).mapToDouble(Spread::mean).toArray();
    for (int i = 0; i < rows.length; i++) {
      double[] row = rows[i];
      double mean = means[i];
      Arrays.setAll(row, t -> (row[t] - mean) / Math.sqrt(row.length));
    }
    double[][] running = Rows.dots(rows, rows);
    // This map keeps the inputs and what follows them at once; the rest is what is left by it.
    double[][] prompt = new double[rows.length][rows.length];
    double[][] rest = Rows.diagonal(Rows.filled(rows.length, 1));
    for (int v = states; v < variables; v++) {
      double[] unit = new double[variables + 1];
      unit[v] = 1;
      for (int i = states; i < rows.length; i++) {
        prompt[i][v] = i < variables ? unit[i] : draft.output(i - variables, unit);
        rest[i][v] -= prompt[i][v];
      }
    }
    double[][] ofPrompt = Rows.sandwich(prompt, running);
    double[][] ofRest = Rows.sandwich(rest, running);
    for (int i = 0; i < rows.length; i++) {
      for (int j = 0; j < rows.length; j++) {
        running[i][j] = (running[i][j] + ofPrompt[i][j] + ofRest[i][j]) / 2;
      }
    }
    return new StartRule(means, running, true);
  }

  /** A rule for scaled coordinates, in the recording's own units. */
  StartRule unscaled(Frame frame) {
    Spread[] units =
        Stream.of(frame.variables(), frame.outputs()).flatMap(Stream::of).toArray(Spread[]::new);
    StartRule rule = new StartRule(means.clone(), Rows.copy(covariance), spread);
    for (int i = 0; i < units.length; i++) {
      rule.means[i] = units[i].mean() + units[i].deviation() * means[i];
      for (int j = 0; j < units.length; j++) {
        rule.covariance[i][j] *= units[i].deviation() * units[j].deviation();
      }
    }
    return rule;
  }

  /** The likeliest first state. Outputs that the first row lacks are done without. */
  double[] firstState(Recording recording) {
    return Arrays.copyOf(given(recording, Rows.copy(covariance)), states(recording));
  }

  /** A first state for each run. Draws come in opposite pairs, which keeps their median true. */
  Supplier<double[]> firstStates(Recording recording, RandomGenerator random) {
    int states = states(recording);
    double[][] doubt = Rows.copy(covariance);
    double[] mean = Arrays.copyOf(given(recording, doubt), states);
    if (!spread) {
      return () -> mean;
    }
    double[][] ofStates = new double[states][];
    for (int s = 0; s < states; s++) {
      ofStates[s] = Arrays.copyOf(doubt[s], states);
      ofStates[s][s] += 1e-10 * covariance[s][s] + Double.MIN_NORMAL;
    }
    double[][] factor;
    try {
      factor = Cholesky.overwriting(ofStates).lower();
    } catch (ArithmeticException noDoubtLeft) {
      return () -> mean;
    }
    return Stream.generate(
                () ->
                    Rows.apply(
                        factor,
                        Stream.generate(random::nextGaussian)
                            .limit(states)
                            .mapToDouble(x -> x)
                            .toArray()))
            .flatMap(shift -> Stream.of(shifted(mean, 1, shift), shifted(mean, -1, shift)))
            .iterator()
        ::next;
  }

  private static double[] shifted(double[] mean, double sign, double[] shift) {
    double[] state = mean.clone();
    Rows.addScaled(state, 0, sign, shift);
    return state;
  }

  private int states(Recording recording) {
    return means.length - recording.inputs().length - recording.outputs().length;
  }

  /** The means given the first row. A copy of the covariance is updated to match. */
  private double[] given(Recording recording, double[][] doubt) {
    double[] row = Rows.column(Rows.stack(recording.inputs(), recording.outputs()), 0);
    int states = states(recording);
    Gaussian belief = new Gaussian(means.clone(), doubt);
    for (int k = states; k < means.length; k++) {
      if (!Double.isNaN(row[k - states]) && belief.variance(k) > 1e-9 * covariance[k][k]) {
        belief.observe(k, row[k - states], 0);
      }
    }
    return belief.mean();
  }
}
