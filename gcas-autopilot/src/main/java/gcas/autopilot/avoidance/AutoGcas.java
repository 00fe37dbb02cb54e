package gcas.autopilot.avoidance;

import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.pilots.Guarded;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The predictive Auto-GCAS. At each tick it asks whether any of its escapes, begun a tick later,
 * would still clear the ground by the buffer and end somewhere safe, and takes over if none would.
 * Alone, it gives a neutral command while it stands by; to put a pilot under it, make it the
 * guardian of a {@link Guarded}.
 *
 * @param memory what it begins with; blank unless it carries on from another flight
 */
public record AutoGcas(Settings settings, Memory memory) implements Guidance {
  /** The modes, in the order of a recovery. */
  public enum Mode {
    /** The pilot flies. */
    STANDBY,
    /** It flies an escape: a climb, straight ahead or in a turn. */
    RECOVER,
    /** The way ahead is clear, and it levels off to hand back. */
    LEVEL;

    private final String label = name().toLowerCase(Locale.ROOT);

    public String label() {
      return label;
    }

    InnerLoopGains gains(Briefing briefing) {
      return briefing.gainsByMode().apply(label);
    }
  }

  /**
   * What a user may choose.
   *
   * @param bufferFt the height above the ground that an escape must keep
   * @param slackFt how much of the buffer may be used up while the ground closes so slowly that a
   *     recovery would be a nuisance; see {@link #leastBufferFt}
   * @param pullNz the load factor of the pull, in g above level flight
   * @param alphaLimit the angle of attack that the pull keeps to, rad
   * @param climbAngle the flight path that the pull ends in, if the speed allows; rad
   * @param quietSeconds how long level flight must be safe for, before it hands back
   * @param spread how much the corridor widens to each side, for each foot flown; it deepens by a
   *     third of that
   * @param allowsForFaults whether to fly and predict with the heavier or weaker aircraft that it
   *     has learned
   */
  public record Settings(
      double bufferFt,
      double slackFt,
      double pullNz,
      double alphaLimit,
      double climbAngle,
      double quietSeconds,
      double spread,
      boolean allowsForFaults) {
    public static final Settings DEFAULT =
        new Settings(200, 120, 5, Math.toRadians(25), Math.toRadians(30), 3, 0.03, true);

    public Settings withBufferFt(double bufferFt) {
      return new Settings(
          bufferFt, slackFt, pullNz, alphaLimit, climbAngle, quietSeconds, spread, allowsForFaults);
    }

    /** The buffer less the slack, but at least two fifths of the buffer. */
    public double leastBufferFt() {
      return Math.max(bufferFt - slackFt, 0.4 * bufferFt);
    }
  }

  /** All that it carries from one tick to the next. */
  public static final class Memory {
    /** Shared, so that two plans with the same settings are equal. */
    private static final List<Memory> BLANK =
        Stream.of(Mode.values())
            .map(
                mode ->
                    new Memory(
                        mode,
                        EscapeKind.STRAIGHT,
                        0,
                        Navigation.BLANK,
                        CapabilityLearner.Lessons.NONE))
            .toList();

    private final Mode mode;
    final EscapeKind escape;
    final int sinceTick;
    final Navigation navigation;
    final CapabilityLearner.Lessons lessons;

    Memory(
        Mode mode,
        EscapeKind escape,
        int sinceTick,
        Navigation navigation,
        CapabilityLearner.Lessons lessons) {
      this.mode = mode;
      this.escape = escape;
      this.sinceTick = sinceTick;
      this.navigation = navigation;
      this.lessons = lessons;
    }

    static Memory blank(Mode mode) {
      return BLANK.get(mode.ordinal());
    }

    public Mode mode() {
      return mode;
    }
  }

  public static final AutoGcas DEFAULT = new AutoGcas(Settings.DEFAULT);

  public AutoGcas(Settings settings) {
    this(settings, Memory.blank(Mode.STANDBY));
  }

  public static AutoGcas startingIn(Mode start, Settings settings) {
    return new AutoGcas(settings, Memory.blank(start));
  }

  /** The one in a plan, whether it flies alone or guards a pilot. */
  public static Optional<AutoGcas> of(FlightPlan plan) {
    Guidance guidance = plan.guidance() instanceof Guarded both ? both.guardian() : plan.guidance();
    return guidance instanceof AutoGcas auto ? Optional.of(auto) : Optional.empty();
  }

  @Override
  public LaneAutopilot lanes(int capacity) {
    return new AutoGcasLanes(capacity);
  }
}
