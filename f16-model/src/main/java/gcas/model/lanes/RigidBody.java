package gcas.model.lanes;

import static gcas.model.lanes.Airframe.C1;
import static gcas.model.lanes.Airframe.C2;
import static gcas.model.lanes.Airframe.C3;
import static gcas.model.lanes.Airframe.C4;
import static gcas.model.lanes.Airframe.C5;
import static gcas.model.lanes.Airframe.C6;
import static gcas.model.lanes.Airframe.C7;
import static gcas.model.lanes.Airframe.C8;
import static gcas.model.lanes.Airframe.C9;
import static gcas.model.lanes.Airframe.CHORD;
import static gcas.model.lanes.Airframe.HE;
import static gcas.model.lanes.Airframe.PER_MASS;
import static gcas.model.lanes.Airframe.SEAT_AHEAD;
import static gcas.model.lanes.Airframe.SPAN;
import static gcas.model.lanes.Airframe.WING_AREA;

import gcas.model.Aircraft;

/** The force and moment equations (Stevens, Lewis and Johnson). */
final class RigidBody {
  private static final double AREA_PER_MASS = WING_AREA * PER_MASS;
  private static final double PER_G = 1 / Aircraft.STANDARD_GRAVITY;

  /** In ft/s². */
  final double[] gravity;

  private final Kinematics k;
  private final AirLanes air;
  private final double[] qbar;

  // The rates of change of the body-axis velocity.
  private final double[] du;
  private final double[] dv;
  private final double[] dw;

  RigidBody(Kinematics kinematics, AirLanes air, int capacity) {
    k = kinematics;
    this.air = air;
    gravity = new double[capacity];
    qbar = new double[capacity];
    du = new double[capacity];
    dv = new double[capacity];
    dw = new double[capacity];
  }

  /** Overwrites the rates of vt, alpha, beta, p, q and r. */
  void rates(int lanes, StateLanes x, CoefficientLanes c, double[] thrust, StateLanes dx) {
    Atmosphere.dynamicPressure(lanes, x.vt, x.alt, qbar);
    appliedForces(lanes, c, thrust);

    turningAxes(lanes, x);
    air.buffet(lanes, dx.alt, du, dv, dw);
    windAxes(lanes, x, dx);
    moments(lanes, c, dx);
    gyroscopics(lanes, x, dx);
    pitching(lanes, x, c.cm, dx);
  }

  private void appliedForces(int lanes, CoefficientLanes c, double[] thrust) {
    for (int i = 0; i < lanes; i++) {
      du[i] = (qbar[i] * WING_AREA * c.cx[i] + thrust[i]) * PER_MASS - gravity[i] * k.theta.sin[i];
    }
    for (int i = 0; i < lanes; i++) {
      dv[i] = qbar[i] * AREA_PER_MASS * c.cy[i] + gravity[i] * k.theta.cos[i] * k.phi.sin[i];
    }
    for (int i = 0; i < lanes; i++) {
      dw[i] = qbar[i] * AREA_PER_MASS * c.cz[i] + gravity[i] * k.theta.cos[i] * k.phi.cos[i];
    }
  }

  private void turningAxes(int lanes, StateLanes x) {
    for (int i = 0; i < lanes; i++) {
      du[i] += x.r[i] * k.v[i] - x.q[i] * k.w[i];
    }
    for (int i = 0; i < lanes; i++) {
      dv[i] += x.p[i] * k.w[i] - x.r[i] * k.u[i];
    }
    for (int i = 0; i < lanes; i++) {
      dw[i] += x.q[i] * k.u[i] - x.p[i] * k.v[i];
    }
  }

  private void windAxes(int lanes, StateLanes x, StateLanes dx) {
    for (int i = 0; i < lanes; i++) {
      dx.vt[i] = k.u[i] * du[i] + k.v[i] * dv[i] + k.w[i] * dw[i];
    }
    LaneMath.multiply(lanes, k.perVt, dx.vt, dx.vt);
    for (int i = 0; i < lanes; i++) {
      double u = k.u[i];
      double w = k.w[i];
      dx.alpha[i] = (u * dw[i] - w * du[i]) / (u * u + w * w);
    }
    for (int i = 0; i < lanes; i++) {
      dx.beta[i] = (dv[i] - k.beta.sin[i] * dx.vt[i]) / (x.vt[i] * k.beta.cos[i]);
    }
  }

  private void moments(int lanes, CoefficientLanes c, StateLanes dx) {
    for (int i = 0; i < lanes; i++) {
      double perCoefficient = qbar[i] * (WING_AREA * SPAN);
      double roll = perCoefficient * c.cl[i];
      double yaw = perCoefficient * c.cn[i];
      dx.p[i] = C3 * roll + C4 * yaw;
      dx.r[i] = C4 * roll + C9 * yaw;
    }
  }

  private void gyroscopics(int lanes, StateLanes x, StateLanes dx) {
    for (int i = 0; i < lanes; i++) {
      dx.p[i] += (C2 * x.p[i] + C1 * x.r[i] + C4 * HE) * x.q[i];
    }
    for (int i = 0; i < lanes; i++) {
      dx.r[i] += (C8 * x.p[i] - C2 * x.r[i] + C9 * HE) * x.q[i];
    }
  }

  private void pitching(int lanes, StateLanes x, double[] cm, StateLanes dx) {
    for (int i = 0; i < lanes; i++) {
      double p = x.p[i];
      double r = x.r[i];
      double aerodynamic = qbar[i] * (WING_AREA * CHORD * C7) * cm[i];
      dx.q[i] = (C5 * p - C7 * HE) * r + C6 * (r * r - p * p) + aerodynamic;
    }
  }

  /** The load factors at the pilot's seat, for the rates just found. */
  void loadFactors(int lanes, CoefficientLanes c, StateLanes dx, double[] nz, double[] ny) {
    for (int i = 0; i < lanes; i++) {
      double perCoefficient = qbar[i] * AREA_PER_MASS;
      nz[i] = (SEAT_AHEAD * dx.q[i] - perCoefficient * c.cz[i]) * PER_G - 1;
      ny[i] = (SEAT_AHEAD * dx.r[i] + perCoefficient * c.cy[i]) * PER_G;
    }
  }

  /** One lane's acceleration over the ground: the forces turned from body axes, and gravity. */
  double[] acceleration(int i, CoefficientLanes c, double[] thrust) {
    double x = (qbar[i] * WING_AREA * c.cx[i] + thrust[i]) * PER_MASS;
    double y = qbar[i] * AREA_PER_MASS * c.cy[i];
    double z = qbar[i] * AREA_PER_MASS * c.cz[i];
    double right = y * k.phi.cos[i] - z * k.phi.sin[i];
    double down = y * k.phi.sin[i] + z * k.phi.cos[i];
    double forward = x * k.theta.cos[i] + down * k.theta.sin[i];
    return new double[] {
      forward * k.psi.cos[i] - right * k.psi.sin[i],
      forward * k.psi.sin[i] + right * k.psi.cos[i],
      x * k.theta.sin[i] - down * k.theta.cos[i] - gravity[i]
    };
  }
}
