package gcas.autopilot;

import gcas.model.lanes.StateLanes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An autopilot written over lanes, for speed. To write one for a single aircraft, which flies in
 * campaigns just as well, see {@link Autopilot}.
 */
public interface LaneAutopilot extends ReferenceLaw {
  /** A step of more ticks would be unstable in roll at most speeds. */
  int LONGEST_STRIDE = 4;

  /** Begins a flight in a lane, with guidance of the class that made this autopilot. */
  void start(int lane, Guidance guidance);

  /**
   * Runs before {@link #decide}, for work that is cheaper when done for many lanes at once. To wait
   * for such work, give false: the flight then stands still, and this is asked again after {@link
   * #catchUp}. It is not asked inside a stride.
   */
  default boolean prepare(int lane, Tick tick) {
    return true;
  }

  /** Does all the work that lanes are waiting for. No lane's result may depend on the others. */
  default void catchUp() {}

  /**
   * Runs once a tick, and alone changes the lane's mode and memory.
   *
   * @return whether the lane's reference or mode may have changed
   */
  boolean decide(int lane, Tick tick);

  /**
   * Adds a positive amount to the flag of each lane that might switch, finish or note anything, or
   * come near to that, on the way from one true state to another a few ticks on. In a lane whose
   * flag stays 0, {@link #decide} may be left out for those ticks, which saves a third of a
   * flight's time.
   */
  default void flagNearSwitch(int lanes, StateLanes before, StateLanes after, double[] flags) {
    Arrays.fill(flags, 0, lanes, 1);
  }

  /** How many times a second each batched policy in it acts. Most autopilots have none. */
  default List<Integer> policyRates() {
    return List.of();
  }

  /**
   * Has its policies act for the flights that wait, which at a tick have already decided.
   *
   * @param pilot the command that it guards, if it is a guardian
   */
  default void consult(Consultation waiting, @Nullable ReferenceLaw pilot) {}

  String mode(int lane);

  /**
   * The most ticks that one step may span where the flight is smooth. Those inside the step are
   * decided on an interpolated state, so above 1 the decision must read only {@link Signal#STATES}.
   */
  default int longestStride() {
    return 1;
  }

  /** Whether the load factor that it asks for can jump between ticks. Steps then close in on it. */
  default boolean loadJumps() {
    return false;
  }

  /** Whether the flight should end at this tick, its task being done. */
  default boolean finished(int lane) {
    return false;
  }

  /** Whether it leaves the aircraft to the pilot that flies under it, if there is one. */
  default boolean standsBy(int lane) {
    return isStandby(mode(lane));
  }

  /** Whether its command replaces the pilot's even though it stands by, as a filter's does. */
  default boolean filters(int lane) {
    return false;
  }

  /** Whether a mode is {@code standby} or {@code waiting}. */
  static boolean isStandby(String mode) {
    return mode.equals("standby") || mode.equals("waiting");
  }

  /** Runs once when the flight has ended, to {@linkplain Tick#note note} what was left undone. */
  default void debrief(int lane, Tick last) {}

  /** Guidance that starts where this lane is now, in the same mode and with the same timers. */
  Guidance continuation(int lane);

  /** Whether a {@link #continuation} can be flown many times, while the lane flies on too. */
  default boolean isRepeatable() {
    return true;
  }
}
