package gcas.predictor.identify;

import gcas.predictor.gp.Statistics;
import gcas.predictor.kalman.ExtendedFilter;
import gcas.predictor.kalman.ExtendedFilter.Step;
import gcas.predictor.kalman.ExtendedFilter.Update;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.List;

/**
 * A Kalman filter's prediction errors as a linear regression on the model's weights, which is what
 * is left when the states are integrated out. The basis may differ from the one that was filtered,
 * so bases can be compared without fitting each. The weights are the rows of A and then each
 * output's learned terms.
 */
final class Sensitivities {
  private static final int BLOCK = 64;

  private final List<Step> steps;
  private final double[][] inputs;
  private final double[][] outputWeights;
  private final Transitions transitions;

  Sensitivities(Problem problem, Parameters parameters, ExtendedFilter filter) {
    steps = filter.steps();
    inputs = problem.recording().inputs();
    outputWeights = parameters.outputWeights();
    double[][] states =
        Rows.transpose(
            steps.stream().map(step -> step.dynamics().point()).toArray(double[][]::new));
    double[][] next =
        Rows.transpose(
            steps.stream().map(step -> step.dynamics().value()).toArray(double[][]::new));
    double[][] known =
        Transitions.along(problem.form().knownDynamics(), states.length, states, inputs);
    for (int s = 0; s < next.length; s++) {
      Rows.addScaled(next[s], 0, -1, known[s]);
    }
    transitions = new Transitions(Rows.stack(states, inputs), next);
  }

  /** The filtered states, and the learned part of the dynamics at them. */
  Transitions transitions() {
    return transitions;
  }

  /** The regression, whose noise has variance 1, for the weights of {@code form}. */
  Statistics regression(ModelForm form) {
    int features = form.features().size();
    int count = PredictionErrorFit.count(form);
    double[][] linear = form.features().linear(transitions.variables());
    // Beside the weights' columns runs a last one, for the filtered model's own learned part.
    double[][] sums = new double[count + 1][count + 1];
    double[][] rows = new double[BLOCK][count + 1];
    double[][] slopes = new double[form.states()][count + 1];
    double[][] basisValues = {};
    int pending = 0;
    int total = 0;
    for (int t = 0; t < steps.size(); t++) {
      Step step = steps.get(t);
      for (Update update : step.updates()) {
        takeIn(form, t, update, slopes, rows[pending]);
        total++;
        if (++pending == BLOCK) {
          Rows.addOuterProducts(sums, rows, pending);
          pending = 0;
        }
      }
      if (t % BLOCK == 0) {
        basisValues = basisValues(form, t);
      }
      slopes = Rows.times(step.dynamics().slopes(), slopes);
      double[] values = basisValues[t % BLOCK];
      for (int s = 0; s < slopes.length; s++) {
        for (int j = 0; j < features; j++) {
          slopes[s][s * features + j] +=
              j < values.length ? values[j] : linear[j - values.length][t];
        }
        slopes[s][count] += transitions.targets()[s][t];
      }
    }
    Rows.addOuterProducts(sums, rows, pending);
    double[][] squares = new double[count][];
    Arrays.setAll(squares, j -> Arrays.copyOf(sums[j], count));
    double[] cross = Arrays.copyOf(Rows.column(sums, count), count);
    return new Statistics(
        total, new double[][] {{sums[count][count]}}, new double[][] {cross}, squares);
  }

  private double[][] basisValues(ModelForm form, int from) {
    double[][] block =
        Arrays.stream(transitions.variables())
            .map(row -> Arrays.copyOfRange(row, from, from + BLOCK))
            .toArray(double[][]::new);
    return form.basis().values(block, BLOCK);
  }

  /** Writes one measurement's row of the regression, and corrects the states' slopes for it. */
  private void takeIn(ModelForm form, int t, Update update, double[][] slopes, double[] row) {
    Step step = steps.get(t);
    int output = update.output();
    int own = row.length - 1;
    Arrays.fill(row, 0);
    Rows.addCombination(row, step.outputs().slopes()[output], slopes);
    int column = form.states() * form.features().size();
    for (int o = 0; o < output; o++) {
      column += form.learnedOutputTerms()[o].length;
    }
    for (int term : form.learnedOutputTerms()[output]) {
      int input = term - form.states();
      double value =
          input < 0 ? step.outputs().point()[term] : input < inputs.length ? inputs[input][t] : 1;
      row[column++] += value;
      row[own] += outputWeights[output][term] * value;
    }
    for (int s = 0; s < slopes.length; s++) {
      Rows.addScaled(slopes[s], 0, -update.gain()[s], row);
    }
    row[own] += update.innovation();
    Rows.scale(row, 0, Math.sqrt(update.weight() / update.variance()));
  }
}
