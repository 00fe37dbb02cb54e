package gcas.autopilot.avoidance;

import gcas.model.Aircraft;
import gcas.model.Ground;
import gcas.model.lanes.Atmosphere;

/**
 * The ground within reach of an aircraft in a steady climb: that under the circle which it can keep
 * flying. Above all of it, the aircraft is safe for good. One that flies straight may take the
 * circle to either side, once it has rolled into it.
 *
 * @param heading a level unit vector
 * @param leadFt how far it flies on before it turns
 * @param sinkFt the height that it may yet have to give up
 */
record TurningRoom(EscapeKind kind, Vector heading, double radiusFt, double leadFt, double sinkFt) {
  private static final double ROLL_IN_SECONDS = 1.5;

  /**
   * The circle is wider than the steady turn's by this factor, since a turn takes time to settle.
   */
  private static final double SLACK = 1.25;

  /** The wind moves the circle for about this long before the aircraft has climbed clear. */
  private static final double HALF_LAP_SECONDS = 12;

  /** For an aircraft with this velocity through the air. */
  static TurningRoom of(
      EscapeKind kind, Vector velocity, double altFt, AutoGcas.Settings settings, Capability can) {
    double vt = velocity.length();
    double pressure = Atmosphere.dynamicPressure(vt, altFt);
    double perPressure = vt * vt / pressure;
    double thrust = can.thrust() * 2 / (perPressure * Atmosphere.SEA_LEVEL_DENSITY);
    double radius = RecoveryLaw.widestTurn(pressure, thrust, settings, can.weight()) * perPressure;
    // Regaining flying speed costs the kinetic energy that is missing, and as much again in drag.
    double missing = Math.max(Phases.FLYING_PRESSURE - pressure, 0) * perPressure;
    return new TurningRoom(
        kind,
        new Vector(velocity.north(), velocity.east(), 0).times(1 / Math.max(velocity.span(), 1e-9)),
        SLACK * radius,
        (kind == EscapeKind.STRAIGHT ? ROLL_IN_SECONDS : 0) * vt,
        missing / Aircraft.STANDARD_GRAVITY);
  }

  TurningRoom sinking(double moreFt) {
    return new TurningRoom(kind, heading, radiusFt, leadFt, sinkFt + moreFt);
  }

  /** The radius of the disc that holds the circle and the way into it. */
  double reachFt() {
    return Math.sqrt(radiusFt * radiusFt + leadFt * leadFt);
  }

  /** The height of a place above this room's ground, with the room wider by so much all round. */
  double clearance(Ground map, Vector at, double widerFt, double windFtS) {
    double reach = reachFt() + widerFt + HALF_LAP_SECONDS * windFtS;
    double ground =
        kind == EscapeKind.STRAIGHT
            ? Math.min(highest(map, at, 1, reach), highest(map, at, -1, reach))
            : highest(map, at, kind.side, reach);
    return at.up() - sinkFt - ground;
  }

  /** Under the circle that begins after the lead. */
  private double highest(Ground map, Vector at, int side, double discFt) {
    double aside = side * radiusFt;
    return map.highestWithin(
        at.north() + leadFt * heading.north() - aside * heading.east(),
        at.east() + leadFt * heading.east() + aside * heading.north(),
        discFt);
  }
}
