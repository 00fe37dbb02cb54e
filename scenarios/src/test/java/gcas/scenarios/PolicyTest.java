package gcas.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Simulator;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.policy.Policy;
import gcas.io.BadInputException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyTest {
  private static final String LEVELLER =
      "type: policy, inputs: [phi_rad, p_rad_s, theta_rad], outputs: [nz_g, ps_rad_s]";
  private static final String PULL = "type: script, rows: [{at: 0 s, nz: 4, ps: 0.1 rad/s}]";

  private static final Policy LEVELS =
      byRow(3, x -> new double[] {Math.min(5, -8 * x[2]) * Math.cos(x[0]), -3 * x[0] - x[1]});

  private static Policy byRow(int inputs, UnaryOperator<double[]> law) {
    return (rows, observations, commands) -> {
      for (int row = 0; row < rows; row++) {
        double[] seen = new double[inputs];
        System.arraycopy(observations, row * inputs, seen, 0, inputs);
        double[] given = law.apply(seen);
        System.arraycopy(given, 0, commands, row * given.length, given.length);
      }
    };
  }

  private static Scenario dive(Map<String, Policy> policies, String... changes) {
    return Scenario.load("dive")
        .withPolicies(request -> Optional.ofNullable(policies.get(request.name())))
        .with(List.of("initial.alt=4000 ft", "duration=3 s"))
        .with(List.of(changes));
  }

  private static Flight fly(Scenario scenario) {
    return new Simulator().fly(scenario.plan());
  }

  private static double last(Flight flight, Signal signal) {
    return flight.column(signal)[flight.rows() - 1];
  }

  @Test
  void aConstantPolicyFliesAsAScriptInAnyUnitsAndScale() {
    Flight policy =
        fly(
            dive(
                Map.of("pilot", byRow(1, x -> new double[] {7, Math.toDegrees(0.1)})),
                "autopilot={type: policy, inputs: [t_s], outputs:"
                    + " [{name: nz_g, scale: 2, offset: 1, max: 4}, ps_deg_s]}"));
    Flight script = fly(dive(Map.of(), "autopilot={" + PULL + "}"));
    assertThat(policy.column(Signal.ALT)).containsExactly(script.column(Signal.ALT), within(1e-4));
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 30, 50, 100, 120})
  void itActsAtItsRateAloneAndInLanes(int hz) {
    List<Double> times = new ArrayList<>();
    Policy clock = byRow(1, x -> new double[] {times.add(x[0]) ? x[0] : 0});
    FlightPlan plan =
        dive(
                Map.of("pilot", clock),
                "autopilot={type: policy, inputs: [t_s], outputs: [nz_g], rate: " + hz + " Hz}")
            .plan();
    List<Double> due = IntStream.rangeClosed(0, 3 * hz).mapToObj(i -> (double) i / hz).toList();
    Flight alone = new Simulator().fly(plan);
    assertThat(times).isEqualTo(due);
    times.clear();
    Flight inLanes = new LaneSimulator(EnumSet.of(Signal.ALT), 1).flyOnce(plan);
    assertThat(times).isEqualTo(due);
    assertThat(inLanes.column(Signal.ALT)).containsExactly(alone.column(Signal.ALT), within(0.1));
  }

  @Test
  void aFlightDoesNotDependOnItsNeighbours() {
    Scenario scenario =
        dive(
            Map.of("pilot", LEVELS, "guardian", byRow(2, x -> new double[] {x[0] - 0.1 * x[1]})),
            "sensors.noise=standard",
            "autopilot={"
                + LEVELLER
                + ", under: {type: policy, rate: 50, inputs: [pilot_nz_g, nz_g], outputs: [nz]}}");
    Planner planner = scenario.planner(List.of(scenario.setting("initial.phi")));
    List<FlightPlan> plans =
        IntStream.range(0, 12).mapToObj(i -> planner.plan(new double[] {i / 9.0}, 1, i)).toList();
    List<Flight> together = new LaneSimulator(EnumSet.of(Signal.ALT), 5).fly(plans);
    List<Flight> apart = new LaneSimulator(EnumSet.of(Signal.ALT), 1).fly(plans);
    for (int i = 0; i < plans.size(); i++) {
      double[] alt = together.get(i).column(Signal.ALT);
      assertThat(alt).isEqualTo(apart.get(i).column(Signal.ALT));
      assertThat(alt)
          .containsExactly(new Simulator().fly(plans.get(i)).column(Signal.ALT), within(0.1));
    }
  }

  @Test
  void aFilterThatChangesNothingLeavesThePilotsFlight() {
    Flight filtered =
        fly(
            dive(
                Map.of("guardian", byRow(1, x -> new double[] {(float) x[0]})),
                "autopilot.under={type: policy, inputs: [pilot_ps_deg_s], outputs: [ps_deg_s]}"));
    Flight plain = fly(dive(Map.of()));
    assertThat(filtered.column(Signal.ALT)).containsExactly(plain.column(Signal.ALT), within(1e-5));
    assertThat(filtered.switches()).isNotEmpty().isEqualTo(plain.switches());
  }

  @Test
  void eachFilterOfAChainChangesItsPartOfTheCommand() {
    Policy halves = byRow(1, x -> new double[] {x[0] / 2});
    String filter = "type: policy, inputs: [pilot_nz_g], outputs: [nz_g]";
    Flight filtered =
        fly(
            dive(
                Map.of("guardian", halves),
                "autopilot={" + PULL + ", under: {" + filter + ", under: {" + filter + "}}}"));
    Flight gentle = fly(dive(Map.of(), "autopilot={" + PULL.replace("nz: 4", "nz: 1") + "}"));
    assertThat(filtered.column(Signal.ALT))
        .containsExactly(gentle.column(Signal.ALT), within(1e-4));
  }

  @Test
  void aGuardianTakesOverAndHandsBack() {
    Flight flight =
        fly(
            dive(
                Map.of("guardian", byRow(1, x -> new double[] {0, (x[0] - 0.99) * (1.99 - x[0])})),
                "autopilot={"
                    + PULL
                    + ", under: {type: policy, inputs: [t_s], outputs: [nz_g, takeover]}}"));
    assertThat(flight.switches())
        .containsExactly(new Flight.Switch(30, 1, "takeover"), new Flight.Switch(60, 2, "script"));
    assertThat(flight.column(Signal.NZ)[59]).isLessThan(1);
    assertThat(last(flight, Signal.NZ)).isGreaterThan(3);
  }

  @Test
  void theGainsAsAFastInnerPolicyFlyAsTheGains() {
    InnerLoopGains gains = InnerLoopGains.usual(false);
    Policy pitch =
        byRow(
            3,
            x ->
                new double[] {
                  gains.trimElevatorDeg()
                      - gains.elevator().alpha() * (x[0] - gains.trimAlpha())
                      - gains.elevator().q() * x[1]
                      - gains.elevator().intNz() * x[2]
                });
    String loop =
        "inner_loop={type: policy, rate: 1000 Hz, inputs: [alpha_rad, q_rad_s, int_nz],"
            + " outputs: [elevator_deg]}";
    double usual = last(fly(dive(Map.of())), Signal.ALT);
    assertThat(last(fly(dive(Map.of("inner_loop", pitch), loop)), Signal.ALT))
        .isCloseTo(usual, within(0.5));
    Flight idle = fly(dive(Map.of("inner_loop", byRow(3, x -> new double[] {0})), loop));
    assertThat(last(idle, Signal.ALT)).isNotCloseTo(usual, within(100.0));
  }

  @Test
  void theAutoGcasSavesAPolicyThatDives() {
    Scenario diving =
        dive(
            Map.of("pilot", byRow(3, x -> new double[] {0, 0})),
            "duration=12 s",
            "autopilot={" + LEVELLER + "}");
    assertThat(fly(diving).outcome()).isEqualTo(Outcome.GROUND_CONTACT);
    ScenarioRun guarded = ScenarioRun.of(diving.with(List.of("autopilot.under=auto-gcas")), false);
    assertThat(guarded.flight().outcome()).isEqualTo(Outcome.COMPLETED);
    assertThat(guarded.triggers()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY})
  void anOutputThatIsNotFiniteIsAnError(double bad) {
    Scenario scenario =
        dive(
            Map.of("pilot", byRow(1, x -> new double[] {x[0] < 1 ? 0 : bad})),
            "autopilot={type: policy, inputs: [t_s], outputs: [nz_g]}");
    String message =
        "the policy 'pilot' gave nz_g = "
            + bad
            + ", which is not finite, at 1 s of run 0, for the inputs t_s = 1";
    assertThatThrownBy(() -> fly(scenario)).hasMessage(message);
    assertThatThrownBy(() -> ScenarioRun.inLanes(scenario)).hasMessage(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inputs: [phi], outputs: [nz_g]                 | write phi_rad or phi_deg
          inputs: [phi_ft], outputs: [nz_g]              | has the wrong kind of unit
          inputs: [thetta_rad], outputs: [nz_g]          | did you mean 'theta_rad'
          inputs: [wind_up_ft_s], outputs: [nz_g]        | cannot be among the inputs
          inputs: [pilot_nz_g], outputs: [nz_g]          | only a guardian or an inner loop
          outputs: [nz_g]                                | autopilot.inputs is missing
          inputs: [t_s], outputs: [nz_g, nz]             | twice
          inputs: [t_s], outputs: [nz_g, rudder_deg]     | not both
          inputs: [t_s], outputs: [takeover]             | only a guardian takes over
          inputs: [{name: t_s, scale: 0}], outputs: [nz] | cannot be 0
          inputs: [t_s], outputs: [nz_g], rate: 70 Hz    | such as 10 Hz
          inputs: [t_s], outputs: [nz_g], rate: fast     | such as 10 Hz
          inputs: [t_s], outputs: [nz_g]                 | nothing supplies the policy 'pilot'
          """)
  void badKeysAreExplained(String keys, String message) {
    assertThatThrownBy(() -> fly(dive(Map.of(), "autopilot={type: policy, " + keys + "}")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
