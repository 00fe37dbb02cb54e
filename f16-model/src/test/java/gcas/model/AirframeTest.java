package gcas.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.model.lanes.Plant;
import gcas.model.trim.SteadyFlight;
import gcas.model.trim.Trim;
import org.junit.jupiter.api.Test;

class AirframeTest {
  private static final Aircraft NOMINAL = Aircraft.nominal(AeroModel.STEVENS);
  private static final Airframe.Inertia LADEN = new Airframe.Inertia(2e4, 7e4, 8.5e4, 2500, 0);

  @Test
  void theNominalAircraftKeepsNothingOfTheTrueOne() {
    Aircraft laden =
        NOMINAL
            .withAirframe(Airframe.F16.withWeight(30_000).withInertia(LADEN))
            .withXcg(0.3)
            .withScales(new Coefficients(2, 2, 2, 2, 2, 2));
    assertThat(laden.nominal()).isEqualTo(NOMINAL);
  }

  @Test
  void twiceTheWeightTrimsAsTwiceTheGravityDoes() {
    SteadyFlight level = SteadyFlight.level(600, 5000);
    Aircraft heavy = NOMINAL.withAirframe(Airframe.F16.withWeight(2 * Airframe.F16.weightLb()));
    assertThat(Trim.of(heavy, level).state().alpha())
        .isCloseTo(Trim.of(NOMINAL.withGravity(2 * 32.17), level).state().alpha(), within(1e-8))
        .isGreaterThan(2 * Trim.of(NOMINAL, level).state().alpha());
  }

  /** Euler's equations, J w' + w x J w = 0, hold where the air is too slow to matter. */
  @Test
  void anyInertiaTumblesAsEulerSays() {
    State x = new State(1e-3, 0, 0, 0, 0, 0, 1, 0.5, -0.7, 0, 0, 0, 0);
    State dx =
        new Plant(NOMINAL.withAirframe(Airframe.F16.withInertia(LADEN)))
            .respond(x, new Controls(0, 0, 0, 0))
            .rates();
    double hx = 2e4 * x.p() - 2500 * x.r();
    double hy = 7e4 * x.q();
    double hz = 8.5e4 * x.r() - 2500 * x.p();
    assertThat(2e4 * dx.p() - 2500 * dx.r())
        .isCloseTo(x.r() * hy - x.q() * hz, withinPercentage(0.1));
    assertThat(7e4 * dx.q()).isCloseTo(x.p() * hz - x.r() * hx, withinPercentage(0.1));
    assertThat(8.5e4 * dx.r() - 2500 * dx.p())
        .isCloseTo(x.q() * hx - x.p() * hy, withinPercentage(0.1));
  }
}
