package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import gcas.autopilot.stepping.Attempt;
import gcas.io.Log;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Flies many flights at once on one thread, in vector instructions. A flight that is too stiff for
 * that, or whose switches, outcome or verdict could be an artefact of it, is flown again: in lanes
 * at finer steps, and if the doubt remains, by a {@link Simulator}. A flight's result depends on
 * its plan alone.
 *
 * <p>The plans must share their model, their tables, their kind of autopilot, and whether they have
 * actuators and turbulence.
 */
public final class LaneSimulator {
  /** Enough to fill the vector units, and few enough to stay in a core's cache. */
  public static final int BEST_CAPACITY = 256;

  /** A tick that no flight reaches. */
  private static final int NEVER = Integer.MAX_VALUE;

  /** One flight to fly, and what to do with it. */
  public interface Job {
    FlightPlan plan();

    /**
     * Offers the flight as flown.
     *
     * @param error how far off each signal may be, as a share of its {@link Signal#laneError}; 0
     *     when flown the accurate way
     * @return false to have it flown again more finely, because that error could change a verdict;
     *     at error 0 the flight must be taken
     */
    boolean accept(Flight flight, double error);
  }

  private final Set<Signal> recorded;
  private final Simulator accurate;
  private final Job[] jobs;
  private final Attempt[] attempts;

  /** The tick from which each lane's flight may have a first attempt's error again. */
  private final int[] relaxTicks;

  /** The last attempt at each lane's flight that was flown to its end, if there was one. */
  private final @Nullable FlightRows[] coarser;

  private final BitSet taken = new BitSet();
  private int busy;
  private @Nullable LaneStepper stepper;
  private @Nullable TrafficSimulator formation;

  /** Flights keep rows of the recorded signals only, beside their extremes and switches. */
  public LaneSimulator(Set<Signal> recorded, int capacity) {
    this.recorded = Set.copyOf(recorded);
    accurate = new Simulator(recorded);
    jobs = new Job[capacity];
    relaxTicks = new int[capacity];
    coarser = new FlightRows[capacity];
    attempts = new Attempt[capacity];
  }

  /** The capacity that suits flights like this one. */
  public static int bestCapacity(FlightPlan plan) {
    int inner = plan.innerPolicy().map(wired -> wired.policy().preferredRows()).orElse(0);
    int best = Math.max(BEST_CAPACITY, Math.max(inner, plan.guidance().preferredLanes()));
    for (Traffic other : plan.traffic()) {
      best = Math.max(best, bestCapacity(other.plan()));
    }
    return best;
  }

  /** Flies the plans, and gives their flights in the same order. */
  public List<Flight> fly(List<FlightPlan> plans) {
    List<Flight> flights = new ArrayList<>(Collections.nCopies(plans.size(), null));
    for (int i = 0; i < plans.size(); i++) {
      submit(new Collecting(plans.get(i), flights, i));
    }
    drain();
    return flights;
  }

  /**
   * Flies a plan once, without its traffic, and never again more finely. A switch or an outcome
   * that is nearly tied may fall the other way than it would in a {@link Simulator}.
   */
  public Flight flyOnce(FlightPlan plan) {
    return flyOnce(List.of(plan)).get(0);
  }

  /** The same for many plans, whose flights it gives in the same order. */
  public List<Flight> flyOnce(List<FlightPlan> plans) {
    List<Flight> flights = new ArrayList<>(Collections.nCopies(plans.size(), null));
    for (int i = 0; i < plans.size(); i++) {
      submit(new Collecting(plans.get(i), flights, i), Attempt.ONLY);
    }
    drain();
    return flights;
  }

  private record Collecting(FlightPlan plan, List<Flight> flights, int index) implements Job {
    @Override
    public boolean accept(Flight flight, double error) {
      flights.set(index, flight);
      return true;
    }
  }

  /** Starts a job, first flying earlier ones until a lane is free. Jobs end in any order. */
  public void submit(Job job) {
    if (job.plan().traffic().isEmpty()) {
      submit(job, Attempt.FIRST);
    } else {
      formation = formation == null ? new TrafficSimulator(recorded, jobs.length) : formation;
      formation.submit(job);
    }
  }

  void submit(Job job, Attempt attempt) {
    if (stepper == null) {
      SharedLanes shared = new SharedLanes(job.plan(), recorded, jobs.length);
      stepper = new LaneStepper(shared, jobs.length, new Landings());
    }
    while (busy == jobs.length) {
      stepper.sweep();
    }
    launch(job, attempt, NEVER, null);
  }

  /** Flies until every job has ended. */
  public void drain() {
    if (formation != null) {
      formation.drain();
    }
    while (stepper != null && busy > 0) {
      stepper.sweep();
    }
  }

  /** Takes the lowest free lane, since a sweep costs as much as the highest lane in use. */
  private void launch(Job job, Attempt attempt, int relaxTick, @Nullable FlightRows before) {
    int lane = taken.nextClearBit(0);
    taken.set(lane);
    busy++;
    jobs[lane] = job;
    coarser[lane] = before;
    Objects.requireNonNull(stepper).launch(lane, job.plan());
    begin(lane, attempt, relaxTick);
  }

  private void begin(int lane, Attempt attempt, int relaxTick) {
    attempts[lane] = attempt;
    relaxTicks[lane] = relaxTick;
    // Two attempts that took the same steps would share an error, and their gap would hide it.
    int leastSteps = coarser[lane] == null ? Math.min(attempt.leastSteps, 1) : attempt.leastSteps;
    Objects.requireNonNull(stepper).require(lane, attempt.tolerance, leastSteps, relaxTick);
  }

  private Job release(int lane) {
    taken.clear(lane);
    busy--;
    return jobs[lane];
  }

  private final class Landings implements LaneStepper.Owner {
    @Override
    public void landed(int lane, ActiveFlight flight) {
      Certainty found = Certainty.of(flight, attempts[lane].error, coarser[lane], recorded);
      if (found.doubt().isEmpty() && jobs[lane].accept(flight.flight(), found.error())) {
        release(lane);
        return;
      }
      coarser[lane] = flight.record;
      if (attempts[lane] == Attempt.RELAXED && !Certainty.wasHeld(flight)) {
        attempts[lane] = Attempt.SECOND; // as which it began, so that the two would share errors
      }
      tryFiner(lane, found.doubt().orElse("a verdict was too close"));
    }

    /** Fine steps are costly, so they are kept only up to two ticks past a first close call. */
    @Override
    public boolean continues(int lane, ActiveFlight flight) {
      // A flight whose error is to be measured must reach its end.
      if (flight.closeCalls.arisesAt(attempts[lane].error) && Certainty.wasHeld(flight)) {
        String why = "a switch was nearly tied, or it stalled, departed or neared the vertical";
        switch (attempts[lane]) {
          case FIRST -> {
            Attempt next = flight.closeCalls.magnifies() ? Attempt.SECOND : Attempt.TIE_BREAK;
            again(lane, next, flight.index() + 2, why);
          }
          case TIE_BREAK -> again(lane, Attempt.SECOND, relaxTicks[lane], why);
          case SECOND -> again(lane, Attempt.THIRD, relaxTicks[lane], why);
          case ONLY, RELAXED, THIRD -> tryFiner(lane, why);
        }
        return false;
      }
      if (flight.index() >= relaxTicks[lane] && !flight.closeCalls.magnifies()) {
        begin(lane, Attempt.RELAXED, NEVER);
        flight.closeCalls.forgetCloseCalls();
      }
      return true;
    }

    @Override
    public void tooStiff(int lane, ActiveFlight flight) {
      flyAccurately(lane, "it was too stiff for lanes");
    }

    private void tryFiner(int lane, String why) {
      attempts[lane]
          .finer()
          .ifPresentOrElse(finer -> again(lane, finer, NEVER, why), () -> flyAccurately(lane, why));
    }

    private void again(int lane, Attempt attempt, int relaxTick, String why) {
      Job job = release(lane);
      Log.debug(
          "run {} is flown again at {} of the tolerance, since {}",
          job.plan().draws().run(),
          attempt.tolerance,
          why);
      launch(job, attempt, relaxTick, coarser[lane]);
    }

    private void flyAccurately(int lane, String why) {
      Job job = release(lane);
      Log.debug("run {} is flown again on its own, since {}", job.plan().draws().run(), why);
      job.accept(accurate.fly(job.plan()), 0);
    }
  }
}
