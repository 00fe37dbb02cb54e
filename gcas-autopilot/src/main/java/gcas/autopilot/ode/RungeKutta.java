package gcas.autopilot.ode;

import java.util.Arrays;

/**
 * The third-order pair of Bogacki and Shampine (1989), with each lane at its own time and step. A
 * step costs three evaluations, since the last, at the new state, is also the next step's first.
 * The flight equations have a kink at every table cell, so a higher order would gain little.
 */
public final class RungeKutta {
  /** Each lane's time. A step moves it on. */
  public final double[] seconds;

  /** The length of each lane's next step. A step of 0 only finds the lane's rates afresh. */
  public final double[] step;

  private final LaneSystem system;
  private final double[] startSeconds;
  private final double[][] k2;
  private final double[][] k3;
  private double[][] state;
  private double[][] rates;
  private double[][] startState;
  private double[][] startRates;

  public RungeKutta(LaneSystem system, int variables, int capacity) {
    this.system = system;
    seconds = new double[capacity];
    step = new double[capacity];
    startSeconds = new double[capacity];
    state = new double[variables][capacity];
    rates = new double[variables][capacity];
    startState = new double[variables][capacity];
    startRates = new double[variables][capacity];
    k2 = new double[variables][capacity];
    k3 = new double[variables][capacity];
  }

  /** The present state, which may be written. Each step puts it in another block. */
  public double[][] state() {
    return state;
  }

  /** The state before the last step. */
  public double[][] startState() {
    return startState;
  }

  /** Whether a variable's rate changed its sign in a lane's last step. */
  public boolean turns(int lane, int variable) {
    return startRates[variable][lane] * rates[variable][lane] <= 0;
  }

  /** The rates at the present state, as of the last step or {@link #evaluate}. */
  public double[][] rates() {
    return rates;
  }

  /** Puts a lane in a state. Its rates are not known until it is evaluated, or takes a 0 step. */
  public void set(int lane, double time, double[] values) {
    seconds[lane] = time;
    step[lane] = 0;
    for (int v = 0; v < state.length; v++) {
      state[v][lane] = values[v];
      rates[v][lane] = 0;
    }
  }

  /** Finds the rates afresh, as is needed after a change to the state or the system. */
  public void evaluate(int lanes) {
    system.rates(lanes, seconds, state, rates);
  }

  /** Takes one step in every lane. The system's last evaluation is at the new state. */
  public void advance(int lanes) {
    double[][] spare = startState;
    startState = state;
    state = spare;
    spare = startRates;
    startRates = rates;
    rates = spare;
    System.arraycopy(seconds, 0, startSeconds, 0, lanes);

    stage(lanes, 0.5, startRates, k2);
    stage(lanes, 0.75, k2, k3);
    for (int v = 0; v < state.length; v++) {
      combine(lanes, startState[v], startRates[v], k2[v], k3[v], state[v]);
    }
    moveTime(lanes, 1);
    evaluate(lanes);
  }

  private void stage(int lanes, double share, double[][] slope, double[][] found) {
    for (int v = 0; v < state.length; v++) {
      euler(lanes, share, startState[v], slope[v], state[v]);
    }
    moveTime(lanes, share);
    system.rates(lanes, seconds, state, found);
  }

  private void euler(int lanes, double share, double[] from, double[] slope, double[] to) {
    for (int i = 0; i < lanes; i++) {
      to[i] = from[i] + share * step[i] * slope[i];
    }
  }

  private void combine(int lanes, double[] from, double[] a, double[] b, double[] c, double[] to) {
    for (int i = 0; i < lanes; i++) {
      to[i] = from[i] + step[i] * (2 / 9.0 * a[i] + 1 / 3.0 * b[i] + 4 / 9.0 * c[i]);
    }
  }

  private void moveTime(int lanes, double share) {
    for (int i = 0; i < lanes; i++) {
      seconds[i] = startSeconds[i] + share * step[i];
    }
  }

  /**
   * Overwrites {@code squares} with the last step's estimated error: the sum over the variables of
   * (weight × error)². A variable of weight 0 costs nothing.
   */
  public void estimateError(int lanes, double[] weights, double[] squares) {
    Arrays.fill(squares, 0, lanes, 0);
    for (int v = 0; v < state.length; v++) {
      if (weights[v] != 0) {
        addError(lanes, weights[v], startRates[v], k2[v], k3[v], rates[v], squares);
      }
    }
  }

  private void addError(
      int lanes, double weight, double[] a, double[] b, double[] c, double[] d, double[] squares) {
    double scale = weight / 72;
    for (int i = 0; i < lanes; i++) {
      double error = scale * step[i] * (6 * b[i] + 8 * c[i] - 5 * a[i] - 9 * d[i]);
      squares[i] += error * error;
    }
  }

  /** When a lane's last step began. */
  public double startSeconds(int lane) {
    return startSeconds[lane];
  }

  /** Takes back a lane's last step. */
  public void undo(int lane) {
    seconds[lane] = startSeconds[lane];
    for (int v = 0; v < state.length; v++) {
      state[v][lane] = startState[v][lane];
      rates[v][lane] = startRates[v][lane];
    }
  }

  /** A variable at a fraction (0 to 1) of a lane's last step, by cubic Hermite interpolation. */
  public double within(int lane, int variable, double fraction) {
    return hermite(
        startState[variable][lane],
        state[variable][lane],
        step[lane] * startRates[variable][lane],
        step[lane] * rates[variable][lane],
        fraction);
  }

  /** Writes what {@link #within} gives at one, two and more times a fraction, from an offset on. */
  public void sample(int lane, int variable, double fraction, int count, double[] out, int offset) {
    double from = startState[variable][lane];
    double to = state[variable][lane];
    double leaving = step[lane] * startRates[variable][lane];
    double arriving = step[lane] * rates[variable][lane];
    // Counted in a double, the loop is not unrolled, which would cost more than its few turns do.
    for (double times = 1; times <= count; times++) {
      out[offset++] = hermite(from, to, leaving, arriving, times * fraction);
    }
  }

  private static double hermite(
      double from, double to, double leaving, double arriving, double at) {
    double change = to - from;
    double rest = 1 - at;
    return from + at * (change + rest * (rest * (leaving - change) - at * (arriving - change)));
  }
}
