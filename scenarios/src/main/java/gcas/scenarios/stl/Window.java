package gcas.scenarios.stl;

/**
 * The stretch of time that an operator looks at, in seconds after the present row or before it.
 * Either end may be open, which leaves out a row that falls on it.
 */
record Window(boolean past, double near, boolean nearOpen, double far, boolean farOpen) {
  static Window unbounded(boolean past) {
    return new Window(past, 0, false, Double.POSITIVE_INFINITY, false);
  }

  static Window next(double seconds) {
    return new Window(false, 0, false, seconds, false);
  }

  /** Rows earlier than the present plus this lie before the window. */
  double startOffset(double slack) {
    return (past ? -far : near) + ((past ? farOpen : nearOpen) ? slack : -slack);
  }

  /** Rows earlier than the present plus this are not beyond the window. */
  double endOffset(double slack) {
    return (past ? -near : far) + ((past ? nearOpen : farOpen) ? -slack : slack);
  }
}
