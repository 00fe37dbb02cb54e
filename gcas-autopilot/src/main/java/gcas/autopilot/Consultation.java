package gcas.autopilot;

/** The flights that wait for their policies to act. It holds only during the call. */
public interface Consultation {
  /** Policies act at instants of which there are so many in a second. Every tick is one. */
  int INSTANTS_PER_SECOND = 18_000;

  /** How many flights wait. */
  int size();

  /** The lane of a waiting flight, counted from 0 to {@link #size}. */
  int lane(int index);

  /** Whether a policy that acts so many times a second does so now. All act at a flight's start. */
  boolean isDue(int lane, int rateHz);

  double seconds(int lane);

  /** The run's number in its campaign. */
  long run(int lane);

  /** As {@link Measurement#read}. Between two ticks, the sensors keep the errors of the first. */
  double read(int lane, Signal signal);

  /** Has a law write its command for the present state of every lane in use. */
  void evaluate(ReferenceLaw law, CommandLanes command);
}
