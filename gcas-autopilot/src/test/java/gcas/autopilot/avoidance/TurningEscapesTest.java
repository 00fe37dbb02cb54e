package gcas.autopilot.avoidance;

import static gcas.autopilot.avoidance.Cases.firstTrigger;
import static gcas.autopilot.avoidance.Cases.fly;
import static gcas.autopilot.avoidance.Cases.start;
import static gcas.autopilot.avoidance.Cases.unaware;
import static org.assertj.core.api.Assertions.assertThat;

import gcas.autopilot.Signal;
import gcas.autopilot.avoidance.AutoGcas.Mode;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Simulator;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Fault;
import gcas.model.Ground;
import gcas.model.terrain.Ridge;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TurningEscapesTest {
  private static final Ground WALL = new Ridge(0, 13_000, 20_000, 18_000);

  private static FlightPlan.Builder towardTheWall(double psi) {
    return unaware(start(540, 0, 2.1215, psi, 500)).ground(WALL).untilSeconds(30);
  }

  private static FlightPlan.Builder fixed(FlightPlan plan, EscapeKind kind, int tick) {
    return new FixedRecovery(AutoGcas.DEFAULT, List.of(), kind, tick).in(plan).endsWhenDone(false);
  }

  @ParameterizedTest
  @CsvSource({"20, RIGHT", "-20, LEFT", "0, RIGHT"})
  void takesTheLastEscapeToCloseWhereTheStraightOneWouldCrash(double psi, EscapeKind last) {
    Flight flight = fly(towardTheWall(psi));
    ModeChange trigger = firstTrigger(flight);
    assertThat(trigger.escape()).isEqualTo(last);
    assertThat(flight.minAglFt()).isGreaterThan(150);
    assertThat(fly(fixed(flight.plan(), EscapeKind.STRAIGHT, trigger.tick())).outcome())
        .isEqualTo(Outcome.GROUND_CONTACT);
    assertThat(new TimeAvailable().triggersOf(flight).get(0).availableSeconds())
        .isBetween(0.3, 2.0);
    assertThat(trigger.escapes())
        .as("the straight escape closes while a turn is still open")
        .anyMatch(
            each ->
                each.kind() == EscapeKind.STRAIGHT
                    && !each.open()
                    && each.seconds() < trigger.tick() / 30.0 - 0.5)
        .anyMatch(each -> each.kind() == last && each.open());
  }

  @Test
  void changesToAnotherEscapeIfItsOwnIsClosed() {
    Flight flight =
        fly(
            unaware(start(540, 0, 2.1215, -15, 500))
                .ground(new Ridge(0, 13_000, 20_000, 10_500))
                .guidance(Cases.AT_ONCE)
                .untilSeconds(15));
    assertThat(firstTrigger(flight))
        .extracting(ModeChange::from, ModeChange::to, ModeChange::escape)
        .containsExactly(Mode.RECOVER, Mode.RECOVER, EscapeKind.LEFT);
    assertThat(flight.minAglFt()).isGreaterThan(150);
  }

  @Test
  void aFlightIsTheSameAloneAmongOthersAndTheAccurateWay() {
    List<FlightPlan> plans =
        Stream.of(-30, -5, 12, 40).map(psi -> towardTheWall(psi).build()).toList();
    List<Flight> together = fly(plans);
    for (int i = 0; i < plans.size(); i++) {
      Flight alone = fly(plans.get(i).toBuilder());
      assertThat(together.get(i).column(Signal.PE)).isEqualTo(alone.column(Signal.PE));
      assertThat(alone.switches()).isEqualTo(new Simulator().fly(plans.get(i)).switches());
    }
  }

  /** An escape may end wherever it has this room, so a turn must really stay in it, and climb. */
  @ParameterizedTest
  @CsvSource({
    "300, 1000, 1, 1",
    "500, 1000, 1, 1",
    "900, 1000, 1, 1",
    "500, 12000, 1, 1",
    "600, 25000, 1, 1",
    "500, 5000, 1.6, 1",
    "500, 5000, 1, 0.4"
  })
  void aTurnIsKeptUpWithinItsRoom(double vt, double altFt, double weight, double thrust) {
    Capability can = new Capability(weight, 1, 1, thrust, 0, List.of());
    FlightPlan plan =
        unaware(start(vt, 0, 4, 0, altFt))
            .aircraft(can.aircraft(Aircraft.nominal(AeroModel.STEVENS)))
            .faults(List.of(new Fault.ThrustLoss(0, 1 - thrust)))
            .untilSeconds(70)
            .build();
    Flight flight = fly(fixed(plan, EscapeKind.RIGHT, 0));
    Vector velocity = new Vector(vt, 0, 0);
    TurningRoom room =
        TurningRoom.of(EscapeKind.STRAIGHT, velocity, altFt, AutoGcas.Settings.DEFAULT, can);
    // The circle widens as the air thins, by when the aircraft is well above the room.
    for (int row = 0; row < flight.rows() && flight.value(Signal.ALT, row) < altFt + 1000; row++) {
      double north = flight.value(Signal.PN, row) - room.leadFt();
      double east = flight.value(Signal.PE, row) - room.radiusFt();
      assertThat(Math.hypot(north, east)).isLessThan(room.reachFt() + 0.03 * vt * row / 30 + 50);
      assertThat(flight.value(Signal.ALT, row)).isGreaterThan(altFt - room.sinkFt() - 50);
    }
    assertThat(flight.outcome()).isEqualTo(Outcome.COMPLETED);
    assertThat(flight.value(Signal.ALT, flight.rows() - 1)).isGreaterThan(altFt + 200);
  }
}
