package gcas.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Autopilot;
import gcas.autopilot.Command;
import gcas.autopilot.PilotParameters;
import gcas.autopilot.Signal;
import gcas.autopilot.Tick;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.LaneSimulator;
import gcas.autopilot.flight.Simulator;
import gcas.io.BadInputException;
import gcas.model.State;
import gcas.scenarios.settings.Setting;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Functions of time, faults that end, and the parameters of a user's class. */
class ShapedInputsTest {
  private static final String LEVEL =
      "duration: 4 s\ninitial: {vt: 540 ft/s, alt: 5000 ft, alpha: 2 deg, pow: 20}\n";
  private static final String CLASS = "autopilot: {class: " + Puller.class.getName();

  /** Pulls from a time on. */
  public static final class Puller implements Autopilot {
    private final double nz;
    private final double fromSeconds;
    private boolean pulling;

    public Puller(PilotParameters parameters) {
      nz = parameters.get("nz");
      fromSeconds = parameters.get("fromTime", 0);
    }

    @Override
    public String decide(Tick tick) {
      pulling = tick.measurement().seconds() >= fromSeconds;
      return "pull";
    }

    @Override
    public Command reference(double seconds, State state) {
      return new Command.Reference(pulling ? nz : 0, 0, 0, 0);
    }
  }

  private static Scenario level(String more) {
    return Scenario.parse(LEVEL + more, "level", true);
  }

  private static Flight fly(String more) {
    return new Simulator().fly(level(more).plan());
  }

  private static void assertSameFlight(String first, String second) {
    assertThat(fly(first).column(Signal.ALT))
        .containsExactly(fly(second).column(Signal.ALT), within(1e-4));
  }

  @Test
  void heldPointsShareTheTimeEqually() {
    assertSameFlight(
        "autopilot: {type: script, nz: [1, 3], ps: [0, 0.1 rad/s, -0.2 rad/s], over: 3 s}",
        """
        autopilot:
          type: script
          rows: [{at: 0, nz: 1}, {at: 1 s, ps: 0.1 rad/s}, {at: 1.5 s, nz: 3},
                 {at: 2 s, ps: -0.2 rad/s}]
        """);
  }

  @Test
  void rampsRunFromTheFlightsStartToItsEnd() {
    assertSameFlight(
        "autopilot: {type: script, between: ramp, nz: [1, 3], ps: [0, 0.1 rad/s, 0]}",
        """
        autopilot:
          type: script
          between: ramp
          rows: [{at: 0, nz: 1}, {at: 2 s, nz: 2, ps: 0.1 rad/s}, {at: 4 s, nz: 3, ps: 0}]
        """);
  }

  @Test
  void aGustBlowsAsItsPointsSayAndAddsToTurbulence() {
    String gust = "wind: {north: 5 ft/s, gust: {up: [10 ft/s, 30 ft/s, -10 ft/s], over: 2 s}}\n";
    Flight gusty = fly(gust);
    double[] up = gusty.column(Signal.WIND_UP);
    assertThat(new double[] {up[0], up[15], up[45], up[90]})
        .containsExactly(new double[] {10, 20, 10, -10}, within(1e-6));
    assertThat(gusty.column(Signal.WIND_N)).containsOnly(5);
    // The aircraft's inertia keeps its speed over the ground, so a tailwind takes airspeed away.
    assertThat(fly("wind: {gust: {north: [0, 30 ft/s], over: 0.5 s}}").column(Signal.VT)[18])
        .isCloseTo(fly("").column(Signal.VT)[18] - 30, within(0.5));

    double rough = fly("turbulence: severe").column(Signal.WIND_UP)[15];
    assertThat(fly(gust + "turbulence: severe").column(Signal.WIND_UP)[15])
        .isCloseTo(rough + 20, within(0.5));
  }

  @Test
  void aDriftAndABiasThatEndsReachTheReadings() {
    Flight flight =
        fly(
            """
            sensors: {drift: {alt: [0, 120 ft]}}
            faults: {type: sensor_bias, state: alt, amount: 1000 ft, at: 1 s, for: 1 s}
            """);
    double[] errors =
        IntStream.of(29, 30, 59, 60, 120)
            .mapToDouble(row -> flight.measured(Signal.ALT)[row] - flight.column(Signal.ALT)[row])
            .toArray();
    assertThat(errors).containsExactly(new double[] {29, 1030, 1059, 60, 120}, within(1e-9));
  }

  @Test
  void eachPointVariesAndAFixedCopyFliesTheSameInLanesAndAlone() {
    Scenario scenario =
        level(
            """
            autopilot: {type: script, under: {deck: 4990 ft}}
            faults: {type: elevator_loss, amount: 0.4, at: 1 s}
            vary:
              autopilot.nz: {uniform: [-1, 2], points: 4}
              wind.gust.east: {uniform: [-60 ft/s, 60 ft/s], points: 3}
              sensors.drift.alt: {uniform: [-20 ft, 20 ft]}
              faults.0.for: {uniform: [0, 2 s]}
            """);
    assertThat(scenario.varied())
        .extracting(Setting::path)
        .hasSize(9)
        .contains("autopilot.nz.3", "wind.gust.east.2", "sensors.drift.alt.0");
    Planner planner = scenario.planner(scenario.varied());
    Random random = new Random(1);
    List<double[]> cases =
        IntStream.range(0, 6)
            .mapToObj(
                i ->
                    scenario.variations().stream()
                        .mapToDouble(each -> each.distribution().quantile(random.nextDouble()))
                        .toArray())
            .toList();
    List<FlightPlan> plans = cases.stream().map(values -> planner.plan(values, 0, 0)).toList();
    List<Flight> inLanes = new LaneSimulator(EnumSet.of(Signal.ALT), 4).fly(plans);
    for (int i = 0; i < plans.size(); i++) {
      double[] alone = new Simulator().fly(plans.get(i)).column(Signal.ALT);
      Scenario saved = Scenario.parse(planner.fix(cases.get(i), 0, 0).toYaml(), "copy", false);
      assertThat(new Simulator().fly(saved.plan()).column(Signal.ALT)).isEqualTo(alone);
      assertThat(inLanes.get(i).column(Signal.ALT)).containsExactly(alone, within(0.1));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "elevator_loss, amount: 0.5",
        "elevator_stuck, position: -2 deg",
        "thrust_loss, amount: 1",
        "cg_shift, amount: 0.05"
      })
  void afterAFaultEndsTheAircraftFliesAsASoundOne(String fault) {
    String lasting = "{type: aileron_loss, amount: 0.2}";
    String pilot = "autopilot: {type: script, nz: 1, ps: 5 deg/s}\n";
    FlightPlan plan =
        level(pilot + "faults: [" + lasting + ", {type: " + fault + ", at: 1 s, for: 0.5 s}]")
            .plan();
    Simulator simulator = new Simulator();
    double[] alt = simulator.fly(plan).column(Signal.ALT);
    FlightPlan rest = simulator.continuation(plan, 46);
    Flight sound = simulator.fly(rest.toBuilder().faults(plan.faults().subList(0, 1)).build());
    assertThat(alt[120])
        .isCloseTo(sound.column(Signal.ALT)[120 - 46], within(1e-4))
        .isCloseTo(simulator.fly(rest).column(Signal.ALT)[120 - 46], within(1e-4))
        .isNotCloseTo(fly(pilot + "faults: " + lasting).column(Signal.ALT)[120], within(0.01));
  }

  @Test
  void aSurfaceThatComesFreeMovesOnAtItsActuatorsRate() {
    double[] aileron =
        fly("""
            actuators: on
            faults: {type: aileron_stuck, position: 10 deg, at: 1 s, for: 0.5 s}
            """)
            .column(Signal.AILERON);
    assertThat(aileron[45]).isEqualTo(10);
    assertThat(aileron[46]).isBetween(10 - 80.01 / 30, 9.9);
  }

  @Test
  void aClassTakesParametersThatCanBeVaried() {
    assertSameFlight(
        CLASS
            + ", parameters: {nz: 2}}\nvary: {autopilot.parameters.fromTime: {uniform: [0, 2000 ms]}}",
        "autopilot: {type: script, rows: [{at: 1 s, nz: 2}]}");
    assertThatThrownBy(() -> fly(CLASS + "}")).hasMessageContaining("needs the parameter 'nz'");
    assertThatThrownBy(() -> fly(CLASS + ", parameters: {nz: 2, fromtme: 1 s}}"))
        .hasMessageContaining("does not read the parameter 'fromtme'; did you mean 'fromtime'?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          vary: {initial.alt: {uniform: [1 ft, 2 ft], points: 3}}    | suits only a function of time
          vary: {wind.gust.up: {uniform: [0, 1 ft/s], points: 0}}    | from 1 to 1000, not '0'
          vary: {wind.gust.up: {uniform: [0, 1 ft/s], points: 2.5}}  | from 1 to 1000, not '2.5'
          vary: {wind.gust.up: {points: 2}}                          | needs one distribution
          vary: {wind.gust.upp: {uniform: [0, 1 ft/s], points: 2}}   | did you mean 'wind.gust.up'
          vary: {wind.gust.up: {list: 0}, wind.gust.up.0: {list: 0}} | a second time
          wind: {gust: {up: [3, 4]}}                                 | needs a unit
          wind: {speed: 300 ft/s, gust: {up: 60 ft/s}}               | the wind adds up to 360 ft/s
          autopilot: {type: script, nz: 1, rows: {at: 1 s, nz: 1}}   | cannot stand beside
          autopilot: {type: script, nz: 1, elevator: 1 deg}          | not both
          """)
  void mistakesAreExplained(String yaml, String message) {
    assertThatThrownBy(() -> level(yaml).plan())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aListMustHaveAsManyPointsAsAreVaried() {
    Scenario varied = level("vary: {wind.gust.up: {uniform: [0, 1 ft/s], points: 3}}");
    assertThatThrownBy(() -> varied.with(List.of("wind.gust.up.0=1 ft/s")))
        .hasMessageContaining("is a list of 1, but vary asks for 3 points");
    assertThat(varied.with(List.of("wind.gust.up=[1 ft/s]")).varied()).isEmpty();
  }
}
