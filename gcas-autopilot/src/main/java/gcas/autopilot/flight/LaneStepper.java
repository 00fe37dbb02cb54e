package gcas.autopilot.flight;

import gcas.autopilot.Ticks;
import gcas.autopilot.ode.RungeKutta;
import java.util.Arrays;

/**
 * Carries many flights together, one Runge-Kutta step each in a sweep. Each lane sizes its own
 * steps, so the lanes are at different times, and a flight never depends on its neighbours.
 */
final class LaneStepper {

  /** A held flight that cannot take its shortest step even at this strictness has diverged. */
  private static final double LEAST_STRICTNESS = 1e-12;

  /** The error of a step that failed by more says nothing of how short the next must be. */
  private static final double WORST_EXCESS = 1e6;

  /** A tick that no flight reaches. */
  static final int NEVER = Integer.MAX_VALUE;

  /** Hears of each flight that leaves its lane, which is then free. */
  interface Listener {
    void landed(int lane, ActiveFlight sortie);

    /** The flight was given up, since it would have to be flown again anyway. */
    void doubted(int lane);

    /** The flight goes on, with the error of a first attempt from here. */
    default void relaxed(int lane) {}

    void tooStiff(int lane);

    /** A {@linkplain #launchHeld held} flight has arrived at a tick, and keeps its lane. */
    default void held(int lane, ActiveFlight sortie) {}
  }

  /** What a lane does after the next evaluation. Only a stepping lane moves. */
  private enum Phase {
    IDLE,
    DECIDE,
    HOLD,
    RECORD,
    STEP,
    RECORD_INCIDENT
  }

  private final SharedLanes fleet;
  private final Listener listener;
  private final RungeKutta ode;
  private final StepError error;
  private final StepController pace;
  private final Stride stride;
  private final ActiveFlight[] sorties;
  private final Phase[] phase;

  /** The share of a first attempt's error that each lane's flight may have. */
  private final double[] errorShare;

  /** Whether a lane holds at each tick until it is released. */
  private final boolean[] holds;

  /** The tick after which a lane may have a first attempt's error again. */
  private final int[] relaxTick;

  /** One more than the highest lane in use. */
  private int lanes;

  private int awaitingRecord;

  LaneStepper(SharedLanes fleet, int capacity, Listener listener) {
    this.fleet = fleet;
    this.listener = listener;
    ode = new RungeKutta(fleet.loop, fleet.loop.variables(), capacity);
    stride = new Stride(ode);
    fleet.stride = stride;
    error = new StepError(fleet, ode, capacity);
    pace = new StepController(capacity);
    sorties = new ActiveFlight[capacity];
    phase = new Phase[capacity];
    Arrays.fill(phase, Phase.IDLE);
    errorShare = new double[capacity];
    holds = new boolean[capacity];
    relaxTick = new int[capacity];
  }

  /** Starts a flight in a free lane. Lanes must first be used in order, from 0. */
  void launch(int lane, FlightPlan plan, Attempt attempt, int relaxAt) {
    sorties[lane] = fleet.launch(lane, plan);
    ode.set(lane, Ticks.seconds(plan.startTick()), sorties[lane].initialState());
    phase[lane] = Phase.DECIDE;
    holds[lane] = false;
    allow(lane, attempt);
    relaxTick[lane] = relaxAt;
    pace.start(lane);
    lanes = Math.max(lanes, lane + 1);
  }

  /** Starts a flight that holds on arrival at each tick. It cannot be flown again, nor doubted. */
  void launchHeld(int lane, FlightPlan plan) {
    launch(lane, plan, Attempt.FIRST, NEVER);
    holds[lane] = true;
    errorShare[lane] = 0;
  }

  /** Lets every held flight decide, and set off for the next tick. */
  void release() {
    awaitingRecord = 0;
    for (int lane = 0; lane < lanes; lane++) {
      if (phase[lane] == Phase.HOLD) {
        error.strictness[lane] = 1;
        decide(lane);
      }
    }
    if (awaitingRecord > 0) {
      recordAwaiting(lanes);
    }
  }

  /** The flight that is in a lane, or that has just left it. */
  ActiveFlight sortie(int lane) {
    return sorties[lane];
  }

  /** The tick from which a lane's flight was to have a first attempt's error again. */
  int relaxTick(int lane) {
    return relaxTick[lane];
  }

  private void allow(int lane, Attempt attempt) {
    error.strictness[lane] = 1 / (attempt.tolerance * attempt.tolerance);
    errorShare[lane] = attempt.error;
  }

  void sweep() {
    int swept = lanes;
    ode.advance(swept);
    error.weigh(swept);
    pace.review(swept, ode.step, error.excess);
    fleet.state = ode.state();
    fleet.rates = ode.rates();
    awaitingRecord = 0;
    for (int lane = 0; lane < swept; lane++) {
      if (phase[lane] == Phase.STEP) {
        judgeStep(lane);
      } else {
        standStill(lane);
      }
    }
    // A lane whose decision changed its rates finds them afresh by standing still for a sweep. If
    // there are many, one more evaluation of all is cheaper. The bits are the same either way.
    if (3 * awaitingRecord > swept) {
      recordAwaiting(swept);
    }
    while (lanes > 0 && phase[lanes - 1] == Phase.IDLE) {
      lanes--;
    }
  }

  private void recordAwaiting(int swept) {
    ode.evaluate(swept);
    for (int lane = 0; lane < swept; lane++) {
      if (phase[lane] == Phase.RECORD) {
        record(lane);
      }
    }
  }

  private void standStill(int lane) {
    switch (phase[lane]) {
      case DECIDE -> arrived(lane);
      case RECORD -> record(lane);
      case RECORD_INCIDENT -> {
        sorties[lane].recordIncident();
        land(lane);
      }
      case IDLE, HOLD, STEP -> {}
    }
  }

  private void judgeStep(int lane) {
    ActiveFlight sortie = sorties[lane];
    double taken = ode.step[lane];
    double excess = error.excess[lane];
    int ticks = pace.ticks[lane];
    boolean clear = sortie.isClear(taken);
    if (!(excess <= 1) || (ticks > 1 && !clear)) {
      ode.undo(lane);
      if (!(excess < WORST_EXCESS)) {
        pace.shrink(lane);
      }
      if (planSteps(lane, pace.remainingSeconds(lane)) && ticks > 2 && clear) {
        pace.stride(lane, ticks - 1);
        ode.step[lane] = pace.seconds[lane];
      }
    } else if (!clear && endsWithin(lane)) {
      phase[lane] = Phase.RECORD_INCIDENT;
    } else if (pace.stepsLeft[lane] > 1) {
      planSteps(lane, taken * (pace.stepsLeft[lane] - 1));
    } else if ((ticks == 1 || passTicks(lane, ticks)) && planSteps(lane, Ticks.LENGTH_SECONDS)) {
      sortie.arrive();
      ode.seconds[lane] = sortie.seconds();
      arrived(lane);
      if (clear && errorShare[lane] == 1 && phase[lane] == Phase.STEP) {
        pace.stride(lane, sortie.longestStride());
        ode.step[lane] = pace.seconds[lane];
      }
    }
  }

  /** Takes the ticks inside a stride, and gives whether the whole of the stride stands. */
  private boolean passTicks(int lane, int ticks) {
    ActiveFlight sortie = sorties[lane];
    stride.select(lane, ticks);
    int passed = sortie.passTicks(stride);
    if (passed < ticks) {
      double[] there = new double[fleet.loop.variables()];
      Arrays.setAll(there, variable -> stride.at(variable, passed));
      ode.set(lane, sortie.seconds(), there);
      pace.plan(lane, Ticks.LENGTH_SECONDS);
      awaitRecord(lane);
    }
    return passed == ticks;
  }

  /** Gives false if the flight is given up. */
  private boolean planSteps(int lane, double remaining) {
    if (!pace.plan(lane, remaining)) {
      return holds[lane] ? pressOn(lane, remaining) : giveUp(lane);
    }
    ode.step[lane] = pace.seconds[lane];
    return true;
  }

  private boolean giveUp(int lane) {
    free(lane);
    listener.tooStiff(lane);
    return false;
  }

  /** Goes on at the shortest step, and allows it ten times the error for the rest of the tick. */
  private boolean pressOn(int lane, double remaining) {
    error.strictness[lane] *= 0.01;
    if (error.strictness[lane] < LEAST_STRICTNESS) {
      sorties[lane].lookout.diverged(ode.seconds[lane]);
      phase[lane] = Phase.RECORD_INCIDENT;
      ode.step[lane] = 0;
      return false;
    }
    pace.planShortest(lane, remaining);
    ode.step[lane] = pace.seconds[lane];
    return true;
  }

  private boolean endsWithin(int lane) {
    Step step = new LaneStep(ode, lane);
    double ending = sorties[lane].lookout.search(step);
    if (ending == IncidentDetector.CLEAR) {
      return false;
    }
    double seconds = step.startSeconds() + ending * step.lengthSeconds();
    ode.set(lane, seconds, step.state(fleet.loop.variables(), ending));
    return true;
  }

  private void arrived(int lane) {
    if (holds[lane] && !sorties[lane].isAtEnd()) {
      phase[lane] = Phase.HOLD;
      ode.step[lane] = 0;
      listener.held(lane, sorties[lane]);
    } else {
      decide(lane);
    }
  }

  private void decide(int lane) {
    if (sorties[lane].decide()) {
      awaitRecord(lane);
    } else {
      record(lane);
    }
  }

  private void awaitRecord(int lane) {
    phase[lane] = Phase.RECORD;
    ode.step[lane] = 0;
    awaitingRecord++;
  }

  private void record(int lane) {
    if (sorties[lane].settle()) {
      phase[lane] = Phase.RECORD;
      ode.step[lane] = 0;
    } else if (sorties[lane].record()) {
      land(lane);
    } else if (sorties[lane].doubt.arisesAt(errorShare[lane])) {
      free(lane);
      listener.doubted(lane);
    } else {
      flyOn(lane);
    }
  }

  private void flyOn(int lane) {
    if (sorties[lane].index() >= relaxTick[lane] && !sorties[lane].doubt.magnifies()) {
      relaxTick[lane] = NEVER;
      allow(lane, Attempt.RELAXED);
      sorties[lane].doubt.forgetCloseCalls();
      listener.relaxed(lane);
    }
    if (phase[lane] != Phase.STEP) {
      phase[lane] = Phase.STEP;
      ode.step[lane] = pace.seconds[lane];
    }
  }

  private void land(int lane) {
    free(lane);
    listener.landed(lane, sorties[lane]);
  }

  private void free(int lane) {
    phase[lane] = Phase.IDLE;
    ode.step[lane] = 0;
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
