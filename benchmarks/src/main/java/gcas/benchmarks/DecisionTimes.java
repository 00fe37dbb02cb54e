package gcas.benchmarks;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Simulator;
import gcas.scenarios.Planner;
import gcas.scenarios.Scenario;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Times every decision of a scenario's autopilot, with any predictions that it waits for.
 * Arguments: the scenario, the number of flights, and any settings as for {@code --set}. The
 * flights are flown three times and each decision's least time is kept, which leaves out start-up,
 * compilation, garbage collection and other programs.
 */
public final class DecisionTimes {
  private static final int ROUNDS = 3;

  private DecisionTimes() {}

  public static void main(String[] args) {
    Scenario scenario = Scenario.load(args[0], List.of(args).subList(2, args.length), false);
    Simulator simulator = new Simulator(Set.of());
    LongStream.Builder times = LongStream.builder();
    for (int round = 0; round < ROUNDS; round++) {
      fly(scenario, Integer.parseInt(args[1]), simulator, times);
    }
    long[] all = times.build().toArray();
    long[] nanos = Arrays.copyOf(all, all.length / ROUNDS);
    for (int i = 0; i < all.length; i++) {
      nanos[i % nanos.length] = Math.min(nanos[i % nanos.length], all[i]);
    }
    Arrays.sort(nanos);
    System.out.printf(
        Locale.ROOT,
        "%,d decisions, in microseconds: mean %.1f, 99.9th percentile %.0f, longest %.0f%n",
        nanos.length,
        Arrays.stream(nanos).average().orElseThrow() / 1e3,
        nanos[(int) (0.999 * nanos.length)] / 1e3,
        nanos[nanos.length - 1] / 1e3);
  }

  private static void fly(
      Scenario scenario, int flights, Simulator simulator, LongStream.Builder nanos) {
    Planner planner = scenario.planner(scenario.varied());
    Random random = new Random(1);
    for (int run = 0; run < flights; run++) {
      double[] values =
          scenario.variations().stream()
              .mapToDouble(varied -> varied.distribution().quantile(random.nextDouble()))
              .toArray();
      FlightPlan plan = planner.plan(values, 1, run);
      simulator.fly(plan.toBuilder().guidance(new Timed(plan.guidance(), nanos)).build());
    }
  }

  private record Timed(Guidance inner, LongStream.Builder nanos) implements Guidance {
    @Override
    public LaneAutopilot lanes(int capacity) {
      return new TimedLanes(inner.lanes(capacity), nanos);
    }
  }

  private record TimedLanes(LaneAutopilot inner, LongStream.Builder nanos)
      implements LaneAutopilot {
    @Override
    public void start(int lane, Guidance guidance) {
      inner.start(lane, ((Timed) guidance).inner());
    }

    @Override
    public boolean decide(int lane, Tick tick) {
      long start = System.nanoTime();
      boolean changed = inner.decide(lane, tick);
      nanos.add(System.nanoTime() - start);
      return changed;
    }

    @Override
    public void reference(int lanes, Situation now, CommandLanes command) {
      inner.reference(lanes, now, command);
    }

    @Override
    public String mode(int lane) {
      return inner.mode(lane);
    }

    @Override
    public Guidance continuation(int lane) {
      return new Timed(inner.continuation(lane), nanos);
    }
  }
}
