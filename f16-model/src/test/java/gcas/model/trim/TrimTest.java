package gcas.model.trim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.io.BadInputException;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.State;
import gcas.model.lanes.Plant;
import java.math.BigDecimal;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrimTest {
  private static final Aircraft NOMINAL = Aircraft.nominal(AeroModel.STEVENS);

  /** Stevens and Lewis, Aircraft Control and Simulation, table 3.6-2. */
  @ParameterizedTest
  @CsvSource({
    "130, .816, 45.6, 20.1", "140, .736, 40.3, -1.36", "150, .619, 34.6, .173",
    "170, .464, 27.2, .621", "200, .287, 19.7, .723", "260, .148, 11.6, -.090",
    "300, .122, 8.49, -.591", "350, .107, 5.87, -.539", "400, .108, 4.16, -.591",
    "440, .113, 3.19, -.671", "500, .137, 2.14, -.756", "540, .160, 1.63, -.798",
    "600, .200, 1.04, -.846", "640, .230, .742, -.871", "700, .282, .382, -.900",
    "800, .378, -.045, -.943"
  })
  void levelFlightMeetsTheTextbook(double vt, String throttle, String alphaDeg, String elevator) {
    Trim trim = Trim.of(NOMINAL, SteadyFlight.level(vt, 0));

    assertPrints(trim.controls().throttle(), throttle);
    assertPrints(Math.toDegrees(trim.state().alpha()), alphaDeg);
    assertPrints(trim.controls().elevatorDeg(), elevator);
    assertThat(trim.isInEnvelope()).isEqualTo(vt > 130);
  }

  /** Stevens and Lewis, table 3.6-3. */
  @ParameterizedTest
  @CsvSource({
    "0.35, 0, .03691, .1385, -.7588, 0.000",
    "0.30, 0, .03936, .1485, -1.931, 0.000",
    "0.38, 0, .03544, .1325, -.0559, 0.000",
    "0.30, 0.3, .2485, .8499, -6.256, 1.367"
  })
  void otherBalancesAndTheTurnMeetTheTextbook(
      double xcg, double turnRate, String alpha, String throttle, String elevator, String bank) {
    Trim trim = Trim.of(NOMINAL.withXcg(xcg), new SteadyFlight(502, 0, 0, turnRate));

    assertPrints(trim.state().alpha(), alpha);
    assertPrints(trim.controls().throttle(), throttle);
    assertPrints(trim.controls().elevatorDeg(), elevator);
    assertPrints(trim.state().phi(), bank);
  }

  @Property(tries = 60, seed = "5")
  void aTrimIsSteadyAndFollowsItsPath(
      @ForAll AeroModel model,
      @ForAll @DoubleRange(min = 450, max = 800) double vt,
      @ForAll @DoubleRange(min = 0, max = 8000) double alt,
      @ForAll @DoubleRange(min = -0.02, max = 0.25) double climb,
      @ForAll @DoubleRange(min = -0.12, max = 0.12) double turnRate) {
    Aircraft aircraft = Aircraft.nominal(model);
    Trim trim = Trim.of(aircraft, new SteadyFlight(vt, alt, climb, turnRate));

    Plant.Response response = new Plant(aircraft).respond(trim.state(), trim.controls());
    State rates = response.rates();
    State steady =
        new State(
            0, 0, 0, 0, 0, turnRate, 0, 0, 0, rates.pn(), rates.pe(), vt * Math.sin(climb), 0);
    assertThat(rates.toArray()).containsExactly(steady.toArray(), within(1e-7));
    assertThat(response.ny()).isCloseTo(0, within(1e-8));
  }

  @Test
  void aTrimmerForgetsEarlierQuestions() {
    Trimmer trimmer = new Trimmer();
    trimmer.trim(NOMINAL.withXcg(0.3), new SteadyFlight(502, 0, 0.1, 0.2));

    SteadyFlight level = SteadyFlight.level(600, 5000);
    assertThat(trimmer.trim(NOMINAL, level)).isEqualTo(Trim.of(NOMINAL, level));
  }

  @ParameterizedTest
  @CsvSource({
    "0.35, 90, 0, 0, 0, the wing cannot lift 1.00 g",
    "0.35, 300, 30000, 0, 0.5, the wing cannot lift 4.77 g",
    "0.35, 2500, 0, 0, 0, full afterburner",
    "0.35, 600, 30000, 1.2, 0, full afterburner",
    "0.35, 600, 1000, -0.8, 0, even at idle",
    "0.10, 200, 0, 0, 0, deg of elevator"
  })
  void aTrimThatDoesNotExistSaysWhy(
      double xcg, double vt, double alt, double climb, double turnRate, String reason) {
    assertThatThrownBy(
            () -> Trim.of(NOMINAL.withXcg(xcg), new SteadyFlight(vt, alt, climb, turnRate)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("no trim exists at", reason);
  }

  /** The value rounds to the printed one. */
  private static void assertPrints(double value, String printed) {
    BigDecimal digits = new BigDecimal(printed);
    assertThat(value).isCloseTo(digits.doubleValue(), within(digits.ulp().doubleValue() / 2));
  }
}
