package gcas.autopilot;

import java.util.function.Supplier;

/** One flight's autopilot as a value: its kind, its settings and the state that it starts in. */
public interface Guidance {
  /** Makes an autopilot with room for so many flights under guidance of this kind. */
  LaneAutopilot lanes(int capacity);

  /** Whether an autopilot made by this guidance can fly the other too. */
  default boolean sharesLanesWith(Guidance other) {
    return getClass() == other.getClass();
  }

  /** How many flights it is best flown with, if each decision is costly to ask for; otherwise 0. */
  default int preferredLanes() {
    return 0;
  }

  /** Guidance by your own autopilot. The factory makes a new one for each flight, on any thread. */
  static Guidance of(Supplier<? extends Autopilot> factory) {
    return new PlainLanes.Factory(factory);
  }
}
