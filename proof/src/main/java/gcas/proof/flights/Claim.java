package gcas.proof.flights;

import gcas.autopilot.Signal;
import java.util.List;
import java.util.stream.Stream;

/**
 * That a signal stays strictly between two values, at each tick from the first to the last.
 *
 * @param wording the requirement that it comes from
 */
public record Claim(
    String wording, Signal signal, double above, double below, int firstTick, int lastTick) {

  /** The signals that can be enclosed. */
  public static final List<Signal> SIGNALS =
      Stream.concat(
              Signal.STATES.stream(),
              Stream.of(
                  Signal.AGL,
                  Signal.NZ,
                  Signal.PS,
                  Signal.PS_DOT,
                  Signal.NYR,
                  Signal.THROTTLE,
                  Signal.ELEVATOR,
                  Signal.AILERON,
                  Signal.RUDDER))
          .toList();
}
