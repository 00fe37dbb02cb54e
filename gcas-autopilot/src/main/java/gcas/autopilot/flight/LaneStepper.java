package gcas.autopilot.flight;

import gcas.autopilot.Ticks;
import gcas.autopilot.limits.IncidentDetector;
import gcas.autopilot.ode.RungeKutta;
import gcas.autopilot.ode.Step;
import gcas.autopilot.ode.StepController;
import gcas.autopilot.stepping.StepError;
import gcas.autopilot.stepping.TickSteps;
import gcas.model.lanes.StateLanes;
import java.util.Arrays;

/**
 * Carries many flights together, one Runge-Kutta step each in a sweep. Each lane sizes its own
 * steps, so the lanes are at different times, and a flight never depends on its neighbours.
 *
 * <p>Nine steps in ten are routine: accurate, and far from the ground, the edges of the envelope
 * and any switch. That is found for all lanes at once, and only the others enter their flight's own
 * code.
 */
final class LaneStepper {
  /** Whoever puts flights in lanes, and says what becomes of them. */
  interface Owner {
    /**
     * Whether a flight that has arrived at a tick waits there to be {@linkplain #release released}.
     */
    default boolean holds(int lane, ActiveFlight flight) {
      return false;
    }

    /** Whether a flight goes on from a tick at which its own code ran. If not, its lane is free. */
    default boolean continues(int lane, ActiveFlight flight) {
      return true;
    }

    /** The flight has ended, and its lane is free. */
    void landed(int lane, ActiveFlight flight);

    /** The flight needs too short a step. Its lane is free, unless this calls {@link #pressOn}. */
    void tooStiff(int lane, ActiveFlight flight);
  }

  /** What a lane does after the next evaluation. Only a stepping lane moves. */
  private enum Phase {
    IDLE,
    ARRIVE,
    HOLD,
    WAIT,
    DECIDE,
    RECORD,
    STEP,
    RECORD_INCIDENT
  }

  private final SharedLanes shared;
  private final Owner owner;
  private final RungeKutta ode;
  private final StepController controller;
  private final StepError error;
  private final TickSteps steps;
  private final ActiveFlight[] flights;
  private final Phase[] phase;

  /** 0 in a lane whose last step needs no search and no decision. */
  private final double[] flags;

  /** The first tick at which a lane's own code must run, flagged or not; 0 if at every step. */
  private final int[] wakeTick;

  private final int[] ownerTick;

  /** The height of a lane's ground where that is flat and still matters. */
  private final double[] floorFt;

  /** One more than the highest lane in use. */
  private int lanes;

  private int awaitingRecord;

  /** The lanes that this sweep brought to their policies by a routine step. */
  private final int[] routineStops;

  private int routineStopCount;

  /** How many lanes wait for their autopilot to catch up. */
  private int waiting;

  LaneStepper(SharedLanes shared, int capacity, Owner owner) {
    this.shared = shared;
    this.owner = owner;
    ode = new RungeKutta(shared.loop, shared.loop.variables(), capacity);
    shared.stepWith(ode);
    controller = new StepController(ode);
    error = new StepError(shared.loop, shared.autopilot.loadJumps(), ode, controller.excess);
    steps = new TickSteps(ode, controller);
    flights = new ActiveFlight[capacity];
    phase = new Phase[capacity];
    Arrays.fill(phase, Phase.IDLE);
    flags = new double[capacity];
    wakeTick = new int[capacity];
    ownerTick = new int[capacity];
    floorFt = new double[capacity];
    routineStops = new int[capacity];
  }

  /** Starts a flight in a free lane. Lanes must first be used in order, from 0. */
  void launch(int lane, FlightPlan plan) {
    flights[lane] = shared.launch(lane, plan);
    ode.set(lane, Ticks.seconds(plan.startTick()), flights[lane].initialState());
    steps.start(lane);
    pause(lane, Phase.ARRIVE);
    lanes = Math.max(lanes, lane + 1);
  }

  /**
   * Sets how finely a lane is flown from now on.
   *
   * @param tolerance the error allowed in a step, as a share of the usual
   * @param leastSteps the fewest steps to a tick; 0 allows strides
   * @param fromTick from when on the owner must hear of every tick
   */
  void require(int lane, double tolerance, int leastSteps, int fromTick) {
    error.strictness[lane] = 1 / (tolerance * tolerance);
    steps.divideTicks(lane, leastSteps);
    ownerTick[lane] = fromTick;
  }

  /** Has a flight that was too stiff go on at the shortest step, or end if it has diverged. */
  void pressOn(int lane, boolean diverged) {
    if (diverged) {
      flights[lane].detector.diverged(ode.seconds[lane]);
      pause(lane, Phase.RECORD_INCIDENT);
    } else {
      steps.takeShortest(lane);
      phase[lane] = Phase.STEP;
      steps.allow(lane, 1);
    }
  }

  /** Lets every held flight decide, and set off for the next tick. */
  void release() {
    awaitingRecord = 0;
    for (int lane = 0; lane < lanes; lane++) {
      if (phase[lane] == Phase.HOLD) {
        decide(lane, 1);
      }
    }
    consultPolicies(lanes);
    if (awaitingRecord > 0) {
      recordAwaiting(lanes);
    }
  }

  void sweep() {
    int swept = lanes;
    if (waiting > 0) {
      catchUpIfDue();
    }
    shared.drawGusts(swept);
    steps.plan(swept);
    ode.advance(swept);
    shared.state = ode.state();
    shared.rates = ode.rates();
    error.weigh(swept);
    controller.review(swept);
    StateLanes after = new StateLanes(shared.state);
    IncidentDetector.flagNear(swept, after, shared.loop.plant, ode.step, floorFt, flags);
    shared.loop.flagStops(swept, flags);
    shared.autopilot.flagNearSwitch(swept, new StateLanes(ode.startState()), after, flags);
    awaitingRecord = 0;
    int lane = passRoutine(0, swept);
    while (lane < swept) {
      attend(lane);
      lane = passRoutine(lane + 1, swept);
    }
    consultPolicies(swept);
    // A lane whose decision changed its rates finds them afresh by standing still for a sweep. If
    // there are many, one more evaluation of all is cheaper. The bits are the same either way.
    if (3 * awaitingRecord > swept) {
      recordAwaiting(swept);
    }
    while (lanes > 0 && phase[lanes - 1] == Phase.IDLE) {
      lanes--;
    }
  }

  /**
   * More lanes make the work cheaper for each, but a lane that waits costs as much as one in use.
   */
  private void catchUpIfDue() {
    int moving = 0;
    for (int lane = 0; lane < lanes; lane++) {
      moving += phase[lane] == Phase.STEP ? 1 : 0;
    }
    if (4 * waiting >= moving) {
      shared.autopilot.catchUp();
      waiting = 0;
      for (int lane = 0; lane < lanes; lane++) {
        phase[lane] = phase[lane] == Phase.WAIT ? Phase.DECIDE : phase[lane];
      }
    }
  }

  /** Takes the routine steps from a lane on, and gives the first lane whose step is not one. */
  private int passRoutine(int from, int swept) {
    PolicyQueue policies = shared.policies;
    for (int lane = from; lane < swept; lane++) {
      int span = steps.span(lane);
      int tick = shared.tick[lane] + span;
      int ticksLeft = wakeTick[lane] - tick;
      if (!(flags[lane] == 0 && controller.excess[lane] <= 1)
          || ticksLeft <= 0
          || !steps.isEasy(lane)) {
        return lane;
      }
      if (!steps.take(lane)) {
        steps.allow(lane, 1);
      } else if (policies != null) {
        shared.tick[lane] += policies.arrive(lane) ? 0 : 1;
        ode.seconds[lane] = policies.seconds(lane);
        policies.add(lane);
        routineStops[routineStopCount++] = lane;
      } else {
        if (span > 1) {
          shared.recorder.addInside(lane, span - 1, span);
        }
        shared.tick[lane] = tick;
        ode.seconds[lane] = Ticks.seconds(tick);
        boolean peaking = shared.record(lane);
        steps.allow(lane, peaking ? 1 : Math.min(shared.longestStride, ticksLeft));
      }
    }
    return swept;
  }

  private void attend(int lane) {
    if (phase[lane] == Phase.STEP) {
      judgeStep(lane);
      return;
    }
    controller.ignore(lane);
    switch (phase[lane]) {
      case ARRIVE -> arrive(lane, 1);
      case DECIDE -> decide(lane, 1);
      case RECORD -> record(lane, 1);
      case RECORD_INCIDENT -> {
        flights[lane].recordIncident();
        land(lane);
      }
      case IDLE, HOLD, WAIT, STEP -> {}
    }
  }

  private void judgeStep(int lane) {
    ActiveFlight flight = flights[lane];
    int span = steps.span(lane);
    boolean clear = flight.isClear(ode.step[lane]);
    if (!(controller.excess[lane] <= 1) || (span > 1 && !clear)) {
      controller.reject(lane);
      goOn(lane, clear ? span : 1);
    } else if (!clear && endsWithin(lane)) {
      controller.ignore(lane);
      pause(lane, Phase.RECORD_INCIDENT);
    } else if (!steps.take(lane)) {
      goOn(lane, 1);
    } else if ((span == 1 || passTicks(lane, span)) && goOn(lane, 1)) {
      if (!stopsBetweenTicks(lane)) {
        flight.arrive();
        ode.seconds[lane] = flight.seconds();
        arrive(lane, clear ? shared.longestStride : 1);
      }
    }
  }

  /** Whether a lane has stopped for a policy that acts between ticks. It then waits for that. */
  private boolean stopsBetweenTicks(int lane) {
    PolicyQueue policies = shared.policies;
    if (policies == null || !policies.arrive(lane)) {
      return false;
    }
    flights[lane].arriveBetweenTicks();
    ode.seconds[lane] = policies.seconds(lane);
    policies.add(lane);
    awaitRecord(lane);
    return true;
  }

  /** Has the policies act for all lanes that wait. */
  private void consultPolicies(int swept) {
    PolicyQueue policies = shared.policies;
    if (policies == null || policies.size() == 0) {
      return;
    }
    policies.consult(swept, ode.seconds);
    for (int i = 0; i < routineStopCount; i++) {
      int lane = routineStops[i];
      if (policies.fliesOn(lane)) {
        if (!policies.isBetweenTicks(lane)) {
          shared.record(lane);
        }
        steps.stopAfter(lane, policies.secondsToStop(lane));
        steps.allow(lane, 1);
      } else {
        awaitRecord(lane);
      }
    }
    routineStopCount = 0;
  }

  /** Gives false if the flight is too stiff to. */
  private boolean goOn(int lane, int mostTicks) {
    steps.allow(lane, mostTicks);
    if (steps.isTooStiff(lane)) {
      steps.takeShortest(lane);
      pause(lane, Phase.IDLE);
      owner.tooStiff(lane, flights[lane]);
      return phase[lane] == Phase.STEP;
    }
    return true;
  }

  /** Takes the ticks inside a stride, and gives whether the whole of the stride stands. */
  private boolean passTicks(int lane, int span) {
    int passed = flights[lane].passTicks(span);
    if (passed < span) {
      moveWithin(lane, (double) passed / span, flights[lane].seconds());
      awaitRecord(lane);
    }
    return passed == span;
  }

  private boolean endsWithin(int lane) {
    Step step = new LaneStep(ode, lane);
    double ending = flights[lane].detector.search(step);
    if (ending != IncidentDetector.CLEAR) {
      moveWithin(lane, ending, step.startSeconds() + ending * step.lengthSeconds());
    }
    return ending != IncidentDetector.CLEAR;
  }

  private void moveWithin(int lane, double fraction, double seconds) {
    ode.set(lane, seconds, new LaneStep(ode, lane).state(shared.loop.variables(), fraction));
  }

  private void arrive(int lane, int mostTicks) {
    if (owner.holds(lane, flights[lane])) {
      pause(lane, Phase.HOLD);
    } else {
      decide(lane, mostTicks);
    }
  }

  private void decide(int lane, int mostTicks) {
    if (!flights[lane].isReady()) {
      pause(lane, Phase.WAIT);
      waiting++;
      return;
    }
    boolean changed = flights[lane].decide();
    if (shared.policies != null) {
      shared.policies.add(lane);
      awaitRecord(lane);
    } else if (changed) {
      awaitRecord(lane);
    } else {
      record(lane, mostTicks);
    }
  }

  private void awaitRecord(int lane) {
    pause(lane, Phase.RECORD);
    awaitingRecord++;
  }

  private void recordAwaiting(int swept) {
    ode.evaluate(swept);
    for (int lane = 0; lane < swept; lane++) {
      if (phase[lane] == Phase.RECORD) {
        record(lane, 1);
      }
    }
  }

  private void record(int lane, int mostTicks) {
    ActiveFlight flight = flights[lane];
    PolicyQueue policies = shared.policies;
    if (policies != null) {
      steps.stopAfter(lane, policies.secondsToStop(lane));
    }
    if (flight.settle()) {
      pause(lane, Phase.RECORD);
    } else if (policies != null && policies.isBetweenTicks(lane)) {
      phase[lane] = Phase.STEP;
      steps.allow(lane, 1);
    } else if (flight.record()) {
      land(lane);
    } else {
      pause(lane, Phase.IDLE);
      if (owner.continues(lane, flight)) {
        phase[lane] = Phase.STEP;
        steps.allow(lane, Math.min(mostTicks, flight.longestStride()));
        wakeTick[lane] = Math.min(ownerTick[lane], flight.wakeTick());
        floorFt[lane] = flight.detector.floorFt();
      }
    }
  }

  private void land(int lane) {
    pause(lane, Phase.IDLE);
    flights[lane].close();
    owner.landed(lane, flights[lane]);
  }

  private void pause(int lane, Phase next) {
    phase[lane] = next;
    steps.allow(lane, 0);
    wakeTick[lane] = 0;
  }

  private record LaneStep(RungeKutta ode, int lane) implements Step {
    @Override
    public double startSeconds() {
      return ode.startSeconds(lane);
    }

    @Override
    public double lengthSeconds() {
      return ode.step[lane];
    }

    @Override
    public double at(int variable, double fraction) {
      return ode.within(lane, variable, fraction);
    }
  }
}
