package gcas.predictor.identify;

import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.gp.HilbertBasis.Axis;
import gcas.predictor.matrix.Rows;
import gcas.predictor.matrix.Spread;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * A model of the form {@link ModelForm#seenThroughStates} while it is being fitted: in a {@link
 * Frame}, with all its numbers in one vector. They are the first state, each state's linear terms,
 * each output's learned terms, and last each state's weights of the basis.
 */
final class Draft {
  final Frame frame;
  final HilbertBasis basis;
  final Limits limits;
  final double[] numbers;

  /** For each output, the variables that it has a learned factor for; the last stands for 1. */
  final int[][] outputTerms;

  private final int[] firstOutputTerms;
  private final int functions;

  /** Numbers that are lacking are zero. */
  Draft(Frame frame, HilbertBasis basis, Limits limits, double[] numbers) {
    this.frame = frame;
    this.basis = basis;
    this.limits = limits;
    functions = basis.size();
    outputTerms = form(basis).learnedOutputTerms();
    firstOutputTerms = new int[outputTerms.length + 1];
    firstOutputTerms[0] = firstLinearTerm(frame.states());
    for (int o = 0; o < outputTerms.length; o++) {
      firstOutputTerms[o + 1] = firstOutputTerms[o] + outputTerms[o].length;
    }
    this.numbers = Arrays.copyOf(numbers, firstWeight(frame.states()));
  }

  /** A linear model, by regression on a guess at the scaled trajectory. */
  static Draft regressed(Frame frame, double[][] trajectory, Recording scaled) {
    int variables = frame.variables().length;
    HilbertBasis none = HilbertBasis.centred(Rows.filled(variables, 1), new int[variables]);
    Draft draft = new Draft(frame, none, Limits.none(frame.states()), Rows.column(trajectory, 0));
    if (frame.known() == null) {
      Transitions steps = Transitions.of(KnownFunction.ZERO, trajectory, scaled.inputs());
      double[] ones = Rows.filled(scaled.length() - 1, 1);
      double[][] rows = Rows.leastSquares(Rows.stack(steps.variables(), ones), steps.targets());
      for (int s = 0; s < rows.length; s++) {
        System.arraycopy(rows[s], 0, draft.numbers, draft.firstLinearTerm(s), variables + 1);
      }
    }
    double[][] terms =
        Rows.stack(Rows.stack(trajectory, scaled.inputs()), Rows.filled(scaled.length(), 1));
    for (int o = frame.states(); o < frame.outputs().length; o++) {
      double[] row = Rows.leastSquares(terms, Recording.held(scaled.outputs()[o]))[0];
      System.arraycopy(row, 0, draft.numbers, draft.firstOutputTerm(o), row.length);
    }
    return draft.with(draft.numbers);
  }

  private ModelForm form(HilbertBasis over) {
    return ModelForm.seenThroughStates(frame.states(), frame.outputs().length, over, frame.known());
  }

  int firstLinearTerm(int state) {
    return frame.states() + state * frame.linearTerms();
  }

  int firstOutputTerm(int output) {
    return firstOutputTerms[output];
  }

  int firstWeight(int state) {
    return firstOutputTerms[outputTerms.length] + state * functions;
  }

  double[] weights(int state) {
    return Arrays.copyOfRange(numbers, firstWeight(state), firstWeight(state + 1));
  }

  boolean isLinear() {
    return basis.axes().stream().allMatch(axis -> axis.count() == 0);
  }

  /** The same on another basis, with no weights yet. */
  Draft on(HilbertBasis other, Limits otherLimits) {
    return new Draft(frame, other, otherLimits, Arrays.copyOf(numbers, firstWeight(0)));
  }

  Draft startingAt(double[] firstState) {
    Draft moved = new Draft(frame, basis, limits, numbers);
    System.arraycopy(firstState, 0, moved.numbers, 0, firstState.length);
    return moved;
  }

  /**
   * The same with other numbers, and its linear part shrunk if that is unstable. The basis is
   * bounded, so the model then cannot grow exponentially.
   */
  Draft with(double[] other) {
    Draft draft = new Draft(frame, basis, limits, other);
    double growth = frame.known() == null ? draft.spectralRadius() : 0;
    for (int s = 0; s < frame.states() && growth > 1; s++) {
      for (int k = 0; k < frame.states(); k++) {
        draft.numbers[firstLinearTerm(s) + k] /= growth;
      }
    }
    return draft;
  }

  private double spectralRadius() {
    int n = frame.states();
    double[][] matrix = new double[n][];
    Arrays.setAll(
        matrix, s -> Arrays.copyOfRange(numbers, firstLinearTerm(s), firstLinearTerm(s) + n));
    EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(n, false, false);
    if (!Double.isFinite(Arrays.stream(numbers).sum())
        || !eigen.decompose(new DMatrixRMaj(matrix))) {
      throw new ArithmeticException("the linear part has no eigenvalues");
    }
    return IntStream.range(0, n)
        .mapToDouble(k -> eigen.getEigenvalue(k).getMagnitude())
        .max()
        .orElseThrow();
  }

  /** Writes the next state, given the states, the inputs and 1, and the basis's values there. */
  void next(double[] point, double[] basisValues, double[] into) {
    int terms = frame.linearTerms();
    for (int s = 0; s < into.length; s++) {
      into[s] = sum(firstLinearTerm(s), point, terms) + sum(firstWeight(s), basisValues, functions);
    }
    frame.addKnown(point, into);
  }

  private double sum(int first, double[] values, int count) {
    double sum = 0;
    for (int k = 0; k < count; k++) {
      sum += numbers[first + k] * values[k];
    }
    return sum;
  }

  /** An output before it saturates. */
  double output(int output, double[] point) {
    double sum = output < frame.states() ? point[output] : 0;
    for (int k = 0; k < outputTerms[output].length; k++) {
      sum += numbers[firstOutputTerms[output] + k] * point[outputTerms[output][k]];
    }
    return sum;
  }

  /** The form in the recording's own units. */
  ModelForm unscaledForm() {
    Spread[] units = frame.variables();
    return form(
        new HilbertBasis(
            IntStream.range(0, units.length)
                .mapToObj(
                    v ->
                        new Axis(
                            units[v].mean() + units[v].deviation() * basis.axes().get(v).centre(),
                            units[v].deviation() * basis.axes().get(v).halfWidth(),
                            basis.axes().get(v).count()))
                .toList()));
  }

  /** The numbers for {@link #unscaledForm}, given the scaled variances of the noises. */
  Parameters unscaled(double processNoise, double[] outputNoise) {
    Spread[] units = frame.variables();
    int one = units.length;
    double norm =
        IntStream.range(0, one)
            .filter(v -> basis.axes().get(v).count() > 0)
            .mapToDouble(v -> Math.sqrt(units[v].deviation()))
            .reduce(1, (a, b) -> a * b);
    double[][] weights = new double[frame.states()][];
    for (int s = 0; s < weights.length; s++) {
      weights[s] = Arrays.copyOf(weights(s), functions + frame.linearTerms());
      Rows.scale(weights[s], 0, norm);
      if (frame.known() == null) {
        double constant = numbers[firstLinearTerm(s) + one];
        for (int v = 0; v < one; v++) {
          double factor = numbers[firstLinearTerm(s) + v];
          weights[s][functions + v] = factor * basis.axes().get(v).halfWidth();
          constant += factor * basis.axes().get(v).centre();
        }
        weights[s][functions + one] = constant + units[s].mean() / units[s].deviation();
      }
      Rows.scale(weights[s], 0, units[s].deviation());
    }
    double[][] outputWeights = new double[outputTerms.length][one + 1];
    double[] variances = new double[outputTerms.length];
    for (int o = 0; o < outputTerms.length; o++) {
      Spread unit = frame.outputs()[o];
      variances[o] = outputNoise[o] * unit.variance();
      outputWeights[o][one] = o < frame.states() ? 0 : unit.mean();
      for (int k = 0; k < outputTerms[o].length; k++) {
        int v = outputTerms[o][k];
        double factor = unit.deviation() * numbers[firstOutputTerms[o] + k];
        outputWeights[o][v] += v == one ? factor : factor / units[v].deviation();
        outputWeights[o][one] -= v == one ? 0 : factor * units[v].mean() / units[v].deviation();
      }
    }
    double[] ofStates = new double[frame.states()];
    Arrays.setAll(ofStates, s -> processNoise * units[s].variance());
    return new Parameters(weights, Rows.diagonal(ofStates), outputWeights, variances);
  }
}
