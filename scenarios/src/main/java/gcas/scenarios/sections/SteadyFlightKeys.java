package gcas.scenarios.sections;

import gcas.io.BadInputException;
import gcas.model.Aircraft;
import gcas.model.trim.SteadyFlight;
import gcas.model.trim.Trim;
import gcas.model.trim.Trimmer;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import org.jspecify.annotations.Nullable;

/** The keys that ask for a trim, under {@code initial.trim} or a {@code design}. */
final class SteadyFlightKeys {
  private static final ThreadLocal<Trimmer> TRIMMERS = ThreadLocal.withInitial(Trimmer::new);

  private final Setting vt;
  private final Setting alt;
  private final Setting climb;
  private final Setting turnRate;
  private final String place;

  /** So that a campaign which does not vary the trim finds it once. */
  private volatile @Nullable Trim last;

  SteadyFlightKeys(Section keys, String place) {
    this.place = place;
    vt = keys.optional("vt", Dimension.SPEED, TrimLimits.VT);
    alt = keys.optional("alt", Dimension.LENGTH, TrimLimits.ALT);
    climb = keys.number("climb", Dimension.ANGLE, TrimLimits.CLIMB, 0);
    turnRate = keys.number("turn_rate", Dimension.ANGULAR_RATE, TrimLimits.TURN_RATE, 0);
  }

  /** The usual speed and altitude stand in for those that are not given. */
  Trim trim(Aircraft aircraft, double[] values, double usualVt, double usualAlt) {
    double speed = vt.orElse(values, usualVt);
    if (Double.isNaN(speed)) {
      throw new BadInputException(vt.path() + " is missing; add it, as in 'vt: 502 ft/s'")
          .at(place);
    }
    SteadyFlight flight =
        new SteadyFlight(
            speed, alt.orElse(values, usualAlt), climb.in(values), turnRate.in(values));
    Trim trim = last;
    if (trim == null || !trim.flight().equals(flight) || !trim.aircraft().equals(aircraft)) {
      try {
        trim = TRIMMERS.get().trim(aircraft, flight);
      } catch (BadInputException e) {
        throw e.at(place);
      }
      last = trim;
    }
    return trim;
  }
}
