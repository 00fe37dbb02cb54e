package gcas.autopilot.ode;

/** The path of a flight through one integrator step. */
public interface Step {
  double startSeconds();

  double lengthSeconds();

  /** A variable of the closed loop, at a fraction (0 to 1) of the step. */
  double at(int variable, double fraction);

  /** A new array with the first so many variables, at a fraction of the step. */
  default double[] state(int variables, double fraction) {
    double[] state = new double[variables];
    for (int v = 0; v < variables; v++) {
      state[v] = at(v, fraction);
    }
    return state;
  }
}
