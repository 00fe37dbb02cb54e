package gcas.cli.design;

import static gcas.cli.options.Arguments.quantity;

import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.model.trim.SteadyFlight;
import gcas.model.trim.Trim;
import gcas.scenarios.sections.AircraftSection;
import gcas.scenarios.sections.TrimLimits;
import gcas.scenarios.settings.Range;
import gcas.scenarios.units.Dimension;
import picocli.CommandLine.Option;

/** The arguments of every command that begins with a trim. */
final class TrimOptions {
  @Option(
      names = "--vt",
      order = 1,
      required = true,
      paramLabel = "V",
      description = "The airspeed, as in '502 ft/s' or 300kt.")
  String vt = "";

  @Option(
      names = "--alt",
      order = 2,
      required = true,
      paramLabel = "H",
      description = "The altitude, as in '1000 ft' or 300m.")
  String alt = "";

  @Option(
      names = "--climb",
      order = 3,
      paramLabel = "ANGLE",
      description = "The angle of the path above the horizon, as in 5deg. By default 0.")
  String climb = "0";

  @Option(
      names = "--turn-rate",
      order = 4,
      paramLabel = "RATE",
      description = "The rate of a coordinated turn to the right, as in 10deg/s. By default 0.")
  String turnRate = "0";

  @Option(
      names = "--xcg",
      order = 5,
      paramLabel = "X",
      description = "The centre of gravity, as a share of the chord. By default 0.35.")
  String xcg = String.valueOf(Aircraft.REFERENCE_XCG);

  @Option(
      names = "--weight",
      order = 5,
      paramLabel = "WEIGHT",
      description = "With fuel and stores, as in 12000kg. By default 20,490 lb.")
  String weight = Airframe.F16.weightLb() + " lb";

  @Option(
      names = "--model",
      order = 6,
      paramLabel = "NAME",
      description = "stevens (the default), morelli or aerobench.")
  AeroModel model = AeroModel.STEVENS;

  Trim trim() {
    SteadyFlight flight =
        new SteadyFlight(
            quantity("--vt", vt, Dimension.SPEED, TrimLimits.VT),
            quantity("--alt", alt, Dimension.LENGTH, TrimLimits.ALT),
            quantity("--climb", climb, Dimension.ANGLE, TrimLimits.CLIMB),
            quantity("--turn-rate", turnRate, Dimension.ANGULAR_RATE, TrimLimits.TURN_RATE));
    double balance = quantity("--xcg", xcg, Dimension.NONE, Range.SHARE);
    Airframe laden =
        Airframe.F16.withWeight(
            quantity("--weight", weight, Dimension.WEIGHT, AircraftSection.WEIGHTS));
    return Trim.of(Aircraft.nominal(model).withXcg(balance).withAirframe(laden), flight);
  }
}
