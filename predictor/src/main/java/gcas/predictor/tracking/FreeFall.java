package gcas.predictor.tracking;

import static gcas.predictor.tracking.Variables.ALPHA;
import static gcas.predictor.tracking.Variables.BETA;
import static gcas.predictor.tracking.Variables.P;
import static gcas.predictor.tracking.Variables.Q;
import static gcas.predictor.tracking.Variables.R;
import static gcas.predictor.tracking.Variables.VT;

import gcas.model.lanes.Kinematics;

/**
 * What holds for any aircraft: how gravity and the turning of the axes move the airspeed and its
 * angles, in every lane.
 *
 * <pre>
 * vt'    = gx
 * alpha' = q - (p cos α + r sin α) tan β + gz / (vt cos β)
 * beta'  = p sin α - r cos α + gy / vt
 * </pre>
 *
 * <p>Here gx, gy and gz are gravity along the wind axes.
 */
public final class FreeFall {
  /** Slower than this, the airspeed has no direction to speak of. */
  public static final double SLOWEST_FT_S = 20;

  /** The slope of each of those rates along gravity, after the last call. */
  final double[][] perGravity;

  public FreeFall(int capacity) {
    perGravity = new double[BETA + 1][capacity];
  }

  /** Overwrites the three rates, for states whose kinematics have just been found. */
  public void rates(int lanes, double[][] x, Kinematics k, double[] gravity, double[][] rates) {
    for (int i = 0; i < lanes; i++) {
      double sinA = k.alpha.sin[i];
      double cosA = k.alpha.cos[i];
      double sinB = k.beta.sin[i];
      double cosB = k.beta.cos[i];
      double forward = -k.theta.sin[i];
      double right = k.theta.cos[i] * k.phi.sin[i];
      double down = k.theta.cos[i] * k.phi.cos[i];
      double along = forward * cosA + down * sinA;
      double perVt = 1 / Math.max(x[VT][i], SLOWEST_FT_S);
      double rolling = x[P][i] * cosA + x[R][i] * sinA;
      perGravity[VT][i] = along * cosB + right * sinB;
      perGravity[ALPHA][i] = (down * cosA - forward * sinA) * perVt / cosB;
      perGravity[BETA][i] = (right * cosB - along * sinB) * perVt;
      rates[VT][i] = gravity[i] * perGravity[VT][i];
      rates[ALPHA][i] = gravity[i] * perGravity[ALPHA][i] + x[Q][i] - rolling * sinB / cosB;
      rates[BETA][i] = gravity[i] * perGravity[BETA][i] + x[P][i] * sinA - x[R][i] * cosA;
    }
  }
}
