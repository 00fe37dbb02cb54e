package gcas.scenarios.stl;

import static gcas.scenarios.stl.Quantifier.ALL;
import static gcas.scenarios.stl.Quantifier.ANY;

import gcas.io.Numbers;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Follows a failure down through a formula, to the smallest part and the row that cause it. */
final class FailureTracer {
  private record Blame(Formula part, Scope scope, String text, int row) {}

  private final Evaluator evaluator;
  private final Trace trace;
  private final Map<Formula, String> wording;
  private final Vocabulary vocabulary;
  private final Timeline timeline = new Timeline();

  FailureTracer(
      Evaluator evaluator, Trace trace, Map<Formula, String> wording, Vocabulary vocabulary) {
    this.evaluator = evaluator;
    this.trace = trace;
    this.wording = wording;
    this.vocabulary = vocabulary;
    timeline.load(trace);
  }

  Violation explain(Formula failed, String text) {
    Blame first = blame(failed, Scope.OUTERMOST, text, 0, true);
    Blame worst = blame(failed, Scope.OUTERMOST, text, 0, false);
    String description;
    if (first.text().equals(worst.text())) {
      description = first.text() + " fails " + at(first.row());
      description += first.row() == worst.row() ? "" : ", and worst " + at(worst.row());
    } else {
      description = first.text() + " fails " + at(first.row()) + "; ";
      description += worst.text() + " fails worst " + at(worst.row());
    }
    double[] times = trace.times();
    return new Violation(
        worst.text(), times[first.row()], times[worst.row()], description + evidence(worst));
  }

  /** The formula fails in this row. Follows either its earliest failure or its deepest. */
  private Blame blame(Formula formula, Scope scope, String outerText, int row, boolean earliest) {
    String text = wording.getOrDefault(formula, outerText);
    if (formula instanceof Formula.Over over && over.quantifier() == ALL) {
      Scope inside = scope.inside(over.window(), trace);
      int failing = failing(over.operand(), inside, over.window(), row, earliest);
      return blame(over.operand(), inside, text, failing, earliest);
    }
    if (formula instanceof Formula.Not not
        && not.operand() instanceof Formula.Over over
        && over.quantifier() == ANY) {
      Formula never = new Formula.Not(over.operand());
      Scope inside = scope.inside(over.window(), trace);
      return new Blame(never, inside, text, failing(never, inside, over.window(), row, earliest));
    }
    if (formula instanceof Formula.Implies implies) {
      return blame(implies.conclusion(), scope, text, row, earliest);
    }
    if (formula instanceof Formula.Shift shift) {
      return blame(shift.operand(), scope, text, row + shift.rows(), earliest);
    }
    Blame chosen = new Blame(formula, scope, text, row);
    if (formula instanceof Formula.Junction junction && junction.quantifier() == ALL) {
      double least = Double.POSITIVE_INFINITY;
      for (Formula part : junction.children()) {
        double value = evaluator.values(part, scope, trace, row, row + 1)[row];
        if (value <= 0) {
          Blame candidate = blame(part, scope, text, row, earliest);
          double rank = earliest ? candidate.row() : value;
          if (rank < least) {
            least = rank;
            chosen = candidate;
          }
        }
      }
    }
    return chosen;
  }

  private int failing(Formula operand, Scope scope, Window window, int row, boolean earliest) {
    int start = timeline.start(window, row);
    int end = timeline.end(window, row);
    double[] values = evaluator.values(operand, scope, trace, start, end);
    return firstAtMost(earliest ? 0 : ALL.of(values, start, end), values, start, end);
  }

  private static int firstAtMost(double limit, double[] values, int start, int end) {
    int row = start;
    while (row < end - 1 && values[row] > limit) {
      row++;
    }
    return row;
  }

  private String evidence(Blame blame) {
    if (blame.part() instanceof Formula.Over over) {
      return nearestMiss(over.operand(), blame.scope(), over.window(), blame.row());
    }
    if (blame.part() instanceof Formula.Until until) {
      return whyNotUntil(until, blame.scope(), blame.row());
    }
    return readings(blame.part(), blame.row());
  }

  private String nearestMiss(Formula goal, Scope scope, Window window, int row) {
    int start = timeline.start(window, row);
    int end = timeline.end(window, row);
    if (start >= end) {
      return ": no row lies in its window";
    }
    double[] values = evaluator.values(goal, scope.inside(window, trace), trace, start, end);
    int best = start;
    for (int i = start; i < end; i++) {
      best = values[i] > values[best] ? i : best;
    }
    String miss =
        values[best] == Double.NEGATIVE_INFINITY
            ? ": it never happens"
            : ": it comes closest " + at(best) + readings(goal, best);
    boolean cut = Double.isFinite(window.far()) && timeline.overruns(window, row);
    return cut ? miss + "; the data end before its window does" : miss;
  }

  private String whyNotUntil(Formula.Until until, Scope scope, int row) {
    Formula reached = new Formula.Over(ANY, until.window(), until.goal());
    if (evaluator.values(reached, scope, trace, row, row + 1)[row] <= 0) {
      return nearestMiss(until.goal(), scope, until.window(), row);
    }
    boolean past = until.window().past();
    double[] held =
        evaluator.values(until.held(), scope.inside(until.window(), trace), trace, 0, trace.rows());
    int broken = row;
    while (held[broken] > 0) {
      broken += past ? -1 : 1;
    }
    return ": its left side breaks " + at(broken) + readings(until.held(), broken);
  }

  private String readings(Formula formula, int row) {
    Set<String> readings = new LinkedHashSet<>();
    collectReadings(formula, row, readings);
    return readings.isEmpty() ? "" : " (" + String.join(", ", readings) + ")";
  }

  private void collectReadings(Syntax node, int row, Set<String> readings) {
    if (node instanceof Term.Shifted shifted) {
      double[] values = new double[row + 1];
      Arithmetic.shift(shifted, trace, values, row, row + 1);
      String index =
          (shifted.seconds() > 0 ? "[t+" : "[t") + Numbers.brief(shifted.seconds()) + "]";
      readings.add(reading(shifted.signal(), index, values[row]));
      return;
    }
    if (node instanceof Term.Signal signal && !signal.name().equals(Term.Signal.TIME)) {
      readings.add(reading(signal, "", signal.in(trace)[row]));
    } else if (node instanceof Formula.InMode) {
      readings.add("mode = " + trace.mode(row));
    }
    for (Syntax child : node.children()) {
      collectReadings(child, row, readings);
    }
  }

  private String reading(Term.Signal signal, String index, double value) {
    String unit = vocabulary.dimension(signal.name()).inside().symbol();
    return (signal.name() + index + " = " + Numbers.brief(value) + " " + unit).strip();
  }

  private String at(int row) {
    return "at " + Shortfall.seconds(trace.times()[row]);
  }
}
