package gcas.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Separation;
import gcas.autopilot.flight.Simulator;
import gcas.io.BadInputException;
import gcas.model.AeroModel;
import gcas.scenarios.stl.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrafficTest {
  /** In trim at 500 ft/s, they pass 300 ft abeam and 400 ft apart in height after 2 s. */
  private static final String PASSING =
      """
      duration: 4 s
      monitor: false
      initial: {trim: level, vt: 500 ft/s, alt: 5000 ft}
      traffic:
        red:
          initial: {trim: level, vt: 500 ft/s, alt: 5400 ft, pn: 2000 ft, pe: 300 ft, psi: 180 deg}
          autopilot: {type: script, rows: [{at: 0, rudder: 0}]}
      """;

  private static final String DIVING = "{vt: 500 ft/s, alt: 400 ft, theta: -60 deg, pe: 9000 ft}";

  private static Scenario passing(String... overrides) {
    return Scenario.parse(PASSING, "a.yaml", false).with(List.of(overrides));
  }

  @Test
  void theDistanceIsThatOfTheGeometryInTheLogAndInFormulas() {
    ScenarioRun run =
        ScenarioRun.of(passing("require=[always(distance > 100 m), always(red_alt > alt)]"));
    double[] distance = run.truth().column("distance");
    for (int row = 0; row < distance.length; row++) {
      double ahead = 2000 - 1000 * run.truth().times()[row];
      assertThat(distance[row]).isCloseTo(Math.hypot(ahead, 500), within(0.5));
    }
    assertThat(run.verdicts().get(0).robustness()).isCloseTo(500 - 328.08, within(0.5));
    assertThat(run.verdicts().get(1).robustness()).isCloseTo(400, within(0.5));
  }

  @Test
  void theLeastDistanceIsBetweenAnyTwo() {
    ScenarioRun run =
        ScenarioRun.of(
            passing(
                "traffic.blue={initial: {vt: 500 ft/s, alt: 5400 ft, pn: 2000 ft, pe: 400 ft}}",
                "require=[distance > 0, distance_red > 0]"));
    assertThat(run.verdicts().get(0).robustness()).isCloseTo(100, within(1e-9));
    assertThat(run.verdicts().get(1).robustness()).isCloseTo(Math.hypot(2000, 500), within(1e-9));
    assertThat(run.truth().has("distance_blue")).isTrue();
  }

  @Test
  void aCrashOfAnyAircraftIsTheOutcome() {
    for (String who : List.of("initial=", "traffic.red.initial=")) {
      ScenarioRun run = ScenarioRun.of(passing(who + DIVING, "require=always(distance > 0)"));
      assertThat(run.flight().outcome()).isEqualTo(Outcome.GROUND_CONTACT);
      assertThat(run.robustness()).isNegative();
      assertThat(run.verdicts().get(0).status()).isEqualTo(Status.UNDECIDED);
      assertThat(run.judgement().reason())
          .isEqualTo(
              (who.startsWith("traffic") ? "red" : "the first aircraft") + " hit the ground");
    }
  }

  @Test
  void aLastRowBetweenTicksSeesTheOthersAtThatMoment() {
    Flight flight = new Simulator().fly(passing("initial=" + DIVING).plan());
    int last = flight.rows() - 1;
    assertThat(flight.traffic("red").columnAtRowsOf(flight, Signal.PN)[last])
        .isCloseTo(2000 - 500 * flight.seconds(last), within(0.01));
  }

  @Test
  void anAircraftFliesOnAfterItsRoute() {
    String route = "autopilot={type: waypoints, points: [{north: 500 ft, alt: 5000 ft}]}";
    assertThat(new Simulator().fly(passing(route, "duration=8 s").plan()).rows()).isEqualTo(241);
  }

  @Test
  void theOthersShareTheModelButNotTheRandomValues() {
    FlightPlan plan = passing("model=morelli").plan();
    FlightPlan red = plan.traffic().get(0).plan();
    assertThat(red.aircraft().model()).isEqualTo(AeroModel.MORELLI);
    assertThat(red.draws()).isNotEqualTo(plan.draws());
  }

  @Test
  void aFlightWithTrafficCanBeCarriedOn() {
    Simulator simulator = new Simulator();
    Flight rest = simulator.fly(simulator.continuation(passing().plan(), 60));
    assertThat(Separation.least(rest)[0]).isCloseTo(500, within(0.5));
  }

  @Test
  void lanesFlyEveryAircraftAgainUntilTheJobIsSure() {
    FlightPlan plan = passing().plan();
    double[] accurate = Separation.least(new Simulator().fly(plan));
    List<Double> errors = new ArrayList<>();
    LaneSimulator lanes = new LaneSimulator(Set.of(), 2);
    for (int i = 0; i < 3; i++) {
      lanes.submit(
          new LaneSimulator.Job() {
            @Override
            public FlightPlan plan() {
              return plan;
            }

            @Override
            public boolean accept(Flight flight, double error) {
              assertThat(Separation.least(flight)).containsExactly(accurate, within(0.1));
              errors.add(error);
              return error == 0;
            }
          });
    }
    lanes.drain();
    assertThat(errors).hasSize(12).filteredOn(error -> error == 0).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "traffic.red_2.initial.vt=500 ft/s | needs another name",
        "traffic.int.initial.vt=500 ft/s | needs another name",
        "traffic.blue.initial.alt=500 ft | traffic.blue.initial.vt is missing",
        "traffic.red.duration=5 s | unknown key",
        "require=always(blue_alt > 0) | blue_alt",
      })
  void refuses(String override, String words) {
    assertThatThrownBy(() -> passing(override).plan())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(words);
  }
}
