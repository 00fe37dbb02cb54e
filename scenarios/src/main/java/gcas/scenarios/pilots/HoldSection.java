package gcas.scenarios.pilots;

import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.pilots.Hold;
import gcas.scenarios.sections.InitialSection;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Section;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.List;
import java.util.function.Function;

/** Reads an autopilot of type {@code altitude-hold} or {@code speed-hold}. */
final class HoldSection implements AutopilotSection {
  private final String mode;
  private final Function<double[], Hold> hold;

  private HoldSection(String mode, Function<double[], Hold> hold) {
    this.mode = mode;
    this.hold = hold;
  }

  static HoldSection altitude(Section hold) {
    Setting alt = hold.required("alt", Dimension.LENGTH, InitialSection.ALTITUDES);
    Setting vt = hold.number("vt", Dimension.SPEED, InitialSection.AIRSPEEDS, Hold.CRUISE_VT);
    return new HoldSection(
        Hold.ALTITUDE_MODE, values -> Hold.altitude(alt.in(values), vt.in(values)));
  }

  static HoldSection speed(Section hold) {
    Setting vt = hold.required("vt", Dimension.SPEED, InitialSection.AIRSPEEDS);
    Setting gain = hold.number("gain", Dimension.NONE, Range.positiveUpTo(10), Hold.SPEED_GAIN);
    return new HoldSection(Hold.SPEED_MODE, values -> Hold.speed(vt.in(values), gain.in(values)));
  }

  @Override
  public Hold guidance(double[] values, FlightPlan.Builder plan) {
    return hold.apply(values);
  }

  @Override
  public List<String> modes() {
    return List.of(mode);
  }
}
