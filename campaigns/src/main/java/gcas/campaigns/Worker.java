package gcas.campaigns;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Simulator;
import gcas.scenarios.Judge;
import gcas.scenarios.Judgement;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import gcas.scenarios.sections.FlightFigure;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thread's lanes and judge. */
final class Worker {
  /** A monitor holds about a megabyte, and takes far longer than the flight it watches. */
  private static final int MONITORED_LANES = 8;

  /** The recorded signals of all flights in the air may take this share of the heap. */
  private static final double HEAP_SHARE = 0.2;

  private final Planner planner;
  private final long seed;
  private final Judge judge;
  private final List<FlightFigure> figures;
  private final Set<Signal> recorded = EnumSet.noneOf(Signal.class);
  private final boolean monitored;
  private final double bytesForTracks;
  private final Simulator accurate;

  /** Flights that have been judged, and whose figures are yet to be measured. */
  private final List<Judged> judged = new ArrayList<>();

  /** How many of them are measured together. */
  private int measuredTogether = 1;

  private @Nullable LaneSimulator lanes;

  private record Judged(CaseGroup parcel, int index, Flight flight, Judgement judgement) {}

  Worker(
      Scenario scenario,
      Judge judge,
      Planner planner,
      long seed,
      int threads,
      List<FlightFigure> figures,
      Set<Signal> alsoRecorded) {
    this.planner = planner;
    this.seed = seed;
    this.judge = judge;
    this.figures = figures;
    monitored = scenario.monitorsCampaign();
    bytesForTracks = HEAP_SHARE * (double) Runtime.getRuntime().maxMemory() / threads;
    recorded.addAll(judge.signals());
    recorded.addAll(alsoRecorded);
    accurate = new Simulator(recorded);
  }

  /** Flies parcels until there are none left. A failure goes to the dispatcher. */
  void serve(Dispatcher dispatcher) {
    try {
      long held = 0;
      for (CaseGroup parcel; (parcel = dispatcher.take()) != null; ) {
        for (int i = 0; i < parcel.cases.size(); i++) {
          FlightPlan plan = parcel.cases.get(i).plan(planner, seed);
          lanesFor(plan).submit(new Job(plan, parcel, i));
          if (judged.size() >= measuredTogether) {
            giveBackLanded(dispatcher);
          }
        }
        held += parcel.cases.size();
        if (held >= dispatcher.share || dispatcher.isFarAhead()) {
          held = held >= dispatcher.share ? 0 : held;
          drain(dispatcher);
          dispatcher.awaitStragglers();
        }
      }
      drain(dispatcher);
    } catch (RuntimeException | Error e) {
      lanes = null; // they hold abandoned flights
      judged.clear();
      dispatcher.fail(e);
    }
  }

  private void drain(Dispatcher dispatcher) {
    if (lanes != null) {
      lanes.drain();
    }
    giveBackLanded(dispatcher);
  }

  /**
   * Not done as a flight lands, since the JIT would then compile all that follows into the stepper,
   * and compile the stepper again whenever any of it took a new turn.
   */
  private void giveBackLanded(Dispatcher dispatcher) {
    for (FlightFigure figure : figures) {
      figure
          .preview()
          .ifPresent(preview -> preview.accept(judged.stream().map(Judged::flight).toList()));
    }
    for (Judged each : judged) {
      CaseGroup parcel = each.parcel;
      Result result = Result.of(parcel.cases.get(each.index), each.flight, each.judgement, figures);
      if (parcel.land(each.index, result)) {
        dispatcher.giveBack(parcel, parcel.digest());
      }
    }
    judged.clear();
  }

  private LaneSimulator lanesFor(FlightPlan plan) {
    if (lanes == null) {
      double trackBytes = (plan.endTick() + 1.0) * recorded.size() * Double.BYTES;
      int most = monitored ? MONITORED_LANES : LaneSimulator.bestCapacity(plan);
      int capacity = (int) Math.max(1, Math.min(most, bytesForTracks / trackBytes));
      lanes = new LaneSimulator(recorded, capacity);
      measuredTogether =
          figures.stream().anyMatch(each -> each.preview().isPresent()) ? capacity : 1;
    }
    return lanes;
  }

  Result flyAccurately(Case flown) {
    Flight flight = accurate.fly(flown.plan(planner, seed));
    return Result.of(flown, flight, judge.judge(flight), figures);
  }

  private final class Job implements LaneSimulator.Job {
    private final FlightPlan plan;
    private final CaseGroup parcel;
    private final int index;

    Job(FlightPlan plan, CaseGroup parcel, int index) {
      this.plan = plan;
      this.parcel = parcel;
      this.index = index;
    }

    @Override
    public FlightPlan plan() {
      return plan;
    }

    @Override
    public boolean accept(Flight flight, double error) {
      Optional<Judgement> judgement = judge.judge(flight, error);
      judgement.ifPresent(found -> judged.add(new Judged(parcel, index, flight, found)));
      return judgement.isPresent();
    }
  }
}
