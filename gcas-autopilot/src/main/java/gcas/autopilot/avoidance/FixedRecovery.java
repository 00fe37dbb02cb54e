package gcas.autopilot.avoidance;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Signal;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.pilots.Guarded;
import gcas.model.Ground;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Flies one escape of an {@link AutoGcas} from a set tick, whatever lies ahead. It is done once the
 * aircraft climbs steadily above all the ground in reach.
 *
 * @param changes what the Auto-GCAS did before, which is repeated without predicting
 */
public record FixedRecovery(
    AutoGcas original, List<ModeChange> changes, EscapeKind escape, int recoverTick)
    implements Guidance {

  /** The plan with this in place of its Auto-GCAS. */
  public FlightPlan.Builder in(FlightPlan plan) {
    return plan.toBuilder()
        .guidance(plan.guidance() instanceof Guarded both ? new Guarded(both.pilot(), this) : this);
  }

  private Manoeuvre manoeuvreAt(int tick, double weight) {
    if (tick >= recoverTick) {
      return new Manoeuvre(Mode.RECOVER, escape, weight);
    }
    for (int i = changes.size() - 1; i >= 0; i--) {
      if (changes.get(i).tick() <= tick) {
        return new Manoeuvre(changes.get(i).to(), changes.get(i).escape(), weight);
      }
    }
    return new Manoeuvre(original.memory().mode(), original.memory().escape, weight);
  }

  @Override
  public LaneAutopilot lanes(int capacity) {
    return new FixedLanes(capacity);
  }

  private static final class FixedLanes implements LaneAutopilot {
    private final RecoveryLaw law;
    private final FixedRecovery[] recoveries;
    private final @Nullable CapabilityLearner[] learners;
    private final Ground[] maps;
    private final boolean[] safe;
    private @Nullable NominalAircraft model;

    FixedLanes(int capacity) {
      law = new RecoveryLaw(capacity);
      recoveries = new FixedRecovery[capacity];
      learners = new CapabilityLearner[capacity];
      maps = new Ground[capacity];
      safe = new boolean[capacity];
    }

    @Override
    public void start(int lane, Guidance guidance) {
      recoveries[lane] = (FixedRecovery) guidance;
      learners[lane] = null;
      safe[lane] = false;
      law.clear(lane, recoveries[lane].original.memory().mode());
    }

    @Override
    public boolean decide(int lane, Tick tick) {
      FixedRecovery recovery = recoveries[lane];
      AutoGcas.Settings settings = recovery.original.settings();
      CapabilityLearner learner = learners[lane];
      if (model == null || learner == null) {
        Briefing briefing = tick.briefing();
        model = model == null ? new NominalAircraft(briefing.nominal()) : model;
        learner = new CapabilityLearner(model, briefing, recovery.original.memory().lessons);
        learners[lane] = learner;
        maps[lane] = briefing.map();
      }
      Snapshot now = model.look(tick.measurement());
      if (settings.allowsForFaults()) {
        learner.observe(tick, now, law.mode(lane) == Mode.RECOVER);
      }
      Capability can = learner.capability();
      if (tick.index() > recovery.recoverTick
          && law.isSteady(lane, now.read(Signal.BETA), now.read(Signal.P))) {
        Vector at = new Vector(now.read(Signal.PN), now.read(Signal.PE), now.read(Signal.ALT));
        TurningRoom room = TurningRoom.of(recovery.escape, now.velocity(), at.up(), settings, can);
        safe[lane] = room.clearance(maps[lane], at, 0, 0) > 0;
      }
      return law.change(lane, recovery.manoeuvreAt(tick.index(), can.weight()), settings, tick);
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
    public boolean finished(int lane) {
      return safe[lane];
    }

    @Override
    public Guidance continuation(int lane) {
      return recoveries[lane];
    }
  }
}
