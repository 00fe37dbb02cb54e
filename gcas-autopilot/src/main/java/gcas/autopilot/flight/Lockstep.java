package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Flights in lanes that move only when told to, and then hold on arrival at a tick, before its
 * decision. Nothing is flown again, so results have the accuracy of a campaign's first attempt. A
 * flight does not depend on its neighbours. Use it from one thread at a time.
 */
public final class Lockstep {
  /** A flight that cannot take its shortest step even at this tolerance has diverged. */
  private static final double WIDEST_TOLERANCE = 1e6;

  private final LaneStepper stepper;
  private final Signal[] signals;
  private final double[][] readings;
  private final double[] seconds;
  private final String[] modes;
  private final boolean[] noisy;
  private final @Nullable Flight[] landed;

  /** The error that each lane's steps may have until the next tick, as a share of the usual. */
  private final double[] tolerance;

  private int moving;

  /**
   * Gives each plan a lane. They must share what a {@link LaneSimulator}'s do, and have no traffic.
   *
   * @param signals those to be read from the sensors
   * @param recorded those that a {@linkplain #landed landed} flight has at every tick
   */
  public Lockstep(List<FlightPlan> plans, List<Signal> signals, Set<Signal> recorded) {
    int lanes = plans.size();
    stepper = new LaneStepper(new SharedLanes(plans.get(0), recorded, lanes), lanes, new Stops());
    this.signals = signals.toArray(Signal[]::new);
    readings = new double[signals.size()][lanes];
    seconds = new double[lanes];
    modes = new String[lanes];
    noisy = new boolean[lanes];
    tolerance = new double[lanes];
    landed = new Flight[lanes];
    for (int lane = 0; lane < lanes; lane++) {
      launch(lane, plans.get(lane));
    }
    settle();
  }

  /** Puts another flight in a lane, once between two calls of {@link #settle}. */
  public void launch(int lane, FlightPlan plan) {
    if (!plan.traffic().isEmpty()) {
      throw new IllegalArgumentException("a flight in lockstep cannot have traffic");
    }
    stepper.launch(lane, plan);
    allow(lane, 1);
    noisy[lane] = !plan.sensors().isPerfect();
    landed[lane] = null;
    moving++;
  }

  /** Reads the flights that were just launched. */
  public void settle() {
    while (moving > 0) {
      stepper.sweep();
    }
  }

  /** Flies every flight on by a tick, or to its end. */
  public void advance() {
    settle();
    for (Flight flight : landed) {
      moving += flight == null ? 1 : 0;
    }
    stepper.release();
    settle();
  }

  /** Each lane's reading of the signal at this place in the list. Read it, and do not change it. */
  public double[] readings(int signal) {
    return readings[signal];
  }

  public double seconds(int lane) {
    return seconds[lane];
  }

  /** The mode that the flight arrived in. */
  public String mode(int lane) {
    return modes[lane];
  }

  /** The lane's flight, if it has ended. Its readings then stay those of its last row. */
  public Optional<Flight> landed(int lane) {
    return Optional.ofNullable(landed[lane]);
  }

  private void allow(int lane, double share) {
    tolerance[lane] = share;
    stepper.require(lane, share, 1, 0);
  }

  private final class Stops implements LaneStepper.Owner {
    @Override
    public boolean holds(int lane, ActiveFlight flight) {
      if (!flight.isAtEnd()) {
        allow(lane, 1);
        read(lane, flight);
      }
      return !flight.isAtEnd();
    }

    private void read(int lane, ActiveFlight flight) {
      for (int s = 0; s < signals.length; s++) {
        readings[s][lane] = noisy[lane] ? flight.read(signals[s]) : flight.truth(signals[s]);
      }
      seconds[lane] = flight.seconds();
      modes[lane] = flight.mode();
      moving--;
    }

    @Override
    public void landed(int lane, ActiveFlight ended) {
      read(lane, ended);
      Flight flight = ended.flight();
      landed[lane] = flight;
      seconds[lane] = flight.seconds(flight.rows() - 1);
    }

    /** It cannot be flown again, so it is allowed ten times the error for the rest of the tick. */
    @Override
    public void tooStiff(int lane, ActiveFlight flight) {
      allow(lane, 10 * tolerance[lane]);
      stepper.pressOn(lane, tolerance[lane] > WIDEST_TOLERANCE);
    }
  }
}
