package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.limits.LastSeconds;
import gcas.model.Aircraft;
import gcas.model.Coefficients;
import gcas.model.Envelope;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How far an attempt at a flight in lanes can be trusted.
 *
 * @param error how far off each signal may be, as a share of its {@link Signal#laneError}
 * @param doubt why the flight must be flown again whatever is required of it, if it must
 */
record Certainty(double error, Optional<String> doubt) {
  /** After this, an error of heading or speed moves the aircraft farther off as time goes on. */
  private static final double TICKS_WITHIN_LANE_ERROR = 20 * Ticks.PER_SECOND;

  /** Attempts that are farther apart, in lane errors, do not show the finer to be within one. */
  private static final double WIDEST_GAP = 5;

  /** Errors that are not washed out may agree by chance, so their gap is widened this much. */
  private static final double CHANCE = 5;

  /**
   * Two attempts may both switch a tick later than an exact flight would, and then agree. This
   * makes the second allow for a tick of a steep dive, 30 ft, and the third for a foot.
   */
  private static final double UNSEEN_TIE = 600;

  /** An ordinary recovery has its rudder or elevator at a stop for less long. */
  private static final int MOST_TICKS_AT_STOP = 2 * Ticks.PER_SECOND;

  // Strides pass over the peaks of these two, by less than this.
  private static final double MACH_ERROR = 1e-3;
  private static final double CEILING_ERROR_FT = 2;

  /**
   * Weighs a flight that has ended.
   *
   * @param assumed the error that its attempt has in an ordinary flight
   * @param coarser an earlier attempt, against which the error is measured
   */
  static Certainty of(
      ActiveFlight flight, double assumed, @Nullable FlightRows coarser, Set<Signal> recorded) {
    boolean held = wasHeld(flight);
    double gap = coarser == null ? 0 : gap(coarser, flight.record, recorded);
    double drift = Math.max(1, flight.record.rows / TICKS_WITHIN_LANE_ERROR);
    double error =
        held
            ? Math.max(gap, flight.closeCalls.magnified(assumed) * drift)
            : CHANCE * Math.max(gap, CHANCE * assumed * drift);
    if (flight.policyMayHaveSwitched()) {
      error = Math.max(error, UNSEEN_TIE * assumed);
    }
    String doubt = null;
    if (assumed > 0 && coarser == null && !held) {
      doubt = "feedback did not hold it, so its error must be measured";
    } else if (gap > WIDEST_GAP
        || flight.closeCalls.tiedWithin(Math.max(assumed, gap / WIDEST_GAP))
        || (held && flight.closeCalls.arisesAt(assumed))) {
      doubt = "its error could have moved a switch, or had grown too large";
    } else if (!(nearestLimit(flight) >= error)) {
      doubt = "it came too near the ground, or another limit";
    }
    return new Certainty(error, Optional.ofNullable(doubt));
  }

  /**
   * Whether feedback has held the flight so far, and so washed its errors out. Otherwise they can
   * grow a thousandfold: a stuck aileron keeps the error that it had when it stuck, for good.
   */
  static boolean wasHeld(ActiveFlight flight) {
    // A stall or a departure is allowed for by the close calls.
    boolean lost =
        !flight.closeCalls.magnifies()
            && (flight.ticksAtStop > MOST_TICKS_AT_STOP || flight.detector.leftEnvelope());
    return flight.plan.faults().isEmpty()
        && suitsGains(flight.plan.aircraft())
        && !flight.handover.wasEverDirect()
        && !flight.isUnderPolicy()
        && !lost;
  }

  /** Gains that were designed for the nominal aircraft damp others only if those are like it. */
  private static boolean suitsGains(Aircraft aircraft) {
    Coefficients scales = aircraft.scales();
    return aircraft.xcg() <= 0.4 && Math.min(scales.cl(), Math.min(scales.cm(), scales.cn())) > 0.7;
  }

  /** How far the outcome was from being another, in lane errors. */
  private static double nearestLimit(ActiveFlight flight) {
    FlightRows record = flight.record;
    double nearest = flight.detector.sureness(record.minAgl);
    if (flight.detector.incidents.isEmpty()) {
      nearest = Math.min(nearest, Math.abs(record.clearanceAhead) / LastSeconds.ERROR_FT);
    }
    nearest = Math.min(nearest, Math.abs(record.maxMach - Envelope.HIGHEST_MACH) / MACH_ERROR);
    return Math.min(nearest, Math.abs(record.maxAlt - Envelope.HIGHEST_ALT_FT) / CEILING_ERROR_FT);
  }

  /**
   * The widest gap between two attempts, in lane errors. It is nearly all the coarser one's error,
   * which is about twenty times the finer one's.
   */
  private static double gap(FlightRows coarser, FlightRows finer, Set<Signal> recorded) {
    double gap = gap(Signal.AGL, coarser.minAgl, finer.minAgl);
    gap = Math.max(gap, gap(Signal.NZ, coarser.maxNz, finer.maxNz));
    for (Signal state : Signal.STATES.subList(0, Signal.POW.ordinal())) {
      int v = state.ordinal();
      gap = Math.max(gap, gap(state, coarser.lastState[v], finer.lastState[v]));
    }
    // The last rows may be at different times.
    int rows = Math.min(coarser.rows, finer.rows) - 1;
    for (Signal signal : recorded) {
      double[] first = coarser.column(signal);
      double[] second = finer.column(signal);
      for (int row = 0; row < rows; row++) {
        gap = Math.max(gap, gap(signal, first[row], second[row]));
      }
    }
    return Double.isNaN(gap) ? Double.POSITIVE_INFINITY : gap;
  }

  private static double gap(Signal signal, double first, double second) {
    return Math.abs(first - second) / signal.laneError();
  }
}
