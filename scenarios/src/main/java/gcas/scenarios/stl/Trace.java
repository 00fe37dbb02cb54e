package gcas.scenarios.stl;

/**
 * A flight as a formula sees it. Arrays are only read, and may be longer than {@link #rows()}, so
 * an implementation can hand out its own buffers.
 */
public interface Trace {
  /** At least one. */
  int rows();

  /** Seconds. They never decrease, and need not be evenly spaced. */
  double[] times();

  /** The signal with a bare name such as {@code alt}, in the unit that the vocabulary gives it. */
  double[] column(String name);

  /** The autopilot's mode in a row. Asked only if the formula names a mode. */
  String mode(int row);

  /** Whether it stops before it was meant to, so that even "to the end" runs past the last row. */
  default boolean isCutShort() {
    return false;
  }
}
