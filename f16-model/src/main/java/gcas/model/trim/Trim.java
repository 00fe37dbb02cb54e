package gcas.model.trim;

import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.Envelope;
import gcas.model.State;
import gcas.model.lanes.Atmosphere;
import java.util.Optional;

/** The state and controls that hold an aircraft in steady flight, heading north at the origin. */
public record Trim(Aircraft aircraft, SteadyFlight flight, State state, Controls controls) {
  /** Finds one trim. For many, keep a {@link Trimmer}. */
  public static Trim of(Aircraft aircraft, SteadyFlight flight) {
    return new Trimmer().trim(aircraft, flight);
  }

  public double mach() {
    return Atmosphere.mach(state.vt(), state.alt());
  }

  /** Says so if it is faster or higher than the data go. */
  public Optional<String> beyondTheData() {
    return Envelope.passed(aircraft.model(), mach(), state.alt())
        .map(limit -> "this trim is beyond " + limit);
  }

  /** False if it rests on data continued beyond their last angle of attack, Mach or altitude. */
  public boolean isInEnvelope() {
    return Envelope.margin(state.alpha(), state.beta()) >= 0 && beyondTheData().isEmpty();
  }
}
