package gcas.predictor.identify;

import gcas.predictor.matrix.Cholesky;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * Twice the negative log posterior density of a draft's numbers: its weighted squared errors on a
 * scaled recording, plus the penalty of a Gaussian prior.
 *
 * @param weights of each squared error, by output and time
 */
record Cost(
    Recording recording,
    Gains gains,
    double[][] weights,
    double[] priorMeans,
    double[] priorVariances) {
  private static final double FIRST_DAMPING = 1e-6;
  private static final double LEAST_DAMPING = 1e-12;
  private static final double MOST_DAMPING = 10;

  /** A step that lowers the cost by less than this has moved the fit well within its own doubt. */
  private static final double LEAST_GAIN = 0.1;

  double of(DraftRun run) {
    double cost = 0;
    for (int o = 0; o < weights.length; o++) {
      double[] errors = run.errors()[o];
      double[] measured = recording.outputs()[o];
      for (int t = 0; t < errors.length; t++) {
        cost += Double.isNaN(measured[t]) ? 0 : weights[o][t] * errors[t] * errors[t];
      }
    }
    for (int j = 0; j < priorMeans.length; j++) {
      double distance = run.draft().numbers[j] - priorMeans[j];
      cost += distance * distance / priorVariances[j];
    }
    return cost;
  }

  /** Takes up to so many Levenberg-Marquardt steps. */
  DraftRun minimise(Draft start, int steps) {
    DraftRun run = DraftRun.of(start, recording, gains);
    double cost = of(run);
    double damping = FIRST_DAMPING;
    for (int step = 0; step < steps; step++) {
      Sensitivities.Sums sums = new Sensitivities(run, weights).ofChange();
      double before = cost;
      for (; damping <= MOST_DAMPING && cost == before; damping *= 10) {
        DraftRun trial = stepped(run, sums, damping);
        double trialCost = of(trial);
        if (trialCost < cost) {
          run = trial;
          cost = trialCost;
          damping /= 50;
        }
      }
      damping = Math.max(LEAST_DAMPING, damping);
      if (!(before - cost > LEAST_GAIN)) {
        break;
      }
    }
    return run;
  }

  private DraftRun stepped(DraftRun run, Sensitivities.Sums sums, double damping) {
    double[] now = run.draft().numbers;
    double[][] normal = Rows.copy(sums.squares());
    double[] right = new double[now.length];
    Arrays.setAll(right, j -> sums.cross()[j] + (priorMeans[j] - now[j]) / priorVariances[j]);
    for (int j = 0; j < now.length; j++) {
      normal[j][j] = (1 + damping) * (normal[j][j] + 1 / priorVariances[j]);
    }
    try {
      double[] numbers = Cholesky.overwriting(normal).solve(right);
      Rows.addScaled(numbers, 0, 1, now);
      return DraftRun.of(run.draft().with(numbers), recording, gains);
    } catch (ArithmeticException tooLittleDamping) {
      return run;
    }
  }
}
