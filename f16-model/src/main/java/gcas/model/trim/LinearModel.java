package gcas.model.trim;

import gcas.model.Controls;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.Surface;
import gcas.model.lanes.Plant;
import java.util.Arrays;
import java.util.List;

/**
 * The aircraft near a trim: x' = A x + B u and y = C x + D u, in departures from that trim. The
 * states are in the order of {@link StateVariable}, the inputs in that of {@link Controls} with
 * surfaces in degrees, and the outputs in that of {@link Output}. Each matrix is a new array.
 */
public final class LinearModel {
  /** What the inner loop tracks. */
  public enum Output {
    /** The upward load factor at the pilot's seat, g. */
    NZ,
    /** The roll rate about the stability axis, p cos α + r sin α, rad/s. */
    PS,
    /** The side load factor at the pilot's seat plus the yaw rate. */
    NYR
  }

  private static final int STATES = StateVariable.COUNT;
  private static final int INPUTS = 4;
  private static final int OUTPUTS = Output.values().length;

  /** Of a variable's size, or of 1 if that is more. It stays inside one cell of the tables. */
  private static final double NUDGE = 1e-6;

  private final Trim trim;

  /** [A B; C D]. */
  private final double[][] slopes;

  public LinearModel(Trim trim) {
    this.trim = trim;
    slopes = slopes(new Plant(trim.aircraft()), trim.state(), trim.controls());
  }

  /** [A B; C D] at any state and controls, in trim or not. */
  public static double[][] slopes(Plant plant, State state, Controls controls) {
    double[][] slopes = new double[STATES + OUTPUTS][STATES + INPUTS];
    double[] point = Arrays.copyOf(state.toArray(), STATES + INPUTS);
    point[STATES] = controls.throttle();
    for (Surface surface : Surface.values()) {
      point[STATES + input(surface)] = controls.of(surface);
    }
    for (int column = 0; column < point.length; column++) {
      // The air and the thrust have corners at round altitudes, so altitude is only raised.
      boolean isAltitude = column == StateVariable.ALT.ordinal();
      double nudge = isAltitude ? 0.01 : NUDGE * Math.max(1, Math.abs(point[column]));
      double[] above = point.clone();
      double[] below = point.clone();
      above[column] += nudge;
      below[column] -= isAltitude ? 0 : nudge;
      double[] high = respond(plant, above);
      double[] low = respond(plant, below);
      for (int row = 0; row < slopes.length; row++) {
        slopes[row][column] = (high[row] - low[row]) / (above[column] - below[column]) + 0.0;
      }
    }
    return slopes;
  }

  /** The column of B and D that belongs to a surface. The throttle's is 0. */
  public static int input(Surface surface) {
    return 1 + surface.ordinal();
  }

  private static double[] respond(Plant plant, double[] point) {
    State x = State.of(Arrays.copyOf(point, STATES));
    Controls u =
        new Controls(point[STATES], point[STATES + 1], point[STATES + 2], point[STATES + 3]);
    Plant.Response response = plant.respond(x, u);
    double[] values = Arrays.copyOf(response.rates().toArray(), STATES + OUTPUTS);
    values[STATES + Output.NZ.ordinal()] = response.nz();
    values[STATES + Output.PS.ordinal()] =
        x.p() * StrictMath.cos(x.alpha()) + x.r() * StrictMath.sin(x.alpha());
    values[STATES + Output.NYR.ordinal()] = response.ny() + x.r();
    return values;
  }

  public Trim trim() {
    return trim;
  }

  public double[][] a() {
    return block(0, STATES, 0, STATES);
  }

  public double[][] b() {
    return block(0, STATES, STATES, INPUTS);
  }

  public double[][] c() {
    return block(STATES, OUTPUTS, 0, STATES);
  }

  public double[][] d() {
    return block(STATES, OUTPUTS, STATES, INPUTS);
  }

  /** The eigenvalues of A, but for the three zeros of heading and position. */
  public List<Mode> modes() {
    return ModeFinder.modes(a());
  }

  private double[][] block(int firstRow, int rows, int firstColumn, int columns) {
    double[][] block = new double[rows][];
    Arrays.setAll(
        block, i -> Arrays.copyOfRange(slopes[firstRow + i], firstColumn, firstColumn + columns));
    return block;
  }
}
