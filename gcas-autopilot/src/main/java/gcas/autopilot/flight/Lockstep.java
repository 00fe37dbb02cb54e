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
  private final LaneStepper stepper;
  private final Signal[] signals;
  private final double[][] readings;
  private final double[] seconds;
  private final String[] modes;
  private final boolean[] noisy;
  private final @Nullable Flight[] landed;
  private int moving;

  /**
   * Gives each plan a lane. They must share what a {@link LaneSimulator}'s do, and have no traffic.
   *
   * @param signals those to be read from the sensors
   */
  public Lockstep(List<FlightPlan> plans, List<Signal> signals) {
    int lanes = plans.size();
    stepper = new LaneStepper(new SharedLanes(plans.get(0), Set.of(), lanes), lanes, new Stops());
    this.signals = signals.toArray(Signal[]::new);
    readings = new double[signals.size()][lanes];
    seconds = new double[lanes];
    modes = new String[lanes];
    noisy = new boolean[lanes];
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
    stepper.launchHeld(lane, plan);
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

  private final class Stops implements LaneStepper.Listener {
    @Override
    public void held(int lane, ActiveFlight sortie) {
      for (int s = 0; s < signals.length; s++) {
        readings[s][lane] = noisy[lane] ? sortie.read(signals[s]) : sortie.truth(signals[s]);
      }
      seconds[lane] = sortie.seconds();
      modes[lane] = sortie.mode();
      moving--;
    }

    @Override
    public void landed(int lane, ActiveFlight sortie) {
      held(lane, sortie);
      Flight flight = sortie.flight();
      landed[lane] = flight;
      seconds[lane] = flight.seconds(flight.rows() - 1);
    }

    @Override
    public void doubted(int lane) {
      throw new IllegalStateException("a held flight is never given up");
    }

    @Override
    public void tooStiff(int lane) {
      doubted(lane);
    }
  }
}
