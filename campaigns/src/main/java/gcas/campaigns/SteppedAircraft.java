package gcas.campaigns;

import gcas.autopilot.Command;
import gcas.autopilot.Guidance;
import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Lockstep;
import gcas.autopilot.pilots.Guarded;
import gcas.autopilot.pilots.Stick;
import gcas.io.BadInputException;
import gcas.model.Controls;
import gcas.model.Ground;
import gcas.scenarios.Judge;
import gcas.scenarios.Judgement;
import gcas.scenarios.pilots.CommandPart;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.stl.Status;
import gcas.scenarios.vary.Columns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Aircraft that are stepped under commands from outside, in lanes and on every core. Each flies
 * alone. A call that is refused changes nothing. Use a squadron from one thread.
 */
public final class SteppedAircraft {
  /** Fewer lanes than this are not worth another thread. */
  private static final int SMALLEST_BLOCK = 64;

  /** The signals recorded for the requirements may take this share of the heap. */
  private static final double HEAP_SHARE = 0.25;

  private static final String UNCHECKED =
      "its requirements were not checked, since so many long flights are too much to record";

  /** A flight that is over, and its verdict. */
  public record Ending(Flight flight, Judgement judgement) {}

  private final LongFunction<FlightPlan> plans;
  private final Judge judge;
  private final boolean skipsRequirements;
  private final @Nullable Ending[] endings;
  private final List<Signal> signals;
  private final int blockSize;
  private final List<Lockstep> blocks = new ArrayList<>();
  private final long[] runs;
  private final Stick[] sticks;
  private final Controls[] trims;

  /**
   * Readies the aircraft. Each begins with the run of its own number, and each reset adds the count
   * to that, so what one flies never depends on the others.
   *
   * @param plans makes a run's plan, whose pilot is a new {@link Stick}, perhaps {@link Guarded}
   * @param signals those that can be {@linkplain #read read}
   * @param requirements by which each flight is judged when it ends
   */
  public SteppedAircraft(
      int count,
      LongFunction<FlightPlan> plans,
      List<Signal> signals,
      List<Requirement> requirements) {
    this.plans = plans;
    this.signals = List.copyOf(signals);
    runs = new long[count];
    sticks = new Stick[count];
    trims = new Controls[count];
    endings = new Ending[count];
    int fewestBlocks = (count - 1) / LaneSimulator.BEST_CAPACITY + 1;
    int wanted = Math.max(fewestBlocks, Math.min(FlightPool.allCores(), count / SMALLEST_BLOCK));
    blockSize = (count - 1) / wanted + 1;
    List<FlightPlan> first = IntStream.range(0, count).mapToObj(this::plan).toList();
    for (int aircraft = 0; aircraft < count; aircraft++) {
      board(aircraft, aircraft, first.get(aircraft));
    }
    Ground ground = first.get(0).ground();
    Judge whole = new Judge(requirements, ground);
    double rows = first.stream().mapToDouble(plan -> plan.endTick() + 1.0).sum();
    double bytes = rows * whole.signals().size() * Double.BYTES;
    boolean fits = bytes <= HEAP_SHARE * (double) Runtime.getRuntime().maxMemory();
    judge = fits ? whole : new Judge(List.of());
    skipsRequirements = !fits && !requirements.isEmpty();
    for (int start = 0; start < count; start += blockSize) {
      List<FlightPlan> some = first.subList(start, Math.min(count, start + blockSize));
      blocks.add(new Lockstep(some, signals, judge.signals()));
    }
  }

  public int count() {
    return runs.length;
  }

  /** Takes columns of {@link CommandPart#settings()}. What they leave out stays as it was. */
  public void command(Columns commands) {
    int[] channels = commands.settings().stream().mapToInt(Setting::index).toArray();
    double[] given = new double[CommandPart.values().length];
    Arrays.fill(given, Double.NaN);
    Command[] next = new Command[count()];
    for (int aircraft = 0; aircraft < next.length; aircraft++) {
      for (int column = 0; column < channels.length; column++) {
        given[channels[column]] = commands.value(column, aircraft);
      }
      next[aircraft] = CommandPart.command(given, sticks[aircraft].command(), trims[aircraft]);
    }
    for (int aircraft = 0; aircraft < next.length; aircraft++) {
      sticks[aircraft].move(next[aircraft]);
    }
  }

  /** Flies every aircraft on by so many ticks, or to the end of its flight. */
  public void step(int ticks) {
    // Every block is waited for, so that none is still flying when a failure is reported.
    List<RuntimeException> failures =
        blocks.parallelStream().flatMap(block -> advance(block, ticks).stream()).toList();
    if (!failures.isEmpty()) {
      throw failures.get(0);
    }
  }

  private static Optional<RuntimeException> advance(Lockstep block, int ticks) {
    try {
      for (int tick = 0; tick < ticks; tick++) {
        block.advance();
      }
      return Optional.empty();
    } catch (RuntimeException failure) {
      return Optional.of(failure);
    }
  }

  /** Gives these aircraft their next flights, under neutral commands. */
  public void reset(int... which) {
    int[] chosen = Arrays.stream(which).distinct().toArray();
    List<FlightPlan> next = Arrays.stream(chosen).mapToObj(i -> plan(runs[i] + count())).toList();
    for (int i = 0; i < chosen.length; i++) {
      int aircraft = chosen[i];
      board(aircraft, runs[aircraft] + count(), next.get(i));
      block(aircraft).launch(aircraft % blockSize, next.get(i));
    }
    blocks.forEach(Lockstep::settle);
  }

  /** A new array with what each aircraft's sensors give. */
  public double[] read(Signal signal) {
    double[] all = new double[count()];
    for (int block = 0; block < blocks.size(); block++) {
      double[] part = blocks.get(block).readings(signals.indexOf(signal));
      System.arraycopy(part, 0, all, block * blockSize, part.length);
    }
    return all;
  }

  /** The time since the aircraft's flight began. */
  public double seconds(int aircraft) {
    return block(aircraft).seconds(aircraft % blockSize);
  }

  /** The mode of its last tick: {@link Stick#MODE}, unless a guardian flew. */
  public String mode(int aircraft) {
    return block(aircraft).mode(aircraft % blockSize);
  }

  /** How its flight ended, if it has. The aircraft then stays where it is until it is reset. */
  public Optional<Ending> ending(int aircraft) {
    if (endings[aircraft] == null) {
      endings[aircraft] = block(aircraft).landed(aircraft % blockSize).map(this::end).orElse(null);
    }
    return Optional.ofNullable(endings[aircraft]);
  }

  private Ending end(Flight flight) {
    Judgement found = judge.judge(flight);
    return new Ending(
        flight,
        skipsRequirements && found.verdict() == Status.PASSED
            ? new Judgement(Status.UNDECIDED, UNCHECKED, found.robustness(), List.of())
            : found);
  }

  private Lockstep block(int aircraft) {
    return blocks.get(aircraft / blockSize);
  }

  private FlightPlan plan(long run) {
    FlightPlan plan = plans.apply(run);
    if (!plan.traffic().isEmpty()) {
      throw new BadInputException(
          "a scenario with traffic cannot be stepped; step each aircraft as one of the cases");
    }
    return plan;
  }

  private void board(int aircraft, long run, FlightPlan plan) {
    Guidance pilot = plan.guidance() instanceof Guarded both ? both.pilot() : plan.guidance();
    if (!(pilot instanceof Stick stick)) {
      throw new BadInputException("only an autopilot of type outside can be stepped");
    }
    runs[aircraft] = run;
    endings[aircraft] = null;
    sticks[aircraft] = stick;
    trims[aircraft] = plan.trimControls();
  }
}
