package gcas.tables;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The contents of the data files. Angles are in degrees in the tables, and in radians in the
 * polynomials.
 *
 * <p>The shipped tables equal those of NASA TM-2003-212145, except for three cells of maximum
 * thrust that follow the textbook: 26,070 (NASA has 28,070), 28,886 (28,885) and 3,215 (3,215.3).
 *
 * @param tables cx and cm by elevator and alpha; cl, cn and their control terms by beta and alpha
 * @param curves cz and the damping terms, by alpha
 * @param polynomials Morelli's fit to the same aircraft
 * @param idleThrust pounds by Mach number and altitude in feet, as are the other two
 */
public record AircraftData(
    Map<AeroTerm, Table> tables,
    Map<AeroTerm, Curve> curves,
    List<Monomial> polynomials,
    Table idleThrust,
    Table militaryThrust,
    Table maximumThrust) {

  public AircraftData {
    tables = Map.copyOf(tables);
    curves = Map.copyOf(curves);
    polynomials = List.copyOf(polynomials);
  }

  private static final class Shipped {
    static final AircraftData DATA = DataFiles.shipped().read();
  }

  /** The F-16 of Stevens, Lewis and Johnson, with the polynomials of Morelli (1998). */
  public static AircraftData shipped() {
    return Shipped.DATA;
  }

  /** The shipped data, with each file that this folder has a copy of read from that copy. */
  public static AircraftData edited(Path folder) {
    return DataFiles.editedIn(folder).read();
  }

  /** The name of every data file; each is a resource beside this class. */
  public static List<String> fileNames() {
    return DataFiles.NAMES;
  }

  public Table table(AeroTerm term) {
    return Objects.requireNonNull(tables.get(term), term::label);
  }

  public Curve curve(AeroTerm term) {
    return Objects.requireNonNull(curves.get(term), term::label);
  }
}
