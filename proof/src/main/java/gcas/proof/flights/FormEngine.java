package gcas.proof.flights;

import gcas.model.Throttle;
import gcas.model.lanes.Atmosphere;
import gcas.proof.sets.AffineForm;
import gcas.proof.sets.Bilinear;
import gcas.proof.sets.Polyline;
import gcas.tables.AircraftData;

/** The engine at a steady throttle: a lag on power, and thrust tables at three power levels. */
final class FormEngine {
  private static final double MILITARY = 50;

  private final double commanded;
  private final Bilinear idle;
  private final Bilinear military;
  private final Bilinear maximum;

  /** 1.9 - 0.036 gap, held within 0.1 to 1. */
  private final Polyline pace =
      new Polyline(new double[] {0, 25, 50, 75}, new double[] {1, 1, 0.1, 0.1});

  private final Polyline positivePart =
      new Polyline(new double[] {-1, 0, 1}, new double[] {0, 0, 1});

  FormEngine(AircraftData data, double throttle) {
    commanded = Throttle.power(throttle);
    idle = FormTables.bilinear(data.idleThrust());
    military = FormTables.bilinear(data.militaryThrust());
    maximum = FormTables.bilinear(data.maximumThrust());
  }

  /** The rate jumps at military power. Across the jump, it is anything between its two values. */
  AffineForm powerRate(AffineForm pow) {
    if (pow.high() < MILITARY) {
      return dry(pow);
    }
    AffineForm lit = pow.times(-5).plus(5 * (commanded >= MILITARY ? commanded : 40));
    return pow.low() >= MILITARY ? lit : lit.or(dry(pow));
  }

  private AffineForm dry(AffineForm pow) {
    AffineForm gap = pow.times(-1).plus(commanded >= MILITARY ? 60 : commanded);
    return gap.times(pace.at(gap));
  }

  /** In pounds, given 1 - 0.703e-5 alt. It is linear in power from idle to military to maximum. */
  AffineForm thrust(FormState x, AffineForm lapse) {
    AffineForm mach = x.vt().times(rankine(x.alt(), lapse).times(Atmosphere.GAMMA_R).power(-0.5));
    AffineForm altitude = x.alt().low() > 0 ? x.alt() : positivePart.at(x.alt());
    AffineForm excess = x.pow().times(1 / MILITARY).plus(-1);
    AffineForm middle = military.at(mach, altitude);
    AffineForm thrust = middle;
    if (!(excess.low() >= 0)) {
      AffineForm share = positivePart.at(excess.times(-1));
      thrust = thrust.plus(idle.at(mach, altitude).minus(middle).times(share));
    }
    if (!(excess.high() <= 0)) {
      thrust = thrust.plus(maximum.at(mach, altitude).minus(middle).times(positivePart.at(excess)));
    }
    return thrust;
  }

  private static AffineForm rankine(AffineForm alt, AffineForm lapse) {
    AffineForm below = lapse.times(Atmosphere.SEA_LEVEL_RANKINE);
    if (alt.high() < Atmosphere.STRATOSPHERE_FT) {
      return below;
    }
    AffineForm above = alt.constant(Atmosphere.STRATOSPHERE_RANKINE);
    return alt.low() >= Atmosphere.STRATOSPHERE_FT ? above : above.or(below);
  }
}
