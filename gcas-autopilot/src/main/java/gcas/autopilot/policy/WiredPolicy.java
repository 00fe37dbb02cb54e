package gcas.autopilot.policy;

import gcas.autopilot.Consultation;
import java.util.List;

/**
 * A policy, what its columns mean, and how often it acts. Its commands are held in between. It can
 * fly as a {@link PolicyPilot} or as a plan's inner loop.
 *
 * @param name for messages
 */
public record WiredPolicy(
    String name, Policy policy, List<Port<Source>> inputs, List<Port<Effect>> outputs, int rateHz) {
  public static final int HIGHEST_RATE_HZ = 1000;

  public WiredPolicy {
    inputs = List.copyOf(inputs);
    outputs = List.copyOf(outputs);
    if (!isRate(rateHz)) {
      throw new IllegalArgumentException("a policy cannot act at " + rateHz + " Hz");
    }
    List<Effect> effects = outputs.stream().map(Port::meaning).toList();
    if (effects.stream().anyMatch(Effect::isReference)
        && effects.stream().anyMatch(Effect::isSurface)) {
      throw new IllegalArgumentException("a policy commands references or surfaces, not both");
    }
  }

  /** Whether a policy can act so many times a second. */
  public static boolean isRate(double hz) {
    return hz >= 1
        && hz <= HIGHEST_RATE_HZ
        && hz == Math.rint(hz)
        && Consultation.INSTANTS_PER_SECOND % hz == 0;
  }

  boolean commandsSurfaces() {
    return outputs.stream().anyMatch(port -> port.meaning().isSurface());
  }
}
