package gcas.autopilot.lanes;

import gcas.autopilot.Ticks;
import gcas.model.Aircraft;
import gcas.model.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/** Begins and ends each of one flight's faults at its tick. */
public final class FaultSchedule {
  /** The plan's faults; a surface that has stuck is listed with its position. */
  public final List<Fault> faults;

  private final ClosedLoop loop;
  private final int lane;
  private final Aircraft sound;
  private final int startTick;

  public FaultSchedule(
      ClosedLoop loop, int lane, Aircraft sound, List<Fault> planned, int startTick) {
    this.loop = loop;
    this.lane = lane;
    this.sound = sound;
    faults = new ArrayList<>(planned);
    this.startTick = startTick;
  }

  /** The first tick from this one on at which a fault begins or ends, or the largest int. */
  public int nextFrom(int tick) {
    int next = Integer.MAX_VALUE;
    for (Fault fault : faults) {
      int due = first(fault) >= tick ? first(fault) : end(fault);
      next = due >= tick ? Math.min(next, due) : next;
    }
    return next;
  }

  /**
   * Makes the changes of a tick, which may write the state. The loop must have been evaluated at
   * this tick, and must be evaluated again.
   */
  public void change(int tick, double[][] state) {
    List<Fault> present = new ArrayList<>();
    for (int i = 0; i < faults.size(); i++) {
      if (first(faults.get(i)) == tick) {
        faults.set(i, withPosition(faults.get(i)));
      }
      Fault fault = faults.get(i);
      if (first(fault) <= tick && tick < end(fault)) {
        present.add(fault);
      } else if (tick == end(fault) && tick > startTick) {
        free(fault, state);
      }
    }
    // Where a surface sticks twice, the later fault says where.
    present.sort(Comparator.comparingInt(this::first));
    loop.plant.load(lane, sound);
    present.forEach(fault -> loop.plant.suffer(lane, fault));
  }

  /** An actuator moves on from where its surface was stuck, and not from where it would be. */
  private void free(Fault fault, double[][] state) {
    if (fault instanceof Fault.StuckSurface stuck && loop.layout.actuators()) {
      state[loop.layout.surface(stuck.surface())][lane] = loop.controls.of(stuck.surface())[lane];
    }
  }

  private int first(Fault fault) {
    return Math.max(Ticks.from(fault.atSeconds()), startTick);
  }

  private static int end(Fault fault) {
    return Ticks.after(fault.atSeconds(), fault.forSeconds());
  }

  private Fault withPosition(Fault fault) {
    if (fault instanceof Fault.StuckSurface stuck && stuck.positionDeg().isEmpty()) {
      OptionalDouble degrees = OptionalDouble.of(loop.controls.of(stuck.surface())[lane]);
      return new Fault.StuckSurface(
          stuck.atSeconds(), stuck.surface(), degrees, stuck.forSeconds());
    }
    return fault;
  }
}
