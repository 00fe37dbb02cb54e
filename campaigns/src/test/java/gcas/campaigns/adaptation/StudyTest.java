package gcas.campaigns.adaptation;

import static org.assertj.core.api.Assertions.assertThat;

import gcas.autopilot.Ticks;
import gcas.autopilot.flight.Flight;
import gcas.campaigns.batch.Cases;
import gcas.campaigns.batch.RowReader;
import gcas.campaigns.batch.Sampling;
import gcas.predictor.f16.MonitorMethod;
import gcas.scenarios.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyTest {
  private static final List<MonitorMethod> PRIOR = List.of(MonitorMethod.PRIOR);

  @Test
  void findingsDoNotDependOnTheThreads(@TempDir Path folder) {
    for (int threads : new int[] {1, 3}) {
      study(
              5,
              List.of(MonitorMethod.DEFAULT),
              "",
              threads,
              "duration=4 s",
              "sensors.noise=standard")
          .run(done -> {})
          .write(folder.resolve("t" + threads));
    }
    for (String file : StudyFindings.FILES) {
      assertThat(folder.resolve("t3/" + file)).hasSameBinaryContentAs(folder.resolve("t1/" + file));
    }
  }

  /** The bounds are regression values. */
  @Test
  void onCleanDataEveryLearnerWithAPriorBeatsItButThePapers() {
    var methods = study(2, List.of(MonitorMethod.values()), "", 2).run(done -> {}).methods();
    for (MethodFindings each : methods) {
      double ratio = each.figure("settled_error_ratio");
      double altitude = each.figure("alt_1s_median_ft");
      switch (each.method()) {
        case PRIOR, PAPER -> {
          assertThat(ratio).isEqualTo(1);
          assertThat(altitude).isGreaterThan(3);
        }
        case DATA -> assertThat(ratio).isFinite();
        default -> {
          assertThat(ratio).as(each.method().label()).isLessThan(0.05);
          assertThat(altitude).as(each.method().label()).isLessThan(0.2);
        }
      }
    }
  }

  @Test
  void faultsComeAtRandomDuringTheMode() {
    Study study = study(6, PRIOR, "pull", 1, "faults.0={type: elevator_loss, amount: 0.3}");
    var flights = new StudyFlights(study);
    try (RowReader rows = study.cases().open(0)) {
      rows.forEachRemaining(
          row -> {
            Flight flight = flights.fly(row.flown()).orElseThrow();
            int at = Ticks.from(flight.plan().faults().get(0).atSeconds());
            assertThat(List.of(flight.mode(at - 1), flight.mode(at))).containsOnly("pull");
          });
    }
  }

  @Test
  void flightsThatCannotBeMarkedAreCountedAndLeftOut() {
    var stalled = study(2, PRIOR, "", 1, "initial.alpha=60 deg").run(done -> {});
    assertThat(List.of(stalled.flights(), stalled.leftEnvelope())).containsExactly(0L, 2L);

    var brief =
        study(2, PRIOR, "pull", 1, "duration=2 s", "faults.0={type: thrust_loss, amount: 1}")
            .run(done -> {});
    assertThat(List.of(brief.flights(), brief.withoutMode())).containsExactly(0L, 2L);

    var crashed = study(2, PRIOR, "", 1, "ground=stop", "initial.alt=100 ft").run(done -> {});
    assertThat(crashed.flights()).isEqualTo(2);
  }

  private static Study study(
      int runs, List<MonitorMethod> methods, String mode, int threads, String... changes) {
    Scenario scenario = Scenario.load("study").with(List.of(changes));
    Cases cases = Cases.sampled(scenario, Sampling.RANDOM, runs, 0);
    return new Study(
        scenario, cases, methods, Optional.of(mode).filter(m -> !m.isEmpty()), threads);
  }
}
