package gcas.autopilot.pilots;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Consultation;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.ReferenceLaw;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.model.lanes.StateLanes;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@link Guarded} in every lane. */
final class GuardedLanes implements LaneAutopilot {
  private final LaneAutopilot pilot;
  private final LaneAutopilot guardian;

  // Each has its own, since an autopilot writes only the parts of a command that it uses.
  private final CommandLanes pilotCommand;
  private final CommandLanes guardianCommand;

  /** 1 in a lane that takes the guardian's command, else 0. */
  private final double[] takenOver;

  /** Whether the guardian stands by, so that the mode is the pilot's. */
  private final boolean[] pilotFlies;

  // Where this is itself a guardian: the command of its own pilot, and the lanes that replace it.
  private final CommandLanes outerCommand;
  private final double[] replacesOuter;

  GuardedLanes(LaneAutopilot pilot, LaneAutopilot guardian, int capacity) {
    this.pilot = pilot;
    this.guardian = guardian;
    pilotCommand = new CommandLanes(capacity);
    guardianCommand = new CommandLanes(capacity);
    takenOver = new double[capacity];
    pilotFlies = new boolean[capacity];
    outerCommand = new CommandLanes(capacity);
    replacesOuter = new double[capacity];
  }

  @Override
  public void start(int lane, Guidance guidance) {
    Guarded guarded = (Guarded) guidance;
    pilot.start(lane, guarded.pilot());
    guardian.start(lane, guarded.guardian());
    pilotCommand.clear(lane);
    guardianCommand.clear(lane);
    outerCommand.clear(lane);
    settleWhoFlies(lane);
  }

  @Override
  public boolean prepare(int lane, Tick tick) {
    boolean pilotIsReady = pilot.prepare(lane, tick);
    return guardian.prepare(lane, tick) && pilotIsReady;
  }

  @Override
  public void catchUp() {
    pilot.catchUp();
    guardian.catchUp();
  }

  @Override
  public boolean isRepeatable() {
    return pilot.isRepeatable() && guardian.isRepeatable();
  }

  @Override
  public boolean decide(int lane, Tick tick) {
    boolean pilotChanged = pilot.decide(lane, tick);
    if (guardian.decide(lane, tick)) {
      settleWhoFlies(lane);
      return true;
    }
    return pilotChanged && pilotFlies[lane];
  }

  @Override
  public void flagNearSwitch(int lanes, StateLanes before, StateLanes after, double[] flags) {
    pilot.flagNearSwitch(lanes, before, after, flags);
    guardian.flagNearSwitch(lanes, before, after, flags);
  }

  @Override
  public List<Integer> policyRates() {
    return Stream.concat(pilot.policyRates().stream(), guardian.policyRates().stream()).toList();
  }

  @Override
  public void consult(Consultation waiting, @Nullable ReferenceLaw outer) {
    pilot.consult(waiting, outer);
    guardian.consult(waiting, outer == null ? pilot : guardedByPilot(outer));
    for (int i = 0; i < waiting.size(); i++) {
      settleWhoFlies(waiting.lane(i));
    }
  }

  /** In a chain of guardians, each sees the command as the one before has left it. */
  private ReferenceLaw guardedByPilot(ReferenceLaw outer) {
    return (lanes, now, command) -> {
      outer.reference(lanes, now, outerCommand);
      pilot.reference(lanes, now, pilotCommand);
      for (int lane = 0; lane < lanes; lane++) {
        replacesOuter[lane] = replaces(pilot, lane);
      }
      command.blend(lanes, replacesOuter, outerCommand, pilotCommand);
    };
  }

  private static double replaces(LaneAutopilot guardian, int lane) {
    return !guardian.standsBy(lane) || guardian.filters(lane) ? 1 : 0;
  }

  private void settleWhoFlies(int lane) {
    pilotFlies[lane] = guardian.standsBy(lane);
    takenOver[lane] = replaces(guardian, lane);
  }

  @Override
  public boolean filters(int lane) {
    return pilot.filters(lane) || guardian.filters(lane);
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
    return (pilotFlies[lane] ? pilot : guardian).mode(lane);
  }

  /** The pilot does not end a flight in the middle of a recovery. */
  @Override
  public boolean finished(int lane) {
    return (pilotFlies[lane] ? pilot : guardian).finished(lane);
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
