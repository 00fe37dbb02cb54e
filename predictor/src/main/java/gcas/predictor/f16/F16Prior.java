package gcas.predictor.f16;

import gcas.autopilot.loop.InnerLoopGains;
import gcas.io.BadInputException;
import gcas.io.Numbers;
import gcas.model.Actuators;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.air.Turbulence;
import gcas.predictor.tracking.NominalF16;
import java.util.Optional;

/**
 * What a monitor believes before any data: this aircraft under this inner loop, with no command. It
 * holds nothing of any autopilot.
 *
 * @param actuators empty if the surfaces follow their commands at once
 * @param air empty if the air is still; otherwise how rough it is. Its velocity is never given.
 */
public record F16Prior(
    Aircraft aircraft,
    InnerLoopGains gains,
    Optional<Actuators> actuators,
    Optional<Turbulence> air) {
  /** The paper's gravity of 4.8 m/s², wrong on purpose, in ft/s². */
  public static final double PAPER_GRAVITY = 4.8 / 0.3048;

  private static final double MAX_GRAVITY = 100;

  public F16Prior {
    if (!(aircraft.gravity() >= 0 && aircraft.gravity() <= MAX_GRAVITY)) {
      throw new BadInputException(
          "the prior's gravity must be from 0 to 100 ft/s2, not "
              + Numbers.brief(aircraft.gravity())
              + " ft/s2");
    }
  }

  /** A prior with no actuators, in still air. */
  public F16Prior(Aircraft aircraft, InnerLoopGains gains) {
    this(aircraft, gains, Optional.empty(), Optional.empty());
  }

  /** The nominal aircraft and the benchmark's inner loop, with the paper's wrong gravity. */
  public static F16Prior of(AeroModel model) {
    return new F16Prior(
        Aircraft.nominal(model).withGravity(PAPER_GRAVITY), InnerLoopGains.BENCHMARK);
  }

  /** The same prior with another gravity, in ft/s². */
  public F16Prior withGravity(double gravity) {
    return new F16Prior(aircraft.withGravity(gravity), gains, actuators, air);
  }

  /** The aircraft and its loop, as the monitors take them. */
  public NominalF16 nominal() {
    return new NominalF16(aircraft, gains, actuators);
  }

  /**
   * The variance that Dryden gusts give the air's velocity in a second, at 500 ft/s and 3,000 ft.
   */
  double gusts() {
    return air.map(rough -> rough.at(3000, 3000))
        .map(scales -> 3 * 500 * Math.pow(scales.verticalSigma(), 2) / scales.verticalLength())
        .orElse(0.0);
  }
}
