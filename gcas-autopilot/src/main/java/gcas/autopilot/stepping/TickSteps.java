package gcas.autopilot.stepping;

import gcas.autopilot.Ticks;
import gcas.autopilot.ode.RungeKutta;
import gcas.autopilot.ode.StepController;

/**
 * Fits each lane's steps to the ticks. Every tick falls at the end of a step or, where the flight
 * is smooth, inside a <i>stride</i>: one step that spans several whole ticks.
 */
public final class TickSteps {
  /** A flight that keeps needing more steps a second is too stiff for lanes. */
  private static final double HIGHEST_RATE = 1000.0 * Ticks.PER_SECOND;

  /** But a few may be shorter still, to close in on a jump such as the afterburner's lighting. */
  private static final int MOST_BRIEF_STEPS = 200;

  private static final double HIGHEST_BRIEF_RATE = 1e8;

  /** A flight begins with a jump in its commands, which takes about four steps to a tick. */
  private static final double FIRST_RATE = 3.5 * Ticks.PER_SECOND;

  private final double[] step;
  private final double[] safeRate;
  private final double[] leastRate;
  private final int[] briefSteps;

  // Whole numbers are held as doubles, since only loops of one type vectorise.
  private final double[] secondsToTick;
  private final double[] stepsToTick;
  private final double[] span;
  private final double[] longestSpan;

  public TickSteps(RungeKutta ode, StepController controller) {
    step = ode.step;
    safeRate = controller.safeRate;
    leastRate = new double[step.length];
    briefSteps = new int[step.length];
    secondsToTick = new double[step.length];
    stepsToTick = new double[step.length];
    span = new double[step.length];
    longestSpan = new double[step.length];
  }

  /** Puts a lane at a tick, standing still. */
  public void start(int lane) {
    briefSteps[lane] = 0;
    safeRate[lane] = FIRST_RATE;
    secondsToTick[lane] = Ticks.LENGTH_SECONDS;
    allow(lane, 0);
  }

  /** Has a lane that has stopped arrive next after so long, which is at most a tick. */
  public void stopAfter(int lane, double seconds) {
    secondsToTick[lane] = seconds;
  }

  /** Lets a lane's next step span so many ticks: 0 to stand still, and 1 for no stride. */
  public void allow(int lane, int ticks) {
    longestSpan[lane] = ticks;
  }

  /** Takes as many ticks, or divides the tick into as few equal steps, as should be accurate. */
  public void plan(int lanes) {
    for (int i = 0; i < lanes; i++) {
      safeRate[i] = Math.max(safeRate[i], leastRate[i]);
    }
    for (int i = 0; i < lanes; i++) {
      span[i] = Math.min(longestSpan[i], Math.max(1, Math.floor(Ticks.PER_SECOND / safeRate[i])));
    }
    for (int i = 0; i < lanes; i++) {
      double steps = Math.floor(secondsToTick[i] * safeRate[i]) + 1;
      stepsToTick[i] = steps;
      step[i] = secondsToTick[i] * span[i] / steps;
    }
  }

  /** How many ticks the last step spanned; 1 also for a part of a tick. */
  public int span(int lane) {
    return (int) span[lane];
  }

  /** Counts a lane's last step as taken, and gives whether it arrived at a tick. */
  public boolean take(int lane) {
    boolean arrives = stepsToTick[lane] == 1;
    secondsToTick[lane] = arrives ? Ticks.LENGTH_SECONDS : secondsToTick[lane] - step[lane];
    return arrives;
  }

  public boolean isEasy(int lane) {
    return safeRate[lane] < HIGHEST_RATE;
  }

  /** Whether the lane's next step would be too short. Ask once for each step. */
  public boolean isTooStiff(int lane) {
    return !isEasy(lane)
        && !(briefSteps[lane]++ < MOST_BRIEF_STEPS && safeRate[lane] < HIGHEST_BRIEF_RATE);
  }

  /** Has a lane take at least so many steps to a tick from now on. Only 0 allows strides. */
  public void divideTicks(int lane, int leastSteps) {
    leastRate[lane] = Math.max(0, leastSteps - 0.25) * Ticks.PER_SECOND;
  }

  public void takeShortest(int lane) {
    safeRate[lane] = HIGHEST_RATE;
  }
}
