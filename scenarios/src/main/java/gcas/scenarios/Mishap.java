package gcas.scenarios;

import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.limits.Incident;
import java.util.List;
import java.util.Optional;

/**
 * What fails a flight whatever its requirements say.
 *
 * @param what the first thing to go wrong, naming the aircraft
 * @param robustness zero or less, and the lower the worse the gravest thing was
 */
record Mishap(double seconds, String what, double robustness) {
  /** Unknown ground is no mishap, since the aircraft may well have cleared it. */
  static Optional<Mishap> of(Flight flight) {
    Mishap all = null;
    List<Flight> aircraft = flight.everyAircraft();
    for (int i = 0; i < aircraft.size(); i++) {
      for (Incident incident : aircraft.get(i).incidents()) {
        if (incident.cause() != Incident.Cause.UNKNOWN_GROUND) {
          // Through ground that is ignored, the depth reached says more than the speed.
          boolean through = incident.cause().isGround() && aircraft.get(i).plan().ignoresGround();
          double robustness =
              through ? Math.min(aircraft.get(i).minAglFt(), 0) : -incident.severity();
          String what = incident.cause().befell(flight.names().get(i));
          Mishap one = new Mishap(incident.seconds(), what, robustness);
          all = all == null ? one : all.and(one);
        }
      }
    }
    Separation separation = flight.separation().orElse(null);
    if (separation != null && separation.collision().isPresent()) {
      Separation.Approach touch = separation.collision().get();
      double overlap = separation.closest().gapFt();
      Mishap one = new Mishap(touch.seconds(), touch.pair() + " collided", overlap);
      all = all == null ? one : all.and(one);
    }
    return Optional.ofNullable(all);
  }

  private Mishap and(Mishap other) {
    Mishap first = other.seconds < seconds ? other : this;
    return new Mishap(first.seconds, first.what, Math.min(robustness, other.robustness));
  }
}
