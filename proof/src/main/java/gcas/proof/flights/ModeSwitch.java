package gcas.proof.flights;

import gcas.autopilot.Signal;
import gcas.autopilot.Ticks;
import gcas.autopilot.pilots.Gcas;
import gcas.proof.sets.LinearForm;
import gcas.proof.sets.NotEnclosed;
import gcas.proof.sets.Span;
import gcas.proof.sets.Zonotope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The autopilot's decisions in one mode, tick after tick, over a set of flights. */
final class ModeSwitch {
  /** As in {@link Ticks#from}. */
  private static final double TICK_SLACK = 1e-4;

  /** A coordinate is pinned if that leaves less than this share of its width. */
  private static final double PIN = 0.7;

  /** The flights that leave the mode at a tick, in plain coordinates, and whether any may stay. */
  record Decision(Optional<Zonotope> leaving, boolean anyStay) {}

  /**
   * The mode is left when every margin is above 0. At exactly 0, both ways are followed.
   *
   * @param tested the plain coordinate that the margin rises or falls with, one for one
   */
  private record Condition(LinearForm margin, Optional<Signal> tested) {}

  private final PlanFamily family;
  private final Gcas.Mode mode;
  private final Coordinates held;
  private final Coordinates plain;

  /** The one condition that every flight which stayed at the last tick must have failed, or -1. */
  private int failed = -1;

  private double lastTurn;

  ModeSwitch(PlanFamily family, Gcas.Mode mode, Coordinates held) {
    this.family = family;
    this.mode = mode;
    this.held = held;
    plain = Coordinates.plain(held.navigates());
  }

  Gcas.Mode next() {
    return switch (mode) {
      case WAITING, STANDBY -> Gcas.Mode.ROLL;
      case ROLL -> Gcas.Mode.PULL;
      case PULL -> Gcas.Mode.STANDBY;
    };
  }

  /**
   * Decides a tick, and narrows the set to the flights that stay.
   *
   * @param mostRise bounds how far a form has risen since the last call
   */
  Decision decide(Zonotope set, int ticksInMode, ToDoubleFunction<LinearForm> mostRise) {
    double turn = turnOfAngle(set);
    List<Condition> conditions = conditions(held, ticksInMode, turn);
    int failedBefore = turn == lastTurn ? failed : -1;
    lastTurn = turn;
    int doubts = 0;
    for (int i = 0; i < conditions.size(); i++) {
      Span margin = set.range(conditions.get(i).margin());
      if (margin.high() < 0) {
        failed = -1;
        return new Decision(Optional.empty(), true);
      }
      if (!(margin.low() > 0)) {
        doubts++;
        failed = i;
      }
    }
    failed = doubts == 1 ? failed : -1;
    List<Condition> plainly = conditions(plain, ticksInMode, turn);
    Zonotope leaving = meeting(plainly, set.map(plain.holding(held::of)));
    for (int i = 0; leaving != null && i < conditions.size(); i++) {
      // A margin that was at most 0 a tick ago is now at most its rise, however wide the set is.
      // That rise is of the states, so it says nothing of a margin in time.
      double most =
          i == failedBefore && conditions.get(i).tested().isPresent()
              ? mostRise.applyAsDouble(conditions.get(i).margin())
              : Double.POSITIVE_INFINITY;
      leaving = pinned(leaving, plainly.get(i), most);
    }
    boolean anyStay =
        doubts > 1
            || (doubts == 1 && set.keepAtLeastZero(conditions.get(failed).margin().times(-1)));
    return new Decision(Optional.ofNullable(leaving), anyStay);
  }

  private static @Nullable Zonotope meeting(List<Condition> conditions, Zonotope set) {
    for (Condition condition : conditions) {
      if (!set.keepAtLeastZero(condition.margin())) {
        return null;
      }
    }
    return set;
  }

  /**
   * Confines a margin from 0 to a most. If the set is still much wider, the coordinate that is
   * tested forgets how it goes with the others, and takes that range alone.
   */
  private @Nullable Zonotope pinned(Zonotope set, Condition condition, double most) {
    LinearForm margin = condition.margin();
    if (most < Double.POSITIVE_INFINITY && !set.keepAtLeastZero(margin.times(-1).plus(most))) {
      return null;
    }
    Span range = set.range(margin);
    double top = Math.min(most, range.high());
    if (top < 0) {
      return null;
    }
    if (condition.tested().isEmpty() || top >= PIN * range.width()) {
      return set;
    }
    int place = Coordinates.place(condition.tested().get());
    List<LinearForm> states = new ArrayList<>(plain.holding(plain::of));
    LinearForm excess = margin.plus(-top / 2).widened(top / 2);
    states.set(place, states.get(place).plus(-margin.onState(place), excess));
    return set.map(states);
  }

  private List<Condition> conditions(Coordinates x, int ticksInMode, double turn) {
    LinearForm nose = x.of(Signal.THETA).minus(x.of(Signal.ALPHA));
    return switch (mode) {
      case WAITING -> List.of(hasLasted(Parameter.AUTOPILOT_WAIT, ticksInMode));
      case ROLL -> {
        LinearForm bank = x.of(Signal.PHI).plus(-2 * Math.PI * turn);
        LinearForm level = family.linear(Parameter.AUTOPILOT_LEVEL_BANK);
        LinearForm still = family.linear(Parameter.AUTOPILOT_LEVEL_ROLL_RATE);
        yield List.of(
            new Condition(level.minus(bank), Optional.of(Signal.PHI)),
            new Condition(level.plus(1, bank), Optional.of(Signal.PHI)),
            new Condition(still.minus(x.of(Signal.P)), Optional.of(Signal.P)),
            new Condition(still.plus(1, x.of(Signal.P)), Optional.of(Signal.P)));
      }
      case PULL ->
          List.of(
              hasLasted(Parameter.AUTOPILOT_PULL_TIME, ticksInMode),
              new Condition(nose, Optional.of(Signal.THETA)));
      case STANDBY -> {
        LinearForm below = family.linear(Parameter.AUTOPILOT_DECK).minus(x.of(Signal.ALT));
        yield List.of(
            new Condition(below, Optional.of(Signal.ALT)),
            new Condition(nose.times(-1), Optional.of(Signal.THETA)));
      }
    };
  }

  private Condition hasLasted(Parameter seconds, int ticks) {
    LinearForm margin = family.linear(seconds).times(-Ticks.PER_SECOND).plus(ticks + TICK_SLACK);
    return new Condition(margin, Optional.empty());
  }

  /**
   * The autopilot wraps its angles. This gives the one turn on which the wings could be level. The
   * nose needs none, since the pitch is within 90° and alpha within the envelope.
   */
  private double turnOfAngle(Zonotope set) {
    if (mode != Gcas.Mode.ROLL) {
      return 0;
    }
    Span bank = set.range(held.of(Signal.PHI));
    double turn = FormLoop.turn(bank.middle());
    double farthest = Math.abs(bank.middle() - 2 * Math.PI * turn) + bank.radius();
    double level = set.range(family.linear(Parameter.AUTOPILOT_LEVEL_BANK)).high();
    if (!(farthest + level < 2 * Math.PI - 1e-9)) {
      throw new NotEnclosed("the bank spans more than a turn");
    }
    return turn;
  }
}
