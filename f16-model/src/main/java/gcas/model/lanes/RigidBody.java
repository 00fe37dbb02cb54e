package gcas.model.lanes;

import gcas.model.Aircraft;
import gcas.model.Airframe;

/**
 * The force and moment equations (Stevens, Lewis and Johnson). A loop vectorises only if it is
 * short, so each equation is given whole above the loops that share it out.
 */
final class RigidBody {
  private static final double PER_G = 1 / Aircraft.STANDARD_GRAVITY;

  private final Kinematics k;
  private final AirLanes air;
  private final Airframe.Geometry size;

  // Each lane's aircraft: gravity in ft/s², the reciprocal of its mass, and c1 to c9 by number.
  private final double[] gravity;
  private final double[] perMass;
  private final double[][] c;
  private final double[] engineMomentum;

  /** The dynamic pressure, in lb/ft². */
  private final double[] qbar;

  // The rates of change of the body-axis velocity.
  private final double[] du;
  private final double[] dv;
  private final double[] dw;

  // The aerodynamic forces over the mass, to the right and down.
  private final double[] ay;
  private final double[] az;

  RigidBody(Kinematics kinematics, AirLanes air, Airframe.Geometry size, int capacity) {
    k = kinematics;
    this.air = air;
    this.size = size;
    gravity = new double[capacity];
    perMass = new double[capacity];
    c = new double[10][capacity];
    engineMomentum = new double[capacity];
    qbar = new double[capacity];
    du = new double[capacity];
    dv = new double[capacity];
    dw = new double[capacity];
    ay = new double[capacity];
    az = new double[capacity];
  }

  void load(int lane, Aircraft aircraft) {
    gravity[lane] = aircraft.gravity();
    perMass[lane] = aircraft.airframe().perMass();
    Airframe.Inertia inertia = aircraft.airframe().inertia();
    engineMomentum[lane] = inertia.engineMomentum();
    double[] constants = inertia.constants();
    for (int n = 1; n < c.length; n++) {
      c[n][lane] = constants[n];
    }
  }

  /** Overwrites the rates of vt, alpha, beta, p, q and r. */
  void rates(int lanes, StateLanes x, CoefficientLanes total, double[] thrust, StateLanes dx) {
    Atmosphere.dynamicPressure(lanes, x.vt, x.alt, qbar);
    bodyAxes(lanes, x, total, thrust);
    air.buffet(lanes, dx.alt, du, dv, dw);
    windAxes(lanes, x, dx);
    rollAndYaw(lanes, x, total, dx);
    pitch(lanes, x, total.cm, dx.q);
  }

  /*
   * u' = r v - q w - g sin θ       + (q̄ S CX + T) / m
   * v' = p w - r u + g cos θ sin φ +  q̄ S CY / m
   * w' = q u - p v + g cos θ cos φ +  q̄ S CZ / m
   */
  private void bodyAxes(int lanes, StateLanes x, CoefficientLanes total, double[] thrust) {
    double area = size.wingAreaFt2();
    for (int i = 0; i < lanes; i++) {
      du[i] = (qbar[i] * area * total.cx[i] + thrust[i]) * perMass[i] - gravity[i] * k.theta.sin[i];
    }
    for (int i = 0; i < lanes; i++) {
      double perCoefficient = qbar[i] * area * perMass[i];
      ay[i] = perCoefficient * total.cy[i];
      az[i] = perCoefficient * total.cz[i];
    }
    for (int i = 0; i < lanes; i++) {
      double across = gravity[i] * k.theta.cos[i];
      dv[i] = across * k.phi.sin[i];
      dw[i] = across * k.phi.cos[i];
    }
    for (int i = 0; i < lanes; i++) {
      du[i] += x.r[i] * k.v[i] - x.q[i] * k.w[i];
    }
    for (int i = 0; i < lanes; i++) {
      dv[i] += ay[i] + x.p[i] * k.w[i] - x.r[i] * k.u[i];
    }
    for (int i = 0; i < lanes; i++) {
      dw[i] += az[i] + x.q[i] * k.u[i] - x.p[i] * k.v[i];
    }
  }

  /*
   * V' = (u u' + v v' + w w') / V
   * α' = (u w' - w u') / (u² + w²)
   * β' = (v' - V' sin β) / (V cos β)
   */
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

  /*
   * p' = (c2 p + c1 r) q + c3 L + c4 N
   * r' = (c8 p - c2 r) q + c4 L + c9 N,   where L = q̄ S b Cl and N = q̄ S b Cn + he q
   */
  private void rollAndYaw(int lanes, StateLanes x, CoefficientLanes total, StateLanes dx) {
    double areaSpan = size.wingAreaFt2() * size.spanFt();
    double[] roll = du; // free by now
    double[] yaw = dv;
    for (int i = 0; i < lanes; i++) {
      double perCoefficient = qbar[i] * areaSpan;
      roll[i] = perCoefficient * total.cl[i];
      yaw[i] = perCoefficient * total.cn[i] + engineMomentum[i] * x.q[i];
    }
    double[] c1 = c[1];
    double[] c2 = c[2];
    double[] c8 = c[8];
    for (int i = 0; i < lanes; i++) {
      dx.p[i] = (c2[i] * x.p[i] + c1[i] * x.r[i]) * x.q[i];
    }
    for (int i = 0; i < lanes; i++) {
      dx.r[i] = (c8[i] * x.p[i] - c2[i] * x.r[i]) * x.q[i];
    }
    addMoments(lanes, c[3], roll, c[4], yaw, dx.p);
    addMoments(lanes, c[4], roll, c[9], yaw, dx.r);
  }

  private static void addMoments(
      int lanes, double[] perRoll, double[] roll, double[] perYaw, double[] yaw, double[] rate) {
    for (int i = 0; i < lanes; i++) {
      rate[i] += perRoll[i] * roll[i] + perYaw[i] * yaw[i];
    }
  }

  /* q' = c5 p r + c6 (r² - p²) + c7 (q̄ S c̄ Cm - he r) */
  private void pitch(int lanes, StateLanes x, double[] cm, double[] dq) {
    double areaChord = size.wingAreaFt2() * size.chordFt();
    double[] c5 = c[5];
    double[] c6 = c[6];
    double[] c7 = c[7];
    for (int i = 0; i < lanes; i++) {
      dq[i] = c7[i] * (qbar[i] * areaChord * cm[i] - engineMomentum[i] * x.r[i]);
    }
    for (int i = 0; i < lanes; i++) {
      double p = x.p[i];
      double r = x.r[i];
      dq[i] += c5[i] * p * r + c6[i] * (r * r - p * p);
    }
  }

  /** The load factors at the pilot's seat, for the rates just found. */
  void loadFactors(int lanes, StateLanes dx, double[] nz, double[] ny) {
    double seat = size.seatAheadFt();
    for (int i = 0; i < lanes; i++) {
      nz[i] = (seat * dx.q[i] - az[i]) * PER_G - 1;
      ny[i] = (seat * dx.r[i] + ay[i]) * PER_G;
    }
  }

  /** One lane's acceleration over the ground: the forces turned from body axes, and gravity. */
  double[] acceleration(int i, CoefficientLanes total, double[] thrust) {
    double ax = (qbar[i] * size.wingAreaFt2() * total.cx[i] + thrust[i]) * perMass[i];
    double right = ay[i] * k.phi.cos[i] - az[i] * k.phi.sin[i];
    double down = ay[i] * k.phi.sin[i] + az[i] * k.phi.cos[i];
    double forward = ax * k.theta.cos[i] + down * k.theta.sin[i];
    return new double[] {
      forward * k.psi.cos[i] - right * k.psi.sin[i],
      forward * k.psi.sin[i] + right * k.psi.cos[i],
      ax * k.theta.sin[i] - down * k.theta.cos[i] - gravity[i]
    };
  }
}
