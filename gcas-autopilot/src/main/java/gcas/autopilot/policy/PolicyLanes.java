package gcas.autopilot.policy;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Consultation;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.ReferenceLaw;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.model.lanes.StateLanes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@link PolicyPilot} in every lane. */
final class PolicyLanes implements LaneAutopilot {
  private static final List<Effect> REFERENCES =
      List.of(Effect.NZ, Effect.PS, Effect.NYR, Effect.THROTTLE);

  private final WiredPolicy wired;
  private final boolean guards;
  private final PolicyCall call;
  private final List<Effect> effects;
  private final boolean surfaces;
  private final boolean references;

  /** Which output is the takeover, or -1. */
  private final int takeover;

  private final PolicyPilot[] started;
  private final CommandLanes pilotCommand;
  private final CommandLanes held;

  /** Whether a guardian's command replaces the pilot's. */
  private final boolean[] intervenes;

  PolicyLanes(WiredPolicy wired, boolean guards, int capacity) {
    this.wired = wired;
    this.guards = guards;
    call = new PolicyCall(wired, capacity);
    effects = wired.outputs().stream().map(Port::meaning).toList();
    surfaces = wired.commandsSurfaces();
    references = effects.stream().anyMatch(Effect::isReference);
    takeover = effects.indexOf(Effect.TAKEOVER);
    started = new PolicyPilot[capacity];
    pilotCommand = new CommandLanes(capacity);
    held = new CommandLanes(capacity);
    intervenes = new boolean[capacity];
  }

  @Override
  public void start(int lane, Guidance guidance) {
    started[lane] = (PolicyPilot) guidance;
    pilotCommand.clear(lane);
    held.clear(lane);
    held.controls.set(lane, started[lane].trim());
    intervenes[lane] = false;
  }

  @Override
  public boolean decide(int lane, Tick tick) {
    return false;
  }

  /** It decides nothing itself, and its policy is consulted at every stop. */
  @Override
  public void flagNearSwitch(int lanes, StateLanes before, StateLanes after, double[] flags) {}

  @Override
  public List<Integer> policyRates() {
    return List.of(wired.rateHz());
  }

  @Override
  public void consult(Consultation waiting, @Nullable ReferenceLaw pilot) {
    if (!call.gather(waiting)) {
      return;
    }
    if (pilot != null) {
      waiting.evaluate(pilot, pilotCommand);
    }
    call.act(waiting, pilotCommand);
    if (guards) {
      for (int row = 0; row < call.rows; row++) {
        guard(row, call.lanes[row]);
      }
    } else {
      fly();
    }
  }

  private void fly() {
    for (int output = 0; output < effects.size(); output++) {
      double[] part = effects.get(output).in(held, surfaces);
      for (int row = 0; row < call.rows; row++) {
        part[call.lanes[row]] = call.value(row, output);
      }
    }
    for (int row = 0; surfaces && row < call.rows; row++) {
      makeDirect(call.lanes[row], true);
    }
  }

  private void guard(int row, int lane) {
    boolean pilotDirect = pilotCommand.direct[lane] != 0;
    boolean direct = surfaces || (pilotDirect && !references);
    boolean changed = direct != pilotDirect;
    makeDirect(lane, direct);
    for (Effect part : REFERENCES) {
      part.in(held, false)[lane] = changed ? 0 : part.in(pilotCommand, false)[lane];
    }
    if (direct) {
      held.controls.set(lane, changed ? started[lane].trim() : pilotCommand.controls.get(lane));
    }
    for (int output = 0; output < effects.size(); output++) {
      if (output != takeover) {
        double[] part = effects.get(output).in(held, direct);
        double value = call.value(row, output);
        changed |= differ(value, part[lane], wired.outputs().get(output));
        part[lane] = value;
      }
    }
    intervenes[lane] = takeover < 0 ? changed : call.value(row, takeover) > 0;
  }

  /** A command that only went through a network's single precision has not been changed. */
  private static boolean differ(double value, double pilots, Port<Effect> port) {
    return Math.abs(value - pilots) > 0x1p-22 * (Math.abs(pilots) + Math.abs(port.offset()));
  }

  private void makeDirect(int lane, boolean direct) {
    held.direct[lane] = direct ? 1 : 0;
    if (direct) {
      held.allowDirect();
    }
  }

  @Override
  public void reference(int lanes, Situation now, CommandLanes command) {
    command.copy(lanes, held);
  }

  @Override
  public String mode(int lane) {
    if (!guards) {
      return PolicyPilot.MODE;
    }
    return takeover >= 0 && intervenes[lane] ? PolicyPilot.TAKEOVER : PolicyPilot.STANDBY;
  }

  @Override
  public boolean filters(int lane) {
    return intervenes[lane];
  }

  @Override
  public Guidance continuation(int lane) {
    return started[lane];
  }

  /** A continuation acts at once, and not when the policy is next due. */
  @Override
  public boolean isRepeatable() {
    return false;
  }
}
