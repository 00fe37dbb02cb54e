package gcas.scenarios.pilots;

import gcas.autopilot.Command;
import gcas.io.BadInputException;
import gcas.model.Airframe;
import gcas.model.Controls;
import gcas.model.Surface;
import gcas.scenarios.settings.Range;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.units.Dimension;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The parts of a {@link Command}, as users name them. */
public enum CommandPart {
  NZ,
  PS,
  NYR,
  /** Beside references it is added to the trim throttle; beside surfaces it is the whole. */
  THROTTLE,
  ELEVATOR,
  AILERON,
  RUDDER;

  private static final List<Setting> SETTINGS =
      Arrays.stream(values())
          .map(c -> new Setting(c.label(), c.ordinal(), c.dimension(), c.range(), Double.NaN))
          .toList();

  /** Each channel as a setting, whose index is the channel's ordinal. */
  public static List<Setting> settings() {
    return SETTINGS;
  }

  /**
   * Makes a command from a value for each channel, in order. One that is NaN stays as it was in the
   * last command of the same kind, or else at 0 for a reference and at the trim for a control.
   *
   * @throws BadInputException if both references and surfaces are given
   */
  public static Command command(double[] given, Command last, Controls trim) {
    boolean references = NZ.isIn(given) || PS.isIn(given) || NYR.isIn(given);
    boolean surfaces = ELEVATOR.isIn(given) || AILERON.isIn(given) || RUDDER.isIn(given);
    if (references && surfaces) {
      throw new BadInputException(
          "give references (nz, ps, nyr) or surfaces (elevator, aileron, rudder), not both");
    }
    if (surfaces || (!references && last instanceof Command.Direct)) {
      if (given[THROTTLE.ordinal()] < 0) {
        throw new BadInputException("beside surfaces, throttle must be from 0 to 1");
      }
      Controls old = last instanceof Command.Direct direct ? direct.controls() : trim;
      return new Command.Direct(
          new Controls(
              THROTTLE.or(old.throttle(), given),
              ELEVATOR.or(old.elevatorDeg(), given),
              AILERON.or(old.aileronDeg(), given),
              RUDDER.or(old.rudderDeg(), given)));
    }
    Command.Reference old =
        (Command.Reference) (last instanceof Command.Reference ? last : Command.NEUTRAL);
    return new Command.Reference(
        NZ.or(old.nz(), given),
        PS.or(old.ps(), given),
        NYR.or(old.nyr(), given),
        THROTTLE.or(old.throttle(), given));
  }

  private boolean isIn(double[] given) {
    return !Double.isNaN(given[ordinal()]);
  }

  private double or(double otherwise, double[] given) {
    return isIn(given) ? given[ordinal()] : otherwise;
  }

  private String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  private Dimension dimension() {
    return switch (this) {
      case NZ -> Dimension.LOAD_FACTOR;
      case PS -> Dimension.ANGULAR_RATE;
      case NYR, THROTTLE -> Dimension.NONE;
      case ELEVATOR, AILERON, RUDDER -> Dimension.DEFLECTION;
    };
  }

  private Range range() {
    return switch (this) {
      case NZ, PS, NYR -> Range.within(20);
      case THROTTLE -> Range.within(1);
      case ELEVATOR, AILERON, RUDDER ->
          Range.within(Airframe.F16.travel().of(Surface.valueOf(name())));
    };
  }
}
