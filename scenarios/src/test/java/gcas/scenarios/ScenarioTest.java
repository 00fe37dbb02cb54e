package gcas.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Sensors;
import gcas.autopilot.pilots.Gcas;
import gcas.io.BadInputException;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Coefficients;
import gcas.model.Draws;
import gcas.model.Fault;
import gcas.model.Ground;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.Surface;
import gcas.scenarios.settings.Setting;
import gcas.scenarios.stl.Requirement;
import gcas.scenarios.vary.Variation;
import gcas.tables.AircraftData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScenarioTest {
  private static final String LEVEL = "initial: {vt: 500 ft/s, alt: 5000 ft}\n";

  @TempDir Path folder;

  private static Scenario parse(String yaml) {
    return Scenario.parse(yaml, "a.yaml", false);
  }

  static List<String> shipped() {
    return ShippedScenarios.names();
  }

  @ParameterizedTest
  @MethodSource
  void shipped(String name) {
    Scenario scenario = Scenario.load(name);
    Scenario copy = parse(scenario.toYaml());
    assertThat(copy.plan()).isEqualTo(scenario.plan());
    assertThat(copy.variations()).isEqualTo(scenario.variations());
    assertThat(copy.requirements()).isEqualTo(scenario.requirements());
  }

  @Test
  void whatIsLeftOutIsTheBenchmark() {
    State initial = State.ZERO.with(StateVariable.VT, 500).with(StateVariable.ALT, 5000);
    assertThat(parse(LEVEL).plan())
        .isEqualTo(FlightPlan.builder(initial, Gcas.startingIn(Gcas.Mode.STANDBY)).build());
  }

  @Test
  void everySectionReachesThePlan() {
    FlightPlan plan =
        parse(
                """
                Model: Morelli
                duration: 1 min
                seed: 7
                run: 3
                ground: {type: ignore, elevation: 100 ft}
                initial: {vt: 500 ft/s, phi: 90°, int_nz: 0.5}
                aircraft: {gravity: 30 ft/s2, xcg: 30%, scale_cm: 0.9}
                inner_loop: {trim_throttle: 0.2, elevator: {q: -30}, rudder: {int_nyr: -80}}
                autopilot: {start: pull, wait: 1 s, deck: 900 ft, bank_gain: 3, roll_damping: 1.5,
                  level_bank: 0.1 rad, level_roll_rate: 0.2 rad/s, pull_nz: 4 g, pull_time: 2.5 s}
                sensors: {noise: {type: standard, alt: 5 ft, scale: 2}}
                faults:
                  - {type: aileron_loss, at: 1 s, amount: 0.3}
                  - {type: rudder_stuck, at: 2 s}
                  - {type: elevator_stuck, position: -3 deg}
                  - {type: thrust_loss, at: 3 s, amount: 1}
                  - {type: cg_shift, at: 4 s, amount: -0.05}
                  - {type: sensor_bias, at: 5 s, state: alt, amount: 50 ft}
                """)
            .plan();
    assertThat(plan.aircraft())
        .isEqualTo(
            Aircraft.nominal(AeroModel.MORELLI)
                .withGravity(30)
                .withXcg(0.3)
                .withScales(new Coefficients(1, 1, 1, 1, 0.9, 1)));
    assertThat(plan.endTick()).isEqualTo(1800);
    assertThat(plan.draws()).isEqualTo(new Draws(7, 3));
    assertThat(plan.ground()).isEqualTo(new Ground.Flat(100));
    assertThat(plan.ignoresGround()).isTrue();
    assertThat(plan.initial().aircraft().phi()).isEqualTo(Math.PI / 2);
    assertThat(plan.initial().intNz()).isEqualTo(0.5);
    assertThat(plan.gains().trimThrottle()).isEqualTo(0.2);
    assertThat(plan.gains().elevator().q()).isEqualTo(-30);
    assertThat(plan.gains().rudder().intNyr()).isEqualTo(-80);
    assertThat(plan.guidance())
        .isEqualTo(new Gcas(Gcas.Mode.PULL, new Gcas.Settings(1, 900, 3, 1.5, 0.1, 0.2, 4, 2.5)));
    assertThat(plan.sensors().noise())
        .containsEntry(Signal.ALT, 10.0)
        .containsEntry(Signal.VT, 0.6);
    assertThat(plan.sensors().biases()).containsExactly(new Sensors.Bias(5, Signal.ALT, 50));
    assertThat(plan.faults())
        .containsExactly(
            new Fault.SurfaceLoss(1, Surface.AILERON, 0.3),
            new Fault.StuckSurface(2, Surface.RUDDER, OptionalDouble.empty()),
            new Fault.StuckSurface(0, Surface.ELEVATOR, OptionalDouble.of(-3)),
            new Fault.ThrustLoss(3, 1),
            new Fault.CgShift(4, -0.05));
  }

  @Test
  void overridesChangeAddAndRemove() {
    Scenario damaged =
        Scenario.load("damaged")
            .with(
                List.of(
                    "faults[0].amount=0.5",
                    "faults.1={type: thrust_loss, amount: 1}",
                    "sensors.noise.alt=2 ft",
                    "initial.phi=",
                    "require=[](alt > 0)",
                    "vary.faults.0.at={uniform: [2 s, 4 s]}"));
    FlightPlan plan = damaged.plan();
    assertThat(plan.faults())
        .containsExactly(
            new Fault.SurfaceLoss(3, Surface.ELEVATOR, 0.5), new Fault.ThrustLoss(0, 1));
    assertThat(plan.sensors().noise()).containsEntry(Signal.ALT, 2.0).containsEntry(Signal.VT, 0.3);
    assertThat(plan.initial().aircraft().phi()).isZero();
    assertThat(damaged.requirements()).map(Requirement::text).containsExactly("[](alt > 0)");
  }

  @Test
  void aSettingThatIsGivenAValueStopsVarying() {
    Scenario speed = Scenario.load("speed");
    assertThat(speed.with(List.of("initial.alt=900 ft")).varied())
        .map(Setting::path)
        .containsExactly("initial.vt", "initial.phi", "initial.theta");
    assertThat(speed.with(List.of("initial={vt: 500 ft/s, phi: 0}")).varied())
        .map(Setting::path)
        .containsExactly("initial.theta", "initial.alt");
  }

  @Test
  void quantiles() {
    List<Variation> rare = Scenario.load("rare").variations();
    assertThat(rare.get(1).distribution().quantile(1)).isEqualTo(Math.toRadians(-30));
    assertThat(rare.get(2).distribution().middle()).isEqualTo(3000);
    // The standard normal's 97.5% point is 1.959964 (Abramowitz and Stegun, table 26.5).
    assertThat(rare.get(2).distribution().quantile(0.975))
        .isCloseTo(3000 + 200 * 1.959964, within(1e-3));
  }

  @Property(tries = 30, seed = "1")
  void anySettingsCanBeChosenAndWrittenBackExactly(@ForAll long seed) {
    Scenario scenario =
        Scenario.load("damaged").with(List.of("vary.initial.psi={normal: [1 deg, 2 deg]}"));
    Random random = new Random(seed);
    List<Setting> chosen = scenario.settings().stream().filter(s -> random.nextBoolean()).toList();
    double[] values =
        chosen.stream().mapToDouble(s -> Math.max(s.range().low(), random.nextDouble())).toArray();
    Planner planner = scenario.planner(chosen);
    Scenario reread = parse(planner.fix(values, seed, 12).toYaml());
    assertThat(reread.variations()).isEmpty();
    assertThat(reread.plan()).isEqualTo(planner.plan(values, seed, 12));
  }

  @Test
  void aPlannerChecksRangesAndMaySupplyWhatIsRequired() {
    Scenario scenario = parse("duration: 1 s");
    Planner planner = scenario.planner(List.of(scenario.setting("initial.vt")));
    assertThat(planner.plan(new double[] {400}, 0, 0).initial().aircraft().vt()).isEqualTo(400);
    assertThatThrownBy(() -> planner.plan(new double[] {-1}, 0, 0))
        .hasMessage("initial.vt must be above 0 ft/s and at most 5000 ft/s, not -1 ft/s");
  }

  @Test
  void editedTablesAreFoundBesideTheFileAndAfterItIsWrittenBack() throws IOException {
    Files.createDirectory(folder.resolve("mine"));
    Files.writeString(
        folder.resolve("mine/thrust_idle.csv"), "mach/alt_ft,0,50000\n0,1,2\n1,3,4\n");
    Path file = Files.writeString(folder.resolve("a.yaml"), LEVEL + "tables: mine");
    Scenario scenario = Scenario.load(file.toString());
    assertThat(scenario.files()).containsExactly(file, folder.resolve("mine"));
    assertThat(scenario.plan().aircraft().data().idleThrust())
        .isNotEqualTo(AircraftData.shipped().idleThrust());
    assertThat(parse(scenario.toYaml()).files()).containsExactly(folder.resolve("mine"));
  }

  @Test
  void readsWhatWindowsEditorsSave() throws IOException {
    String text = "\ufeff" + ShippedScenarios.yaml("dive").replace("\n", "\r\n");
    for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
      Path file = Files.writeString(folder.resolve("a.yaml"), text, charset);
      assertThat(Scenario.load(file.toString()).plan()).isEqualTo(Scenario.load("dive").plan());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          seed: 1\\nintial: {vt: 5 kt} | a.yaml:2: unknown key 'intial'; did you mean 'initial'?
          initial:\\n  vt: 5 kt\\n  tehta: 0 | a.yaml:3: unknown key 'initial.tehta'; did you mean 'theta'?
          initial: {phi: 45} | a.yaml:1: initial.phi: '45' needs a unit; write 45 rad or 45 deg
          initial: {vt: -5 ft/s} | a.yaml:1: initial.vt must be above 0 ft/s
          seed: 1\\ninitial: {alt: 5 ft} | a.yaml:2: initial.vt is missing
          initial: fast | a.yaml:1: initial needs keys under it
          initial: [1, 2] | a.yaml:1: initial needs keys under it, not a list
          initial: {vt:540} | a.yaml:1: unknown key 'vt:540'; put a space after the colon
          aircraft: {xcg: 0,35} | a.yaml:1: unknown key '35'; write numbers with a decimal point
          model: steven | a.yaml:1: model cannot be 'steven'; did you mean 'stevens'?
          seed: 1.5 | a.yaml:1: seed must be a whole number, not '1.5'
          seed: 1\\nSeed: 2 | a.yaml:2: 'seed' is given twice
          version: 2 | a.yaml:1: version is newer than 1
          duration: {a: b} | a.yaml:1: duration needs a single value
          faults: [{typ: thrust_loss}] | a.yaml:1: unknown key 'faults.0.typ'; did you mean 'type'?
          initial: {vt: 5 kt}\\nfaults: [{type: cg_shift}] | a.yaml:2: faults.0.amount is missing
          vary:\\n  alt: {uniform: [0, 1 ft]} | a.yaml:2: 'alt' is not a numeric setting; did you mean 'initial.alt'?
          vary: {initial.alt: {unifrom: [0, 0]}} | a.yaml:1: unknown key 'vary.initial.alt.unifrom'; did you mean 'uniform'?
          vary: {initial.alt: {uniform: [1 m, 0]}} | a.yaml:1: vary.initial.alt.uniform needs its lower end first
          vary: {initial.alt: {normal: [1 m]}} | a.yaml:1: vary.initial.alt.normal needs two values
          vary: {initial.pow: {uniform: [0, 101]}} | a.yaml:1: initial.pow must be from 0 % to 100 %
          require:\\n  - always(alt > 0)\\n  - alwys(alt > 0) | a.yaml:3: formula
          require:\\n  - ! (alt > 0) | a.yaml:2: a value that begins with ! must be put in quotes
          seed: &s 1\\nrun: *s | a.yaml:2: aliases such as '*s' are not read
          seed: 1\\ninitial: {vt: 5 kt\\nrun: 1 | a.yaml:3: not valid YAML
          seed: 1\\n---\\nseed: 2 | a.yaml:3: a second document
          just words | a.yaml: expected lines of the form
          tables: absent | a.yaml:1: absent
          autopilot: {class: a.B, jar: b.jar} | a.yaml:1: the autopilot 'a.B' is code
          """)
  void refusalsAreOneLineThatNamesThePlace(String yaml, String message) {
    assertThatThrownBy(() -> parse(yaml.replace("\\n", "\n")).plan())
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message)
        .hasMessageNotContaining("\n");
  }

  @Test
  void refusesWhatIsTooLargeAbsentOrBadlySet() {
    assertThatThrownBy(() -> parse("a: " + "[".repeat(100_000)))
        .hasMessageContaining("more than 20 deep");
    assertThatThrownBy(() -> parse("#".repeat(2_000_000))).hasMessageContaining("larger than");
    assertThatThrownBy(() -> Scenario.load("dvie")).hasMessageEndingWith("did you mean 'dive'?");
    assertThatThrownBy(() -> Scenario.load("dive", List.of("initial.alt=9"), false))
        .hasMessageStartingWith("--set 'initial.alt=9': initial.alt: '9' needs a unit");
    assertThatThrownBy(() -> Scenario.load("damaged", List.of("faults.5.at=1 s"), false))
        .hasMessageEndingWith("use a number from 0 to 1");
  }

  @Property(tries = 500, seed = "1")
  void anyDamageToAFileIsReadOrRefusedInOneLine(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text =
        new StringBuilder(ShippedScenarios.yaml(random.nextBoolean() ? "rare" : "damaged"));
    String noise = "{}[]:,-#&*!|>?'\"%@\\ \t\n\0.0e~";
    for (int edit = random.nextInt(3); edit >= 0; edit--) {
      int at = random.nextInt(text.length() - 2);
      text.replace(at, at + random.nextInt(3), "" + noise.charAt(random.nextInt(noise.length())));
    }
    try {
      assertThat(parse(text.toString()).plan().endTick()).isPositive();
    } catch (BadInputException e) {
      assertThat(e.getMessage()).startsWith("a.yaml").doesNotContain("\n");
    }
  }
}
