package gcas.model;

/**
 * The 13 states of the aircraft, or their rates of change. Angles are not wrapped.
 *
 * @param vt airspeed, ft/s
 * @param alpha angle of attack, rad
 * @param beta sideslip, rad
 * @param phi bank, rad
 * @param theta pitch, rad
 * @param psi heading, rad
 * @param p roll rate, rad/s
 * @param q pitch rate, rad/s
 * @param r yaw rate, rad/s
 * @param pn distance north, ft
 * @param pe distance east, ft
 * @param alt height above sea level, ft
 * @param pow engine power, 0 (idle) through 50 (military) to 100 (full afterburner)
 */
public record State(
    double vt,
    double alpha,
    double beta,
    double phi,
    double theta,
    double psi,
    double p,
    double q,
    double r,
    double pn,
    double pe,
    double alt,
    double pow) {

  public static final State ZERO = of(new double[StateVariable.COUNT]);

  /** Takes the states in the order of {@link StateVariable}. */
  public static State of(double... x) {
    if (x.length != StateVariable.COUNT) {
      throw new IllegalArgumentException("a state has 13 values, not " + x.length);
    }
    return new State(
        x[0], x[1], x[2], x[3], x[4], x[5], x[6], x[7], x[8], x[9], x[10], x[11], x[12]);
  }

  public double[] toArray() {
    return new double[] {vt, alpha, beta, phi, theta, psi, p, q, r, pn, pe, alt, pow};
  }

  public double get(StateVariable variable) {
    return toArray()[variable.ordinal()];
  }

  public State with(StateVariable variable, double value) {
    double[] x = toArray();
    x[variable.ordinal()] = value;
    return of(x);
  }

  /**
   * The same attitude in its usual angles: pitch within ±90°, and bank above -180° and up to 180°.
   * At the vertical, where bank and heading are the same turn, the heading takes it all.
   */
  public State withUsualAngles() {
    double rounding = 1e-9;
    double pitch = Angles.wrap(theta);
    double bank = phi;
    double heading = psi;
    if (Math.abs(pitch) > Math.PI / 2 + rounding) {
      pitch = Math.copySign(Math.PI, pitch) - pitch;
      bank += Math.PI;
      heading += heading > 0 ? -Math.PI : Math.PI;
    } else if (Math.abs(pitch) > Math.PI / 2 - rounding) {
      heading -= Math.signum(pitch) * Angles.wrap(bank);
      bank = 0;
    }
    bank = Angles.wrap(bank);
    bank = Math.abs(bank) > Math.PI - rounding ? Math.PI : bank;
    return new State(vt, alpha, beta, bank, pitch, heading, p, q, r, pn, pe, alt, pow);
  }
}
