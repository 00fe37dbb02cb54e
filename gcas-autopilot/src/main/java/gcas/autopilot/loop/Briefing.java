package gcas.autopilot.loop;

import gcas.model.Actuators;
import gcas.model.Aircraft;
import gcas.model.Ground;
import java.util.Optional;
import java.util.function.Function;

/**
 * What an autopilot may know before it flies: the aircraft as designed, and a map. It holds nothing
 * of faults, wind, or how this aircraft differs from the design.
 *
 * @param nominal is made {@linkplain Aircraft#nominal() nominal}, whatever it comes with
 * @param gainsByMode the inner loop that flies each mode
 */
public record Briefing(
    Aircraft nominal,
    Optional<Actuators> actuators,
    Function<String, InnerLoopGains> gainsByMode,
    Ground map) {

  public Briefing {
    nominal = nominal.nominal();
  }

  public Layout layout() {
    return new Layout(actuators.isPresent(), false);
  }
}
