package gcas.autopilot.flight;

import gcas.autopilot.Ticks;

/**
 * Sizes each lane's steps from the error of its last. Every tick falls at the end of a step or,
 * where the flight is smooth, inside a <i>stride</i>: one step that spans several whole ticks.
 */
final class StepController {
  /** A flight that keeps needing more steps in a tick is too stiff for lanes. */
  private static final int MOST_STEPS_A_TICK = 1000;

  private static final double SHORTEST_STEP_SECONDS = Ticks.LENGTH_SECONDS / MOST_STEPS_A_TICK;

  /** But a few are shorter still, to close in on a jump such as the afterburner's lighting. */
  private static final int MOST_BRIEF_STEPS = 200;

  private static final double BRIEFEST_STEP_SECONDS = 1e-8;

  /** Steps are sized for this share of the squared error allowed, so that few are undone. */
  private static final double AIM = 0.6;

  /** The error of one step says little about a step longer than this many times itself. */
  private static final double MOST_GROWTH = 2.5;

  /** Added to the squared error, it holds the growth of a step that had none to the most. */
  private static final double LEAST_EXCESS = AIM / StrictMath.pow(MOST_GROWTH, 32 / 5.0);

  /** A step whose error says nothing is followed by one this many times shorter. */
  private static final double BLIND_SHRINKAGE = 12;

  /** How many steps a second should be accurate enough, going by each lane's last. */
  private final double[] safeRate;

  /** The length of each lane's next step. */
  final double[] seconds;

  /** How many steps of that length remain to the next tick. */
  final int[] stepsLeft;

  /** How many ticks the next step spans; 1 unless it is a stride. */
  final int[] ticks;

  private final int[] briefSteps;

  StepController(int capacity) {
    briefSteps = new int[capacity];
    safeRate = new double[capacity];
    seconds = new double[capacity];
    stepsLeft = new int[capacity];
    ticks = new int[capacity];
  }

  /** Begins with steps that suit most flights. */
  void start(int lane) {
    briefSteps[lane] = 0;
    divide(lane, Ticks.LENGTH_SECONDS, 2);
  }

  /**
   * Learns from the last step of every lane. The squared error grows with the sixth power of the
   * step; square roots, which vectorise, give the power 5/32 for 1/6. As one loop it would not
   * vectorise.
   */
  void review(int lanes, double[] takenSeconds, double[] excess) {
    for (int i = 0; i < lanes; i++) {
      safeRate[i] = Math.sqrt(Math.sqrt(Math.sqrt((excess[i] + LEAST_EXCESS) * (1 / AIM))));
    }
    for (int i = 0; i < lanes; i++) {
      double eighthRoot = safeRate[i];
      safeRate[i] = eighthRoot * Math.sqrt(Math.sqrt(eighthRoot)) / takenSeconds[i];
    }
  }

  /** After a step that failed by so much that its error says nothing, or was not finite. */
  void shrink(int lane) {
    safeRate[lane] = BLIND_SHRINKAGE / seconds[lane];
  }

  /** The time from the start of the lane's step to the next tick. */
  double remainingSeconds(int lane) {
    return ticks[lane] > 1 ? Ticks.LENGTH_SECONDS : seconds[lane] * stepsLeft[lane];
  }

  /**
   * Divides the time to the next tick into the fewest equal steps that should be accurate enough.
   * Gives false if there are too many.
   */
  boolean plan(int lane, double remainingSeconds) {
    double steps = remainingSeconds * safeRate[lane];
    if (!(safeRate[lane] * SHORTEST_STEP_SECONDS < 1) && !allowBriefStep(lane)) {
      return false;
    }
    divide(lane, remainingSeconds, (int) steps + 1);
    return true;
  }

  private boolean allowBriefStep(int lane) {
    if (briefSteps[lane] == MOST_BRIEF_STEPS) {
      return false;
    }
    briefSteps[lane]++;
    return safeRate[lane] * BRIEFEST_STEP_SECONDS < 1;
  }

  void planShortest(int lane, double remainingSeconds) {
    divide(lane, remainingSeconds, (int) Math.ceil(remainingSeconds / SHORTEST_STEP_SECONDS));
  }

  /** At a tick, lengthens the next step to as many ticks as should be accurate enough. */
  void stride(int lane, int mostTicks) {
    int span = Math.min(mostTicks, (int) (Ticks.PER_SECOND / safeRate[lane]));
    if (span > 1) {
      ticks[lane] = span;
      seconds[lane] = span * Ticks.LENGTH_SECONDS;
    }
  }

  private void divide(int lane, double remainingSeconds, int steps) {
    ticks[lane] = 1;
    stepsLeft[lane] = steps;
    seconds[lane] = remainingSeconds / steps;
  }
}
