package gcas.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.io.CsvInput;
import gcas.model.lanes.Plant;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlantTest {
  private static final Aircraft STEVENS = Aircraft.nominal(AeroModel.STEVENS);
  private static final State LEVEL =
      State.ZERO.with(StateVariable.VT, 500).with(StateVariable.ALT, 10_000);
  private static final Controls CENTRED = new Controls(0, 0, 0, 0);

  /** The check points that NASA Langley publishes with its F-16 model (NASA TM-2003-212145). */
  @Test
  void meetsNasasCheckPoints() {
    Plant plant = new Plant(STEVENS);
    int points = 0;
    try (CsvInput csv = CsvInput.resource(PlantTest.class, "nasa-aero-checks.csv")) {
      for (; csv.next(); points++) {
        double[] n = new double[15];
        Arrays.setAll(n, i -> csv.number(i + 1));
        double alpha = Math.toRadians(n[1]);
        double beta = Math.toRadians(n[2]);
        State state = new State(n[0], alpha, beta, 0, 0, 0, n[3], n[4], n[5], 0, 0, 0, 0);
        Coefficients c = plant.respond(state, new Controls(0, n[6], n[7], n[8])).coefficients();
        assertThat(new double[] {c.cx(), c.cy(), c.cz(), c.cl(), c.cm(), c.cn()})
            .as(csv.text(0))
            .containsExactly(Arrays.copyOfRange(n, 9, 15), within(1e-6));
      }
    }
    assertThat(points).isEqualTo(16);
  }

  /** Stevens and Lewis, table 3.5-2. Published lateral tables differ, so p' and r' do a little. */
  @Test
  void meetsTheTextbooksRates() {
    State state = new State(500, 0.5, -0.2, -1, 1, -1, 0.7, -0.8, 0.9, 1000, 900, 10000, 90);
    State expected =
        new State(
            -75.23724,
            -0.8813491,
            -0.4759990,
            2.505734,
            0.3250820,
            2.145926,
            12.62679,
            0.9649671,
            0.5809759,
            342.4439,
            -266.7707,
            248.1241,
            -58.68999);
    State rates =
        new Plant(STEVENS.withXcg(0.4)).respond(state, new Controls(0.9, 20, -15, -20)).rates();
    for (StateVariable variable : StateVariable.values()) {
      double percent =
          switch (variable) {
            case P -> 0.24;
            case R -> 0.09;
            default -> 1e-4;
          };
      assertThat(rates.get(variable))
          .as(variable.name())
          .isCloseTo(expected.get(variable), withinPercentage(percent));
    }
  }

  @ParameterizedTest
  @CsvSource({"0.5, 10, 22.47", "0.7, 5, 17.943608", "1, 5, 5.5", "1, 50, 250", "0.5, 70, -150"})
  void enginePowerLagsByItsRules(double throttle, double power, double rate) {
    State state = LEVEL.with(StateVariable.POW, power);
    assertThat(new Plant(STEVENS).respond(state, new Controls(throttle, 0, 0, 0)).rates().pow())
        .isCloseTo(rate, within(1e-4));
  }

  @Test
  void gravityMovesTheAircraftButIsNotTheUnitOfLoad() {
    Plant.Response usual = new Plant(STEVENS).respond(LEVEL, CENTRED);
    Plant.Response light = new Plant(STEVENS.withGravity(12.17)).respond(LEVEL, CENTRED);
    assertThat(usual.rates().alpha() - light.rates().alpha()).isCloseTo(20.0 / 500, within(1e-12));
    assertThat(light.nz()).isEqualTo(usual.nz());
  }

  /** A quirk of that benchmark, kept on purpose: cmq(5°) is -5.26 in the tables. */
  @Test
  void aerobenchAddsTheTablesDampingToMorellis() {
    State pitching = LEVEL.with(StateVariable.ALPHA, Math.toRadians(5)).with(StateVariable.Q, 0.5);
    double extra = cm(AeroModel.AEROBENCH, pitching) - cm(AeroModel.MORELLI, pitching);
    assertThat(extra).isCloseTo(0.5 * 11.32 / (2 * 500) * -5.26, within(1e-8));

    State atItsOwnCell = pitching.with(StateVariable.ALPHA, Math.toRadians(-5));
    extra = cm(AeroModel.AEROBENCH, atItsOwnCell) - cm(AeroModel.MORELLI, atItsOwnCell);
    assertThat(extra).isCloseTo(0.5 * 11.32 / (2 * 500) * -0.54, within(1e-8));
  }

  private static double cm(AeroModel model, State state) {
    return new Plant(Aircraft.nominal(model)).respond(state, CENTRED).coefficients().cm();
  }

  @Test
  void aStateOfTheWrongLengthIsRefused() {
    assertThatThrownBy(() -> State.of(1, 2, 3)).hasMessageContaining("13 values, not 3");
  }
}
