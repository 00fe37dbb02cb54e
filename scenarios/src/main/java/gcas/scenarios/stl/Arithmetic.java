package gcas.scenarios.stl;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** The values of terms over a range of rows, and bounds on their errors. */
final class Arithmetic {
  /** More than the rounding of a sum of times. */
  private static final double ON_A_ROW_S = 1e-10;

  private final Scratch scratch;

  Arithmetic(Scratch scratch) {
    this.scratch = scratch;
  }

  /** The result is the given slot or one of the trace's own columns, so it must not be written. */
  double[] values(Term term, Trace trace, int from, int to, int slot) {
    if (term instanceof Term.Signal signal) {
      return signal.in(trace);
    }
    if (term instanceof Term.Constant constant) {
      return scratch.filled(slot, from, to, constant.value());
    }
    double[] out = scratch.slot(slot);
    if (term instanceof Term.Unary unary) {
      unary.operation().apply(values(unary.operand(), trace, from, to, slot), out, from, to);
    } else if (term instanceof Term.Binary binary) {
      double[] left = values(binary.left(), trace, from, to, slot);
      double[] right = values(binary.right(), trace, from, to, slot + 1);
      binary.operation().apply(left, right, out, from, to);
    } else if (term instanceof Term.Shifted shifted) {
      shift(shifted, trace, out, from, to);
    }
    return out;
  }

  /** As in Breach, a signal runs straight between rows, and stays as it is beyond either end. */
  static void shift(Term.Shifted term, Trace trace, double[] out, int from, int to) {
    double[] times = trace.times();
    double[] values = term.signal().in(trace);
    int last = trace.rows() - 1;
    int before = 0;
    for (int i = from; i < to; i++) {
      double time = times[i] + term.seconds();
      while (before < last && times[before + 1] <= time + ON_A_ROW_S) {
        before++;
      }
      double since = time - times[before];
      out[i] = values[before];
      if (before < last && since > ON_A_ROW_S) {
        out[i] += (values[before + 1] - out[i]) * since / (times[before + 1] - times[before]);
      }
    }
  }

  /** How far the term could be off in each row. The result is the given slot. */
  double[] errors(
      Term term, Trace trace, ToDoubleFunction<String> tolerance, int from, int to, int slot) {
    double steady = steadyError(term, tolerance);
    if (!Double.isNaN(steady)) {
      return scratch.filled(slot, from, to, steady);
    }
    double[] out = scratch.slot(slot);
    if (term instanceof Term.Unary unary) {
      errors(unary.operand(), trace, tolerance, from, to, slot);
      double[] x = values(unary.operand(), trace, from, to, slot + 1);
      for (int i = from; i < to; i++) {
        out[i] = unary.operation().error(x[i], out[i]);
      }
    } else if (term instanceof Term.Binary binary) {
      errors(binary.left(), trace, tolerance, from, to, slot);
      double[] rightErrors = errors(binary.right(), trace, tolerance, from, to, slot + 1);
      double[] left = values(binary.left(), trace, from, to, slot + 2);
      double[] right = values(binary.right(), trace, from, to, slot + 3);
      for (int i = from; i < to; i++) {
        out[i] = binary.operation().error(left[i], out[i], right[i], rightErrors[i]);
      }
    }
    return out;
  }

  /** The largest of the comparisons' steady errors, or NaN if one of them has none. */
  static double steadyError(List<Formula.Exceeds> comparisons, ToDoubleFunction<String> tolerance) {
    double largest = 0;
    for (int i = 0; i < comparisons.size(); i++) {
      Formula.Exceeds each = comparisons.get(i);
      double error = steadyError(each.greater(), tolerance) + steadyError(each.lesser(), tolerance);
      largest = Math.max(largest, error);
    }
    return largest;
  }

  /** A bound on the term's error that holds whatever the signals are, or NaN if there is none. */
  private static double steadyError(Term term, ToDoubleFunction<String> tolerance) {
    if (term instanceof Term.Signal signal) {
      if (signal.name().equals(Term.Signal.TIME)) {
        return 0;
      }
      double error = tolerance.applyAsDouble(signal.name());
      return Double.isNaN(error) ? Double.POSITIVE_INFINITY : error;
    }
    if (term instanceof Term.Shifted shifted) {
      return steadyError(shifted.signal(), tolerance);
    }
    if (term instanceof Term.Unary unary) {
      return unary.operation().keepsError() ? steadyError(unary.operand(), tolerance) : Double.NaN;
    }
    if (term instanceof Term.Binary binary) {
      double left = steadyError(binary.left(), tolerance);
      double right = steadyError(binary.right(), tolerance);
      return switch (binary.operation()) {
        case ADD, SUBTRACT, MIN, MAX -> binary.operation().error(0, left, 0, right);
        case MULTIPLY ->
            binary.left() instanceof Term.Constant
                ? size(binary.left()) * right
                : left * size(binary.right());
        case DIVIDE -> left / size(binary.right());
        case POWER -> Double.NaN;
      };
    }
    return 0;
  }

  private static double size(Term term) {
    return term instanceof Term.Constant constant ? Math.abs(constant.value()) : Double.NaN;
  }
}
