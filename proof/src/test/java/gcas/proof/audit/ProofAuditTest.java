package gcas.proof.audit;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.proof.Proof;
import gcas.proof.ProofProblem;
import gcas.proof.Prover;
import gcas.proof.audit.ProofAudit.Counts;
import gcas.scenarios.Scenario;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The quick form of the benchmark {@code ProofSoundness}. */
class ProofAuditTest {
  private static final Prover.Options OPTIONS =
      new Prover.Options(1, Duration.ofMinutes(5), false, Optional.empty(), share -> {});

  @Test
  void noFlightLeavesTheEnclosureOfARandomBoxUnlessItsErrorsAreHalved() {
    Counts sound = Counts.NONE;
    Counts halved = Counts.NONE;
    for (long seed = 1; seed <= 9; seed++) {
      ProofProblem problem = ProofProblem.of(RandomBox.of(seed));
      Proof proof = Prover.prove(problem, OPTIONS);
      sound = sound.plus(new ProofAudit(problem, 12, 1).of(proof, 1));
      if (halved.faults() == 0) {
        halved = new ProofAudit(problem, 12, 0.5).of(proof, 1);
      }
    }
    assertThat(sound.cells()).isGreaterThanOrEqualTo(6);
    assertThat(sound.faults()).as("%s", sound).isZero();
    assertThat(halved.faults()).isPositive();
  }

  /** Each makes a switch happen at many ticks, or crosses a jump in the equations. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "vary.autopilot.pull_time={uniform: [1 s, 1.6 s]}",
        "autopilot.start=waiting; vary.autopilot.wait={uniform: [0 s, 0.5 s]}",
        "autopilot.start=standby; vary.initial.alt={uniform: [990 ft, 1040 ft]}",
        "vary.initial.phi={uniform: [-8 deg, 8 deg]}",
        "inner_loop.trim_throttle=1; vary.initial.pow={uniform: [40, 55]}",
        "initial.theta=-2 deg; vary.initial.alt={uniform: [34950 ft, 35050 ft]};"
            + " autopilot.pull_nz=1 g",
        "autopilot.start=waiting; vary.initial.phi={uniform: [178 deg, 182 deg]}; duration=1 s",
      })
  void noFlightLeavesItAcrossASwitch(String changes) {
    Scenario scenario =
        Scenario.parse(
                """
                duration: 4 s
                initial: {vt: 600 ft/s, alpha: 2 deg, phi: 12 deg, theta: -5 deg, alt: 900 ft}
                autopilot: {type: gcas, start: roll}
                require: ["always(nz < 20 and abs(phi) < 9 and pow < 101 and abs(theta) < 2)"]
                """,
                "switch",
                false)
            .with(List.of(changes.split("; ")));
    ProofProblem problem = ProofProblem.of(scenario);
    Proof proof = Prover.prove(problem, OPTIONS);
    assertThat(proof.answer()).as(proof.reason()).isEqualTo(Proof.Answer.PROVED);
    assertThat(new ProofAudit(problem, 16, 1).of(proof, 2).faults()).isZero();
  }
}
