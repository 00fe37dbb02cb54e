package gcas.autopilot.flight;

import gcas.autopilot.Health;
import gcas.autopilot.Measurement;
import gcas.autopilot.Note;
import gcas.autopilot.Observer;
import gcas.autopilot.Signal;
import gcas.autopilot.Tick;
import gcas.autopilot.Ticks;
import gcas.autopilot.loop.Briefing;
import gcas.autopilot.loop.Layout;
import gcas.autopilot.loop.LoopState;
import gcas.model.Controls;
import gcas.model.Envelope;
import gcas.model.Ground;
import gcas.model.Surface;
import gcas.model.lanes.StateLanes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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

  final FlightPlan plan;
  final IncidentDetector lookout;
  final CloseCalls doubt = new CloseCalls();

  private final SharedLanes fleet;
  private final int lane;
  private final FlightRows track;
  private final Observer observer;
  private final boolean observed;
  private final boolean biased;
  private final boolean keepsUsualAngles;
  private final int longestStride;
  private final Handover handover;
  private final FaultSchedule schedule;
  private final @Nullable Gusts weather;

  // Copied from the plan, which would cost a cache miss at every tick.
  private final int endTick;
  private final Ground ground;

  private int nextFaultTick;
  private int tick;

  /** Above 0 only while a tick inside a stride is being decided. */
  private int ticksIntoStride;

  private Health health = Health.SOUND;

  ActiveFlight(SharedLanes fleet, int lane, FlightPlan plan) {
    this.fleet = fleet;
    this.lane = lane;
    this.plan = plan;
    lookout = new IncidentDetector(plan);
    track = new FlightRows(fleet.recorded, plan.endTick() - plan.startTick() + 1);
    observer = plan.observer().get();
    observed = observer != Observer.NONE;
    keepsUsualAngles = plan.keepsUsualAngles();
    biased = !plan.sensors().biases().isEmpty();
    // An observer would take the roughness of interpolated states for a change in the aircraft.
    longestStride = observed ? 1 : fleet.longestStride;
    endTick = plan.endTick();
    ground = plan.ground();
    schedule = new FaultSchedule(fleet.loop, lane, plan);
    tick = plan.startTick();
    nextFaultTick = schedule.nextFrom(tick);
    handover = new Handover(fleet.loop, lane, plan);
    weather = plan.turbulence().isOn() ? new Gusts(fleet, lane, plan) : null;
  }

  /** A new array with every variable of the loop at the start. */
  double[] initialState() {
    Layout layout = fleet.loop.layout;
    double[] state = Arrays.copyOf(plan.initial().toArray(), layout.variables());
    if (layout.actuators()) {
      for (Surface surface : Surface.values()) {
        state[layout.surface(surface)] = plan.trimControls().of(surface);
      }
    }
    if (weather != null) {
      weather.begin(state);
    }
    return state;
  }

  /** Counts the arrival at the next tick. */
  void arrive() {
    tick++;
    handover.arrive();
  }

  /** Senses, observes and decides. If it gives true, the loop must be evaluated again. */
  boolean decide() {
    boolean first = track.rows == 0;
    boolean turned = keepsUsualAngles && fleet.loop.plant.kinematics.theta.cos[lane] < 0;
    if (turned) {
      takeUsualAngles();
    }
    if (observed) {
      health = observer.observe(this);
    }
    boolean changed = fleet.autopilot.decide(lane, this);
    if (changed || first) {
      enterMode();
    }
    if (first) {
      doubt.forgetCloseCalls(); // the initial state is exact
    }
    if (tick == nextFaultTick) {
      schedule.begin(tick);
      nextFaultTick = schedule.nextFrom(tick + 1);
      return true;
    }
    return changed || turned;
  }

  /** Past the vertical an inverted aircraft would have a bank of 0, and be taken for upright. */
  private void takeUsualAngles() {
    double[] usual = new StateLanes(fleet.state).get(lane).withUsualAngles().toArray();
    for (int v = 0; v < usual.length; v++) {
      fleet.state[v][lane] = usual[v];
    }
  }

  private void enterMode() {
    String mode = mode();
    track.fliesIn(mode, seconds());
    handover.enter(mode);
  }

  /**
   * Decides and records the ticks inside a stride, from the interpolated state. It stops at a tick
   * whose decision changes something, or ends the flight, and leaves that one to be recorded.
   *
   * @return how many ticks into the stride it stopped; {@code ticks} if it did not
   */
  int passTicks(Stride stride) {
    int ticks = stride.ticks();
    int passed = 0;
    boolean changed = false;
    boolean stops = false;
    while (!stops && ++passed < ticks) {
      tick++;
      ticksIntoStride = passed;
      changed = fleet.autopilot.decide(lane, this);
      stops = changed || isDone();
    }
    ticksIntoStride = 0;
    track.addInside(stride, passed - 1, ground, fleet.loop.plant.nz[lane]);
    if (changed) {
      enterMode();
    }
    return passed;
  }

  /** Ask before each record. If it gives true, the state has changed and must be evaluated. */
  boolean settle() {
    return handover.settle(fleet.state);
  }

  /** Records the tick's row, and gives whether it was the last. */
  boolean record() {
    addRow();
    if (weather != null) {
      weather.draw(tick, fleet.state[VT][lane], fleet.state[ALT][lane], agl());
    }
    double cosPitch = fleet.loop.plant.kinematics.theta.cos[lane];
    doubt.fliesAt(cosPitch, fleet.state[ALPHA][lane], fleet.state[BETA][lane]);
    if (!isAtEnd() && !isDone()) {
      return false;
    }
    double[][] x = fleet.state;
    double[][] dx = fleet.rates;
    track.clearanceAhead =
        LastSeconds.clearance(
            ground,
            new double[] {x[PN][lane], x[PE][lane], x[ALT][lane]},
            new double[] {dx[PN][lane], dx[PE][lane], dx[ALT][lane]},
            fleet.loop.plant.acceleration(lane));
    return true;
  }

  private boolean isDone() {
    return fleet.autopilot.finished(lane) && plan.endsWhenDone();
  }

  boolean isAtEnd() {
    return tick >= endTick;
  }

  String mode() {
    return fleet.autopilot.mode(lane);
  }

  /** How many ticks the next step may span. A stride would blur a switch, or a peak of nz. */
  int longestStride() {
    int most = doubt.nearsSwitch() || track.nzPeaking || handover.isDirect() ? 1 : longestStride;
    return Math.min(most, Math.min(endTick, nextFaultTick) - tick);
  }

  /** Records the last row of a flight that an incident ended, with the loop evaluated there. */
  void recordIncident() {
    Incident incident = lookout.incidents.get(lookout.incidents.size() - 1);
    boolean onLastRow = incident.seconds() <= seconds();
    if (onLastRow) {
      track.dropLast();
    }
    if (incident.cause().isGround() && !onLastRow) {
      // The root is found to rounding error, which must not leave the aircraft above the ground.
      fleet.state[ALT][lane] = elevation();
    }
    addRow();
  }

  private void addRow() {
    double[][] x = fleet.state;
    double alt = x[ALT][lane];
    double agl = alt - ground.elevation(x[PN][lane], x[PE][lane]);
    double mach = fleet.loop.plant.mach[lane];
    track.maxMach = mach > track.maxMach ? mach : track.maxMach;
    track.add(this, alt, agl, fleet.loop.plant.nz[lane]);
  }

  /** Whether a step of this length, which ended at the present state, needs no search. */
  boolean isClear(double stepSeconds) {
    double[][] x = fleet.state;
    return track.rows > 1
        && IncidentDetector.isInsideEnvelope(x[ALPHA][lane], x[BETA][lane])
        && lookout.isAboveGround(x[PN][lane], x[PE][lane], x[ALT][lane], x[VT][lane], stepSeconds);
  }

  /** Whether the switches and the outcome stand, given an attempt's error. */
  boolean isSure(double error) {
    double sureness = lookout.sureness(track.minAgl);
    if (lookout.incidents.isEmpty()) {
      sureness = Math.min(sureness, Math.abs(track.clearanceAhead) / LastSeconds.ERROR_FT);
    }
    // Strides pass over the peaks of these two.
    sureness = Math.min(sureness, Math.abs(track.maxMach - Envelope.HIGHEST_MACH) / 1e-3);
    sureness = Math.min(sureness, Math.abs(track.maxAlt - Envelope.HIGHEST_ALT_FT) / 2);
    return !doubt.arisesAt(error) && sureness >= doubt.magnified(error);
  }

  /** Ask once, when the flight has ended. */
  Flight flight() {
    fleet.autopilot.debrief(lane, this);
    return new Flight(plan, track, lookout.incidents, observer, List.of());
  }

  /** The rest of the flight as a plan. Ask on arrival at a tick, before its decision. */
  FlightPlan continuation() {
    double[] state = new double[fleet.state.length];
    for (int v = 0; v < state.length; v++) {
      state[v] = fleet.state[v][lane];
    }
    return plan.toBuilder()
        .initial(LoopState.of(Arrays.copyOf(state, Signal.STATES.size())))
        .carryover(
            new Carryover(
                handover.mode(),
                fleet.loop.actuatorsAt(lane, fleet.state),
                handover.direct(),
                Optional.ofNullable(weather).map(gusty -> gusty.carryover(state))))
        .startTick(tick)
        .guidance(fleet.autopilot.continuation(lane))
        .faults(schedule.faults)
        .build();
  }

  double truth(Signal signal) {
    if (signal.isState()) {
      return state(signal.ordinal());
    }
    return signal == Signal.AGL ? agl() : fleet.loop.read(lane, signal, fleet.state, fleet.rates);
  }

  private double state(int variable) {
    return ticksIntoStride == 0
        ? fleet.state[variable][lane]
        : Objects.requireNonNull(fleet.stride).at(variable, ticksIntoStride);
  }

  private double agl() {
    return state(ALT) - elevation();
  }

  private double elevation() {
    return ground.elevation(state(PN), state(PE));
  }

  @Override
  public int index() {
    return tick;
  }

  @Override
  public double seconds() {
    return Ticks.seconds(tick);
  }

  @Override
  public Measurement measurement() {
    return this;
  }

  @Override
  public Health health() {
    return health;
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
    track.notes.add(note);
  }

  @Override
  public boolean holds(double margin) {
    doubt.decidedBy(margin, fleet.state[VT][lane]);
    return margin > 0;
  }

  @Override
  public double read(Signal signal) {
    return truth(signal) + plan.sensors().error(signal, tick, plan.draws());
  }

  @Override
  public double smoothed(Signal signal) {
    return biased ? truth(signal) + plan.sensors().bias(signal, tick) : truth(signal);
  }
}
