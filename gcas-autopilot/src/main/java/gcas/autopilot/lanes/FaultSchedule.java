package gcas.autopilot.lanes;

import gcas.autopilot.Ticks;
import gcas.model.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Begins each of one flight's faults at its tick. */
public final class FaultSchedule {
  /** The plan's faults; a surface that has stuck is listed with its position. */
  public final List<Fault> faults;

  private final ClosedLoop loop;
  private final int lane;
  private final int startTick;

  public FaultSchedule(ClosedLoop loop, int lane, List<Fault> planned, int startTick) {
    this.loop = loop;
    this.lane = lane;
    faults = new ArrayList<>(planned);
    this.startTick = startTick;
  }

  /** The first tick from this one on at which a fault begins, or the largest int. */
  public int nextFrom(int tick) {
    int next = Integer.MAX_VALUE;
    for (Fault fault : faults) {
      int due = due(fault);
      next = due >= tick ? Math.min(next, due) : next;
    }
    return next;
  }

  /** The loop must have been evaluated at this tick, and must be evaluated again. */
  public void begin(int tick) {
    for (int i = 0; i < faults.size(); i++) {
      if (due(faults.get(i)) == tick) {
        faults.set(i, withPosition(faults.get(i)));
        loop.plant.suffer(lane, faults.get(i));
      }
    }
  }

  private int due(Fault fault) {
    return Math.max(Ticks.from(fault.atSeconds()), startTick);
  }

  private Fault withPosition(Fault fault) {
    if (fault instanceof Fault.StuckSurface stuck && stuck.positionDeg().isEmpty()) {
      double degrees = loop.controls.of(stuck.surface())[lane];
      return new Fault.StuckSurface(stuck.atSeconds(), stuck.surface(), OptionalDouble.of(degrees));
    }
    return fault;
  }
}
