package gcas.autopilot.loop;

import gcas.model.State;
import gcas.model.StateVariable;
import java.util.Arrays;

/** The continuous state of the closed loop: the aircraft, and the inner loop's integrators. */
public record LoopState(State aircraft, double intNz, double intPs, double intNyr) {
  public static final int COUNT = StateVariable.COUNT + 3;

  /** With the integrators at 0, as a flight begins. */
  public static LoopState of(State aircraft) {
    return new LoopState(aircraft, 0, 0, 0);
  }

  /** Takes values in the order of {@code Signal.STATES}. */
  public static LoopState of(double... x) {
    if (x.length != COUNT) {
      throw new IllegalArgumentException("the closed loop has 16 states, not " + x.length);
    }
    return new LoopState(
        State.of(Arrays.copyOf(x, StateVariable.COUNT)), x[COUNT - 3], x[COUNT - 2], x[COUNT - 1]);
  }

  public double[] toArray() {
    double[] x = Arrays.copyOf(aircraft.toArray(), COUNT);
    x[COUNT - 3] = intNz;
    x[COUNT - 2] = intPs;
    x[COUNT - 1] = intNyr;
    return x;
  }
}
