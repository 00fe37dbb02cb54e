package gcas.autopilot.flight;

import gcas.autopilot.CommandLanes;
import gcas.autopilot.Consultation;
import gcas.autopilot.ReferenceLaw;
import gcas.autopilot.Signal;
import gcas.autopilot.Situation;
import gcas.autopilot.Ticks;
import gcas.autopilot.policy.InnerPolicyLanes;
import gcas.model.lanes.StateLanes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says where flights under policies must stop, and has the policies act for all that have. The
 * stops are the ticks, and any instant between them at which a policy is due.
 *
 * <p>A stepper must consult the policies before it evaluates the loop again, so that they read the
 * signals that a flight arrived with, however many others are in the air.
 */
final class PolicyQueue implements Consultation {
  private static final int INSTANTS_PER_TICK = INSTANTS_PER_SECOND / Ticks.PER_SECOND;

  /** A reference that changes by more at one stop, in g or rad/s, may have been switched. */
  private static final double JUMP = 0.5;

  private final SharedLanes shared;
  private final @Nullable InnerPolicyLanes inner;

  /** The instants from one action to the next, for each policy that acts between ticks. */
  private final int[] periods;

  private final ActiveFlight[] flights;
  private final boolean[] noisy;
  private final boolean[] starting;

  /** How many instants past its last tick each lane last stopped. */
  private final int[] pastTick;

  /** The mode that each lane's flight last entered, and whether it did so at its latest stop. */
  private final String[] modes;

  private final boolean[] switched;

  private final boolean[] mayHaveSwitched;

  /** The autopilot's command once the policies have acted. */
  private final CommandLanes next;

  private final int[] waiting;
  private int size;
  private int lanesInUse;
  private double[] laneSeconds = {};

  /** Gives null if the flights have no policy. */
  static @Nullable PolicyQueue of(
      SharedLanes shared, FlightPlan kind, @Nullable InnerPolicyLanes inner, int capacity) {
    List<Integer> rates = new ArrayList<>(shared.autopilot.policyRates());
    kind.innerPolicy().ifPresent(policy -> rates.add(policy.rateHz()));
    return rates.isEmpty() ? null : new PolicyQueue(shared, inner, rates, capacity);
  }

  private PolicyQueue(
      SharedLanes shared, @Nullable InnerPolicyLanes inner, List<Integer> rates, int capacity) {
    this.shared = shared;
    this.inner = inner;
    periods =
        rates.stream()
            .mapToInt(rate -> INSTANTS_PER_SECOND / rate)
            .filter(period -> period % INSTANTS_PER_TICK != 0)
            .toArray();
    flights = new ActiveFlight[capacity];
    noisy = new boolean[capacity];
    starting = new boolean[capacity];
    pastTick = new int[capacity];
    modes = new String[capacity];
    switched = new boolean[capacity];
    mayHaveSwitched = new boolean[capacity];
    next = new CommandLanes(capacity);
    waiting = new int[capacity];
  }

  void start(int lane, ActiveFlight flight) {
    flights[lane] = flight;
    noisy[lane] = !flight.plan.sensors().isPerfect();
    starting[lane] = true;
    pastTick[lane] = 0;
    next.clear(lane);
    mayHaveSwitched[lane] = inner != null;
    if (inner != null) {
      inner.start(lane);
    }
  }

  /** The time from a lane's last stop to its next. */
  double secondsToStop(int lane) {
    return (double) (nextStop(lane) - pastTick[lane]) / INSTANTS_PER_SECOND;
  }

  /** The time of a lane's next stop. */
  double nextStopSeconds(int lane) {
    return secondsAt(lane, nextStop(lane));
  }

  /** Counts the arrival at a lane's next stop, and gives whether that is between two ticks. */
  boolean arrive(int lane) {
    int stop = nextStop(lane);
    pastTick[lane] = stop < INSTANTS_PER_TICK ? stop : 0;
    return isBetweenTicks(lane);
  }

  boolean isBetweenTicks(int lane) {
    return pastTick[lane] > 0;
  }

  /** Has a lane that has stopped wait for its policies. */
  void add(int lane) {
    waiting[size++] = lane;
  }

  /** Has the policies act for every lane that waits. The loop must then be evaluated again. */
  void consult(int lanes, double[] seconds) {
    lanesInUse = lanes;
    laneSeconds = seconds;
    try {
      shared.autopilot.consult(this, null);
      if (inner != null) {
        inner.consult(this, shared.autopilot);
      }
      evaluate(shared.autopilot, next);
      for (int i = 0; i < size; i++) {
        int lane = waiting[i];
        mayHaveSwitched[lane] |= !starting[lane] && jumps(lane);
        String mode = shared.autopilot.mode(lane);
        switched[lane] = starting[lane] || (!isBetweenTicks(lane) && !mode.equals(modes[lane]));
        starting[lane] = false;
        if (switched[lane]) {
          modes[lane] = mode;
          flights[lane].enterMode();
        }
      }
    } finally {
      size = 0;
    }
  }

  /**
   * Has a lane fly on under its policies' new command, if that needs neither its flight's own code
   * nor an evaluation, and gives whether it did.
   */
  boolean fliesOn(int lane) {
    return inner == null
        && !switched[lane]
        && shared.loop.follow(lane, next, shared.state, shared.rates);
  }

  /**
   * Whether a lane's flight may have met a threshold inside a policy. Nothing tells how nearly that
   * was tied. Commands to the surfaces are always taken to have done so.
   */
  boolean mayHaveSwitched(int lane) {
    return mayHaveSwitched[lane];
  }

  private boolean jumps(int lane) {
    CommandLanes last = shared.loop.command;
    return next.direct[lane] != 0
        || Math.abs(next.nz[lane] - last.nz[lane]) > JUMP
        || Math.abs(next.ps[lane] - last.ps[lane]) > JUMP
        || Math.abs(next.throttle[lane] - last.throttle[lane]) > JUMP;
  }

  private int nextStop(int lane) {
    int next = INSTANTS_PER_TICK;
    for (int period : periods) {
      next = Math.min(next, pastTick[lane] + period - instantOfSecond(lane) % period);
    }
    return next;
  }

  private int instantOfSecond(int lane) {
    return shared.tick[lane] % Ticks.PER_SECOND * INSTANTS_PER_TICK + pastTick[lane];
  }

  private double secondsAt(int lane, int instantsPastTick) {
    return ((double) shared.tick[lane] * INSTANTS_PER_TICK + instantsPastTick)
        / INSTANTS_PER_SECOND;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int lane(int index) {
    return waiting[index];
  }

  @Override
  public boolean isDue(int lane, int rateHz) {
    return starting[lane] || instantOfSecond(lane) * rateHz % INSTANTS_PER_SECOND == 0;
  }

  @Override
  public double seconds(int lane) {
    return secondsAt(lane, pastTick[lane]);
  }

  @Override
  public long run(int lane) {
    return flights[lane].plan.draws().run();
  }

  @Override
  public double read(int lane, Signal signal) {
    return noisy[lane] ? flights[lane].read(signal) : shared.truth(lane, signal);
  }

  @Override
  public void evaluate(ReferenceLaw law, CommandLanes command) {
    StateLanes state = new StateLanes(shared.state);
    StateLanes rates = new StateLanes(shared.rates);
    law.reference(
        lanesInUse,
        new Situation(laneSeconds, state, rates, shared.loop.plant.kinematics),
        command);
  }
}
