package gcas.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.io.BadInputException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawsSectionTest {
  private static final Scenario PAIR =
      Scenario.parse(
          """
          duration: 0.2 s
          monitor: false
          initial: {vt: 600 ft/s, alt: 7500 ft}
          turbulence: light
          sensors: {noise: {alt: 10 ft}}
          traffic:
            red: {initial: {vt: 600 ft/s, alt: 7500 ft, pe: 900 ft}}
          """,
          "pair",
          false);

  @Test
  void givenValuesReachTheSensorsAndEachAircraftsGustsAndAreStored() {
    Scenario given = PAIR.with(List.of("draws.noise_alt=0 0 3", "draws.red_gust_w=0 2"));
    Scenario stored =
        Scenario.parse(
            PAIR.planner(List.of()).fix(new double[0], given.plan().draws()).toYaml(), "", false);
    Flight usual = ScenarioRun.of(PAIR).flight();
    Flight flight = ScenarioRun.of(stored).flight();

    assertThat(flight.measured(Signal.ALT)[0]).isEqualTo(7530);
    assertThat(flight.measured(Signal.ALT)[1]).isEqualTo(usual.measured(Signal.ALT)[1]);
    assertThat(flight.column(Signal.WIND_UP)).isEqualTo(usual.column(Signal.WIND_UP));
    // Light gusts have a deviation of 6.7 ft/s here, and the filter mixes its two states at 15°.
    assertThat(Math.abs(flight.traffic("red").value(Signal.WIND_UP, 0)))
        .isCloseTo(2 * 6.7 * Math.cos(Math.toRadians(15)), within(1e-9));
  }

  @Test
  void whatIsNoNumberOrNoStreamIsRefused() {
    for (String bad : List.of("gust_w=1,5", "gust_w=NaN", "gust_w=1e9", "blue_gust_w=1")) {
      assertThatThrownBy(() -> PAIR.with(List.of("draws." + bad)))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("gust_w");
    }
  }
}
