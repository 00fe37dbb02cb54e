package gcas.autopilot;

import gcas.autopilot.loop.Briefing;
import gcas.model.Controls;
import java.util.Optional;

/** What an autopilot has to go on when it decides. It holds only during that call. */
public interface Tick {
  /** A condition that {@link #holds} by less, either way, may change within a few ticks. */
  double NEAR_SWITCH_ERRORS = 200;

  /** Ticks since time 0; see {@link Ticks}. */
  int index();

  Measurement measurement();

  Health health();

  /** The same at every tick of a flight. */
  Briefing briefing();

  /**
   * The commands that the inner loop would carry on from, by resetting its integrators, if it were
   * to fly in a mode from now on. Empty if they would simply run on.
   */
  Optional<Controls> handoverTo(String mode);

  /** Keeps a note with the flight, for whoever looks at it afterwards. */
  void note(Note note);

  /**
   * Has the rest of the flight from this tick kept with it, for whoever wants to fly it again
   * otherwise. Ask in {@link LaneAutopilot#prepare}. Nothing is kept unless the autopilot
   * {@linkplain LaneAutopilot#isRepeatable is repeatable}.
   */
  void bookmark();

  /**
   * Whether a switch condition holds, which is whether its margin is positive. Asking this way lets
   * a campaign see that the condition was nearly tied, and fly the flight again more finely.
   *
   * @param margin how far the condition is from changing, in multiples of the error that a campaign
   *     might make in it. Take the least of several margins for "and", the greatest for "or".
   */
  boolean holds(double margin);

  /** Whether a signal is below a limit, noting a near tie as {@link #holds} does. */
  default boolean below(Signal signal, double limit) {
    return holds((limit - measurement().read(signal)) / signal.laneError());
  }
}
