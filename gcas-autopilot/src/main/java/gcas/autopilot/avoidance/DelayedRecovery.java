package gcas.autopilot.avoidance;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Signal;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import java.util.List;

/**
 * Repeats what an {@link AutoGcas} did, without predicting, and then recovers at a set tick. The
 * flight ends once that recovery has climbed for long enough.
 *
 * @param changes those before the trigger in question
 */
record DelayedRecovery(
    AutoGcas original, List<ModeChange> changes, int recoverTick, double climbSeconds)
    implements Guidance {

  private Mode modeAt(int tick) {
    if (tick >= recoverTick) {
      return Mode.RECOVER;
    }
    for (int i = changes.size() - 1; i >= 0; i--) {
      if (changes.get(i).tick() <= tick) {
        return changes.get(i).to();
      }
    }
    return original.memory().mode();
  }

  @Override
  public LaneAutopilot lanes(int capacity) {
    return new Lanes(capacity);
  }

  private static final class Lanes implements LaneAutopilot {
    private final RecoveryLaw law;
    private final DelayedRecovery[] replays;
    private final double[] lastAlt;
    private final int[] ticksClimbed;

    Lanes(int capacity) {
      law = new RecoveryLaw(capacity);
      replays = new DelayedRecovery[capacity];
      lastAlt = new double[capacity];
      ticksClimbed = new int[capacity];
    }

    @Override
    public void start(int lane, Guidance guidance) {
      DelayedRecovery replay = (DelayedRecovery) guidance;
      replays[lane] = replay;
      ticksClimbed[lane] = 0;
      law.clear(lane, replay.original.memory().mode());
    }

    @Override
    public boolean decide(int lane, Tick tick) {
      DelayedRecovery replay = replays[lane];
      double alt = tick.measurement().smoothed(Signal.ALT);
      boolean climbs = tick.index() > replay.recoverTick && alt > lastAlt[lane];
      ticksClimbed[lane] = climbs ? ticksClimbed[lane] + 1 : 0;
      lastAlt[lane] = alt;
      return law.change(lane, replay.modeAt(tick.index()), replay.original.settings(), tick);
    }

    @Override
    public void reference(int lanes, Situation now, CommandLanes command) {
      law.reference(lanes, now, command);
    }

    @Override
    public String mode(int lane) {
      return law.mode(lane).label();
    }

    @Override
    public int longestStride() {
      return 2;
    }

    @Override
    public boolean finished(int lane) {
      return ticksClimbed[lane] >= Ticks.from(replays[lane].climbSeconds);
    }

    @Override
    public Guidance continuation(int lane) {
      return replays[lane];
    }
  }
}
