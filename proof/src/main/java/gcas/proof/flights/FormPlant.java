package gcas.proof.flights;

import gcas.autopilot.flight.FlightPlan;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.model.lanes.Atmosphere;
import gcas.model.lanes.PlantLanes;
import gcas.proof.flights.FormTerms.Six;
import gcas.proof.sets.AffineForm;
import gcas.proof.sets.AffineForm.Turn;
import gcas.proof.sets.NotEnclosed;
import gcas.tables.AircraftData;

/**
 * The equations of motion (Stevens, Lewis and Johnson) over affine forms. Speed and the flow angles
 * are in wind axes, where the large terms of the body-axis form cancel before they are bounded. An
 * error that reaches several rates is named, so that it can cancel too. It serves one thread.
 */
final class FormPlant {
  /** The rates of the states that bear on the flight, and what else the equations give. */
  record Rates(
      AffineForm vt,
      AffineForm alpha,
      AffineForm beta,
      AffineForm phi,
      AffineForm theta,
      AffineForm p,
      AffineForm q,
      AffineForm r,
      AffineForm alt,
      AffineForm pow,
      AffineForm nz,
      AffineForm ny,
      Turns angles,
      Accelerations felt) {}

  record Turns(Turn alpha, Turn beta, Turn phi, Turn theta) {}

  /** In body axes and ft/s², without gravity. */
  record Accelerations(AffineForm x, AffineForm y, AffineForm z) {}

  private final FormAerodynamics aerodynamics;
  private final FormEngine engine;
  private final Airframe.Geometry geometry;
  private final double[] c;
  private final double he;

  FormPlant(FlightPlan plan) {
    Aircraft aircraft = plan.aircraft();
    AircraftData data = PlantLanes.dataFlownBy(aircraft);
    geometry = aircraft.airframe().geometry();
    aerodynamics = new FormAerodynamics(aircraft.model(), data, geometry);
    engine = new FormEngine(data, throttle(plan));
    c = aircraft.airframe().inertia().constants();
    he = aircraft.airframe().inertia().engineMomentum();
  }

  /** The GCAS autopilot leaves the throttle at its trim. */
  static double throttle(FlightPlan plan) {
    return Math.min(Math.max(plan.gains().trimThrottle(), 0), 1);
  }

  Rates rates(FormState x) {
    if (!(Math.max(-x.theta().low(), x.theta().high()) < PlanFamily.STEEPEST_PITCH)) {
      throw new NotEnclosed("the pitch may come within 1° of the vertical");
    }
    AffineForm p = x.p();
    AffineForm q = x.q();
    AffineForm r = x.r();
    Turn alpha = x.alpha().turn();
    Turn beta = x.beta().turn();
    Turn phi = x.phi().turn();
    Turn theta = x.theta().turn();
    AffineForm perVt = x.vt().reciprocal();

    // q̄S = density vt² S / 2, with density = 2.377e-3 (1 - 0.703e-5 alt)^4.14
    AffineForm lapse = x.alt().times(-Atmosphere.LAPSE_PER_FT).plus(1);
    AffineForm force =
        lapse
            .power(Atmosphere.DENSITY_EXPONENT)
            .times(x.vt().square())
            .times(Atmosphere.SEA_LEVEL_DENSITY * geometry.wingAreaFt2() / 2)
            .named();
    Six six = aerodynamics.coefficients(x, perVt);

    // ax = (q̄S CX + thrust) / m, ay = q̄S CY / m, az = q̄S CZ / m
    AffineForm perMass =
        x.value(Parameter.AIRCRAFT_WEIGHT).reciprocal().times(Aircraft.STANDARD_GRAVITY);
    AffineForm ax = force.times(six.cx()).plus(engine.thrust(x, lapse)).times(perMass).named();
    AffineForm ay = force.times(six.cy()).times(perMass).named();
    AffineForm az = force.times(six.cz()).times(perMass).named();

    // p' = (c2 p + c1 r + c4 he) q + q̄S b (c3 Cl + c4 Cn)
    // q' = (c5 p - c7 he) r + c6 (r² - p²) + q̄S c̄ c7 Cm
    // r' = (c8 p - c2 r + c9 he) q + q̄S b (c4 Cl + c9 Cn)
    AffineForm roll = force.times(six.cl()).times(geometry.spanFt());
    AffineForm yaw = force.times(six.cn()).times(geometry.spanFt());
    AffineForm pRate =
        p.times(c[2]).plus(c[1], r).plus(c[4] * he).times(q).plus(c[3], roll).plus(c[4], yaw);
    AffineForm qRate =
        p.times(c[5])
            .plus(-c[7] * he)
            .times(r)
            .plus(c[6], r.square().minus(p.square()))
            .plus(geometry.chordFt() * c[7], force.times(six.cm()))
            .named();
    AffineForm rRate =
        p.times(c[8])
            .plus(-c[2], r)
            .plus(c[9] * he)
            .times(q)
            .plus(c[4], roll)
            .plus(c[9], yaw)
            .named();

    // With gravity: X = ax - g sin θ, Y = ay + g cos θ sin φ, Z = az + g cos θ cos φ
    AffineForm g = x.value(Parameter.AIRCRAFT_GRAVITY);
    AffineForm downY = theta.cos().times(phi.sin());
    AffineForm downZ = theta.cos().times(phi.cos());
    AffineForm bodyX = ax.minus(theta.sin().times(g));
    AffineForm bodyY = ay.plus(downY.times(g));
    AffineForm bodyZ = az.plus(downZ.times(g));

    // With W = X cos α + Z sin α:
    // vt' = W cos β + Y sin β
    // α' = q + ((Z cos α - X sin α) / vt - sin β (p cos α + r sin α)) / cos β
    // β' = p sin α - r cos α + (Y cos β - W sin β) / vt
    AffineForm w = along(bodyX, bodyZ, alpha);
    AffineForm vtRate = along(w, bodyY, beta);
    AffineForm curving =
        across(bodyX, bodyZ, alpha).times(perVt).minus(beta.sin().times(along(p, r, alpha)));
    AffineForm alphaRate = q.plus(curving.times(beta.cos().reciprocal())).named();
    AffineForm betaRate = across(w, bodyY, beta).times(perVt).minus(across(p, r, alpha));

    // φ' = p + tan θ (q sin φ + r cos φ), θ' = q cos φ - r sin φ
    AffineForm phiRate = p.plus(x.theta().tan().times(along(r, q, phi)));
    AffineForm thetaRate = across(r, q, phi);

    // alt' = -vt (cos β (cos θ cos φ sin α - sin θ cos α) + sin β cos θ sin φ)
    AffineForm sink = along(across(downZ, theta.sin(), alpha).times(-1), downY, beta);
    AffineForm altRate = x.vt().times(sink).times(-1);

    // At the pilot's seat: nz = -(az - 15 q') / 32.17 - 1, ny = (ay + 15 r') / 32.17
    double perG = 1 / Aircraft.STANDARD_GRAVITY;
    AffineForm nz = az.plus(-geometry.seatAheadFt(), qRate).times(-perG).plus(-1);
    AffineForm ny = ay.plus(geometry.seatAheadFt(), rRate).times(perG);
    return new Rates(
        vtRate,
        alphaRate,
        betaRate,
        phiRate,
        thetaRate,
        pRate,
        qRate,
        rRate,
        altRate,
        engine.powerRate(x.pow()),
        nz,
        ny,
        new Turns(alpha, beta, phi, theta),
        new Accelerations(ax, ay, az));
  }

  /** The rates of heading, north and east, which bear on nothing else. */
  static AffineForm[] navigation(FormState x, AffineForm heading, Turns at) {
    // ψ' = (q sin φ + r cos φ) / cos θ
    AffineForm psiRate = along(x.r(), x.q(), at.phi()).times(at.theta().cos().reciprocal());
    // (u, v, w) / vt, with the bank taken out, and then the pitch
    AffineForm u = at.beta().cos().times(at.alpha().cos());
    AffineForm v = at.beta().sin();
    AffineForm w = at.beta().cos().times(at.alpha().sin());
    AffineForm right = x.vt().times(across(w, v, at.phi()));
    AffineForm forward = x.vt().times(along(u, along(w, v, at.phi()), at.theta()));
    Turn psi = heading.turn();
    return new AffineForm[] {psiRate, across(right, forward, psi), along(right, forward, psi)};
  }

  /** alt'' = ax sin θ - cos θ (ay sin φ + az cos φ) - g. */
  static AffineForm climbAcceleration(FormState x, Rates rates) {
    AffineForm down = along(rates.felt().z(), rates.felt().y(), rates.angles().phi());
    return across(rates.felt().x(), down, rates.angles().theta())
        .times(-1)
        .minus(x.value(Parameter.AIRCRAFT_GRAVITY));
  }

  /** a cos + b sin. */
  static AffineForm along(AffineForm a, AffineForm b, Turn angle) {
    return a.times(angle.cos()).plus(b.times(angle.sin()));
  }

  /** b cos - a sin. */
  static AffineForm across(AffineForm a, AffineForm b, Turn angle) {
    return b.times(angle.cos()).minus(a.times(angle.sin()));
  }
}
