package gcas.proof.flights;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.pilots.Gcas;
import gcas.model.AeroModel;
import gcas.model.Airframe;
import gcas.proof.sets.LinearForm;
import gcas.proof.sets.NotEnclosed;
import gcas.proof.sets.SetFlow;
import gcas.proof.sets.Span;
import gcas.proof.sets.Zonotope;
import gcas.proof.sets.ZonotopeJoin;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One attempt to show that every flight of a cell passes. Where a switch may or may not happen,
 * both ways are followed. The flights that leave a mode at successive ticks are joined into one
 * set, and parted again only if that proves too loose.
 */
public final class CellEnclosure {
  /** Sees each set of flights at each tick, so that tests can look for their own flights in it. */
  public interface Watcher {
    Watcher NONE = (mode, firstTick, lastTick, set, forms) -> {};

    /** The set and the forms of its signals last only for the call. */
    void saw(
        Gcas.Mode mode,
        int firstTick,
        int lastTick,
        Zonotope set,
        Function<Signal, LinearForm> forms);
  }

  /** The simulator takes a first bank that is this near 180° for 180°. */
  private static final double BANK_SNAP = 2e-9;

  /** An attempt may cost as much as this many whole flights, after which a split is cheaper. */
  private static final int MOST_FLIGHTS = 60;

  final PlanFamily family;
  final List<Claim> claims;
  final SetFlow.Care care;
  final Watcher watcher;
  final FormPlant plant;
  final Coordinates plain;

  private final List<Signal> signals;
  private final Zonotope start;

  /** What the simulator adds to the bank, by wrapping the first. */
  private final Span bankShift;

  private long ticksLeft;

  /** Takes the span of each of the family's inputs. */
  public CellEnclosure(
      PlanFamily family,
      List<Claim> claims,
      List<Span> inputs,
      SetFlow.Care care,
      Watcher watcher) {
    this.family = family;
    this.claims = claims;
    this.care = care;
    this.watcher = watcher;
    plant = new FormPlant(family.usual());
    signals = signals(claims);
    plain = Coordinates.plain(signals.stream().anyMatch(Coordinates.NAVIGATION::contains));
    start =
        Zonotope.of(
            inputs,
            plain.holding(
                state ->
                    family
                        .linear(Parameter.initial(state))
                        .widened(state == Signal.PHI ? BANK_SNAP : 0)));
    Span bank = start.range(plain.of(Signal.PHI));
    bankShift =
        family.usual().aircraft().model() == AeroModel.AEROBENCH
            ? new Span(0, 0)
            : new Span(
                -2 * Math.PI * FormLoop.turn(bank.high()),
                -2 * Math.PI * FormLoop.turn(bank.low()));
    ticksLeft = MOST_FLIGHTS * (family.usual().endTick() + 1L);
  }

  /** Those of a tube: the altitude, and each signal that is limited. */
  public static List<Signal> signals(List<Claim> claims) {
    return Stream.concat(Stream.of(Signal.ALT), claims.stream().map(Claim::signal))
        .distinct()
        .toList();
  }

  /**
   * Gives a tube that holds every flight, all of which pass.
   *
   * @throws Obstacle if that cannot be shown
   * @throws CancellationException if the thread is interrupted
   */
  public Tube prove() {
    Tube tube = new Tube(signals, family.usual().endTick());
    double[] blame = new double[start.inputs()];
    try {
      // A flight has the main gains until the first tick has been decided.
      InnerLoopGains gains = family.usual().gains();
      ModeSwitch autopilot = new ModeSwitch(family, family.start(), plain);
      ModeSwitch.Decision first = autopilot.decide(start, 0, form -> Double.POSITIVE_INFINITY);
      if (first.anyStay()) {
        enter(family.start(), gains, List.of(new Leg.Entry(start, 0, 0)), tube, blame);
      }
      if (first.leaving().isPresent()) {
        Leg.Entry entry = new Leg.Entry(first.leaving().get(), 0, 0);
        enter(autopilot.next(), gains, List.of(entry), tube, blame);
      }
    } catch (NotEnclosed e) {
      double[] middle = new double[blame.length];
      Arrays.setAll(middle, i -> start.input(i).middle());
      double[] bank = Arrays.stream(start.effects(plain.of(Signal.PHI))).map(Math::abs).toArray();
      throw new Obstacle(Obstacle.Kind.WIDTH, e.reason(), middle, bank);
    }
    return tube;
  }

  /** Adds to the tube the rest of the flights that enter a mode, from one that had these gains. */
  private void enter(
      Gcas.Mode mode, InnerLoopGains gains, List<Leg.Entry> entries, Tube tube, double[] blame) {
    try {
      tube.include(flyTogether(mode, gains, entries, blame.clone()));
      return;
    } catch (Obstacle obstacle) {
      // Parting the flights sharpens a bound, but seldom keeps a set from growing too wide.
      if (entries.size() == 1 || obstacle.kind() != Obstacle.Kind.LIMIT) {
        throw obstacle;
      }
    }
    // The later flights have sunk the farthest, so an attempt that must fail does so soonest there.
    int half = entries.size() / 2;
    enter(mode, gains, entries.subList(half, entries.size()), tube, blame);
    enter(mode, gains, entries.subList(0, half), tube, blame);
  }

  private Tube flyTogether(
      Gcas.Mode mode, InnerLoopGains before, List<Leg.Entry> entries, double[] blame) {
    FlightPlan plan = family.usual();
    InnerLoopGains gains = plan.gainsIn(mode.label());
    Zonotope joined = ZonotopeJoin.of(entries.stream().map(Leg.Entry::set).toList());
    Leg.Entry entry =
        new Leg.Entry(
            GainChange.apply(joined, plain, before, gains, plan.aircraft().airframe().travel()),
            entries.get(0).firstTick(),
            entries.get(entries.size() - 1).lastTick());
    Tube tube = new Tube(signals, plan.endTick());
    List<Leg.Entry> exits = new Leg(this, mode, entry, tube, blame).fly();
    if (!exits.isEmpty()) {
      enter(new ModeSwitch(family, mode, plain).next(), gains, exits, tube, blame);
    }
    return tube;
  }

  void spendTick() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    if (--ticksLeft < 0) {
      throw new NotEnclosed("the flights switch modes in too many ways");
    }
  }

  /** The values that the simulator records, given those of the enclosure. */
  Span asRecorded(Signal signal, Span values) {
    Airframe.Travel travel = family.usual().aircraft().airframe().travel();
    return switch (signal) {
      case PHI -> values.plus(bankShift.low()).hull(values.plus(bankShift.high()));
      case ELEVATOR -> within(travel.elevatorDeg(), values);
      case AILERON -> within(travel.aileronDeg(), values);
      case RUDDER -> within(travel.rudderDeg(), values);
      default -> values;
    };
  }

  private static Span within(double limit, Span values) {
    return new Span(
        Math.min(limit, Math.max(-limit, values.low())),
        Math.min(limit, Math.max(-limit, values.high())));
  }
}
