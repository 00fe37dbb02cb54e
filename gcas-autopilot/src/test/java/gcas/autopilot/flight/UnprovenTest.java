package gcas.autopilot.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.limits.LastSeconds;
import gcas.autopilot.pilots.Gcas;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Ground;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Flights in which nothing went wrong, but which show nothing. */
class UnprovenTest {
  private static FlightPlan.Builder unguarded(double vt, double pitchDeg, double alt) {
    return Plans.dive(vt, 0, pitchDeg, alt)
        .guidance(new Gcas(Gcas.Mode.STANDBY, new Gcas.Settings(2, -1e4, 4, 2, 0.1, 0.2, 5, 2)));
  }

  @Test
  void aFlightStoppedWithinTwoSecondsOfTheGroundIsUnproven() {
    double impact = Plans.fly(unguarded(540, -30, 3000)).incidents().get(0).seconds();
    for (double left : new double[] {0.1, 1, 1.9, 2.15, 5}) {
      FlightPlan.Builder stopped = unguarded(540, -30, 3000).untilSeconds(impact - left);
      assertThat(Plans.fly(stopped).unproven().isPresent()).as("%s s", left).isEqualTo(left < 2);
      assertThat(Plans.inLanes(stopped).unproven()).isEqualTo(Plans.fly(stopped).unproven());
    }
  }

  @Test
  void aPathThatBendsDownIsCaughtByItsAcceleration() {
    double[] place = {0, 0, 250};
    double[] level = {500, 0, 0};
    assertThat(LastSeconds.clearance(Ground.SEA_LEVEL, place, level, new double[] {0, 0, -130}))
        .isCloseTo(-10, within(1e-9));
    assertThat(LastSeconds.clearance(Ground.SEA_LEVEL, place, level, new double[3])).isEqualTo(250);
  }

  @Test
  void theDataEndAtMachOneAndFiftyThousandFeet() {
    Flight fast = Plans.fly(unguarded(1700, 2, 20_000).untilSeconds(1));
    // The 1976 standard atmosphere gives 1,036.9 ft/s for the speed of sound at 20,000 ft.
    assertThat(fast.maxMach()).isCloseTo(1700 / 1036.9, within(0.005));
    assertThat(fast.unproven().orElseThrow()).contains("Mach 1");
    assertThat(Plans.fly(unguarded(800, 20, 49_900).untilSeconds(1)).unproven().orElseThrow())
        .contains("50,000 ft");
    Aircraft published = Aircraft.nominal(AeroModel.AEROBENCH);
    assertThat(Plans.fly(unguarded(1700, 2, 20_000).untilSeconds(1).aircraft(published)).unproven())
        .isEmpty();
  }

  @Test
  void oneAttitudeGivesOneFlight() {
    double lowest = Plans.fly(Plans.dive(560, 180, -20, 6000)).minAltFt();
    for (double[] written :
        List.of(
            new double[] {0, -160},
            new double[] {-180, -20},
            new double[] {540, 340},
            new double[] {360, 200})) {
      assertThat(Plans.fly(Plans.dive(560, written[0], written[1], 6000)).minAltFt())
          .isCloseTo(lowest, within(1e-3));
    }
    assertThat(Plans.fly(Plans.dive(560, 70, -90, 9000)).minAltFt())
        .isCloseTo(Plans.fly(Plans.dive(560, 0, -90, 9000)).minAltFt(), within(1e-3));
  }
}
