package gcas.autopilot.avoidance;

import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.loop.Briefing;
import java.util.ArrayList;
import java.util.List;

/** The decisions of {@link AutoGcas} in one flight. */
final class Guardian {
  /** The error that a campaign might make in a predicted clearance. */
  private static final double CLEARANCE_ERROR_FT = 0.5;

  /** A clearance this far over what is needed is no near tie, and is not worked out exactly. */
  private static final double AMPLE_FT = 4 * CLEARANCE_ERROR_FT;

  /** Level flight must clear by this much more than the buffer, or it would soon trigger again. */
  private static final double HAND_BACK_MARGIN_FT = 50;

  /** Handing back is not urgent, and is looked into only every so many ticks. */
  private static final int HAND_BACK_TICKS = 6;

  private static final double PRESSURE_ERROR = 0.05;
  private static final int ESCAPES_KEPT = 4;

  private final NominalAircraft model;
  private final Briefing briefing;
  private final AutoGcas.Settings settings;
  private Mode mode;
  private int sinceTick;
  private WindEstimate wind;
  private Weakness weakness = Weakness.NONE;

  /** The last escapes predicted. The newest saves predictions, and changes no decision. */
  private final List<Escape> recent = new ArrayList<>();

  Guardian(AutoGcas guidance, Briefing briefing, NominalAircraft model) {
    this.model = model;
    this.briefing = briefing;
    settings = guidance.settings();
    mode = guidance.memory().mode();
    sinceTick = guidance.memory().sinceTick();
    wind = guidance.memory().wind();
  }

  /** Gives the mode from now on. */
  Mode decide(Tick tick) {
    Snapshot now = model.look(tick.measurement(), tick.handoverTo(Mode.RECOVER.label()), briefing);
    wind = wind.after(now);
    weakness = settings.allowsForFaults() ? Weakness.of(tick.health()) : Weakness.NONE;
    Mode next = next(tick, now);
    if (next != mode) {
      tick.note(new ModeChange(tick.index(), mode, next, -now.velocity().up(), ledUpTo(next)));
      mode = next;
      sinceTick = tick.index();
    }
    return mode;
  }

  /** The escapes to show for a change of mode, the one that caused it last. */
  private List<EscapePath> ledUpTo(Mode next) {
    if (next != Mode.RECOVER) {
      return List.of();
    }
    List<EscapePath> paths = recent.stream().map(this::path).toList();
    recent.clear();
    return paths;
  }

  private EscapePath path(Escape escape) {
    Corridor corridor = corridor(escape, escape.start(), Drift.NONE);
    return new EscapePath(
        escape.start().seconds(),
        corridor.clearance(Double.POSITIVE_INFINITY),
        escape.points().stream().map(corridor::place).toList());
  }

  /** Keeps the newest escape, and a few before it that are well apart. */
  private void remember(Escape escape) {
    int count = recent.size();
    if (count >= 2
        && recent.get(count - 1).start().seconds() - recent.get(count - 2).start().seconds() < 1) {
      recent.remove(count - 1);
    } else if (count == ESCAPES_KEPT) {
      recent.remove(0);
    }
    recent.add(escape);
  }

  AutoGcas continuation() {
    return new AutoGcas(settings, new AutoGcas.Memory(mode, sinceTick, wind));
  }

  private Mode next(Tick tick, Snapshot now) {
    int ticks = tick.index() - sinceTick;
    boolean due =
        ticks >= Ticks.from(Phases.SHORTEST_RECOVERY_SECONDS) && ticks % HAND_BACK_TICKS == 0;
    return switch (mode) {
      case STANDBY -> isThreatened(tick, now) ? Mode.RECOVER : mode;
      case RECOVER ->
          due && tick.holds(Phases.climbing(now.climb(), now.lift().up())) && isClear(tick, now)
              ? Mode.LEVEL
              : mode;
      case LEVEL -> {
        if (isThreatened(tick, now)) {
          yield Mode.RECOVER;
        }
        yield due && tick.holds(settled(now)) && isClear(tick, now) ? Mode.STANDBY : mode;
      }
    };
  }

  private static double settled(Snapshot now) {
    return Math.min(
        Phases.level(now.climb(), now.held().nz()),
        (now.pressure() - Phases.FLYING_PRESSURE) / PRESSURE_ERROR);
  }

  /** Whether an escape begun a tick later would come within the buffer. */
  private boolean isThreatened(Tick tick, Snapshot now) {
    if (!recent.isEmpty() && rulesOutThreat(recent.get(recent.size() - 1), now)) {
      return false;
    }
    Escape escape = predict(now).aTickLater();
    remember(escape);
    return !clears(tick, escape, settings.bufferFt());
  }

  private boolean rulesOutThreat(Escape earlier, Snapshot now) {
    Drift drift = Drift.between(earlier.start(), now);
    double ample = settings.bufferFt() + AMPLE_FT;
    return earlier.weakness().equals(weakness)
        && drift.isKnown()
        && corridor(earlier, now, drift).clearance(ample) >= ample;
  }

  /** Whether the aircraft could level off and be left alone for the quiet time. */
  private boolean isClear(Tick tick, Snapshot now) {
    double needed = settings.bufferFt() + HAND_BACK_MARGIN_FT;
    Vector here = now.position();
    double height = here.up() - briefing.map().elevation(here.north(), here.east());
    return height > needed - AMPLE_FT
        && predict(now)
            .afterLevelFlight()
            .filter(escape -> clears(tick, escape, needed))
            .isPresent();
  }

  private boolean clears(Tick tick, Escape escape, double neededFt) {
    double clearance = corridor(escape, escape.start(), Drift.NONE).clearance(neededFt + AMPLE_FT);
    return tick.holds((clearance - neededFt) / CLEARANCE_ERROR_FT);
  }

  private EscapePrediction predict(Snapshot now) {
    return new EscapePrediction(model, briefing, settings, weakness, now);
  }

  private Corridor corridor(Escape escape, Snapshot now, Drift drift) {
    return new Corridor(briefing.map(), escape, now.position(), wind, settings.spread(), drift);
  }
}
