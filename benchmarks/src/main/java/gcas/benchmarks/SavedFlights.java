package gcas.benchmarks;

import gcas.autopilot.Observer;
import gcas.autopilot.avoidance.AutoGcas;
import gcas.autopilot.avoidance.EscapeKind;
import gcas.autopilot.avoidance.FixedRecovery;
import gcas.autopilot.avoidance.TimeAvailable;
import gcas.autopilot.avoidance.Trigger;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Outcome;
import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.RowReader;
import gcas.campaigns.batch.Sampling;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Sets the flights that the Auto-GCAS saves against those that could be saved, and counts its
 * nuisance triggers. Arguments: the scenario, the number of flights, the seed, and any settings as
 * for {@code --set}. The flights are those of {@code gcas batch} with that seed.
 *
 * <p>A flight can be saved if one of the escapes, begun at once and flown in the true aircraft for
 * the whole of the flight's time, stays in the envelope and clears the ground by the buffer.
 */
public final class SavedFlights {
  private static final int AT_A_TIME = 1000;

  private final LaneSimulator guarded = new LaneSimulator(Set.of(), LaneSimulator.BEST_CAPACITY);
  private final LaneSimulator fixed = new LaneSimulator(Set.of(), LaneSimulator.BEST_CAPACITY);
  private final TimeAvailable timeAvailable = new TimeAvailable();
  private final Map<String, Integer> endings = new TreeMap<>();
  private final List<Long> lostRuns = new ArrayList<>();
  private final List<Double> clearances = new ArrayList<>();
  private final Nuisances first = new Nuisances();
  private final Nuisances every = new Nuisances();
  private int savable;
  private int savableStraight;

  private static final class Nuisances {
    int triggers;
    int nuisances;

    void add(Trigger trigger) {
      triggers++;
      nuisances += trigger.isNuisance() ? 1 : 0;
    }

    String share() {
      double percent = 100.0 * nuisances / Math.max(triggers, 1);
      return String.format(Locale.ROOT, "%,d of %,d (%.1f%%)", nuisances, triggers, percent);
    }
  }

  private SavedFlights() {}

  public static void main(String[] args) {
    Scenario scenario = Scenario.load(args[0], List.of(args).subList(3, args.length), false);
    long seed = Long.parseLong(args[2]);
    Cases cases = Cases.sampled(scenario, Sampling.RANDOM, Long.parseLong(args[1]), seed);
    Planner planner = scenario.planner(cases.settings());
    SavedFlights tally = new SavedFlights();
    try (RowReader rows = cases.open(0)) {
      while (rows.hasNext()) {
        List<FlightPlan> plans = new ArrayList<>();
        while (rows.hasNext() && plans.size() < AT_A_TIME) {
          plans.add(rows.next().flown().plan(planner, seed));
        }
        tally.add(plans);
      }
    }
    tally.print();
  }

  private void add(List<FlightPlan> plans) {
    List<Flight> flights = guarded.fly(plans);
    List<List<Trigger>> triggers = timeAvailable.triggersOf(flights);
    Map<EscapeKind, List<Flight>> escapes = new EnumMap<>(EscapeKind.class);
    for (EscapeKind kind : EscapeKind.values()) {
      escapes.put(kind, fixed.flyOnce(plans.stream().map(plan -> atOnce(plan, kind)).toList()));
    }
    for (int i = 0; i < plans.size(); i++) {
      int run = i;
      Flight flight = flights.get(run);
      endings.merge(ending(flight), 1, Integer::sum);
      double buffer = AutoGcas.of(flight.plan()).orElseThrow().settings().bufferFt();
      List<EscapeKind> open =
          escapes.entrySet().stream()
              .filter(each -> clears(each.getValue().get(run), buffer))
              .map(Map.Entry::getKey)
              .toList();
      savableStraight += open.contains(EscapeKind.STRAIGHT) ? 1 : 0;
      if (!open.isEmpty()) {
        savable++;
        if (flight.outcome() != Outcome.COMPLETED) {
          lostRuns.add(flight.plan().draws().run());
        } else if (!triggers.get(run).isEmpty()) {
          clearances.add(flight.minAglFt());
        }
      }
      // A flight that starts in trouble says nothing of when the Auto-GCAS chooses to act.
      triggers.get(run).stream().limit(1).filter(one -> one.seconds() > 0).forEach(first::add);
      triggers.get(run).stream().filter(one -> one.seconds() > 0).forEach(every::add);
    }
  }

  private static FlightPlan atOnce(FlightPlan plan, EscapeKind kind) {
    return new FixedRecovery(AutoGcas.of(plan).orElseThrow(), List.of(), kind, plan.startTick())
        .in(plan)
        .observer(() -> Observer.NONE)
        .endsWhenDone(false)
        .build();
  }

  private static boolean clears(Flight escape, double bufferFt) {
    return escape.outcome() == Outcome.COMPLETED && escape.minAglFt() >= bufferFt;
  }

  private static String ending(Flight flight) {
    return flight
        .earlyEnd()
        .map(end -> end.cause().name().toLowerCase(Locale.ROOT).replace('_', ' '))
        .orElse("completed");
  }

  private void print() {
    clearances.sort(null);
    System.out.printf(Locale.ROOT, "endings: %s%n", endings);
    System.out.printf(
        Locale.ROOT,
        "could be saved: %,d, and by the straight escape alone %,d%n",
        savable,
        savableStraight);
    System.out.printf(
        Locale.ROOT, "of those, saved: %,d; lost runs: %s%n", savable - lostRuns.size(), lostRuns);
    if (!clearances.isEmpty()) {
      System.out.printf(
          Locale.ROOT,
          "clearance of those that triggered: lowest %.0f ft, median %.0f ft%n",
          clearances.get(0),
          clearances.get(clearances.size() / 2));
    }
    System.out.printf(
        Locale.ROOT,
        "nuisances after the start: %s of first triggers, %s of all%n",
        first.share(),
        every.share());
  }
}
