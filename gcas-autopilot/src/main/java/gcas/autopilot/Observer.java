package gcas.autopilot;

import java.util.function.Supplier;

/** Rides along in one flight, and sees each tick's measurement before the autopilot does. */
public interface Observer {
  /** Sees nothing wrong. */
  Observer NONE = measurement -> Health.SOUND;

  Health observe(Measurement measurement);

  /**
   * What a flight calls. Few autopilots ask for the health, so a costly observer may keep the
   * measurement's values and put off its work. The result is asked only before the next call.
   */
  default Supplier<Health> observeLazily(Measurement measurement) {
    Health health = observe(measurement);
    return () -> health;
  }
}
