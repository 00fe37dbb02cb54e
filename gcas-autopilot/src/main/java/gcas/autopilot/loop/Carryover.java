package gcas.autopilot.loop;

import gcas.model.Controls;
import gcas.model.air.AirVelocity;
import gcas.model.air.GustFilter;
import java.util.Optional;

/**
 * What a flight begins with beside its 16 states. A part that the plan has no use for is ignored.
 *
 * @param mode the mode whose gains the integrators belong to; empty for the plan's main gains
 * @param surfaces where the actuators stand; at the gains' trim if empty
 * @param direct the controls that were being commanded directly, if they were
 * @param gusts the turbulence so far; drawn afresh if empty
 */
public record Carryover(
    String mode, Optional<Controls> surfaces, Optional<Controls> direct, Optional<Gusts> gusts) {
  public static final Carryover NONE =
      new Carryover("", Optional.empty(), Optional.empty(), Optional.empty());

  /**
   * The state of the turbulence.
   *
   * @param rate the velocity's change in a second
   */
  public record Gusts(AirVelocity velocity, AirVelocity rate, GustFilter.Memory filter) {}

  /** For a start with the actuators standing here. */
  public static Carryover at(Controls surfaces) {
    return new Carryover("", Optional.of(surfaces), Optional.empty(), Optional.empty());
  }
}
