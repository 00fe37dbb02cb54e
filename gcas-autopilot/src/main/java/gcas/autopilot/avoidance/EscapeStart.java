package gcas.autopilot.avoidance;

import gcas.autopilot.Command;
import gcas.autopilot.Signal;
import gcas.autopilot.Tick;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.LoopState;

/**
 * All that the escapes of one tick are predicted from.
 *
 * @param loop the measured state, with the integrators that a recovery would begin with
 * @param held the command that keeps the aircraft doing what it does now
 */
record EscapeStart(
    Briefing briefing,
    AutoGcas.Settings settings,
    Capability capability,
    Navigation navigation,
    Snapshot aircraft,
    LoopState loop,
    Command.Reference held) {

  static EscapeStart at(
      Tick tick,
      Briefing briefing,
      AutoGcas.Settings settings,
      Capability capability,
      Navigation navigation,
      Snapshot now) {
    InnerLoopGains gains = Mode.RECOVER.gains(briefing);
    LoopState loop =
        tick.handoverTo(Mode.RECOVER.label())
            .map(commands -> gains.commanding(commands, now.controls(), now.loop()))
            .orElseGet(now::loop);
    Command.Reference held =
        new Command.Reference(
            now.nz(),
            tick.measurement().read(Signal.PS),
            0,
            now.controls().throttle() - gains.trimThrottle());
    return new EscapeStart(briefing, settings, capability, navigation, now, loop, held);
  }
}
