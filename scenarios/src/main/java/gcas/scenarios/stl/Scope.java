package gcas.scenarios.stl;

/** Where a part of a formula stands, which decides what it makes of rows that are not there. */
enum Scope {
  /** Inside no window. A window here shows nothing if it has no rows, or runs past the data. */
  OUTERMOST,
  /** Inside a window. One here shows nothing of what lies past the data. */
  INNER,
  /** Inside a window that means "to the end of the data", so that nothing lies past the data. */
  TO_THE_END;

  /** That of the operand of an operator with this window. */
  Scope inside(Window window, Trace trace) {
    boolean endless = !window.past() && window.far() == Double.POSITIVE_INFINITY;
    return this == TO_THE_END || (endless && !trace.isCutShort()) ? TO_THE_END : INNER;
  }
}
