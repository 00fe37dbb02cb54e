package gcas.autopilot.avoidance;

import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.avoidance.EscapeSet.Rated;
import gcas.autopilot.loop.Briefing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The decisions of {@link AutoGcas} in one flight. A decision that needs escapes asks for them, and
 * is thought through again from the top once they have been predicted.
 */
final class Guardian {
  /** Level flight must clear by this much more than the buffer, or it would soon trigger again. */
  private static final double HAND_BACK_MARGIN_FT = 50;

  /** An escape that is being flown is given up only for one that is better by this much. */
  private static final double CHANGE_MARGIN_FT = 25;

  /** Handing back and changing the escape are not urgent, and are each looked into this seldom. */
  private static final int REVIEW_TICKS = 10;

  /** Far from any threat, so many ticks at a time are covered by one look at the map. */
  private static final int UNWATCHED_TICKS = 3;

  private static final double PRESSURE_ERROR = 0.05;

  /** The answer to a question that may need escapes which have not been predicted yet. */
  private enum Answer {
    YES,
    NO,
    WAIT
  }

  private final NominalAircraft model;
  private final EscapeLanes lanes;
  private final Briefing briefing;
  private final AutoGcas.Settings settings;
  private final CapabilityLearner learner;
  private final EscapeHistory history = new EscapeHistory();
  private Mode mode;
  private EscapeKind flown;
  private int sinceTick;
  private Navigation navigation;

  // The present tick: what was measured, the escapes asked for, and what has been decided.
  private int sensedTick = -1;
  private @Nullable Snapshot sensed;
  private final @Nullable EscapeSet[] asked = new EscapeSet[Lead.values().length];
  private boolean decided;

  /** The widest leeway when last predicted. It saves predictions, and changes no decision. */
  private @Nullable Leeway lastBest;

  /** The escape that let it level off. */
  private @Nullable Escape afterLevelling;

  private int safeUntilTick = -1;
  private int comparedTick = Integer.MIN_VALUE / 2;

  Guardian(AutoGcas guidance, Briefing briefing, NominalAircraft model, EscapeLanes lanes) {
    this.model = model;
    this.lanes = lanes;
    this.briefing = briefing;
    settings = guidance.settings();
    AutoGcas.Memory memory = guidance.memory();
    mode = memory.mode();
    flown = memory.escape;
    sinceTick = memory.sinceTick;
    navigation = memory.navigation;
    learner = new CapabilityLearner(model, briefing, memory.lessons);
  }

  /** Decides, and gives true; or gives false if escapes must first be predicted. */
  boolean decide(Tick tick) {
    Snapshot now = sensed;
    if (now == null || sensedTick != tick.index()) {
      now = sense(tick);
    }
    decided = decided || think(tick, now) != Answer.WAIT;
    return decided;
  }

  /** What to fly from now on. */
  Manoeuvre manoeuvre() {
    return new Manoeuvre(mode, flown, learner.capability().weight());
  }

  AutoGcas continuation() {
    return new AutoGcas(
        settings, new AutoGcas.Memory(mode, flown, sinceTick, navigation, learner.lessons()));
  }

  private Snapshot sense(Tick tick) {
    Snapshot now = model.look(tick.measurement());
    sensed = now;
    sensedTick = tick.index();
    decided = false;
    Arrays.fill(asked, null);
    navigation = navigation.after(now);
    if (settings.allowsForFaults()) {
      learner.observe(tick, now, mode == Mode.RECOVER);
    }
    return now;
  }

  /** Gives whether it changed anything. */
  private Answer think(Tick tick, Snapshot now) {
    int ticks = tick.index() - sinceTick;
    boolean due =
        ticks >= Ticks.from(Phases.SHORTEST_RECOVERY_SECONDS) && ticks % REVIEW_TICKS == 0;
    return switch (mode) {
      case STANDBY -> recoverIfThreatened(tick, now);
      case RECOVER -> {
        if (navigation.isFirstTick() || ticks % REVIEW_TICKS == REVIEW_TICKS / 2) {
          yield changeIfBetter(tick, now);
        }
        yield due && tick.holds(Phases.climbing(now.climb(), now.lift().up()))
            ? enterIfClear(Mode.LEVEL, tick, now)
            : Answer.NO;
      }
      case LEVEL -> {
        Answer handsBack =
            due && tick.holds(settled(now)) ? enterIfClear(Mode.STANDBY, tick, now) : Answer.NO;
        yield handsBack == Answer.NO && !levelsOffAsPredicted(now)
            ? recoverIfThreatened(tick, now)
            : handsBack;
      }
    };
  }

  /** While it does, the escape that was found at the end of the levelling off is still ahead. */
  private boolean levelsOffAsPredicted(Snapshot now) {
    return afterLevelling != null
        && afterLevelling.start().capability().equals(learner.capability())
        && afterLevelling.isLedUpTo(now, navigation, HAND_BACK_MARGIN_FT / 2);
  }

  private static double settled(Snapshot now) {
    return Math.min(
        Phases.level(now.climb(), now.nz()),
        (now.pressure() - Phases.FLYING_PRESSURE) / PRESSURE_ERROR);
  }

  /** Takes the last escape to close, if none lets the aircraft be left to the pilot. */
  private Answer recoverIfThreatened(Tick tick, Snapshot now) {
    Leeway known = lastBest;
    if (known != null && asked[Lead.A_TICK.ordinal()] == null && stillHolds(known, tick, now)) {
      return Answer.NO;
    }
    EscapeSet soon = escapes(Lead.A_TICK, tick, now);
    Rated likely = soon.get(known == null ? EscapeKind.STRAIGHT : known.soon().escape().kind());
    List<Rated> rated = likely == null ? null : List.of(likely);
    List<Leeway> leeways = leeways(rated, tick, now);
    boolean compares = leeways != null && needsComparing(leeways.get(0), tick);
    if (compares) {
      rated = soon.all();
      leeways = leeways(rated, tick, now);
    }
    if (rated == null || leeways == null) {
      return Answer.WAIT;
    }
    comparedTick = compares ? tick.index() : comparedTick;
    history.add(rated);
    Leeway widest = Collections.max(leeways, Comparator.comparingDouble(each -> each.margin(0)));
    lastBest = widest;
    if (tick.holds(widest.margin(0))) {
      holdsAhead(widest, widest.driftTo(now), tick, now);
      return Answer.NO;
    }
    if (mode == Mode.STANDBY) {
      tick.bookmark();
    }
    return enter(Mode.RECOVER, best(tick, rated).escape().kind(), tick, now);
  }

  /** Whether an earlier prediction rules out a threat at this tick. */
  private boolean stillHolds(Leeway known, Tick tick, Snapshot now) {
    if (tick.index() <= safeUntilTick) {
      return true;
    }
    Drift drift = known.driftTo(now);
    return (tick.index() % (UNWATCHED_TICKS + 1) == 0 && holdsAhead(known, drift, tick, now))
        || known.lasts(drift, navigation, learner.capability());
  }

  /** Whether it does so for the next ticks too, whatever the pilot does. If so, that is noted. */
  private boolean holdsAhead(Leeway known, Drift drift, Tick tick, Snapshot now) {
    boolean holds =
        known.lasts(drift.ahead(UNWATCHED_TICKS, now), navigation, learner.capability());
    safeUntilTick = holds ? tick.index() + UNWATCHED_TICKS : safeUntilTick;
    return holds;
  }

  /**
   * The other escapes are needed if the likely one closes. While it is narrow or turns, they are
   * also tried once a second, since the prediction of a wide, straight one lasts longest.
   */
  private boolean needsComparing(Leeway likely, Tick tick) {
    boolean poor =
        likely.margin(Escape.WIDE_FT) < 0 || likely.soon().escape().kind() != EscapeKind.STRAIGHT;
    return likely.margin(Escape.SURE_FT) < 0
        || (poor && tick.index() >= comparedTick + Ticks.PER_SECOND);
  }

  /** The leeway that each escape gives, the best first; null while any is not known. */
  private @Nullable List<Leeway> leeways(@Nullable List<Rated> escapes, Tick tick, Snapshot now) {
    if (escapes == null) {
      return null;
    }
    List<Leeway> leeways = new ArrayList<>();
    for (Rated soon : escapes) {
      boolean hangs = Leeway.hangsOnTime(soon);
      Rated late = hangs ? escapes(Lead.A_WHILE, tick, now).get(soon.escape().kind()) : null;
      if (!hangs || late != null) {
        leeways.add(0, new Leeway(soon, late));
      }
    }
    return leeways.size() == escapes.size() ? leeways : null;
  }

  /** Changes to a better escape, if the one that it flies is no longer open. */
  private Answer changeIfBetter(Tick tick, Snapshot now) {
    if (briefing.map().steepestSlope() == 0) {
      return Answer.NO;
    }
    EscapeSet escapes = escapes(Lead.NONE, tick, now);
    Rated present = escapes.get(flown);
    if (present == null) {
      return Answer.WAIT;
    }
    if (present.margin(settings.bufferFt() + Escape.SURE_FT) >= 0) {
      return Answer.NO;
    }
    List<Rated> all = escapes.all();
    if (all == null) {
      return Answer.WAIT;
    }
    double gain = all.get(all.size() - 1).merit() - present.merit();
    if (!tick.holds(
        Math.min(
            -present.margin(settings.bufferFt()),
            gain - CHANGE_MARGIN_FT / Escape.CLEARANCE_ERROR_FT))) {
      return Answer.NO;
    }
    history.add(all);
    return enter(Mode.RECOVER, best(tick, all).escape().kind(), tick, now);
  }

  /**
   * Enters a mode if the aircraft could level off, be left alone for the quiet time, and climb
   * straight away.
   */
  private Answer enterIfClear(Mode next, Tick tick, Snapshot now) {
    Vector here = navigation.position();
    double height = here.up() - briefing.map().elevation(here.north(), here.east());
    double needed = settings.bufferFt() + HAND_BACK_MARGIN_FT;
    if (height < needed - Escape.SURE_FT) {
      return Answer.NO;
    }
    EscapeSet escapes =
        escapes(flown == EscapeKind.STRAIGHT ? Lead.LEVEL_FLIGHT : Lead.ROLL_OUT, tick, now);
    Rated straight = escapes.get(EscapeKind.STRAIGHT);
    if (straight == null) {
      return Answer.WAIT;
    }
    afterLevelling = tick.holds(straight.margin(needed)) ? straight.escape() : null;
    return afterLevelling == null ? Answer.NO : enter(next, EscapeKind.STRAIGHT, tick, now);
  }

  /** The last of the escapes, noting how nearly the one before it is as good. */
  private static Rated best(Tick tick, List<Rated> escapes) {
    int last = escapes.size() - 1;
    if (last > 0) {
      tick.holds(escapes.get(last).merit() - escapes.get(last - 1).merit());
    }
    return escapes.get(last);
  }

  private Answer enter(Mode next, EscapeKind escape, Tick tick, Snapshot now) {
    List<EscapePath> shown = next == Mode.RECOVER ? history.take() : List.of();
    tick.note(new ModeChange(tick.index(), mode, next, escape, -now.velocity().up(), shown));
    mode = next;
    flown = escape;
    sinceTick = tick.index();
    lastBest = null;
    return Answer.YES;
  }

  private EscapeSet escapes(Lead lead, Tick tick, Snapshot now) {
    EscapeSet escapes = asked[lead.ordinal()];
    if (escapes == null) {
      EscapeStart start =
          EscapeStart.at(tick, briefing, settings, learner.capability(), navigation, now);
      escapes =
          new EscapeSet(
              lanes,
              start,
              lead,
              (lead == Lead.A_WHILE ? 0 : settings.bufferFt()) + Escape.WIDE_FT);
      asked[lead.ordinal()] = escapes;
    }
    return escapes;
  }
}
