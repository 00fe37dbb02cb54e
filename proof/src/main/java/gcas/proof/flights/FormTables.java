package gcas.proof.flights;

import gcas.proof.sets.AffineForm;
import gcas.proof.sets.Bilinear;
import gcas.proof.sets.Polyline;
import gcas.tables.AeroTerm;
import gcas.tables.AircraftData;
import gcas.tables.Axis;
import gcas.tables.Curve;
import gcas.tables.Table;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Aerodynamic terms from the wind-tunnel tables. */
final class FormTables implements FormTerms {
  /** The textbook's rounding. */
  private static final double DEGREES = 57.29578;

  // Flow angles are in radians here, and the elevator in degrees.
  private final Map<AeroTerm, Bilinear> tables = new EnumMap<>(AeroTerm.class);
  private final Map<AeroTerm, Polyline> curves = new EnumMap<>(AeroTerm.class);

  FormTables(AircraftData data) {
    data.tables()
        .forEach(
            (term, table) -> {
              boolean byElevator = term == AeroTerm.CX || term == AeroTerm.CM;
              tables.put(term, bilinear(table.inUnitsOf(byElevator ? 1 : DEGREES, DEGREES)));
            });
    data.curves().forEach((term, curve) -> curves.put(term, polyline(curve.inUnitsOf(DEGREES))));
  }

  @Override
  public Six staticTerms(FormState x) {
    AffineForm a = x.aileron().times(1 / 20.0);
    AffineForm d = x.rudder().times(1 / 30.0);
    // CY = -0.02 β° + 0.021 a + 0.086 d
    AffineForm cy = x.beta().times(-0.02 * DEGREES).plus(0.021, a).plus(0.086, d);
    // CZ = cz(α) (1 - (β°/57.3)²) - 0.19 el/25
    AffineForm slip = x.beta().square().times(-(DEGREES / 57.3) * (DEGREES / 57.3)).plus(1);
    AffineForm cz = damping(AeroTerm.CZ, x).times(slip).plus(-0.19 / 25, x.elevator());
    // Cl = cl(β, α) + a cl_aileron(β, α) + d cl_rudder(β, α), and Cn likewise
    AffineForm cl =
        at(AeroTerm.CL, x.beta(), x)
            .plus(at(AeroTerm.CL_AILERON, x.beta(), x).times(a))
            .plus(at(AeroTerm.CL_RUDDER, x.beta(), x).times(d));
    AffineForm cn =
        at(AeroTerm.CN, x.beta(), x)
            .plus(at(AeroTerm.CN_AILERON, x.beta(), x).times(a))
            .plus(at(AeroTerm.CN_RUDDER, x.beta(), x).times(d));
    AffineForm cx = at(AeroTerm.CX, x.elevator(), x);
    return new Six(cx, cy, cz, cl, at(AeroTerm.CM, x.elevator(), x), cn);
  }

  @Override
  public AffineForm damping(AeroTerm term, FormState x) {
    return Objects.requireNonNull(curves.get(term)).at(x.alpha());
  }

  private AffineForm at(AeroTerm term, AffineForm row, FormState x) {
    return Objects.requireNonNull(tables.get(term)).at(row, x.alpha());
  }

  static Bilinear bilinear(Table table) {
    double[] rows = points(table.rowAxis());
    double[] columns = points(table.columnAxis());
    double[][] values = new double[rows.length][columns.length];
    for (int i = 0; i < rows.length; i++) {
      double row = rows[i];
      Arrays.setAll(values[i], j -> table.at(row, columns[j]));
    }
    return new Bilinear(rows, columns, values);
  }

  private static Polyline polyline(Curve curve) {
    double[] points = points(curve.axis());
    return new Polyline(points, Arrays.stream(points).map(curve::at).toArray());
  }

  private static double[] points(Axis axis) {
    return IntStream.rangeClosed(0, axis.cells()).mapToDouble(axis::point).toArray();
  }
}
