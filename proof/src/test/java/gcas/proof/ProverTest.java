package gcas.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.io.BadInputException;
import gcas.proof.Proof.Answer;
import gcas.proof.flights.CellEnclosure;
import gcas.proof.flights.Obstacle;
import gcas.proof.sets.SetFlow;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProverTest {
  private static final Duration AMPLE = Duration.ofMinutes(5);

  /** A short recovery, which loses more than 150 ft from its steeper starts. */
  private static final Scenario SHORT =
      Scenario.parse(
          """
          duration: 3 s
          initial: {vt: 600 ft/s, alpha: 2 deg, alt: 1000 ft, pow: 9}
          autopilot: {type: gcas, start: pull}
          vary:
            initial.theta: {uniform: [-16 deg, -10 deg]}
          """,
          "short",
          false);

  private static Scenario changed(String changes) {
    return SHORT.with(List.of(changes.split("; ")));
  }

  private static Proof prove(Scenario scenario) {
    return Prover.prove(scenario, Prover.Options.within(AMPLE));
  }

  private static Proof map(Scenario scenario, int threads, Duration time, Optional<Path> folder) {
    return Prover.prove(scenario, new Prover.Options(threads, time, true, folder, share -> {}));
  }

  @Test
  void archCompFailsFrom2338FeetAndIsProvedFrom2339() {
    Proof low = prove(Scenario.load("arch-comp"));
    assertThat(low.answer()).isEqualTo(Answer.FALSIFIED);
    assertThat(ScenarioRun.of(low.witnessScenario().orElseThrow()).flight().minAltFt())
        .isEqualTo(low.witness().orElseThrow().minAltFt())
        .isNegative();

    Proof high = prove(Scenario.load("arch-comp").with(List.of("initial.alt=2339 ft")));
    assertThat(high.answer()).isEqualTo(Answer.PROVED);
    assertThat(high.provedShare()).isOne();
    assertThat(high.minAltBoundFt().orElseThrow()).isBetween(0.0, 1.0);
  }

  /** The reference flight of the dive is lowest at 525.29 ft. */
  @Test
  void aSingleFlightIsProvedAsFinelyAsItIsAskedTo() {
    Proof proof = prove(Scenario.load("dive").with(List.of("require=[always(alt > 525.25 ft)]")));
    assertThat(proof.minAltBoundFt().orElseThrow()).isBetween(525.2, 525.29);
  }

  /** The enclosure itself must refuse these, whether or not a trial flight shows them. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          initial.alt=150 ft                                 | FALSIFIED | ground may be met
          vary.ground.elevation={uniform: [0 ft, 900 ft]}    | FALSIFIED | ground may be met
          vary.initial.alpha={uniform: [-10.01 deg, -9 deg]} | FALSIFIED | envelope may be left
          require=[always(nz < 4)]                           | FALSIFIED | always(nz < 4) may fail
          require=["always[2.5,3](theta < 0)"]               | FALSIFIED | may fail
          require=[always(abs(elevator) < 3 deg)]            | FALSIFIED | may fail
          require=[alt < 999 ft]                             | FALSIFIED | may fail
          duration=0.1 s; initial.alt=300 ft                 | UNDECIDED | within 2 s of the ground
          initial.vt=1150 ft/s                               | UNDECIDED | Mach 1
          initial.alt=50001 ft; autopilot.pull_nz=0 g        | UNDECIDED | 50,000 ft
          """)
  void aBoxWithAFlightThatDoesNotPassIsNotEnclosed(String changes, Answer answer, String reason) {
    ProofProblem problem = ProofProblem.of(changed(changes));
    CellEnclosure enclosure =
        new CellEnclosure(
            problem.family(),
            problem.claims(),
            problem.box().values(),
            new SetFlow.Care(1, 1),
            CellEnclosure.Watcher.NONE);
    assertThatThrownBy(enclosure::prove).isInstanceOf(Obstacle.class).hasMessageContaining(reason);
    Proof proof = prove(problem.scenario());
    assertThat(proof.answer()).isEqualTo(answer);
    assertThat(proof.minAltBoundFt()).isEmpty();
  }

  @Test
  void aWindowBeyondTheFlightIsUndecidedEvenInAMap() {
    Scenario scenario = changed("require=[\"always[0,4](alt > 0)\"]");
    assertThat(prove(scenario).answer()).isEqualTo(Answer.UNDECIDED);
    assertThat(map(scenario, 1, AMPLE, Optional.empty()).provedShare()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          require=[flight_limits]
          require=["always[0,0.1](nz < 2 g and theta < 0)", "not eventually(alt <= 700 ft)"]
          require=["always(abs(psi) < 5 deg and pn < 2000 ft and throttle < 0.2)"]
          initial.vt=1150 ft/s; model=aerobench; autopilot.pull_nz=3 g
          monitor=true; ground=ignore; seed=5
          vary.aircraft.weight={truncated_normal: [20000 lb, 500 lb, 19000 lb, 21000 lb]}
          vary=; initial={trim: {vt: 600 ft/s, alt: 900 ft, climb: -5 deg}}
          """)
  void whatHoldsIsProved(String changes) {
    Proof proof = prove(changed(changes));
    assertThat(proof.answer()).as(proof.reason()).isEqualTo(Answer.PROVED);
  }

  @Test
  void aListIsProvedAtItsValuesAndNotBetweenThem() {
    // The roll has no answer at a bank of 180°, which lies between these.
    String banks = "vary={initial.phi: {list: [20 deg, 21 deg, 340 deg]}}";
    Proof proof = prove(changed(banks + "; autopilot.start=roll; duration=1 s"));
    assertThat(proof.answer()).isEqualTo(Answer.PROVED);
    assertThat(proof.parts().stream().mapToDouble(part -> part.cell().share()).sum())
        .isCloseTo(1, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          turbulence=light                                        | turbulence
          wind={speed: 20 kt, from: 90 deg}                       | wind
          actuators=standard                                      | actuators
          sensors.noise=standard                                  | sensor noise
          faults=[{at: 1 s, type: thrust_loss, amount: 0.5}]      | faults
          terrain=ridge                                           | terrain
          autopilot={type: auto-gcas}                             | this autopilot
          traffic={wingman: {initial: {vt: 500 ft/s, alt: 9 km}}} | traffic
          duration=11 min                                         | 600 s
          initial.theta=-90 deg                                   | initial.theta
          vary.initial.alt={normal: [1000 ft, 1 ft]}              | normal distribution of initial.alt
          vary.aircraft.iyy={uniform: [50000 slug ft2, 60000 slug ft2]} | aircraft.iyy
          vary.inner_loop.elevator.q={uniform: [-32, -30]}        | inner_loop.elevator.q
          vary={aircraft.xcg: {uniform: [0.3, 0.35]}}; initial={trim: {vt: 600 ft/s}} | initial.trim
          require=[eventually(alt > 0)]                           | eventually(alt > 0)
          require=[always(alt > 0 or nz > 1)]                     | the formula
          require=[always(theta - alpha < 1)]                     | the formula
          require=[always(wind_n < 1 ft/s)]                       | wind_n
          """)
  void whatCannotBeEnclosedIsRefusedByName(String changes, String name) {
    Scenario scenario = changed(changes);
    assertThatThrownBy(() -> ProofProblem.of(scenario))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("a proof cannot enclose", name);
  }

  @Test
  void aMapFindsTheEdgeWhateverTheThreadsAndInterruptions(@TempDir Path folder) throws IOException {
    Scenario scenario = changed("initial.alt=150 ft");
    Proof whole = map(scenario, 1, AMPLE, Optional.of(folder));
    assertThat(whole.answer()).isEqualTo(Answer.FALSIFIED);
    double edge = 1 - whole.provedShare();
    assertThat(lowestAt(scenario, edge)).isPositive();
    assertThat(lowestAt(scenario, edge - 0.005)).isNotPositive();

    assertSame(map(scenario, 3, AMPLE, Optional.empty()), whole);
    // With no time at all, only what was kept can give the answer.
    assertSame(map(scenario, 1, Duration.ZERO, Optional.of(folder)), whole);
    Path journal = folder.resolve(Prover.nameOf(ProofProblem.of(scenario), true));
    byte[] kept = Files.readAllBytes(journal);
    Files.write(journal, Arrays.copyOf(kept, kept.length - 3));
    assertSame(map(scenario, 2, AMPLE, Optional.of(folder)), whole);
    kept[kept.length / 2] ^= 1;
    Files.write(journal, kept);
    assertSame(map(scenario, 2, AMPLE, Optional.of(folder)), whole);
  }

  @Test
  void whenTheTimeRunsOutTheCellsThatRemainAreListed() {
    Proof proof = Prover.prove(Scenario.load("box"), Prover.Options.within(Duration.ZERO));
    assertThat(proof.answer()).isEqualTo(Answer.UNDECIDED);
    assertThat(proof.timedOut()).isTrue();
    assertThat(proof.parts().stream().mapToDouble(part -> part.cell().share()).sum()).isOne();
  }

  private static double lowestAt(Scenario scenario, double share) {
    Scenario one = scenario.with(List.of("initial.theta=" + (-16 + 6 * share) + " deg"));
    return ScenarioRun.of(one).flight().minAltFt();
  }

  private static void assertSame(Proof proof, Proof expected) {
    assertThat(proof.parts()).isEqualTo(expected.parts());
    assertThat(IntStream.range(0, expected.tube().ticks()))
        .allMatch(t -> proof.tube().at(Signal.ALT, t).equals(expected.tube().at(Signal.ALT, t)));
  }
}
