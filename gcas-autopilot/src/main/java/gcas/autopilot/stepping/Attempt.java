package gcas.autopilot.stepping;

import java.util.Optional;

/** The ever finer tries at a flight in lanes. After the last comes the accurate way. */
public enum Attempt {
  FIRST(1, 1, 0),
  /** As {@link #FIRST}, but taken whatever the doubt. */
  ONLY(1, 0, 1),
  /** The rest of a flight whose one doubt was settled as in {@link #SECOND}. */
  RELAXED(1, 1, 0),
  /** Enough to settle three tied switches in four, for half the steps of {@link #SECOND}. */
  TIE_BREAK(0.1, 0.25, 1),
  SECOND(0.02, 0.05, 3),
  THIRD(3e-4, 0.002, 6);

  /** The error allowed in a step, as a share of the first attempt's. */
  public final double tolerance;

  /** The error that the whole flight may then have, as a share of the first attempt's. */
  public final double error;

  /** The fewest steps to a tick, where it is to be compared with the last; 0 allows strides. */
  public final int leastSteps;

  Attempt(double tolerance, double error, int leastSteps) {
    this.leastSteps = leastSteps;
    this.tolerance = tolerance;
    this.error = error;
  }

  /** The next to try; empty if only the accurate way is left. */
  public Optional<Attempt> finer() {
    return switch (this) {
      case FIRST, ONLY, RELAXED, TIE_BREAK -> Optional.of(SECOND);
      case SECOND -> Optional.of(THIRD);
      case THIRD -> Optional.empty();
    };
  }
}
