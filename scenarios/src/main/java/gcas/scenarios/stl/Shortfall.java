package gcas.scenarios.stl;

import gcas.io.Numbers;

/** Says what the data lack, for a formula that they leave undecided. */
final class Shortfall {
  private Shortfall() {}

  static String of(Formula formula, Trace trace) {
    Timeline timeline = new Timeline();
    timeline.load(trace);
    double first = trace.times()[0];
    double last = trace.times()[trace.rows() - 1];
    if (hasEmptyWindow(formula, timeline)) {
      return "no row lies in its window; the data run from "
          + seconds(first)
          + " to "
          + seconds(last);
    }
    double needed = first + reach(formula, trace);
    String looks =
        needed > last && Double.isFinite(needed) ? "as far as " + seconds(needed) : "further";
    return "the data end at " + seconds(last) + ", and it looks " + looks;
  }

  static String seconds(double time) {
    return Numbers.exact(Math.rint(time * 1000) / 1000) + " s";
  }

  private static boolean hasEmptyWindow(Syntax node, Timeline timeline) {
    return node instanceof Formula.Windowed operator
        ? timeline.start(operator.window(), 0) >= timeline.end(operator.window(), 0)
        : node.children().stream().anyMatch(child -> hasEmptyWindow(child, timeline));
  }

  /** How many seconds ahead it looks, apart from what only looks to the end of the data. */
  private static double reach(Syntax node, Trace trace) {
    double own = 0;
    if (node instanceof Formula.Windowed operator) {
      Window window = operator.window();
      if (Scope.INNER.inside(window, trace) == Scope.TO_THE_END) {
        return 0;
      }
      own = window.past() ? -window.near() : window.far();
    } else if (node instanceof Formula.Ahead ahead) {
      own = ahead.window().far();
    }
    return own + node.children().stream().mapToDouble(child -> reach(child, trace)).max().orElse(0);
  }
}
