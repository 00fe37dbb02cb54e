package gcas.scenarios.stl;

import static gcas.scenarios.stl.Quantifier.ALL;
import static gcas.scenarios.stl.Quantifier.ANY;

import gcas.io.Numbers;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Follows a failure down through a formula, to the smallest part and the row that cause it. */
final class FailureTracer {
  private record Blame(Formula part, String text, int row) {}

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

  Violation explain(Formula failed) {
    Blame first = blame(failed, "", 0, true);
    Blame worst = blame(failed, "", 0, false);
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
  private Blame blame(Formula formula, String outerText, int row, boolean earliest) {
    String text = wording.getOrDefault(formula, outerText);
    if (formula instanceof Formula.Over over && over.quantifier() == ALL) {
      return blame(
          over.operand(), text, failing(over.operand(), over.window(), row, earliest), earliest);
    }
    if (formula instanceof Formula.Not not
        && not.operand() instanceof Formula.Over over
        && over.quantifier() == ANY) {
      Formula never = new Formula.Not(over.operand());
      return new Blame(never, text, failing(never, over.window(), row, earliest));
    }
    if (formula instanceof Formula.Implies implies) {
      return blame(implies.conclusion(), text, row, earliest);
    }
    if (formula instanceof Formula.Shift shift) {
      return blame(shift.operand(), text, row + shift.rows(), earliest);
    }
    Blame chosen = new Blame(formula, text, row);
    if (formula instanceof Formula.Junction junction && junction.quantifier() == ALL) {
      double least = Double.POSITIVE_INFINITY;
      for (Formula part : junction.children()) {
        double value = evaluator.values(part, trace, row, row + 1)[row];
        if (value <= 0) {
          Blame candidate = blame(part, text, row, earliest);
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

  private int failing(Formula operand, Window window, int row, boolean earliest) {
    int start = timeline.start(window, row);
    int end = timeline.end(window, row);
    double[] values = evaluator.values(operand, trace, start, end);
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
      return nearestMiss(over.operand(), over.window(), blame.row());
    }
    if (blame.part() instanceof Formula.Until until) {
      return whyNotUntil(until, blame.row());
    }
    return readings(blame.part(), blame.row());
  }

  private String nearestMiss(Formula goal, Window window, int row) {
    int start = timeline.start(window, row);
    int end = timeline.end(window, row);
    if (start >= end) {
      return ": no row lies in its window";
    }
    double[] values = evaluator.values(goal, trace, start, end);
    int best = start;
    for (int i = start; i < end; i++) {
      best = values[i] > values[best] ? i : best;
    }
    return values[best] == Double.NEGATIVE_INFINITY
        ? ": it never happens"
        : ": it comes closest " + at(best) + readings(goal, best);
  }

  private String whyNotUntil(Formula.Until until, int row) {
    Formula reached = new Formula.Over(ANY, until.window(), until.goal());
    if (evaluator.values(reached, trace, row, row + 1)[row] <= 0) {
      return nearestMiss(until.goal(), until.window(), row);
    }
    boolean past = until.window().past();
    double[] held = evaluator.values(until.held(), trace, 0, trace.rows());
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
    if (node instanceof Term.Signal signal && !signal.name().equals(Term.Signal.TIME)) {
      String unit = vocabulary.dimension(signal.name()).inside().symbol();
      readings.add(
          (signal.name() + " = " + Numbers.brief(signal.in(trace)[row]) + " " + unit).strip());
    } else if (node instanceof Formula.InMode) {
      readings.add("mode = " + trace.mode(row));
    }
    for (Syntax child : node.children()) {
      collectReadings(child, row, readings);
    }
  }

  private String at(int row) {
    return "at " + Numbers.exact(Math.rint(trace.times()[row] * 1000) / 1000) + " s";
  }
}
