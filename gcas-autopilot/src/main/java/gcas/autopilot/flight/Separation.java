package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The slant distances between the aircraft of a flight with traffic, in feet.
 *
 * <p>From one row to the next each is taken to fly straight, which is out by less than 0.1 ft even
 * if two pull 9 g. Where two pass closest between rows, the nearer row has that distance.
 */
public final class Separation {
  /** How far off a distance may be in a campaign's first attempt. */
  public static final double LANE_ERROR = 2 * Signal.PN.laneError();

  static final List<Signal> POSITION = List.of(Signal.PN, Signal.PE, Signal.ALT);

  /**
   * How near the centres of two aircraft were at a moment, named as by {@link Flight#names()}.
   *
   * @param touchingFt the distance at which they touch, if each is a ball as wide as its wings
   */
  public record Approach(
      String first, String second, double seconds, double feet, double touchingFt) {
    /** Zero or less if they touch. */
    public double gapFt() {
      return feet - touchingFt;
    }

    /** Such as "the first aircraft and wingman". */
    public String pair() {
      return first + " and " + second;
    }
  }

  private final double[] times;
  private final double[] least;
  private @Nullable Approach closest;
  private @Nullable Approach collision;

  /** Measures every pair, at the rows of the first aircraft. */
  Separation(List<Flight> aircraft, List<String> names) {
    Flight clock = aircraft.get(0);
    times = clock.times();
    least = new double[times.length];
    Arrays.fill(least, Double.POSITIVE_INFINITY);
    double[][][] paths = new double[aircraft.size()][POSITION.size()][];
    for (int b = 0; b < paths.length; b++) {
      for (int axis = 0; axis < POSITION.size(); axis++) {
        paths[b][axis] = aircraft.get(b).columnAtRowsOf(clock, POSITION.get(axis));
      }
      for (int a = 0; a < b; a++) {
        double end = Math.min(aircraft.get(a).endSeconds(), aircraft.get(b).endSeconds());
        double touching = (span(aircraft.get(a)) + span(aircraft.get(b))) / 2;
        measure(paths[a], paths[b], names.get(a), names.get(b), touching, end);
      }
    }
  }

  /** In each row, between the two aircraft that are then nearest each other. */
  public static double[] least(Flight flight) {
    return flight.separation().orElseThrow().least.clone();
  }

  /** In each row, from the first aircraft to one of its traffic. */
  public static double[] to(Flight flight, Flight other) {
    return new Separation(List.of(flight, other), List.of("", "")).least;
  }

  /** The closest that any two came while both were flying. */
  public Approach closest() {
    return Optional.ofNullable(closest).orElseThrow();
  }

  /** The first time that two touched. */
  public Optional<Approach> collision() {
    return Optional.ofNullable(collision);
  }

  private void measure(
      double[][] a, double[][] b, String first, String second, double touching, double end) {
    double nearestFeet = Double.POSITIVE_INFINITY;
    double nearestSeconds = times[0];
    for (int row = 0; row < times.length; row++) {
      double north = a[0][row] - b[0][row];
      double east = a[1][row] - b[1][row];
      double up = a[2][row] - b[2][row];
      double feet = length(north, east, up);
      double seconds = times[row];
      lower(row, feet);
      if (row > 0) {
        // The share of the way back to the row before at which the two were closest.
        double toNorth = a[0][row - 1] - b[0][row - 1] - north;
        double toEast = a[1][row - 1] - b[1][row - 1] - east;
        double toUp = a[2][row - 1] - b[2][row - 1] - up;
        double closing = -(north * toNorth + east * toEast + up * toUp);
        double moved = toNorth * toNorth + toEast * toEast + toUp * toUp;
        if (0 < closing && closing < moved) {
          double back = closing / moved;
          feet = length(north + back * toNorth, east + back * toEast, up + back * toUp);
          seconds -= back * (seconds - times[row - 1]);
          lower(back < 0.5 ? row : row - 1, feet);
        }
      }
      if (seconds <= end && feet < nearestFeet) {
        nearestFeet = feet;
        nearestSeconds = seconds;
        if (feet <= touching && (collision == null || seconds < collision.seconds)) {
          collision = new Approach(first, second, seconds, feet, touching);
        }
      }
    }
    if (closest == null || nearestFeet < closest.feet) {
      closest = new Approach(first, second, nearestSeconds, nearestFeet, touching);
    }
  }

  // A comparison, so that the NaN of a diverged flight's last row is passed over.
  private void lower(int row, double feet) {
    least[row] = feet < least[row] ? feet : least[row];
  }

  private static double span(Flight aircraft) {
    return aircraft.plan().aircraft().airframe().geometry().spanFt();
  }

  private static double length(double north, double east, double up) {
    return Math.sqrt(north * north + east * east + up * up);
  }
}
