package gcas.autopilot.flight;

import static gcas.autopilot.flight.Dives.dive;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Autopilot;
import gcas.autopilot.Command;
import gcas.autopilot.Guidance;
import gcas.autopilot.Signal;
import gcas.autopilot.Tick;
import gcas.autopilot.limits.Incident;
import gcas.autopilot.pilots.Hold;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Coefficients;
import gcas.model.Fault;
import gcas.model.State;
import gcas.model.Surface;
import gcas.model.air.Turbulence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaneSimulatorTest {
  private static final Set<Signal> RECORDED = Set.of(Signal.ALT, Signal.NZ);

  private record Offered(FlightPlan plan, BiPredicate<Flight, Double> takes)
      implements LaneSimulator.Job {
    @Override
    public boolean accept(Flight flight, double error) {
      return takes.test(flight, error);
    }
  }

  private static List<Flight> inLanes(List<FlightPlan> plans, int capacity) {
    return new LaneSimulator(RECORDED, capacity).fly(plans);
  }

  private static void assertAgrees(Flight fast) {
    Flight accurate = new Simulator(RECORDED).fly(fast.plan());
    assertThat(fast.outcome()).isEqualTo(accurate.outcome());
    assertThat(fast.switches()).isEqualTo(accurate.switches());
    assertThat(fast.minAltFt()).isCloseTo(accurate.minAltFt(), within(1.0));
    assertThat(fast.maxNz()).isCloseTo(accurate.maxNz(), within(0.01));
  }

  @Test
  void agreesWithSingleFlights() {
    List<Flight> flights = inLanes(Dives.wide(200), 64);
    flights.forEach(LaneSimulatorTest::assertAgrees);
    assertThat(flights)
        .extracting(Flight::outcome)
        .contains(Outcome.COMPLETED, Outcome.GROUND_CONTACT, Outcome.LEFT_ENVELOPE);
  }

  @Test
  void aFlightDoesNotDependOnItsLaneOrItsNeighbours() {
    List<FlightPlan> plans = new ArrayList<>(Dives.wide(60));
    Aircraft odd =
        Aircraft.nominal(AeroModel.STEVENS)
            .withXcg(0.33)
            .withScales(new Coefficients(1.1, 1, 0.9, 1, 1, 1));
    plans.add(dive(600, 90, -30, 5000).aircraft(odd).build());
    plans.add(
        dive(600, 90, -30, 5000)
            .faults(List.of(new Fault.SurfaceLoss(1, Surface.AILERON, 0.5)))
            .build());
    List<Flight> alone = plans.stream().map(plan -> inLanes(List.of(plan), 1).get(0)).toList();

    List<FlightPlan> shuffled = new ArrayList<>(plans);
    Collections.shuffle(shuffled, new Random(1));
    for (int capacity : new int[] {2, 19, 256}) {
      for (Flight flight : inLanes(shuffled, capacity)) {
        Flight expected = alone.get(plans.indexOf(flight.plan()));
        assertThat(flight.column(Signal.ALT)).isEqualTo(expected.column(Signal.ALT));
        assertThat(flight.column(Signal.NZ)).isEqualTo(expected.column(Signal.NZ));
      }
    }
  }

  @Test
  void aFlightThatIsRefusedIsFlownMoreFinelyAndAtLastTheAccurateWay() {
    assertIsFlownEverMoreFinely(dive(540, 45, -40, 4000).build());
  }

  @Test
  void lightingTheAfterburnerIsNotTooStiffForTheFinestAttempt() {
    assertIsFlownEverMoreFinely(
        dive(450, 0, 0, 4000).guidance(Hold.speed(700, Hold.SPEED_GAIN)).build());
  }

  private static void assertIsFlownEverMoreFinely(FlightPlan plan) {
    double accurate = new Simulator().fly(plan).minAltFt();
    List<Double> errors = new ArrayList<>();
    LaneSimulator lanes = new LaneSimulator(Set.of(), 4);
    lanes.submit(
        new Offered(
            plan,
            (flight, error) -> {
              assertThat(flight.minAltFt())
                  .isCloseTo(accurate, within(error * Signal.ALT.laneError()));
              errors.add(error);
              return error == 0;
            }));
    lanes.drain();
    assertThat(errors).hasSize(4).startsWith(1.0).endsWith(0.0);
  }

  @Test
  void aFlightThatStallsOrDepartsIsWithinTheErrorThatItOwnsTo() {
    LaneSimulator lanes = new LaneSimulator(Set.of(Signal.ALPHA), 16);
    List<Double> highestAlphas = new ArrayList<>();
    for (int speed = 260; speed < 420; speed += 5) {
      FlightPlan plan = dive(speed, 120, -20, 15_000).build();
      double[] accurate = new Simulator().fly(plan).column(Signal.ALPHA);
      highestAlphas.add(Math.toDegrees(Arrays.stream(accurate).max().orElseThrow()));
      lanes.submit(
          new Offered(
              plan,
              (flight, error) -> {
                assertThat(flight.column(Signal.ALPHA))
                    .containsExactly(accurate, within(error * Signal.ALPHA.laneError()));
                return true;
              }));
    }
    lanes.drain();
    assertThat(highestAlphas).anyMatch(degrees -> degrees > 35);
  }

  /** At one tick the bank is within 0.002° of its limit: in a slow flight, and in a fast one. */
  @ParameterizedTest
  @CsvSource({
    "250.38259042919046, 0.692224295764399, -1.0411247513057535, 12550.068916908103",
    "671.8045697401662, -2.073023243924488, -0.6884703359558766, 5381.856278106894"
  })
  void wingsThatAreBarelyLevelSwitchAtTheSameTick(double vt, double phi, double theta, double alt) {
    FlightPlan plan = dive(vt, Math.toDegrees(phi), Math.toDegrees(theta), alt).build();
    assertAgrees(inLanes(List.of(plan), 1).get(0));
  }

  /** A stuck aileron keeps the error that it had when it stuck, which once grew to 200 ft. */
  @Test
  void aFlightThatFeedbackDoesNotHoldHasItsErrorMeasured() {
    Random random = new Random(3);
    List<FlightPlan> plans =
        Plans.box(
            60,
            plan ->
                plan.turbulence(Turbulence.of(Turbulence.Level.SEVERE))
                    .faults(
                        List.of(
                            new Fault.StuckSurface(
                                random.nextDouble(4), Surface.AILERON, OptionalDouble.empty()))));
    LaneSimulator lanes = new LaneSimulator(RECORDED, 64);
    for (FlightPlan plan : plans) {
      lanes.submit(
          new Offered(
              plan,
              (flight, error) -> {
                Flight accurate = new Simulator(RECORDED).fly(plan);
                assertThat(flight.column(Signal.ALT))
                    .containsExactly(
                        accurate.column(Signal.ALT), within(error * Signal.ALT.laneError()));
                return true;
              }));
    }
    lanes.drain();
  }

  @Test
  void aGrazeGetsTheSameOutcomeBothWays() {
    double start = 1000;
    for (int i = 0; i < 6; i++) {
      start -=
          new Simulator().fly(dive(540, 20, -40, start).ignoresGround(true).build()).minAltFt();
    }
    List<FlightPlan> plans = new ArrayList<>();
    for (int i = -10; i <= 10; i++) {
      plans.add(dive(540, 20, -40, start + 0.004 * i).build());
    }
    List<Flight> flights = inLanes(plans, 32);
    flights.forEach(LaneSimulatorTest::assertAgrees);
    assertThat(flights)
        .extracting(Flight::outcome)
        .contains(Outcome.COMPLETED, Outcome.GROUND_CONTACT);
  }

  /** Pulls as hard as it is told, until it is above a height. */
  private static final class Climber implements Autopilot {
    private final double nz;
    private boolean high;

    Climber(double nz) {
      this.nz = nz;
    }

    @Override
    public String decide(Tick tick) {
      high |= !tick.below(Signal.ALT, 3100);
      return high ? "level" : "climb";
    }

    @Override
    public Command reference(double seconds, State state) {
      return new Command.Reference(high ? 0 : seconds < 1 ? 2 : nz, -state.phi(), 0, 0.5);
    }
  }

  @Test
  void aPlainAutopilotFliesBothWays() {
    FlightPlan plan = dive(600, 30, -5, 3000).guidance(Guidance.of(() -> new Climber(2))).build();
    for (Flight flight : inLanes(List.of(plan, plan, plan), 2)) {
      assertThat(flight.switches()).extracting(Flight.Switch::mode).containsExactly("level");
      assertAgrees(flight);
    }
  }

  @Test
  void aFlightThatDivergesIsNeitherSafeNorACrash() {
    FlightPlan broken =
        dive(600, 0, -5, 3000).guidance(Guidance.of(() -> new Climber(Double.NaN))).build();
    FlightPlan sound = broken.toBuilder().guidance(Guidance.of(() -> new Climber(2))).build();
    List<Flight> flights = inLanes(List.of(broken, sound), 1);
    Incident end = flights.get(0).earlyEnd().orElseThrow();
    assertThat(flights.get(0).outcome()).isEqualTo(Outcome.LEFT_ENVELOPE);
    assertThat(end.cause()).isEqualTo(Incident.Cause.DIVERGENCE);
    assertThat(end.seconds()).isCloseTo(1, within(0.04));
    assertAgrees(flights.get(1));
  }

  @Test
  void modelsCannotBeMixed() {
    FlightPlan stevens = dive(540, 0, -10, 3000).build();
    FlightPlan morelli = stevens.toBuilder().aircraft(Aircraft.nominal(AeroModel.MORELLI)).build();
    assertThatThrownBy(() -> inLanes(List.of(stevens, morelli), 2))
        .hasMessageContaining("share their model");
  }
}
