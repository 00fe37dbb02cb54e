package gcas.campaigns.envelope;

import gcas.autopilot.flight.Outcome;
import gcas.campaigns.Result;
import gcas.campaigns.envelope.Recovery.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Finds, for one cell, a starting altitude that passes when the one a step lower fails. Altitudes
 * are counted in steps. The lowest height of a flight is nearly linear in its starting altitude, so
 * secants get there in a few flights; bisection takes over where they do not.
 */
final class AltitudeSearch {
  /** After this many flights, every other one bisects. */
  private static final int TRUSTED_FLIGHTS = 7;

  /**
   * A guess from afar falls short by this share of the way. A flight on the far side of the answer
   * would tell little, and one right at it is dear, being flown again more finely.
   */
  private static final double SHORTFALL = 0.02;

  private record Trial(long altitude, Result result) {
    /** An undecided flight counts, so that the search ends on it and not above it. */
    boolean passed() {
      return !result.violated();
    }

    boolean hitGround() {
      return result.outcome() == Outcome.GROUND_CONTACT && result.violated();
    }

    boolean onlyBrokeRequirement() {
      return result.outcome() == Outcome.COMPLETED && !passed();
    }

    /** A flight that stopped at the ground has a lowest height of 0, however hard it hit. */
    boolean showsHeight() {
      return result.outcome() != Outcome.GROUND_CONTACT || result.minAglFt() < -1e-3;
    }
  }

  private static final Comparator<Trial> BY_ALTITUDE = Comparator.comparingLong(Trial::altitude);

  private final double stepFt;
  private final long floor;
  private final long start;
  private final long ceiling;
  private final List<Trial> trials = new ArrayList<>();

  /** The start, which is above 0, is tried first. No flight begins outside floor and ceiling. */
  AltitudeSearch(double stepFt, long floor, long start, long ceiling) {
    this.stepFt = stepFt;
    this.floor = floor;
    this.start = start;
    this.ceiling = ceiling;
  }

  void learn(long altitude, Result result) {
    trials.add(new Trial(altitude, result));
  }

  /** The altitude to fly next; empty once the search is over. */
  OptionalLong next() {
    if (trials.isEmpty()) {
      return OptionalLong.of(start);
    }
    Optional<Trial> above = lowest(Trial::passed);
    if (above.isEmpty()) {
      long highest = trials.stream().max(BY_ALTITUDE).orElseThrow().altitude;
      if (highest < ceiling) {
        return OptionalLong.of(Math.min(ceiling, 2 * highest));
      }
      // Thicker air may yet save a flight that stalls: look between it and the ground.
      above = lowest(trial -> !trial.hitGround());
    }
    return above.isPresent() ? below(above.get().altitude) : OptionalLong.empty();
  }

  /** The lowest flight that did not fail. */
  Optional<Result> best() {
    return lowest(Trial::passed).map(Trial::result);
  }

  /** Why no flight passed, going by the lowest that stayed off the ground. */
  Status obstacle() {
    return lowest(trial -> !trial.hitGround())
        .map(
            trial ->
                switch (trial.result.outcome()) {
                  case LEFT_ENVELOPE -> Status.LEFT_ENVELOPE;
                  case COLLISION -> Status.COLLISION;
                  case COMPLETED, GROUND_CONTACT -> Status.REQUIREMENT_FAILS;
                })
        .orElse(Status.GROUND_CONTACT);
  }

  private OptionalLong below(long high) {
    long low =
        trials.stream().mapToLong(Trial::altitude).filter(a -> a < high).max().orElse(floor - 1);
    if (high - low == 1) {
      return OptionalLong.empty();
    }
    double guess = Math.ceil(guess(high));
    if (Double.isNaN(guess) || (trials.size() >= TRUSTED_FLIGHTS && trials.size() % 2 == 1)) {
      return OptionalLong.of(low + (high - low) / 2);
    }
    long retreat = (long) Math.ceil(SHORTFALL * (double) (high - low));
    return OptionalLong.of(
        guess <= low
            ? low + retreat
            : guess > high ? high - retreat : Math.min(high - 1, (long) guess));
  }

  /**
   * Where a requirement just holds, or else where the ground is just cleared. Only flights that
   * broke a requirement show its slope: in the others, another may have had the least margin.
   */
  private double guess(long high) {
    List<Trial> broke =
        trials.stream().filter(t -> t.onlyBrokeRequirement() && t.altitude < high).toList();
    return broke.isEmpty()
        ? root(trials.stream().filter(Trial::showsHeight).toList(), Result::minAglFt)
        : root(broke, Result::robustness);
  }

  /** By the two flights nearest to it, or else at a foot of the gauge for a foot of altitude. */
  private double root(List<Trial> known, ToDoubleFunction<Result> gauge) {
    if (known.isEmpty()) {
      return Double.NaN;
    }
    List<Trial> nearest = new ArrayList<>(known);
    nearest.sort(Comparator.comparingDouble(t -> Math.abs(gauge.applyAsDouble(t.result))));
    Trial a = nearest.get(0);
    double atA = gauge.applyAsDouble(a.result);
    if (nearest.size() == 1) {
      return a.altitude - (1 - SHORTFALL) * atA / stepFt;
    }
    Trial b = nearest.get(1);
    double slope = (atA - gauge.applyAsDouble(b.result)) / (double) (a.altitude - b.altitude);
    return slope > 0 ? a.altitude - atA / slope : Double.NaN;
  }

  private Optional<Trial> lowest(Predicate<Trial> kind) {
    return trials.stream().filter(kind).min(BY_ALTITUDE);
  }
}
