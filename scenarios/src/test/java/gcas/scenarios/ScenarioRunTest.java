package gcas.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.scenarios.log.FlightLog;
import gcas.scenarios.log.LogColumn;
import gcas.scenarios.log.Signals;
import gcas.scenarios.stl.Status;
import gcas.scenarios.stl.Verdict;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioRunTest {
  @TempDir Path folder;

  private static ScenarioRun run(String name, String... overrides) {
    return ScenarioRun.of(
        Scenario.load(name, List.of("monitor=false"), false).with(List.of(overrides)));
  }

  /** From the equations and autopilot of AeroBenchVVPython (commit afa9f0a), finely integrated. */
  @ParameterizedTest
  @CsvSource({
    "dive, 451, 525.305, 784.710",
    "shallow, 301, 407.106, 730.424",
    "inverted, 301, 961.127, 2395.155"
  })
  void shippedScenariosAreTheReferenceFlights(String name, int rows, double lowest, double last) {
    ScenarioRun run = run(name);
    assertThat(run.truth().rows()).isEqualTo(rows);
    assertThat(run.verdicts().get(0).robustness()).isCloseTo(lowest, within(0.05));
    assertThat(run.truth().column("alt")[rows - 1]).isCloseTo(last, within(0.05));
    assertThat(run.violated()).isFalse();
    assertThat(run.measured()).isEmpty();
    assertThat(run.middleNote()).isEmpty();
  }

  @Test
  void robustnessIsTheLeastOfTheFormulasOrElseTheLowestClearance() {
    // RTAMT gives 1.4833763 for the dive's limits on nz.
    assertThat(run("dive").robustness()).isCloseTo(1.4833763, within(1e-3));
    assertThat(run("dive", "require=", "ground.elevation=100 ft").robustness())
        .isCloseTo(425.305, within(0.05));
  }

  @Test
  void theMonitorFlagsEachSwitchOfTheDiveAndNothingElse() {
    ScenarioRun run = ScenarioRun.of(Scenario.load("dive"));
    List<Flight.Switch> switches = run.flight().switches();
    assertThat(run.alarms()).hasSize(3).hasSameSizeAs(switches);
    for (int i = 0; i < switches.size(); i++) {
      assertThat(run.alarms().get(i).seconds() - switches.get(i).seconds())
          .isBetween(0.0, 2.001 / 30);
    }
    assertThat(run("dive").monitoring()).isEmpty();
  }

  @Test
  void theLastRowOfACrashIsPredictedTooAndRaisesNoAlarm() {
    ScenarioRun run = run("dive", "initial.alt=500 ft", "monitor=");
    assertThat(run.monitoring().orElseThrow().predictions()).hasSize(run.truth().rows() - 1);
    assertThat(run.alarms()).isEmpty();
  }

  @Test
  void zeroRobustnessFails() {
    ScenarioRun run = run("dive", "require=alt >= 4040");
    assertThat(run.robustness()).isZero();
    assertThat(run.violated()).isTrue();
  }

  @Test
  void anEarlyEndLeavesEachRequirementItsOwnVerdict() {
    ScenarioRun run =
        run("dive", "initial.alt=2000 ft", "require=[always(vt > 0), always(alt > 9000), vt > 0]");
    double severity = run.flight().earlyEnd().orElseThrow().severity();
    assertThat(run.verdicts())
        .map(Verdict::status)
        .containsExactly(Status.UNDECIDED, Status.FAILED, Status.PASSED);
    assertThat(run.verdicts()).map(Verdict::robustness).containsExactly(540.0, -9000.0, 540.0);
    assertThat(run.verdicts().get(0).reason()).contains("hit the ground");
    assertThat(run.robustness()).isEqualTo(-9000);
    assertThat(run("dive", "initial.alt=2000 ft", "require=").robustness()).isEqualTo(-severity);
  }

  @Test
  void ignoredGroundContactIsAViolationWhateverTheFormulasSay() {
    ScenarioRun run = run("dive", "initial.alt=3000 ft", "ground=ignore", "require=always(vt > 0)");
    assertThat(run.robustness()).isNegative().isEqualTo(run.flight().minAglFt());
    assertThat(run.violated()).isTrue();
  }

  @Test
  void aFlightIsInDoubtIfAnyRequirementIs() {
    Flight flight = run("dive").flight();
    assertThat(couldFlip(flight, "[always(alt > 0)]")).isFalse();
    assertThat(couldFlip(flight, "[always(alt > 525), always(vt > 0)]")).isTrue();
    assertThat(couldFlip(flight, "[always(alt > 525), always(vt < 0)]")).isTrue();
    assertThat(couldFlip(flight, "['always[0,99](alt > 525)']")).isTrue();
    assertThat(couldFlip(flight, "['always[0,99](alt > 0)']")).isFalse();
  }

  private static boolean couldFlip(Flight flight, String formulas) {
    Scenario scenario = Scenario.load("dive").with(List.of("require=" + formulas));
    return new Judge(scenario.requirements()).judge(flight, 1).isEmpty();
  }

  @Test
  void aScenarioThatVariesFliesItsMiddleAndSaysSo() {
    ScenarioRun run = run("rare");
    assertThat(run.truth().column("alt")[0]).isEqualTo(3000);
    assertThat(run.middleNote().orElseThrow())
        .contains("initial.phi = 45 deg", "initial.alt = 3000 ft");
  }

  @Test
  void logsReadBackExactlyAndNoiseFollowsTheSeed() {
    ScenarioRun run = run("damaged");
    run.truth().write(folder.resolve("flight.csv"));
    FlightLog reread = FlightLog.read(folder.resolve("flight.csv"));
    assertThat(reread.columns()).isEqualTo(Signals.all().subList(0, Signal.PS_DOT.ordinal() + 1));
    assertThat(reread.modes()).isEqualTo(run.truth().modes());
    for (LogColumn column : reread.columns()) {
      assertThat(reread.column(column.name())).isEqualTo(run.truth().column(column.name()));
    }
    assertThat(run.measured().orElseThrow().column("alt"))
        .isNotEqualTo(run.truth().column("alt"))
        .isEqualTo(run("damaged").measured().orElseThrow().column("alt"))
        .isNotEqualTo(run("damaged", "seed=2").measured().orElseThrow().column("alt"));
  }
}
