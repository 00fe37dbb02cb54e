package gcas.model.trim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.lanes.Plant;
import gcas.model.trim.Mode.Kind;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;

class LinearModelTest {
  private static final Aircraft NOMINAL = Aircraft.nominal(AeroModel.STEVENS);
  private static final Trim TURN =
      Trim.of(NOMINAL.withXcg(0.3), new SteadyFlight(502, 500, 0, 0.3));

  @Test
  void predictsTheResponseToASmallDeparture() {
    LinearModel model = new LinearModel(TURN);
    double[] dx = {1e-2, 1e-5, -2e-5, 3e-5, 1e-5, 2e-5, -1e-5, 2e-5, 1e-5, 1, 1, 0.1, 1e-3};
    double[] du = {1e-5, -1e-3, 2e-3, 1e-3};
    double[] x = TURN.state().toArray();
    Arrays.setAll(x, i -> x[i] + dx[i]);
    Controls u = TURN.controls();
    Plant plant = new Plant(TURN.aircraft());

    Plant.Response before = plant.respond(TURN.state(), u);
    Plant.Response after =
        plant.respond(
            State.of(x),
            new Controls(
                u.throttle() + du[0],
                u.elevatorDeg() + du[1],
                u.aileronDeg() + du[2],
                u.rudderDeg() + du[3]));

    double[] rates = respond(model.a(), dx, model.b(), du);
    for (int i = 0; i < rates.length; i++) {
      double change = after.rates().toArray()[i] - before.rates().toArray()[i];
      assertThat(rates[i]).isCloseTo(change, within(2e-3 * Math.abs(change)));
    }
    double[] outputs = respond(model.c(), dx, model.d(), du);
    assertThat(outputs[0]).isCloseTo(after.nz() - before.nz(), within(1e-7));
    assertThat(outputs[2]).isCloseTo(after.ny() - before.ny() + dx[8], within(1e-7));
  }

  /** Regression values. */
  @Test
  void namesTheClassicalModes() {
    List<Mode> modes = modes(0.3, 502);

    assertThat(modes)
        .extracting(mode -> mode.kind().label())
        .containsExactly(
            "short period", "phugoid", "dutch roll", "roll", "spiral", "altitude", "engine");
    assertThat(modes.stream().mapToDouble(Mode::real).toArray())
        .containsExactly(
            new double[] {-1.2040, -0.0077, -0.4399, -3.6009, -0.0128, -0.0021, -1}, within(1e-4));
    assertThat(modes.stream().mapToDouble(Mode::imaginary).toArray())
        .containsExactly(new double[] {1.4923, 0.0780, 3.2200, 0, 0, 0, 0}, within(1e-4));
  }

  @Test
  void theNominalAircraftIsUnstableInPitch() {
    List<Mode> modes = modes(0.35, 502);

    assertThat(modes)
        .filteredOn(mode -> mode.real() > 0)
        .singleElement()
        .matches(m -> !m.oscillates());
    assertThat(modes).extracting(Mode::kind).contains(Kind.THIRD_OSCILLATORY);
  }

  @Test
  void theRollModeIsFasterThanTheSpiralAtHighAlpha() {
    assertThat(
            modes(0.35, 200).stream()
                .filter(mode -> mode.kind() == Kind.ROLL || mode.kind() == Kind.SPIRAL)
                .map(Mode::real))
        .hasSize(2)
        .isSorted();
  }

  @Test
  void theModesOfATurnAddUpToTheTraceOfA() {
    LinearModel model = new LinearModel(TURN);

    double sum = model.modes().stream().mapToDouble(m -> m.real() * (m.oscillates() ? 2 : 1)).sum();
    assertThat(sum).isCloseTo(MatrixUtils.createRealMatrix(model.a()).getTrace(), within(1e-9));
  }

  private static List<Mode> modes(double xcg, double vt) {
    return new LinearModel(Trim.of(NOMINAL.withXcg(xcg), SteadyFlight.level(vt, 0))).modes();
  }

  private static double[] respond(double[][] onX, double[] x, double[][] onU, double[] u) {
    RealMatrix fromX = MatrixUtils.createRealMatrix(onX);
    RealMatrix fromU = MatrixUtils.createRealMatrix(onU);
    return fromX
        .operate(MatrixUtils.createRealVector(x))
        .add(fromU.operate(MatrixUtils.createRealVector(u)))
        .toArray();
  }
}
