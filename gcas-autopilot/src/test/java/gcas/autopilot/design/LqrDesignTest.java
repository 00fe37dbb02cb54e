package gcas.autopilot.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.autopilot.Signal;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.io.BadInputException;
import gcas.model.Actuators;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Surface;
import gcas.model.trim.SteadyFlight;
import gcas.model.trim.Trim;
import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;

class LqrDesignTest {
  private static final Aircraft NOMINAL = Aircraft.nominal(AeroModel.STEVENS);
  private static final Trim CRUISE = Trim.of(NOMINAL, SteadyFlight.level(502, 1000));

  /** From SciPy's solve_continuous_are, on a separate linearisation of the textbook model. */
  @Test
  void meetsSciPy() {
    assertClose(
        LqrDesign.at(CRUISE, Weights.BENCHMARK).gains(),
        0.1,
        new double[] {
          -157.276, -31.074, -38.730, 0, 30.497, -5.702, -9.308, -33.979, -10.657, 0, 0, -22.635,
          1.320, -14.205, 6.740, -53.725, 0, 0
        });
  }

  @Test
  void theGainsForActuatorsAreTheDesignForThem() {
    LqrDesign design = LqrDesign.at(CRUISE, Weights.FOR_ACTUATORS, Actuators.STANDARD.lagSeconds());

    assertClose(InnerLoopGains.FOR_ACTUATORS, 1e-3, flatten(design.gains()));
  }

  /** A design for a very short lag, solved for its deflections, is the design for none. */
  @Test
  void aVanishingLagGivesTheIdealGains() {
    InnerLoopGains lagging = LqrDesign.at(CRUISE, Weights.BENCHMARK, 1e-4).gains();

    assertClose(
        lagging.withoutLag(), 0.1, flatten(LqrDesign.at(CRUISE, Weights.BENCHMARK).gains()));
  }

  /** For x'' = u with Q = I and R = 1, P is [√3 1; 1 √3]. */
  @Test
  void solvesTheDoubleIntegrator() {
    DMatrixRMaj p =
        Riccati.solve(
            new DMatrixRMaj(new double[][] {{0, 1}, {0, 0}}),
            CommonOps_DDRM.diag(0, 1),
            CommonOps_DDRM.identity(2));

    assertThat(p.get2DData()[0]).containsExactly(new double[] {Math.sqrt(3), 1}, within(1e-12));
    assertThat(p.get2DData()[1]).containsExactly(new double[] {1, Math.sqrt(3)}, within(1e-12));
  }

  /** With one input, the integrator's gain is exactly the root of the ratio of the weights. */
  @Test
  void designsForWeightsOfVeryDifferentSizes() {
    Random random = new Random(1);
    for (int i = 0; i < 60; i++) {
      Weights weights = Weights.BENCHMARK;
      for (Signal state : Weights.STATES) {
        weights = weights.with(state, Math.pow(10, random.nextDouble(-2, 6)));
      }
      for (Signal surface : Weights.SURFACES) {
        weights = weights.with(surface, Math.pow(10, random.nextDouble(-3, 3)));
      }
      Trim trim = Trim.of(NOMINAL, SteadyFlight.level(random.nextDouble(300, 1000), 5000));

      LqrDesign design = LqrDesign.at(trim, weights, i % 2 * 0.05);

      double exact = -Math.sqrt(weights.on(Signal.INT_NZ) / weights.on(Signal.ELEVATOR));
      assertThat(design.gains().elevator().intNz()).isCloseTo(exact, withinPercentage(1e-3));
      assertThat(design.lateralPoles()).allMatch(pole -> pole.getReal() < 0);
    }
  }

  @Test
  void refusesAFreeSurfaceOrIntegrator() {
    for (Signal signal : new Signal[] {Signal.RUDDER, Signal.INT_PS}) {
      assertThatThrownBy(() -> Weights.BENCHMARK.with(signal, 0))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(signal.label());
    }
  }

  private static void assertClose(InnerLoopGains gains, double percent, double[] expected) {
    double[] actual = flatten(gains);
    for (int i = 0; i < actual.length; i++) {
      assertThat(actual[i]).as("gain %d", i).isCloseTo(expected[i], withinPercentage(percent));
    }
  }

  private static double[] flatten(InnerLoopGains gains) {
    return Arrays.stream(Surface.values())
        .flatMapToDouble(surface -> Arrays.stream(GainRows.of(gains, surface)))
        .toArray();
  }
}
