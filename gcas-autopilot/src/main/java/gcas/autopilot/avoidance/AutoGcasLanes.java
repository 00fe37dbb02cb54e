package gcas.autopilot.avoidance;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Guidance;
import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Situation;
import gcas.autopilot.Tick;
import gcas.autopilot.loop.Briefing;
import org.jspecify.annotations.Nullable;

/** {@link AutoGcas} in every lane. */
final class AutoGcasLanes implements LaneAutopilot {
  /** More escapes than this wait their turn, so that the lanes stay in a core's cache. */
  private static final int MOST_ESCAPES = 128;

  private final RecoveryLaw law;
  private final AutoGcas[] started;

  // Each is null until a first tick has brought a briefing.
  private final @Nullable Guardian[] guardians;
  private @Nullable NominalAircraft model;
  private @Nullable EscapeLanes escapes;

  AutoGcasLanes(int capacity) {
    law = new RecoveryLaw(capacity);
    started = new AutoGcas[capacity];
    guardians = new Guardian[capacity];
  }

  @Override
  public void start(int lane, Guidance guidance) {
    started[lane] = (AutoGcas) guidance;
    guardians[lane] = null;
    law.clear(lane, started[lane].memory().mode());
  }

  @Override
  public boolean prepare(int lane, Tick tick) {
    return guardian(lane, tick).decide(tick);
  }

  @Override
  public void catchUp() {
    if (escapes != null) {
      escapes.flyAll();
    }
  }

  @Override
  public boolean decide(int lane, Tick tick) {
    Guardian guardian = guardian(lane, tick);
    while (!guardian.decide(tick)) { // only inside an autopilot that does not pass prepare on
      catchUp();
    }
    return law.change(lane, guardian.manoeuvre(), started[lane].settings(), tick);
  }

  private Guardian guardian(int lane, Tick tick) {
    Guardian guardian = guardians[lane];
    if (guardian == null) {
      Briefing briefing = tick.briefing();
      if (model == null || escapes == null) {
        model = new NominalAircraft(briefing.nominal());
        int most = Math.min(EscapeKind.values().length * started.length, MOST_ESCAPES);
        escapes = new EscapeLanes(briefing, most);
      }
      guardian = new Guardian(started[lane], briefing, model, escapes);
      guardians[lane] = guardian;
    }
    return guardian;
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
  public Guidance continuation(int lane) {
    Guardian guardian = guardians[lane];
    return guardian == null ? started[lane] : guardian.continuation();
  }
}
