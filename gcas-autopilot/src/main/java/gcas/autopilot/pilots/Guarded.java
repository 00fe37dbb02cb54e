package gcas.autopilot.pilots;

import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;

/**
 * A pilot under a guardian. The pilot flies while the guardian {@linkplain LaneAutopilot#standsBy
 * stands by}, and the flight's mode is that of whoever flies. Both decide at every tick, so a
 * script's clock runs on through a recovery. Either can be any guidance, your own included.
 */
public record Guarded(Guidance pilot, Guidance guardian) implements Guidance {
  /** Under the benchmark's GCAS, which begins by standing by. */
  public static Guarded byGcas(Guidance pilot) {
    return new Guarded(pilot, Gcas.startingIn(Gcas.Mode.STANDBY));
  }

  @Override
  public LaneAutopilot lanes(int capacity) {
    return new GuardedLanes(pilot.lanes(capacity), guardian.lanes(capacity), capacity);
  }

  @Override
  public int preferredLanes() {
    return Math.max(pilot.preferredLanes(), guardian.preferredLanes());
  }

  @Override
  public boolean sharesLanesWith(Guidance other) {
    return other instanceof Guarded guarded
        && pilot.sharesLanesWith(guarded.pilot)
        && guardian.sharesLanesWith(guarded.guardian);
  }
}
