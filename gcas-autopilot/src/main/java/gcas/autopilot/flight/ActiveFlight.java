package gcas.autopilot.flight;

import gcas.autopilot.Health;
import gcas.autopilot.Measurement;
import gcas.autopilot.Note;
import gcas.autopilot.Observer;
import gcas.autopilot.Signal;
import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.lanes.FaultSchedule;
import gcas.autopilot.lanes.GustLanes;
import gcas.autopilot.lanes.Handover;
import gcas.autopilot.limits.CloseCalls;
import gcas.autopilot.limits.Incident;
import gcas.autopilot.limits.IncidentDetector;
import gcas.autopilot.limits.LastSeconds;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.Carryover;
import gcas.autopilot.loop.Layout;
import gcas.autopilot.loop.LoopState;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.Surface;
import gcas.model.air.Gust;
import gcas.model.lanes.StateLanes;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A flight under way: all that happens at its ticks, whichever stepper carries it between them. The
 * stepper calls {@link #decide} and {@link #record} at each tick, with the loop evaluated there.
 */
final class ActiveFlight implements Tick, Measurement {
  private static final int VT = Signal.VT.ordinal();
  private static final int ALPHA = Signal.ALPHA.ordinal();
  private static final int BETA = Signal.BETA.ordinal();
  private static final int PN = Signal.PN.ordinal();
  private static final int PE = Signal.PE.ordinal();
  private static final int ALT = Signal.ALT.ordinal();
  private static final int STATES = Signal.STATES.size();

  final FlightPlan plan;
  final FlightRows record;
  final IncidentDetector detector;
  final CloseCalls closeCalls = new CloseCalls();
  final Handover handover;
  int ticksAtStop;

  private final SharedLanes shared;
  private final int lane;
  private final Observer observer;
  private final boolean observed;
  private final boolean biased;
  private final boolean exact;
  private final boolean keepsUsualAngles;
  private final FaultSchedule schedule;

  // Copied from the plan, which would cost a cache miss at every tick.
  private final int startTick;
  private final int endTick;

  private int sensedTick = -1;
  private boolean ready;
  private boolean turned;
  private int nextFaultTick;
  private boolean nzPeaking;

  /** Above 0 only while a tick inside a stride is being decided. */
  private double shareOfStride;

  private Supplier<Health> health = () -> Health.SOUND;

  ActiveFlight(SharedLanes shared, int lane, FlightPlan plan) {
    this.shared = shared;
    this.lane = lane;
    this.plan = plan;
    detector =
        new IncidentDetector(plan.ground(), plan.ignoresGround(), Ticks.seconds(plan.endTick()));
    record = shared.recorder.open(lane, plan.endTick() - plan.startTick() + 1);
    observer = plan.observer().get();
    observed = observer != Observer.NONE;
    keepsUsualAngles = plan.keepsUsualAngles();
    biased = plan.sensors().isBiased();
    exact = plan.sensors().isPerfect();
    startTick = plan.startTick();
    endTick = plan.endTick();
    schedule =
        new FaultSchedule(shared.loop, lane, plan.aircraft(), plan.faults(), plan.startTick());
    nextFaultTick = schedule.nextFrom(plan.startTick());
    handover = new Handover(shared.loop, lane, plan.carryover(), plan::gainsIn);
  }

  /** A new array with every variable of the loop at the start. */
  double[] initialState() {
    Layout layout = shared.loop.layout;
    double[] state = Arrays.copyOf(plan.initial().toArray(), layout.variables());
    if (layout.actuators()) {
      for (Surface surface : Surface.values()) {
        state[layout.surface(surface)] = plan.trimControls().of(surface);
      }
    }
    GustLanes gusts = shared.gusts;
    if (gusts != null) {
      State x = plan.initial().aircraft();
      double agl = x.alt() - plan.ground().elevation(x.pn(), x.pe());
      Gust gust = plan.wind().gust();
      Carryover.Gusts start =
          plan.carryover()
              .gusts()
              .orElseGet(
                  () ->
                      gusts.drawStart(
                          plan.draws(), x, plan.turbulence().at(agl, x.alt()), gust.at(seconds())));
      gusts.begin(lane, plan.turbulence(), gust, plan.draws(), start, state);
    }
    return state;
  }

  /** Counts the arrival at the next tick. */
  void arrive() {
    shared.tick[lane]++;
    handover.arrive();
  }

  /** Notes the arrival at an instant between two ticks, at which a policy acts. */
  void arriveBetweenTicks() {
    handover.arrive();
  }

  /** Senses and observes, once a tick, and gives whether the autopilot is ready to decide. */
  boolean isReady() {
    if (sensedTick != index()) {
      sensedTick = index();
      ready = false;
      turned = keepsUsualAngles && shared.loop.plant.kinematics.theta.cos[lane] < 0;
      if (turned) {
        takeUsualAngles();
      }
      if (observed) {
        health = observer.observeLazily(this);
      }
    }
    ready = ready || shared.autopilot.prepare(lane, this);
    return ready;
  }

  /** Senses, observes and decides. If it gives true, the loop must be evaluated again. */
  boolean decide() {
    while (!isReady()) {
      shared.autopilot.catchUp();
    }
    int tick = index();
    boolean first = tick == startTick;
    boolean changed = shared.autopilot.decide(lane, this);
    if ((changed || first) && !isUnderPolicy()) {
      enterMode();
    }
    if (first) {
      closeCalls.forgetCloseCalls(); // the initial state is exact
    }
    if (tick == nextFaultTick) {
      schedule.change(tick, shared.state);
      nextFaultTick = schedule.nextFrom(tick + 1);
      return true;
    }
    return changed || turned;
  }

  /** Past the vertical an inverted aircraft would have a bank of 0, and be taken for upright. */
  private void takeUsualAngles() {
    double[] usual = new StateLanes(shared.state).get(lane).withUsualAngles().toArray();
    for (int v = 0; v < usual.length; v++) {
      shared.state[v][lane] = usual[v];
    }
  }

  /** Takes up the mode of the tick. Under policies, that is known only once they have acted. */
  void enterMode() {
    String mode = mode();
    record.fliesIn(mode, index() - startTick, seconds());
    handover.enter(mode);
  }

  /**
   * Decides and records the ticks inside a stride, from the interpolated state. It stops at a tick
   * whose decision changes something, or ends the flight, and leaves that one to be recorded.
   *
   * @return how many ticks into the stride it stopped; {@code ticks} if it did not
   */
  int passTicks(int ticks) {
    int passed = 0;
    boolean changed = false;
    boolean stops = false;
    while (!stops && ++passed < ticks) {
      shared.tick[lane]++;
      shareOfStride = (double) passed / ticks;
      changed = shared.autopilot.decide(lane, this);
      stops = changed || isDone();
    }
    shareOfStride = 0;
    shared.recorder.addInside(lane, passed - 1, ticks);
    if (changed) {
      enterMode();
    }
    return passed;
  }

  /** Ask before each record. If it gives true, the state has changed and must be evaluated. */
  boolean settle() {
    return handover.settle(shared.state);
  }

  /** Records the tick's row, and gives whether it was the last. */
  boolean record() {
    nzPeaking = shared.record(lane);
    ticksAtStop += shared.loop.isAtStop(lane) ? 1 : 0;
    double cosPitch = shared.loop.plant.kinematics.theta.cos[lane];
    closeCalls.fliesAt(cosPitch, shared.state[ALPHA][lane], shared.state[BETA][lane]);
    if (!isAtEnd() && !isDone()) {
      return false;
    }
    double[][] x = shared.state;
    double[][] dx = shared.rates;
    record.clearanceAhead =
        LastSeconds.clearance(
            plan.ground(),
            new double[] {x[PN][lane], x[PE][lane], x[ALT][lane]},
            new double[] {dx[PN][lane], dx[PE][lane], dx[ALT][lane]},
            shared.loop.plant.acceleration(lane));
    return true;
  }

  private boolean isDone() {
    return shared.autopilot.finished(lane) && plan.endsWhenDone();
  }

  boolean isUnderPolicy() {
    return shared.policies != null;
  }

  boolean policyMayHaveSwitched() {
    return shared.policies != null && shared.policies.mayHaveSwitched(lane);
  }

  boolean isAtEnd() {
    return index() >= endTick;
  }

  String mode() {
    return shared.autopilot.mode(lane);
  }

  /**
   * How many ticks the next step may span. A stride would blur a switch or a peak of nz, and an
   * observer would take the roughness of interpolated states for a change in the aircraft.
   */
  int longestStride() {
    boolean careful = closeCalls.nearsSwitch() || nzPeaking || handover.isDirect() || observed;
    return careful ? 1 : Math.min(endTick, nextFaultTick) - index();
  }

  /** The first tick that needs this object if the flight stays routine; 0 if every tick does. */
  int wakeTick() {
    boolean always = observed || biased || handover.isDirect();
    return always ? 0 : Math.min(endTick, nextFaultTick);
  }

  /** Records the last row of a flight that an incident ended, with the loop evaluated there. */
  void recordIncident() {
    Incident incident = detector.incidents.get(detector.incidents.size() - 1);
    boolean onLastRow = incident.seconds() <= seconds();
    if (onLastRow) {
      shared.recorder.dropLast(lane);
    }
    if (incident.cause().isGround() && !onLastRow) {
      // The root is found to rounding error, which must not leave the aircraft above the ground.
      shared.state[ALT][lane] = shared.elevation(lane);
    }
    shared.recorder.add(lane);
  }

  /** Completes the record of a flight that has ended. */
  void close() {
    shared.recorder.close(lane, record);
    record.lastState = state();
  }

  /** Whether a step of this length, which ended at the present state, needs no search. */
  boolean isClear(double stepSeconds) {
    double[][] x = shared.state;
    return index() > startTick
        && IncidentDetector.isInsideEnvelope(x[ALPHA][lane], x[BETA][lane])
        && detector.isAboveGround(x[PN][lane], x[PE][lane], x[ALT][lane], x[VT][lane], stepSeconds);
  }

  /** Ask once, when the flight has ended. */
  Flight flight() {
    shared.autopilot.debrief(lane, this);
    return new Flight(plan, record, detector.incidents, observer, List.of());
  }

  /** The rest of the flight as a plan. Ask on arrival at a tick, before its decision. */
  FlightPlan continuation() {
    double[] state = state();
    return plan.toBuilder()
        .initial(LoopState.of(Arrays.copyOf(state, Signal.STATES.size())))
        .carryover(
            new Carryover(
                handover.mode(),
                shared.loop.actuatorsAt(lane, shared.state),
                handover.direct(),
                Optional.ofNullable(shared.gusts).map(gusts -> gusts.carryover(lane, state))))
        .startTick(index())
        .guidance(shared.autopilot.continuation(lane))
        .faults(schedule.faults)
        .build();
  }

  private double[] state() {
    double[] state = new double[shared.state.length];
    for (int v = 0; v < state.length; v++) {
      state[v] = shared.state[v][lane];
    }
    return state;
  }

  double truth(Signal signal) {
    if (shareOfStride > 0 && signal == Signal.AGL) {
      return truth(Signal.ALT) - shared.elevationWithin(lane, shareOfStride);
    }
    return shareOfStride > 0 && signal.isState()
        ? shared.ode().within(lane, signal.ordinal(), shareOfStride)
        : shared.truth(lane, signal);
  }

  @Override
  public int index() {
    return shared.tick[lane];
  }

  @Override
  public double seconds() {
    return Ticks.seconds(index());
  }

  @Override
  public Measurement measurement() {
    return this;
  }

  @Override
  public Health health() {
    return health.get();
  }

  @Override
  public Briefing briefing() {
    return new Briefing(plan.aircraft(), plan.actuators(), plan::gainsIn, plan.ground());
  }

  @Override
  public Optional<Controls> handoverTo(String mode) {
    return handover.to(mode);
  }

  @Override
  public void note(Note note) {
    record.notes.add(note);
  }

  @Override
  public void bookmark() {
    if (shared.autopilot.isRepeatable()) {
      note(new Bookmark(continuation()));
    }
  }

  @Override
  public boolean holds(double margin) {
    closeCalls.decidedBy(margin, shared.state[VT][lane]);
    return margin > 0;
  }

  @Override
  public double read(Signal signal) {
    return exact
        ? truth(signal)
        : truth(signal) + plan.sensors().error(signal, index(), plan.draws());
  }

  @Override
  public double[] states() {
    if (!exact || shareOfStride > 0) {
      return Measurement.super.states();
    }
    double[] readings = new double[STATES];
    for (int v = 0; v < STATES; v++) {
      readings[v] = shared.state[v][lane];
    }
    return readings;
  }

  @Override
  public double smoothed(Signal signal) {
    return biased ? truth(signal) + plan.sensors().bias(signal, index()) : truth(signal);
  }
}
