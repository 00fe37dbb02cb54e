package gcas.model.lanes;

import gcas.tables.AeroTerm;
import gcas.tables.AircraftData;
import gcas.tables.Axis;
import gcas.tables.Cursor;
import gcas.tables.Curve;
import gcas.tables.CurveLanes;
import gcas.tables.Table;
import gcas.tables.TableLanes;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Aerodynamic terms from the wind-tunnel tables. */
final class TableTerms implements AeroTerms {
  /** The textbook's rounding, which its published results rest on. */
  static final double DEGREES_PER_RADIAN = 57.29578;

  private final Cursor alpha;
  private final Cursor beta;
  private final Cursor elevator;
  private final TableLanes[] tables = new TableLanes[AeroTerm.values().length];
  private final CurveLanes[] curves = new CurveLanes[AeroTerm.values().length];

  // The deflections as shares of those at which the control terms were measured.
  private final double[] aileronShare;
  private final double[] rudderShare;

  TableTerms(AircraftData data, int capacity) {
    // Flow angles are turned into radians here, once, instead of into degrees at every step.
    Map<AeroTerm, Table> inRadians = new EnumMap<>(AeroTerm.class);
    List<Axis> alphas = new ArrayList<>();
    List<Axis> betas = new ArrayList<>();
    List<Axis> elevators = new ArrayList<>();
    for (AeroTerm term : data.tables().keySet()) {
      double rowUnit = byElevator(term) ? 1 : DEGREES_PER_RADIAN;
      Table table = data.table(term).inUnitsOf(rowUnit, DEGREES_PER_RADIAN);
      inRadians.put(term, table);
      alphas.add(table.columnAxis());
      (byElevator(term) ? elevators : betas).add(table.rowAxis());
    }
    Map<AeroTerm, Curve> curvesInRadians = new EnumMap<>(data.curves());
    curvesInRadians.replaceAll((term, curve) -> curve.inUnitsOf(DEGREES_PER_RADIAN));
    curvesInRadians.values().forEach(curve -> alphas.add(curve.axis()));

    alpha = new Cursor(Axis.merge(alphas), capacity);
    beta = new Cursor(Axis.merge(betas), capacity);
    elevator = new Cursor(Axis.merge(elevators), capacity);
    inRadians.forEach(
        (term, table) ->
            tables[term.ordinal()] =
                new TableLanes(table, byElevator(term) ? elevator : beta, alpha));
    curvesInRadians.forEach((term, curve) -> curves[term.ordinal()] = new CurveLanes(curve, alpha));
    aileronShare = new double[capacity];
    rudderShare = new double[capacity];
  }

  private static boolean byElevator(AeroTerm term) {
    return term == AeroTerm.CX || term == AeroTerm.CM;
  }

  @Override
  public void moveTo(int lanes, StateLanes x, ControlLanes u) {
    alpha.moveTo(lanes, x.alpha);
    beta.moveTo(lanes, x.beta);
    elevator.moveTo(lanes, u.elevator);
  }

  @Override
  public void staticTerms(int lanes, StateLanes x, ControlLanes u, CoefficientLanes c) {
    sideForce(lanes, x.beta, u.aileron, u.rudder, c.cy);
    normalForce(lanes, x.beta, u.elevator, c.cz);
    table(AeroTerm.CX).read(lanes, c.cx);
    table(AeroTerm.CM).read(lanes, c.cm);
    table(AeroTerm.CL).read(lanes, c.cl);
    table(AeroTerm.CL_AILERON).add(lanes, aileronShare, c.cl);
    table(AeroTerm.CL_RUDDER).add(lanes, rudderShare, c.cl);
    table(AeroTerm.CN).read(lanes, c.cn);
    table(AeroTerm.CN_AILERON).add(lanes, aileronShare, c.cn);
    table(AeroTerm.CN_RUDDER).add(lanes, rudderShare, c.cn);
  }

  private void sideForce(int lanes, double[] beta, double[] aileron, double[] rudder, double[] cy) {
    for (int i = 0; i < lanes; i++) {
      double a = aileron[i] * (1 / 20.0);
      double d = rudder[i] * (1 / 30.0);
      cy[i] = -0.02 * DEGREES_PER_RADIAN * beta[i] + 0.021 * a + 0.086 * d;
      aileronShare[i] = a;
      rudderShare[i] = d;
    }
  }

  private void normalForce(int lanes, double[] beta, double[] elevator, double[] cz) {
    curves[AeroTerm.CZ.ordinal()].read(lanes, cz);
    for (int i = 0; i < lanes; i++) {
      double sideslip = beta[i] * (DEGREES_PER_RADIAN / 57.3);
      cz[i] = cz[i] * (1 - sideslip * sideslip) - 0.19 / 25 * elevator[i];
    }
  }

  @Override
  public void add(int lanes, AeroTerm term, double[] rate, double[] sum) {
    curves[term.ordinal()].add(lanes, rate, sum);
  }

  private TableLanes table(AeroTerm term) {
    return tables[term.ordinal()];
  }
}
