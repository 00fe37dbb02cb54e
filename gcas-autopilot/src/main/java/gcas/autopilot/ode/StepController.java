package gcas.autopilot.ode;

/** Finds how long each lane's next {@link RungeKutta} step may be, from the error of its last. */
public final class StepController {
  /** Steps are sized for this share of the squared error allowed, so that few are undone. */
  private static final double AIM = 0.65;

  /** The error of one step says little about a step longer than this many times itself. */
  private static final double MOST_GROWTH = 2.5;

  /** Added to the squared error, it holds the growth of a step that had none to the most. */
  private static final double LEAST_EXCESS = AIM / StrictMath.pow(MOST_GROWTH, 32 / 5.0);

  /** The error of a step that failed by more says nothing of how short the next must be. */
  private static final double WORST_EXCESS = 1e6;

  /** Such a step is followed by one this many times shorter. */
  private static final double BLIND_SHRINKAGE = 12;

  /** The square of each lane's error over that which it allows. Up to 1, the step stands. */
  public final double[] excess;

  /** How many steps a second should be accurate enough in each lane. It may be written. */
  public final double[] safeRate;

  private final RungeKutta ode;
  private final double[] rateBefore;

  public StepController(RungeKutta ode) {
    this.ode = ode;
    excess = new double[ode.step.length];
    safeRate = new double[ode.step.length];
    rateBefore = new double[ode.step.length];
  }

  /**
   * Learns from the last step of every lane, once {@link #excess} has been written. The squared
   * error grows with the sixth power of the step; square roots, which vectorise, give the power
   * 5/32 for 1/6. As one loop it would not vectorise.
   */
  public void review(int lanes) {
    System.arraycopy(safeRate, 0, rateBefore, 0, lanes);
    for (int i = 0; i < lanes; i++) {
      safeRate[i] = Math.sqrt(Math.sqrt(Math.sqrt((excess[i] + LEAST_EXCESS) * (1 / AIM))));
    }
    double[] taken = ode.step;
    for (int i = 0; i < lanes; i++) {
      double eighthRoot = safeRate[i];
      safeRate[i] = eighthRoot * Math.sqrt(Math.sqrt(eighthRoot)) / taken[i];
    }
  }

  /** Takes back the review of a lane that stood still, and so had nothing to teach. */
  public void ignore(int lane) {
    safeRate[lane] = rateBefore[lane];
  }

  /** Takes back a lane's last step. */
  public void reject(int lane) {
    ode.undo(lane);
    if (!(excess[lane] < WORST_EXCESS)) {
      safeRate[lane] = BLIND_SHRINKAGE / ode.step[lane];
    }
  }
}
