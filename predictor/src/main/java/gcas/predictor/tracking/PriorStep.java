package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.STATES;

import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.ode.RungeKutta;
import gcas.model.Aircraft;
import java.util.Optional;

/**
 * The F-16 alone, with ideal surfaces and no command, as a one-step model. Use it from one thread.
 */
public final class PriorStep {
  /** The longest step, in seconds, over which anything is predicted. */
  public static final double LONGEST = 2.01;

  private static final double STEPS_PER_SECOND = 120;

  private final NominalF16 f16;
  private final RungeKutta stepper;

  public PriorStep(Aircraft aircraft, InnerLoopGains gains) {
    this(aircraft, gains, 1);
  }

  /** Makes room for so many states to be stepped together. */
  public PriorStep(Aircraft aircraft, InnerLoopGains gains, int capacity) {
    f16 = new NominalF16(aircraft, gains, Optional.empty());
    ClosedLoop loop = new ClosedLoop(aircraft, (lanes, now, command) -> {}, capacity);
    for (int lane = 0; lane < capacity; lane++) {
      loop.load(lane, aircraft, gains);
    }
    stepper = new RungeKutta(loop, STATES, capacity);
  }

  /**
   * Overwrites {@code next} with the 16 states some seconds after {@code state}. Over more than two
   * seconds, or where the equations give no number, a state is left as it was.
   */
  public void step(double[] state, double seconds, double[] next) {
    System.arraycopy(state, 0, next, 0, STATES);
    if (seconds > 0 && seconds <= LONGEST) {
      stepAll(
          new double[][] {next},
          seconds,
          f16.steps(seconds, STEPS_PER_SECOND, state[Variables.VT]));
    }
  }

  /** Moves each of some states on in place, in so many steps. */
  public void stepAll(double[][] states, double seconds, int steps) {
    for (int lane = 0; lane < states.length; lane++) {
      stepper.set(lane, 0, states[lane]);
      stepper.step[lane] = seconds / steps;
    }
    stepper.evaluate(states.length);
    for (int k = 0; k < steps; k++) {
      stepper.advance(states.length);
    }
    for (int j = 0; j < STATES; j++) {
      double[] next = stepper.state()[j];
      for (int lane = 0; lane < states.length; lane++) {
        states[lane][j] = Double.isFinite(next[lane]) ? next[lane] : states[lane][j];
      }
    }
  }
}
