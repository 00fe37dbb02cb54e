package gcas.proof.sets;

import java.util.Arrays;

/**
 * Carries a zonotope along a differential equation, in steps of its own choosing. It changes the
 * set in place, and the set may be narrowed between calls. It serves one thread.
 */
public final class SetFlow {
  /**
   * How finely to work.
   *
   * @param leastHalvings each call takes at least two to this power of steps
   * @param errorShare must be 1 for the result to hold. Tests show that less would be noticed.
   */
  public record Care(int leastHalvings, double errorShare) {}

  private static final int MOST_HALVINGS = 12;

  /** A corner may halve a step this many times more than the least. */
  private static final int CORNER_HALVINGS = 4;

  // A reduction is made at the first number of columns, and aims at the second. With fewer, sets
  // grow so much looser that the cells which they then need cost more than the columns save.
  private static final int MOST_COLUMNS = 570;
  private static final int USUAL_COLUMNS = 450;

  private static final int MOST_TRIES = 5;

  private final Zonotope set;
  private final Neighbourhood near;
  private final SetStep step;
  private final ColumnReduction reduction;
  private final Care care;
  private int halvings;

  // During the last call: what each reading stayed within, and how far each state can have moved.
  private final double[] lowest;
  private final double[] highest;
  private final double[] leastChange;
  private final double[] mostChange;

  public SetFlow(Zonotope set, SetDynamics dynamics, Care care) {
    this.set = set;
    this.care = care;
    near = new Neighbourhood(set, dynamics.readings());
    step = new SetStep(set, dynamics, near, care.errorShare());
    reduction = new ColumnReduction(set);
    halvings = care.leastHalvings();
    lowest = new double[near.weights.length];
    highest = new double[near.weights.length];
    leastChange = new double[set.states];
    mostChange = new double[set.states];
  }

  /** The readings of the set, as affine forms. */
  public Neighbourhood neighbourhood() {
    return near;
  }

  /**
   * Moves the set on by this much time.
   *
   * @throws NotEnclosed if it cannot, and then the set must not be used
   */
  public void advance(double time) {
    Arrays.fill(lowest, Double.POSITIVE_INFINITY);
    Arrays.fill(highest, Double.NEGATIVE_INFINITY);
    Arrays.fill(leastChange, 0);
    Arrays.fill(mostChange, 0);
    int whole = 1 << MOST_HALVINGS;
    for (int done = 0; done < whole; done += whole >> halvings) {
      boolean canDouble = halvings > care.leastHalvings() && done % (whole >> (halvings - 1)) == 0;
      if (canDouble && 2 * step.stiffness < 0.95 * SetStep.STIFFEST) {
        halvings--;
      }
      if (set.columns > MOST_COLUMNS) {
        reduction.reduce(set.columns - USUAL_COLUMNS);
      }
      takeStep(time);
      note(time / (1 << halvings));
    }
  }

  /** Every value that a reading took during the last {@link #advance}. */
  public Span passedThrough(int reading) {
    return new Span(lowest[reading], highest[reading]);
  }

  /** The most that a form rose by along any one solution, over the last {@link #advance}. */
  public double mostRise(LinearForm form) {
    double rise = 0;
    double size = 0;
    for (int i = 0; i < mostChange.length; i++) {
      double weight = form.onState(i);
      rise += Math.max(weight * leastChange[i], weight * mostChange[i]);
      size += Math.abs(weight) * Math.max(-leastChange[i], mostChange[i]);
    }
    return rise + Rounding.of(size);
  }

  private void takeStep(double time) {
    for (NotEnclosed failure = null; ; halvings++) {
      try {
        if (tryStep(time / (1 << halvings))) {
          return;
        }
      } catch (NotEnclosed e) {
        failure = e;
        step.forgetGuess();
      }
      if (halvings == MOST_HALVINGS) {
        throw failure != null ? failure : new NotEnclosed("the enclosure grows too fast");
      }
    }
  }

  private boolean tryStep(double h) {
    boolean heedsCorners = halvings < care.leastHalvings() + CORNER_HALVINGS;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      SetStep.Ending ending = step.attempt(h, heedsCorners);
      if (ending != SetStep.Ending.OUTGROWN) {
        return ending == SetStep.Ending.TAKEN;
      }
    }
    step.forgetGuess();
    return false;
  }

  private void note(double h) {
    for (int j = 0; j < lowest.length; j++) {
      lowest[j] = Math.min(lowest[j], step.lowest[j]);
      highest[j] = Math.max(highest[j], step.highest[j]);
    }
    for (int i = 0; i < mostChange.length; i++) {
      double rounding = Rounding.of(h * step.rates[i].magnitude());
      leastChange[i] += h * step.rates[i].low() - rounding;
      mostChange[i] += h * step.rates[i].high() + rounding;
    }
  }
}
