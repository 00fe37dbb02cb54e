package gcas.autopilot.policy;

import gcas.autopilot.Signal;

/** What a policy can observe. */
public sealed interface Source {
  /** A signal as the sensors read it. */
  record Sensed(Signal signal) implements Source {}

  /** A part of the pilot's command. Only a guardian or an inner loop has a pilot to observe. */
  record Piloted(Effect part) implements Source {}

  /** The time of the flight, in seconds. */
  record Time() implements Source {}
}
