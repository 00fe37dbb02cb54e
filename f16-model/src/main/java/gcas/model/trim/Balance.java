package gcas.model.trim;

import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.Throttle;
import gcas.model.lanes.Plant;
import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;

/**
 * The six forces and moments of one steady flight, brought to zero by Newton's method. The controls
 * may go beyond their travel here, so that the one that falls short can be named.
 */
final class Balance {
  // The unknowns. The first three balance the first three equations, which are the longitudinal.
  private static final int ALPHA = 0;
  private static final int POW = 1;
  private static final int ELEVATOR = 2;
  private static final int BETA = 3;
  private static final int AILERON = 4;
  private static final int RUDDER = 5;
  private static final double[] NUDGES = {1e-7, 1e-5, 1e-5, 1e-7, 1e-5, 1e-5};

  /** In rad/s, rad/s² and shares of the speed a second. */
  private static final double TOLERANCE = 1e-11;

  private static final int MOST_STEPS = 40;
  private static final double LEAST_STEP_SHARE = 1.0 / 256;

  private final Plant plant;
  private final Aircraft aircraft;
  private final SteadyFlight flight;

  Balance(Plant plant, Aircraft aircraft, SteadyFlight flight) {
    this.plant = plant;
    this.aircraft = aircraft;
    this.flight = flight;
  }

  /** The balance that a search from here arrives at, if it arrives. */
  Optional<Trim> solveFrom(double alpha, double elevatorDeg) {
    double[] x = {alpha, 20, elevatorDeg, 0, 0, 0};
    State state = state(x);
    double[] left = imbalance(x, state);
    for (int step = 0; step < MOST_STEPS; step++) {
      double size = norm(left, 0);
      if (size < TOLERANCE) {
        return Optional.of(new Trim(aircraft, flight, state, controls(x)));
      }
      // A symmetric aircraft in straight flight keeps its lateral unknowns at exactly 0.
      int unknowns = norm(left, BETA) < TOLERANCE / 2 ? BETA : x.length;
      DMatrixRMaj change = new DMatrixRMaj(Arrays.copyOf(left, unknowns));
      if (!CommonOps_DDRM.solve(slopes(x, state, left, unknowns), change.copy(), change)
          || MatrixFeatures_DDRM.hasUncountable(change)) {
        break;
      }
      double[] from = x.clone();
      double share = 1;
      do {
        if (share < LEAST_STEP_SHARE) {
          return Optional.empty();
        }
        for (int i = 0; i < unknowns; i++) {
          x[i] = from[i] - share * change.get(i);
        }
        state = state(x);
        left = imbalance(x, state);
        share /= 2;
      } while (!(norm(left, 0) < size));
    }
    return Optional.empty();
  }

  private DMatrixRMaj slopes(double[] x, State state, double[] left, int unknowns) {
    double[][] slopes = new double[unknowns][unknowns];
    for (int column = 0; column < unknowns; column++) {
      double[] nudged = x.clone();
      nudged[column] += NUDGES[column];
      boolean turns = column == ALPHA || column == BETA;
      double[] moved =
          imbalance(nudged, turns ? state(nudged) : state.with(StateVariable.POW, nudged[POW]));
      for (int row = 0; row < unknowns; row++) {
        slopes[row][column] = (moved[row] - left[row]) / NUDGES[column];
      }
    }
    return new DMatrixRMaj(slopes);
  }

  private double[] imbalance(double[] x, State state) {
    State rates = plant.respond(state, controls(x)).rates();
    return new double[] {
      rates.alpha(), rates.vt() / flight.vt(), rates.q(), rates.beta(), rates.p(), rates.r()
    };
  }

  private State state(double[] x) {
    return flight.state(x[ALPHA], x[BETA], x[POW], aircraft.gravity());
  }

  private static Controls controls(double[] x) {
    return new Controls(Throttle.forPower(x[POW]), x[ELEVATOR], x[AILERON], x[RUDDER]);
  }

  private static double norm(double[] values, int from) {
    double squares = 0;
    for (int i = from; i < values.length; i++) {
      squares += values[i] * values[i];
    }
    return Math.sqrt(squares);
  }
}
