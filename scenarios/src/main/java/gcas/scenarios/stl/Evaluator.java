package gcas.scenarios.stl;

import static gcas.scenarios.stl.Quantifier.ALL;
import static gcas.scenarios.stl.Quantifier.ANY;
import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Works out robustness, in time linear in the rows. An evaluator serves one thread, for any
 * requirements and traces, and allocates no arrays once it has seen the longest and deepest of
 * them.
 *
 * <p>Each node is evaluated only over the rows that its parent needs, as a bound on one side: the
 * lowest value it could have, or under a negation the highest. That is how a NaN counts against a
 * requirement wherever it stands, and how tolerances are carried through.
 *
 * <p>A formula is first evaluated with its windows cut at the last row. Only if one was cut is it
 * evaluated twice more, with all that is missing as bad as could be and as good.
 */
public final class Evaluator {
  private static final double LOWEST = -1;
  private static final double HIGHEST = 1;

  // What is assumed of the rows that are missing.
  private static final double WORST = -1;
  private static final double NOTHING = 0;
  private static final double BEST = 1;

  private final Scratch scratch = new Scratch();
  private final Arithmetic arithmetic = new Arithmetic(scratch);
  private final Timeline timeline = new Timeline();
  private @Nullable ToDoubleFunction<String> tolerance;

  /** Times a node's side, the sign of what is missing; zero if windows are simply cut. */
  private double lean;

  private boolean missedRows;

  public Evaluator() {}

  /**
   * The robustness at the first row, over the rows that there are. It is never NaN, and lies within
   * ±{@link Requirement#OUTRIGHT}. Only {@link #evaluate} tells whether those rows were enough.
   */
  public double robustness(Requirement requirement, Trace trace) {
    return atFirstRow(requirement, trace, LOWEST, NOTHING, null);
  }

  /** The robustness at the first row, with the range that it could still move in. */
  public Robustness evaluate(Requirement requirement, Trace trace) {
    double value = robustness(requirement, trace);
    return missedRows
        ? new Robustness(
            value,
            atFirstRow(requirement, trace, LOWEST, WORST, null),
            atFirstRow(requirement, trace, LOWEST, BEST, null))
        : new Robustness(value, value, value);
  }

  /**
   * Whether the verdict could be another if each signal were off by up to its tolerance, in any
   * rows. Times and modes are taken as exact. "No" is certain; "yes" may be too cautious.
   *
   * @param robustness what {@link #evaluate} gave for this trace
   * @param tolerance for each of {@link Requirement#signals()}, in that signal's unit
   */
  public boolean couldFlip(
      Requirement requirement,
      Trace trace,
      Robustness robustness,
      ToDoubleFunction<String> tolerance) {
    Status status = robustness.status();
    return (status != Status.FAILED
            && couldFlip(requirement, trace, robustness.lowest(), WORST, tolerance))
        || (status != Status.PASSED
            && couldFlip(requirement, trace, robustness.highest(), BEST, tolerance));
  }

  /** The same for the sign of what {@link #robustness} gave. */
  public boolean couldFlip(
      Requirement requirement, Trace trace, double robustness, ToDoubleFunction<String> tolerance) {
    return couldFlip(requirement, trace, robustness, NOTHING, tolerance);
  }

  private boolean couldFlip(
      Requirement requirement,
      Trace trace,
      double value,
      double missing,
      ToDoubleFunction<String> tolerance) {
    // Minima, maxima and negations move no further than the comparisons beneath them.
    if (!requirement.testsEquality()
        && value > -Requirement.OUTRIGHT
        && Math.abs(value) > Arithmetic.steadyError(requirement.comparisons(), tolerance)) {
      return false;
    }
    boolean holds = value > 0;
    return atFirstRow(requirement, trace, holds ? LOWEST : HIGHEST, missing, tolerance) > 0
        != holds;
  }

  private double atFirstRow(
      Requirement requirement,
      Trace trace,
      double side,
      double missing,
      @Nullable ToDoubleFunction<String> tolerance) {
    load(trace, side * missing, tolerance);
    double value = bound(requirement.formula(), Scope.OUTERMOST, trace, side, 0, 1, 0)[0];
    // Adding zero turns -0.0 into 0.0.
    return Math.max(-Requirement.OUTRIGHT, Math.min(Requirement.OUTRIGHT, value)) + 0.0;
  }

  /** The highest robustness in each of a range of rows. The next call overwrites the result. */
  double[] values(Formula formula, Scope scope, Trace trace, int from, int to) {
    load(trace, LOWEST * BEST, null);
    return bound(formula, scope, trace, LOWEST, from, to, 0);
  }

  private void load(Trace trace, double lean, @Nullable ToDoubleFunction<String> tolerance) {
    this.lean = lean;
    this.tolerance = tolerance;
    missedRows = false;
    timeline.load(trace);
    scratch.reserve(trace.rows());
  }

  /** The value of something that the data do not show, or if windows are simply cut, this one. */
  private double missing(double side, double whenCut) {
    missedRows = true;
    return lean == 0 ? whenCut : lean * side * POSITIVE_INFINITY;
  }

  /** Fills the given slot over a range of rows, and returns it. */
  private double[] bound(
      Formula formula, Scope scope, Trace trace, double side, int from, int to, int slot) {
    double[] out = scratch.slot(slot);
    if (from >= to) {
      return out;
    }
    if (formula instanceof Formula.Exceeds exceeds) {
      exceeds(exceeds, trace, side, from, to, slot);
    } else if (formula instanceof Formula.Over over) {
      over(over, scope, trace, side, from, to, slot);
    } else if (formula instanceof Formula.Junction junction) {
      List<Formula> parts = junction.children();
      bound(parts.get(0), scope, trace, side, from, to, slot);
      for (int i = 1; i < parts.size(); i++) {
        double[] part = bound(parts.get(i), scope, trace, side, from, to, slot + 1);
        combine(junction.quantifier(), out, part, from, to);
      }
    } else if (formula instanceof Formula.Not not) {
      negate(bound(not.operand(), scope, trace, -side, from, to, slot), from, to);
    } else if (formula instanceof Formula.Implies implies) {
      negate(bound(implies.premise(), scope, trace, -side, from, to, slot), from, to);
      double[] conclusion = bound(implies.conclusion(), scope, trace, side, from, to, slot + 1);
      combine(ANY, out, conclusion, from, to);
    } else if (formula instanceof Formula.InMode inMode) {
      inMode(inMode.mode(), trace, out, from, to);
    } else if (formula instanceof Formula.Until until) {
      until(until, scope, trace, side, from, to, slot);
    } else if (formula instanceof Formula.Equals equality) {
      equality(equality.difference(), trace, side, from, to, slot);
    } else if (formula instanceof Formula.Shift shift) {
      shift(shift, scope, trace, side, from, to, slot);
    } else if (formula instanceof Formula.Ahead ahead) {
      bound(ahead.comparison(), scope, trace, side, from, to, slot);
      for (int i = firstOverrun(ahead.window(), scope, from, to); i < to; i++) {
        out[i] = missing(side, out[i]);
      }
    } else {
      scratch.filled(slot, from, to, outright(((Formula.Truth) formula).value()));
    }
    return out;
  }

  private void exceeds(
      Formula.Exceeds exceeds, Trace trace, double side, int from, int to, int slot) {
    double[] out = scratch.slot(slot);
    double[] greater = arithmetic.values(exceeds.greater(), trace, from, to, slot);
    double[] lesser = arithmetic.values(exceeds.lesser(), trace, from, to, slot + 1);
    BinaryOperation.SUBTRACT.apply(greater, lesser, out, from, to);
    if (tolerance != null) {
      double[] a = arithmetic.errors(exceeds.greater(), trace, tolerance, from, to, slot + 1);
      double[] b = arithmetic.errors(exceeds.lesser(), trace, tolerance, from, to, slot + 2);
      for (int i = from; i < to; i++) {
        out[i] += side * (a[i] + b[i]);
      }
    }
    assumeTheWorstOfNaN(out, side, from, to);
  }

  private void equality(Term difference, Trace trace, double side, int from, int to, int slot) {
    double[] out = scratch.slot(slot);
    double[] gaps = arithmetic.values(difference, trace, from, to, slot);
    double[] errors =
        tolerance == null
            ? scratch.filled(slot + 1, from, to, 0)
            : arithmetic.errors(difference, trace, tolerance, from, to, slot + 1);
    for (int i = from; i < to; i++) {
      double gap = Math.abs(gaps[i]) - side * errors[i];
      out[i] = gap <= 0 ? POSITIVE_INFINITY : -gap;
    }
    assumeTheWorstOfNaN(out, side, from, to);
  }

  private static void inMode(String mode, Trace trace, double[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = outright(mode.equals(trace.mode(i)));
    }
  }

  private void shift(
      Formula.Shift shift, Scope scope, Trace trace, double side, int from, int to, int slot) {
    int first = Math.max(0, from + shift.rows());
    int last = Math.min(trace.rows(), to + shift.rows());
    double[] values = bound(shift.operand(), scope, trace, side, first, last, slot + 1);
    double[] out = scratch.filled(slot, from, to, POSITIVE_INFINITY);
    if (first < last) {
      System.arraycopy(values, first, out, first - shift.rows(), last - first);
    }
    if (to + shift.rows() > trace.rows() && scope != Scope.TO_THE_END) {
      out[to - 1] = missing(side, out[to - 1]);
    }
  }

  private void over(
      Formula.Over over, Scope scope, Trace trace, double side, int from, int to, int slot) {
    Window window = over.window();
    Quantifier quantifier = over.quantifier();
    Scope inside = scope.inside(window, trace);
    int first = timeline.start(window, from);
    int last = timeline.end(window, to - 1);
    double[] values = bound(over.operand(), inside, trace, side, first, last, slot + 1);
    double[] out = scratch.slot(slot);
    if (to - from == 1) {
      out[from] = quantifier.of(values, first, last);
    } else {
      timeline.sweep(window, from, to);
      slide(quantifier, values, timeline.starts(), timeline.ends(), out, from, to);
    }
    for (int i = firstOverrun(window, inside, from, to); i < to; i++) {
      out[i] = quantifier.of(out[i], missing(side, out[i]));
    }
    if (scope == Scope.OUTERMOST && first >= last) {
      out[from] = missing(side, out[from]);
    }
  }

  /** The row from which on the window takes in rows that are missing; {@code to} if none does. */
  private int firstOverrun(Window window, Scope inside, int from, int to) {
    int row = to;
    while (inside != Scope.TO_THE_END && row > from && timeline.overruns(window, row - 1)) {
      row--;
    }
    return row;
  }

  /**
   * A bounded until is the least of three things that each take linear time: the goal's best in the
   * window, the unbounded until from the window's near edge, and the held part's worst on the way
   * to that edge. Since is its mirror image.
   */
  private void until(
      Formula.Until until, Scope scope, Trace trace, double side, int from, int to, int slot) {
    Window window = until.window();
    Scope inside = scope.inside(window, trace);
    boolean past = window.past();
    int first = past ? Math.min(from, timeline.start(window, from)) : from;
    int last = past ? to : Math.max(to, timeline.end(window, to - 1));
    double[] held = bound(until.held(), inside, trace, side, first, last, slot + 1);
    double[] goal = bound(until.goal(), inside, trace, side, first, last, slot + 2);

    // The goal may yet be reached past the data, if the held part lasts until then.
    int overrun = firstOverrun(window, inside, from, to);
    double[] later = scratch.slot(slot + 4);
    if (overrun < to) {
      double lasting = missing(side, NEGATIVE_INFINITY);
      for (int i = last - 1; i >= overrun; i--) {
        lasting = ALL.of(lasting, held[i]);
        later[i] = lasting;
      }
    }

    double[] unbounded = scratch.slot(slot + 3);
    double reached = NEGATIVE_INFINITY;
    for (int k = 0; k < last - first; k++) {
      int i = past ? first + k : last - 1 - k;
      reached = ANY.of(goal[i], ALL.of(held[i], reached));
      unbounded[i] = reached;
    }

    timeline.sweep(window, from, to);
    int[] starts = timeline.starts();
    int[] ends = timeline.ends();
    double[] out = scratch.slot(slot);
    slide(ANY, goal, starts, ends, out, from, to);
    for (int i = from; i < to; i++) {
      if (starts[i] < ends[i]) {
        out[i] = ALL.of(out[i], unbounded[past ? ends[i] - 1 : starts[i]]);
      }
      // From here on the arrays hold the way between the row and its window.
      int start = starts[i];
      starts[i] = past ? Math.max(first, ends[i]) : i;
      ends[i] = past ? i + 1 : Math.min(last, start);
    }
    slide(ALL, held, starts, ends, unbounded, from, to);
    combine(ALL, out, unbounded, from, to);
    combine(ANY, out, later, overrun, to);
    if (scope == Scope.OUTERMOST
        && overrun == to
        && timeline.start(window, from) >= timeline.end(window, from)) {
      out[from] = missing(side, out[from]);
    }
  }

  /**
   * The extreme of each row's window, for windows whose edges only move forward. A window is cut at
   * a pivot. Before the pivot, {@code values} is overwritten with the extreme from each row up to
   * the pivot; after it, one running extreme does. The pivot jumps when the start passes it, so
   * each value is visited at most twice.
   */
  private static void slide(
      Quantifier quantifier,
      double[] values,
      int[] starts,
      int[] ends,
      double[] out,
      int from,
      int to) {
    int pivot = 0;
    int seen = 0;
    double afterPivot = quantifier.ofNone();
    for (int row = from; row < to; row++) {
      int start = starts[row];
      int end = ends[row];
      if (start >= end) {
        out[row] = quantifier.ofNone();
        continue;
      }
      if (start >= pivot) {
        double extreme = quantifier.ofNone();
        for (int i = end - 1; i >= start; i--) {
          extreme = quantifier.of(extreme, values[i]);
          values[i] = extreme;
        }
        pivot = end;
        seen = end;
        afterPivot = quantifier.ofNone();
      }
      while (seen < end) {
        afterPivot = quantifier.of(afterPivot, values[seen++]);
      }
      out[row] = quantifier.of(values[start], afterPivot);
    }
  }

  // Math.min and Math.max, unlike comparisons, are vectorised.
  private static void combine(
      Quantifier quantifier, double[] out, double[] other, int from, int to) {
    if (quantifier == ALL) {
      for (int i = from; i < to; i++) {
        out[i] = Math.min(out[i], other[i]);
      }
    } else {
      for (int i = from; i < to; i++) {
        out[i] = Math.max(out[i], other[i]);
      }
    }
  }

  private static void negate(double[] values, int from, int to) {
    for (int i = from; i < to; i++) {
      values[i] = -values[i];
    }
  }

  private static void assumeTheWorstOfNaN(double[] values, double side, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Double.isNaN(values[i])) {
        values[i] = side * POSITIVE_INFINITY;
      }
    }
  }

  private static double outright(boolean holds) {
    return holds ? POSITIVE_INFINITY : NEGATIVE_INFINITY;
  }
}
