package gcas.autopilot.avoidance;

import static gcas.autopilot.avoidance.Cases.AT_ONCE;
import static gcas.autopilot.avoidance.Cases.fly;
import static gcas.autopilot.avoidance.Cases.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.pilots.Gcas;
import gcas.model.Airframe;
import gcas.model.Fault;
import gcas.model.State;
import gcas.model.StateVariable;
import gcas.model.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecoveryTest {
  private static double highest(Flight flight, Signal signal) {
    return Arrays.stream(flight.column(signal)).max().orElseThrow();
  }

  @Test
  void doesNoHarmFromAnyAttitudeSpeedAndRollRate() {
    Random random = new Random(1);
    List<FlightPlan> plans =
        Stream.generate(
                () ->
                    start(
                            random.nextDouble(200, 1100),
                            random.nextDouble(-180, 180),
                            random.nextDouble(-90, 30),
                            0,
                            random.nextDouble(9000, 25_000))
                        .with(StateVariable.P, random.nextDouble(-2, 2)))
            .limit(100)
            .map(state -> FlightPlan.builder(state, AT_ONCE).untilSeconds(20).build())
            .toList();
    for (Flight flight : fly(plans)) {
      assertThat(flight.outcome()).isEqualTo(Outcome.COMPLETED);
      assertThat(highest(flight, Signal.ALPHA)).isLessThan(Math.toRadians(26));
      assertThat(flight.maxNz()).isLessThan(6.5);
      assertThat(Cases.modes(flight)).startsWith("level");
    }
  }

  @Test
  void keepsFlyingWhereTheBenchmarksPullStalls() {
    State slow = start(350, 0, -40, 0, 6000);
    assertThat(fly(FlightPlan.builder(slow, Gcas.startingIn(Gcas.Mode.ROLL))).outcome())
        .isEqualTo(Outcome.LEFT_ENVELOPE);
    Flight flight = fly(FlightPlan.builder(slow, AT_ONCE));
    assertThat(flight.outcome()).isEqualTo(Outcome.COMPLETED);
    assertThat(Math.toDegrees(highest(flight, Signal.ALPHA))).isBetween(22.0, 25.5);
  }

  @Test
  void doesNotRollPastLevelOnSaturatedAilerons() {
    Fault weak = new Fault.SurfaceLoss(0, Surface.AILERON, 0.75);
    Flight flight =
        fly(FlightPlan.builder(start(600, 170, -30, 0, 9000), AT_ONCE).faults(List.of(weak)));
    assertThat(highest(flight, Signal.AILERON))
        .isEqualTo(Airframe.F16.travel().of(Surface.AILERON));
    assertThat(Arrays.stream(flight.column(Signal.PHI)).min().orElseThrow())
        .isGreaterThan(Math.toRadians(-15));
  }

  @Test
  void idlesWhenFastAndLightsTheAfterburnerWhenSlow() {
    Flight fast = fly(FlightPlan.builder(start(900, 0, -40, 0, 6000), AT_ONCE));
    Flight slow = fly(FlightPlan.builder(start(300, 0, -10, 0, 6000), AT_ONCE));
    assertThat(fast.value(Signal.THROTTLE, 15)).isZero();
    assertThat(slow.value(Signal.THROTTLE, 15)).isOne();
  }

  @Test
  void pullsAtOnceNearTheVerticalAndRollsFirstWhenShallower() {
    Flight steep = fly(FlightPlan.builder(start(600, 180, -88, 0, 9000), AT_ONCE));
    Flight shallow = fly(FlightPlan.builder(start(600, 180, -45, 0, 9000), AT_ONCE));
    Flight upright = fly(FlightPlan.builder(start(600, 0, -88, 0, 9000), AT_ONCE));
    assertThat(steep.minAltFt()).isGreaterThan(upright.minAltFt() - 100);
    assertThat(shallow.value(Signal.PN, shallow.rows() - 1)).isGreaterThan(3000);
  }

  /**
   * A jump of 400 ft, where rolling first gave way to pulling through, once fooled a prediction.
   */
  @Test
  void losesHeightSmoothlyFromInvertedToVertical() {
    List<Flight> flights =
        fly(
            IntStream.rangeClosed(0, 60)
                .mapToObj(i -> start(730, -180, -90 + 0.5 * i, 0, 9000))
                .map(state -> FlightPlan.builder(state, AT_ONCE).untilSeconds(8).build())
                .toList());
    for (int i = 1; i < flights.size(); i++) {
      assertThat(flights.get(i).minAltFt()).isCloseTo(flights.get(i - 1).minAltFt(), within(35.0));
    }
    assertThat(fly(Cases.unaware(start(493.203, -180, -36.0162, 0, 8211.54))).minAglFt())
        .isGreaterThan(200);
  }

  /** Each row gives one attitude twice, as bank, pitch and heading. */
  @ParameterizedTest
  @CsvSource({
    "30, -60, 10, 210, -120, 190",
    "180, -40, 0, -180, -40, 0",
    "180, -40, 0, 0, -140, 180",
    "45, -50, 0, 765, 310, -360",
    "0, -90, 0, 180, -90, 180",
    "0, -90, 70, 70, -90, 0",
    "0, -90, 90, 90, -90, 0"
  })
  void doesNotDependOnHowAnAttitudeIsWritten(
      double phi, double theta, double psi, double otherPhi, double otherTheta, double otherPsi) {
    Flight one = fly(Cases.unaware(start(600, phi, theta, psi, 7000)).untilSeconds(15));
    Flight other =
        fly(Cases.unaware(start(600, otherPhi, otherTheta, otherPsi, 7000)).untilSeconds(15));
    assertThat(one.minAglFt()).isBetween(200.0, 320.0);
    assertThat(other.switches()).isEqualTo(one.switches());
    for (Signal signal : List.of(Signal.PN, Signal.PE, Signal.ALT)) {
      assertThat(other.column(signal)).containsExactly(one.column(signal), within(2.0));
    }
  }
}
