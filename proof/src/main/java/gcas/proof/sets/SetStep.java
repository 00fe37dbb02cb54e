package gcas.proof.sets;

import static gcas.proof.sets.Matrices.dotMagnitudes;
import static gcas.proof.sets.Matrices.multiply;
import static gcas.proof.sets.Matrices.sumOfMagnitudes;

import java.util.Arrays;

/**
 * Carries a zonotope through one step of length h, by conservative linearisation (Althoff,
 * Stursberg and Buss, 2008).
 *
 * <ol>
 *   <li>Guess a neighbourhood that the readings stay in, from the last step.
 *   <li>Evaluate the rates on it. There {@code x' = A (x - centre) + drive + noise}, where the
 *       drive is linear in the kept symbols, and the noise is bounded but may change at any moment.
 *   <li>Solve that linear system for every start and every noise.
 *   <li>Check that its solutions stay strictly inside the neighbourhood. A true solution is one of
 *       them until it first leaves, so it never does.
 * </ol>
 */
final class SetStep {
  /** How a try at a step ended. Only the first changes the set. */
  enum Ending {
    TAKEN,
    /** The guess was wrong, and has been mended. */
    OUTGROWN,
    TOO_LONG
  }

  /** A guess leaves this much room, which makes about one try in ten fail. More costs tightness. */
  private static final double SPARE_MARGIN = 1.25;

  /** The largest spectral radius of the majorant of hA/2, beyond which the bounds grow loose. */
  static final double STIFFEST = 0.8;

  // By reading, what it stayed within during the last step that was taken.
  final double[] lowest;
  final double[] highest;

  /** By state, over the whole of the last step. */
  final AffineForm[] rates;

  /** That of the last try, by which the next one's length is chosen. */
  double stiffness;

  private final Zonotope set;
  private final SetDynamics dynamics;
  private final Neighbourhood near;
  private final Exponential exp;
  private final double errorShare;
  private final int n;
  private final int kept;

  // The guess, for each second of a step. Here and below, the centre follows the kept columns.
  private final double[][] velocity;
  private final double[] margin;

  // The linear system, by state.
  private final double[][] drive;
  private final double[][] named;
  private final double[] unnamed;
  private final double[] fastest;
  private int namedCount;

  // Its solution, by state.
  private final double[][] move;
  private final double[] box;
  private final double[] slack;
  private final double[] stateErrors;
  private double[][] next;
  private int nextColumns;

  // The same, by reading.
  private final double[][] readingMove;
  private final double[] readingErrors;
  private final double[] noise;
  private final double[] bow;

  private final double[][] work;
  private final double[][] readingWork;
  private final double[] slopes;
  private final double[] first;
  private final double[] second;

  SetStep(Zonotope set, SetDynamics dynamics, Neighbourhood near, double errorShare) {
    this.set = set;
    this.dynamics = dynamics;
    this.near = near;
    this.errorShare = errorShare;
    n = set.states;
    kept = set.kept();
    int readings = near.weights.length;
    int widest = n + near.symbols.capacity();
    exp = new Exponential(n);
    lowest = new double[readings];
    highest = new double[readings];
    rates = new AffineForm[n];
    velocity = Matrices.zeros(n, kept + 1);
    margin = new double[readings];
    drive = Matrices.zeros(n, kept + 1);
    named = Matrices.zeros(n, widest);
    unnamed = new double[n];
    fastest = new double[n];
    move = Matrices.zeros(n, kept + 1);
    box = new double[n];
    slack = new double[n];
    stateErrors = new double[n];
    next = new double[n][0];
    readingMove = Matrices.zeros(readings, kept + 1);
    readingErrors = new double[readings];
    noise = new double[readings];
    bow = new double[readings];
    work = Matrices.zeros(n, widest);
    readingWork = Matrices.zeros(readings, widest);
    slopes = new double[readings];
    first = new double[n];
    second = new double[n];
  }

  /**
   * Tries a step of h.
   *
   * @param heedsCorners whether to give up if the dynamics ask for a shorter step
   */
  Ending attempt(double h, boolean heedsCorners) {
    guess(h);
    dynamics.rates(near.readings, near.inputs, rates);
    if (heedsCorners && dynamics.sweptACorner(near.time)) {
      return Ending.TOO_LONG;
    }
    linearise(h);
    stiffness = exp.stiffness(stiffness == 0 ? 8 : 1);
    if (!(stiffness <= STIFFEST)) {
      return Ending.TOO_LONG;
    }
    exp.sum();
    moveKeptColumns(h);
    boundNoise(h);
    boundSeries(h);
    moveErrorColumns(h);
    if (!staysInside(h)) {
      return Ending.OUTGROWN;
    }
    commit();
    return Ending.TAKEN;
  }

  /** Drops a guess that tries at too long a step have blown up. */
  void forgetGuess() {
    Arrays.fill(margin, 0);
    for (double[] row : velocity) {
      Arrays.fill(row, 0);
    }
  }

  private void guess(double h) {
    near.measure();
    multiply(near.weights, velocity, kept + 1, readingWork);
    for (int j = 0; j < margin.length; j++) {
      double[] line = near.line[j];
      for (int i = 0; i < kept; i++) {
        line[i] = near.effects[j][i] + readingWork[j][i] * h / 2;
      }
      line[kept] = readingWork[j][kept] * h / 2;
      near.radius[j] = near.errors[j] + margin[j] * h + 4 * near.rounding[j];
    }
    near.makeForms();
  }

  private void linearise(double h) {
    int firstNamed = near.time + 1 + slopes.length;
    namedCount = near.symbols.count() - firstNamed;
    for (int i = 0; i < n; i++) {
      AffineForm rate = rates[i];
      double error = near.split(rate, slopes, drive[i]);
      // What is left on time is rounding. The lines start at the centre, where time is -1.
      error += Math.abs(drive[i][kept]);
      drive[i][kept] += rate.centre - rate.coefficients[near.time];
      unnamed[i] = errorShare * error;
      fastest[i] = rate.magnitude() + error;
      for (int k = 0; k < namedCount; k++) {
        named[i][k] = errorShare * rate.coefficients[firstNamed + k];
      }
      double[] row = exp.matrix[i];
      double[] bound = exp.majorant[i];
      Arrays.fill(row, 0);
      Arrays.fill(bound, 0);
      for (int j = 0; j < slopes.length; j++) {
        double slope = slopes[j] * h / 2;
        double[] weights = near.weights[j];
        for (int k = 0; slope != 0 && k < n; k++) {
          row[k] += slope * weights[k];
          bound[k] += Math.abs(slope * weights[k]);
        }
      }
    }
  }

  /** A start with the rate v moves by (I + exp M) · mean · vh/2. */
  private void moveKeptColumns(double h) {
    multiply(exp.matrix, set.rows, kept, work);
    for (int i = 0; i < n; i++) {
      work[i][kept] = 0;
      for (int k = 0; k <= kept; k++) {
        work[i][k] += drive[i][k] * h / 2;
      }
    }
    multiply(exp.mean, work, kept + 1, move);
    multiply(exp.half, move, kept + 1, work);
    for (int i = 0; i < n; i++) {
      for (int k = 0; k <= kept; k++) {
        move[i][k] += work[i][k];
      }
    }
  }

  /**
   * Seen from the middle of the step, noise Bη adds the integral of exp(Mτ) Bη over τ from -1 to 1.
   * The first term of the series is h Bη̄, which keeps its columns. The k-th is at most h |MᵏB| /
   * (k + 1)!, and these go into a box.
   */
  private void boundNoise(double h) {
    multiply(exp.matrix, named, namedCount, work);
    for (int i = 0; i < n; i++) {
      first[i] = sumOfMagnitudes(named[i], 0, namedCount) + unnamed[i];
    }
    exp.resolve(first);
    for (int i = 0; i < n; i++) {
      double once = sumOfMagnitudes(work[i], 0, namedCount) + dotMagnitudes(exp.matrix[i], unnamed);
      box[i] = h * (unnamed[i] + once / 2 + dotMagnitudes(exp.square[i], first) / 6);
    }
  }

  /** Finds the slack for truncation and rounding, and how far the paths bow from their chords. */
  private void boundSeries(double h) {
    for (int i = 0; i < n; i++) {
      // The noise is among the fastest rates, and counts once more as it has columns of its own.
      first[i] = 2 * h * fastest[i] + box[i];
      second[i] = first[i] + near.magnitudes[i] + h * sumOfMagnitudes(drive[i], 0, kept + 1);
    }
    exp.truncation(first);
    exp.rounding(second);
    for (int i = 0; i < n; i++) {
      double added = first[i] + second[i];
      slack[i] = dotMagnitudes(exp.whole[i], set.slack) + added;
      // With g = h/2 times the rate in the middle, a path is within Σ |Mᵏ⁻¹g|/k!, from k = 2 on.
      first[i] = dotMagnitudes(exp.half[i], fastest) * h / 2 + added;
    }
    exp.resolve(first);
    multiply(near.weights, exp.matrix, n, readingWork);
    for (int j = 0; j < bow.length; j++) {
      bow[j] = dotMagnitudes(readingWork[j], first) / 2;
    }
  }

  private void moveErrorColumns(double h) {
    int old = set.columns;
    nextColumns = old + namedCount + n;
    set.reserve(nextColumns);
    if (next[0].length < nextColumns) {
      next = new double[n][set.rows[0].length];
    }
    multiply(exp.half, named, namedCount, work);
    for (int i = 0; i < n; i++) {
      Matrices.combine(exp.whole[i], set.rows, old, next[i]);
      double[] added = work[i];
      for (int k = namedCount - 1; k >= 0; k--) {
        added[n + k] = h * added[k];
      }
      for (int k = 0; k < n; k++) {
        added[k] = exp.half[i][k] * box[k];
      }
      System.arraycopy(added, 0, next[i], old, namedCount + n);
    }
    multiply(near.weights, work, namedCount + n, readingWork);
    for (int j = 0; j < noise.length; j++) {
      noise[j] =
          sumOfMagnitudes(readingWork[j], 0, namedCount + n)
              + dotMagnitudes(near.weights[j], slack);
    }
    near.measureErrors(next, nextColumns, slack, stateErrors, readingErrors);
  }

  /**
   * A path is its chord, its bow and the noise so far, which is no more than by the end. The chord
   * is farthest from the guessed line at an end. Mends the guess either way.
   */
  private boolean staysInside(double h) {
    multiply(near.weights, move, kept + 1, readingMove);
    boolean inside = true;
    for (int j = 0; j < margin.length; j++) {
      double[] line = near.line[j];
      double[] moved = readingMove[j];
      double atStart = near.errors[j] + noise[j];
      double atEnd = readingErrors[j];
      double offStart = 0;
      double offEnd = Math.abs(moved[kept] - 2 * line[kept]);
      double reachStart = atStart;
      double reachEnd = atEnd;
      for (int i = 0; i < kept; i++) {
        double effect = near.effects[j][i];
        offStart += Math.abs(effect - line[i]);
        offEnd += Math.abs(effect + moved[i] - line[i]);
        reachStart += Math.abs(effect);
        reachEnd += Math.abs(effect + moved[i]);
      }
      double loose = bow[j] + 2 * near.rounding[j];
      double need = Math.max(atStart + offStart, atEnd + offEnd) + loose;
      inside &= need + Rounding.of(need) < near.radius[j];
      double end = near.centre[j] + moved[kept];
      lowest[j] = Math.min(near.centre[j] - reachStart, end - reachEnd) - loose;
      highest[j] = Math.max(near.centre[j] + reachStart, end + reachEnd) + loose;
      // What a right guess would have needed, and room for the next to be as far off as this was.
      double turning = sumOfMagnitudes(moved, 0, kept) / 2;
      double least = Math.max(atStart, atEnd) - near.errors[j] + turning + loose;
      double missed = margin[j] == 0 ? 0 : Math.max(0, need - near.errors[j] - least);
      margin[j] = (SPARE_MARGIN * least + 1.5 * Math.min(missed, least)) / h;
    }
    if (inside) {
      multiply(exp.whole, move, kept + 1, work);
    }
    for (int i = 0; i < n; i++) {
      for (int k = 0; k <= kept; k++) {
        velocity[i][k] = (inside ? work[i][k] : move[i][k]) / h;
      }
    }
    return inside;
  }

  private void commit() {
    for (int i = 0; i < n; i++) {
      for (int k = 0; k < kept; k++) {
        next[i][k] = set.rows[i][k] + move[i][k];
      }
      set.centre[i] += move[i][kept];
      set.slack[i] = slack[i];
    }
    double[][] old = set.rows;
    set.rows = next;
    next = old;
    long label = set.nextLabel();
    while (set.columns < nextColumns) {
      set.labels[set.columns++] = label++;
    }
    set.version++;
    near.measure(stateErrors, readingErrors);
  }
}
