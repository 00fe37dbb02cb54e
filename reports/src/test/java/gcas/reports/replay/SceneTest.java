package gcas.reports.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.model.terrain.Valley;
import gcas.scenarios.ScenarioRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneTest {
  @TempDir Path folder;

  /** The plant's own kinematics are the reference: with any sign wrong, the two would part. */
  @Test
  void theAircraftMovesAsItsAttitudeAndAirflowSay() {
    ReplayedFlight track = new Scene(Runs.DIVE).own();
    for (int row = 1; row < track.rows - 1; row++) {
      double alpha = track.value(Signal.ALPHA, row);
      double beta = track.value(Signal.BETA, row);
      Point airflow =
          new Point(
              Math.sin(beta), Math.cos(alpha) * Math.cos(beta), -Math.sin(alpha) * Math.cos(beta));
      Point moved = track.position(row + 1).plus(-1, track.position(row - 1)).unit();
      assertThat(Math.acos(Math.min(1, track.attitude(row).turn(airflow).dot(moved))))
          .isLessThan(0.001);
    }
  }

  @Property(seed = "1", tries = 200)
  void anglesOfAnySizeBecomeTheUsualOnesOfTheSameAttitude(
      @ForAll @DoubleRange(min = -20, max = 20) double phi,
      @ForAll @DoubleRange(min = -20, max = 20) double theta,
      @ForAll @DoubleRange(min = -20, max = 20) double psi) {
    Attitude given = Attitude.of(phi, theta, psi);
    Attitude usual =
        Attitude.of(
            Math.toRadians(given.bankDeg()),
            Math.toRadians(given.pitchDeg()),
            Math.toRadians(given.headingDeg()));
    assertThat(given.headingDeg()).isBetween(0.0, 360.0);
    assertThat(usual.nose().dot(given.nose())).isCloseTo(1, within(1e-9));
    assertThat(usual.right().dot(given.right())).isCloseTo(1, within(1e-9));
  }

  @Property(seed = "1", tries = 50)
  void samplingKeepsTheEndsAndASpike(@ForAll @IntRange(min = 1, max = 20_000) int count) {
    Random random = new Random(count);
    double[] values = random.doubles(count).toArray();
    int spike = random.nextInt(count);
    values[spike] = 50;
    assertThat(KeptRows.rows(count, List.of(new KeptRows.Series(values, 1)), 100))
        .isSorted()
        .doesNotHaveDuplicates()
        .hasSizeLessThanOrEqualTo(100)
        .contains(0, spike, count - 1);
  }

  @Test
  void aLongFlightStaysSmallAndKeepsItsSwitches() {
    ScenarioRun run = Runs.shipped("ridge", "duration=600 s", "monitor=false");
    Scene scene = new Scene(run);
    assertThat(scene.own().rows).isGreaterThan(4 * scene.own().kept.length);
    assertThat(run.flight().switches())
        .isNotEmpty()
        .allSatisfy(each -> assertThat(scene.own().kept).contains(each.row() - 1, each.row()));
    assertThat(SceneJson.of(scene).length()).as("with its terrain").isLessThan(450_000);
  }

  @Test
  void faultsAndFailedRequirementsAreEventsThatAreNeverCut() {
    List<Event> events =
        Event.of(Runs.shipped("damaged", "require=[always(vt > 0), 'always[7,9](alt > 4000)']"));
    assertThat(Event.first(1, events))
        .extracting(Event::seconds, Event::sentence)
        .containsExactly(
            tuple(2.0, "Switch to roll"),
            tuple(6.0, "Fault: the elevator loses 30% of its effect"),
            tuple(7.0, "Violation: always[7,9](alt > 4000) fails"));
  }

  @Test
  void aCrashIsToldOnceAndAFaultDueAfterItNotAtAll() {
    ScenarioRun run =
        Runs.shipped("damaged", "initial.alt=300 ft", "require=always(alt > 0)", "monitor=false");
    assertThat(Event.of(run))
        .extracting(Event::sentence)
        .containsExactly("Violation: hit the ground");
  }

  @Test
  void aCoarseGridDoesNotBuryAFlightAlongAValley() {
    Scene scene = new Scene(Runs.shipped("valley", "duration=2 s", "monitor=false"));
    Valley narrow = new Valley(0, 2000, 3000, 0);
    Landscape land = new Landscape(narrow, Box.around(scene.extent), scene.tracks, 4);
    assertThat(narrow.elevation(0, land.post(5).x())).isEqualTo(2000);
    assertThat(List.of(5, 6, 9, 10)).allMatch(post -> land.post(post).z() < 600);
  }

  @Test
  void groundOffTheMapIsNoWall() throws IOException {
    Landscape land = new Scene(Runs.offTheMap(folder)).landscape(101);
    assertThat(land.posts().mapToDouble(post -> land.post(post).z() * 0.3048))
        .allMatch(metres -> metres > 99.9 && metres <= 400);
  }
}
