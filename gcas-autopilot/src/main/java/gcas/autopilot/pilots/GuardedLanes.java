package gcas.autopilot.pilots;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.model.lanes.StateLanes;

/** {@link Guarded} in every lane. */
final class GuardedLanes implements LaneAutopilot {
  private final LaneAutopilot pilot;
  private final LaneAutopilot guardian;

  // Each has its own, since an autopilot writes only the parts of a command that it uses.
  private final CommandLanes pilotCommand;
  private final CommandLanes guardianCommand;

  /** 1 in a lane that the guardian flies, else 0. */
  private final double[] takenOver;

  GuardedLanes(LaneAutopilot pilot, LaneAutopilot guardian, int capacity) {
    this.pilot = pilot;
    this.guardian = guardian;
    pilotCommand = new CommandLanes(capacity);
    guardianCommand = new CommandLanes(capacity);
    takenOver = new double[capacity];
  }

  @Override
  public void start(int lane, Guidance guidance) {
    Guarded guarded = (Guarded) guidance;
    pilot.start(lane, guarded.pilot());
    guardian.start(lane, guarded.guardian());
    pilotCommand.clear(lane);
    guardianCommand.clear(lane);
    settleWhoFlies(lane);
  }

  @Override
  public boolean decide(int lane, Tick tick) {
    boolean pilotChanged = pilot.decide(lane, tick);
    if (guardian.decide(lane, tick)) {
      settleWhoFlies(lane);
      return true;
    }
    return pilotChanged && pilotFlies(lane);
  }

  @Override
  public void flagNearSwitch(int lanes, StateLanes before, StateLanes after, double[] flags) {
    pilot.flagNearSwitch(lanes, before, after, flags);
    guardian.flagNearSwitch(lanes, before, after, flags);
  }

  private void settleWhoFlies(int lane) {
    takenOver[lane] = guardian.standsBy(lane) ? 0 : 1;
  }

  private boolean pilotFlies(int lane) {
    return takenOver[lane] == 0;
  }

  @Override
  public void reference(int lanes, Situation now, CommandLanes command) {
    pilot.reference(lanes, now, pilotCommand);
    guardian.reference(lanes, now, guardianCommand);
    command.blend(lanes, takenOver, pilotCommand, guardianCommand);
  }

  @Override
  public int longestStride() {
    return Math.min(pilot.longestStride(), guardian.longestStride());
  }

  @Override
  public boolean loadJumps() {
    return pilot.loadJumps() || guardian.loadJumps();
  }

  @Override
  public String mode(int lane) {
    return (pilotFlies(lane) ? pilot : guardian).mode(lane);
  }

  /** The pilot does not end a flight in the middle of a recovery. */
  @Override
  public boolean finished(int lane) {
    return (pilotFlies(lane) ? pilot : guardian).finished(lane);
  }

  @Override
  public void debrief(int lane, Tick last) {
    pilot.debrief(lane, last);
    guardian.debrief(lane, last);
  }

  @Override
  public Guidance continuation(int lane) {
    return new Guarded(pilot.continuation(lane), guardian.continuation(lane));
  }
}
