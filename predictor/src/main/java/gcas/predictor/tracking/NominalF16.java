package gcas.predictor.tracking;

import gcas.autopilot.loop.InnerLoopGains;
import gcas.model.Actuators;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The F-16 that a prior holds: an aircraft under an inner loop. */
public record NominalF16(Aircraft aircraft, InnerLoopGains gains, Optional<Actuators> actuators) {
  /** The loop stiffens with the square of the airspeed; up to this speed, steps are as asked. */
  private static final double STIFF_FT_S = 750;

  private static final double FASTEST_FT_S = 2500;

  /** Actuators quicker than this need shorter steps too. */
  private static final double STIFF_LAG_SECONDS = 0.04;

  /** This aircraft under each other aerodynamic model, with and without the standard actuators. */
  public List<NominalF16> variants() {
    List<NominalF16> variants = new ArrayList<>();
    for (AeroModel model : AeroModel.values()) {
      Aircraft other = Aircraft.nominal(model).withGravity(aircraft.gravity());
      if (model != aircraft.model()) {
        variants.add(new NominalF16(other, gains, actuators));
      }
      if (actuators.isEmpty() && Objects.equals(gains, InnerLoopGains.usual(false))) {
        variants.add(
            new NominalF16(other, InnerLoopGains.usual(true), Optional.of(Actuators.STANDARD)));
      }
    }
    return variants;
  }

  /** The number of steps for a stretch of time, given how many a second do at modest speed. */
  int steps(double seconds, double perSecond, double airspeed) {
    double stiffness = airspeed > STIFF_FT_S ? Math.min(airspeed, FASTEST_FT_S) / STIFF_FT_S : 1;
    double haste = actuators.map(a -> Math.max(1, STIFF_LAG_SECONDS / a.lagSeconds())).orElse(1.0);
    return Math.max(1, (int) Math.ceil(seconds * perSecond * stiffness * stiffness * haste - 0.2));
  }
}
