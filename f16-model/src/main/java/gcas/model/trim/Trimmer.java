package gcas.model.trim;

import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.Envelope;
import gcas.model.State;
import gcas.model.Surface;
import gcas.model.lanes.Plant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds trims (Stevens, Lewis and Johnson, section 3.6). A result depends on the question alone,
 * not on earlier ones. Use it from one thread.
 */
public final class Trimmer {
  /** A cell beyond the data, where the textbook's slowest trim lies. */
  private static final double HIGHEST_ALPHA = Envelope.HIGHEST_ALPHA + Math.toRadians(5);

  // Where the search begins. Low angles come first, since a trim below the stall is the usual one.
  private static final double[] FIRST_ALPHAS_DEG = {3, 12, 22, 32, 38, 43, 48, -7};
  private static final double[] FIRST_ELEVATORS_DEG = {-1, -18, 18};

  private @Nullable Plant plant;

  /**
   * Finds the trim.
   *
   * @throws BadInputException with the reason, if the aircraft cannot fly like this
   */
  public Trim trim(Aircraft aircraft, SteadyFlight flight) {
    plant = plant == null ? new Plant(aircraft) : plant.reusedFor(aircraft);
    Balance balance = new Balance(plant, aircraft, flight);
    String reason = null;
    for (double elevatorDeg : FIRST_ELEVATORS_DEG) {
      for (double alphaDeg : FIRST_ALPHAS_DEG) {
        Optional<Trim> found =
            balance.solveFrom(Math.toRadians(alphaDeg), elevatorDeg).filter(Trimmer::isNearData);
        if (found.isPresent()) {
          Optional<String> excess = excess(found.get());
          if (excess.isEmpty()) {
            return found.get();
          }
          reason = reason == null ? excess.get() : reason;
        }
      }
    }
    if (reason == null) {
      reason = whyUnbalanced(plant, aircraft, flight);
    }
    throw new BadInputException("no trim exists " + flight.description() + ": " + reason);
  }

  /** Far beyond the data, a balance says nothing of the aircraft, not even what it lacks. */
  private static boolean isNearData(Trim trim) {
    State state = trim.state();
    return state.alpha() >= Envelope.LOWEST_ALPHA
        && state.alpha() <= HIGHEST_ALPHA
        && Math.abs(state.beta()) <= Envelope.LARGEST_BETA
        && Math.abs(trim.controls().elevatorDeg())
            <= 2 * trim.aircraft().airframe().travel().elevatorDeg();
  }

  /** The control that would have to go beyond its travel, if there is one. */
  private static Optional<String> excess(Trim trim) {
    Controls controls = trim.controls();
    if (controls.throttle() > 1) {
      return Optional.of(
          "full afterburner gives too little thrust; climb or turn less, fly lower, or fly nearer"
              + " to 500 ft/s");
    }
    if (controls.throttle() < 0) {
      return Optional.of("the aircraft gains speed even at idle; descend less steeply");
    }
    for (Surface surface : Surface.values()) {
      double degrees = controls.of(surface);
      double travel = trim.aircraft().airframe().travel().of(surface);
      if (Math.abs(degrees) > travel) {
        return Optional.of(
            String.format(
                Locale.ROOT,
                "it needs %.1f deg of %s, which stops at %s deg; fly faster, or move xcg toward 0.35",
                Math.abs(degrees),
                surface.name().toLowerCase(Locale.ROOT),
                Numbers.brief(travel)));
      }
    }
    return Optional.empty();
  }

  private static String whyUnbalanced(Plant plant, Aircraft aircraft, SteadyFlight flight) {
    // Alpha grows when the path falls away below the one wanted.
    State utmost = flight.state(Envelope.HIGHEST_ALPHA, 0, 50, aircraft.gravity());
    if (plant.respond(utmost, new Controls(1, 0, 0, 0)).rates().alpha() > 0) {
      return String.format(
          Locale.ROOT,
          "the wing cannot lift %.3g g at any angle of attack; fly faster or lower%s",
          flight.loadFactor(aircraft.gravity()),
          flight.turnRate() == 0 ? "" : ", or turn less");
    }
    return "the surfaces cannot balance the moments; fly faster, or move xcg toward 0.35";
  }
}
