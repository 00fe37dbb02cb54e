package gcas.autopilot.flight;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.LaneSimulator.Job;
import gcas.autopilot.stepping.Attempt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/**
 * Flies plans that have traffic. Each aircraft of a plan flies alone, in lanes beside its like from
 * the other plans, and the flights are then put together.
 */
final class TrafficSimulator {
  private final Set<Signal> recorded;
  private final int capacity;
  private final List<LaneSimulator> lanes = new ArrayList<>();
  private final List<Simulator> accurate = new ArrayList<>();

  /** Those whose job asked for finer flights. They wait, since lanes are being swept then. */
  private final Queue<Party> doubted = new ArrayDeque<>();

  TrafficSimulator(Set<Signal> recorded, int capacity) {
    this.recorded = new HashSet<>(recorded);
    this.recorded.addAll(Separation.POSITION);
    this.capacity = capacity;
  }

  /** Each aircraft's plan, the first's first. All fly on when their task is done. */
  static List<FlightPlan> apart(FlightPlan plan) {
    List<FlightPlan> plans = new ArrayList<>();
    plans.add(plan.toBuilder().traffic(List.of()).endsWhenDone(false).build());
    for (Traffic other : plan.traffic()) {
      plans.add(other.plan().toBuilder().endsWhenDone(false).build());
    }
    return plans;
  }

  Flight flyAccurately(FlightPlan plan) {
    List<FlightPlan> plans = apart(plan);
    while (accurate.size() < plans.size()) {
      accurate.add(new Simulator(recorded));
    }
    Flight[] flights = new Flight[plans.size()];
    Arrays.setAll(flights, i -> accurate.get(i).fly(plans.get(i)));
    return Flight.together(plan, List.of(flights));
  }

  void submit(Job job) {
    launch(job, Attempt.FIRST);
    relaunch();
  }

  void drain() {
    do {
      relaunch();
      lanes.forEach(LaneSimulator::drain);
    } while (!doubted.isEmpty());
  }

  private void launch(Job job, Attempt attempt) {
    List<FlightPlan> plans = apart(job.plan());
    while (lanes.size() < plans.size()) {
      lanes.add(new LaneSimulator(recorded, capacity));
    }
    Party party = new Party(job, attempt, plans.size());
    for (int i = 0; i < plans.size(); i++) {
      lanes.get(i).submit(new Member(plans.get(i), party, i), attempt);
    }
  }

  private void relaunch() {
    while (!doubted.isEmpty()) {
      Party party = doubted.remove();
      Job job = party.job;
      party
          .attempt
          .finer()
          .ifPresentOrElse(
              finer -> launch(job, finer), () -> job.accept(flyAccurately(job.plan()), 0));
    }
  }

  /** One job's flights, as they land. */
  private final class Party {
    final Job job;
    final Attempt attempt;
    final Flight[] flights;
    int flying;
    double error;

    Party(Job job, Attempt attempt, int aircraft) {
      this.attempt = attempt;
      this.job = job;
      flights = new Flight[aircraft];
      flying = aircraft;
    }

    void land(int aircraft, Flight flight, double itsError) {
      flights[aircraft] = flight;
      error = Math.max(error, itsError);
      if (--flying == 0 && !job.accept(Flight.together(job.plan(), List.of(flights)), error)) {
        doubted.add(this);
      }
    }
  }

  private record Member(FlightPlan plan, Party party, int aircraft) implements Job {
    @Override
    public boolean accept(Flight flight, double error) {
      party.land(aircraft, flight, error);
      return true;
    }
  }
}
