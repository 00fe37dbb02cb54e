package gcas.autopilot.avoidance;

import static gcas.autopilot.avoidance.Cases.HILLS;
import static gcas.autopilot.avoidance.Cases.firstTrigger;
import static gcas.autopilot.avoidance.Cases.fly;
import static gcas.autopilot.avoidance.Cases.modes;
import static gcas.autopilot.avoidance.Cases.start;
import static gcas.autopilot.avoidance.Cases.unaware;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Command;
import gcas.autopilot.Guidance;
import gcas.autopilot.Health;
import gcas.autopilot.Signal;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.flight.Outcome;
import gcas.autopilot.flight.Sensors;
import gcas.autopilot.flight.Simulator;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.pilots.Guarded;
import gcas.autopilot.pilots.Hold;
import gcas.autopilot.pilots.Script;
import gcas.model.Actuators;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Coefficients;
import gcas.model.Controls;
import gcas.model.Draws;
import gcas.model.Fault;
import gcas.model.Ground;
import gcas.model.State;
import gcas.model.Surface;
import gcas.model.air.AirVelocity;
import gcas.model.air.Turbulence;
import gcas.model.air.Wind;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AutoGcasTest {
  private static final State DIVE = start(650, 120, -50, 0, 7000);
  private static final AutoGcas UNLEARNING = new AutoGcas(settings(120, false));

  private static List<FlightPlan> dives(int count) {
    Random random = new Random(2);
    return Stream.generate(
            () ->
                start(
                    random.nextDouble(400, 800),
                    random.nextDouble(-180, 180),
                    random.nextDouble(-75, -25),
                    0,
                    random.nextDouble(5000, 9000)))
        .limit(count)
        .map(state -> unaware(state).build())
        .toList();
  }

  @Test
  void savesDivesAtTheLastMomentAndHandsBackForGood() {
    for (Flight flight : fly(dives(40))) {
      assertThat(flight.outcome()).isEqualTo(Outcome.COMPLETED);
      assertThat(flight.minAglFt()).isBetween(200.0, 330.0);
      assertThat(modes(flight)).containsExactly("recover", "level", "standby");
    }
  }

  @Test
  void predictsThePathThatARecoveryATickLaterFlies() {
    fly(dives(10)).forEach(AutoGcasTest::assertForeseen);
  }

  @Test
  void predictsWithTheActuatorsAndTheGainsOfItsOwnModes() {
    InnerLoopGains gentle = InnerLoopGains.FOR_ACTUATORS;
    assertForeseen(fly(unaware(DIVE).actuators(Actuators.STANDARD).gains(gentle)));
    assertForeseen(fly(unaware(DIVE).modeGains(Map.of("recover", gentle))));
  }

  @Test
  void predictsTheHandoverFromAPilotWhoMovesTheSurfaces() {
    Script stick =
        Script.of(new Script.Row(0, new Command.Direct(new Controls(0.3, -0.7, 0.2, 0))));
    assertForeseen(
        fly(unaware(start(500, 0, -30, 0, 1600)).guidance(new Guarded(stick, AutoGcas.DEFAULT))));
  }

  private static void assertForeseen(Flight flight) {
    ModeChange trigger = firstTrigger(flight);
    EscapePath escape = trigger.escapes().get(trigger.escapes().size() - 1);
    Guidance later =
        new FixedRecovery(AutoGcas.DEFAULT, List.of(), trigger.escape(), trigger.tick() + 1);
    if (flight.plan().guidance() instanceof Guarded both) {
      later = new Guarded(both.pilot(), later);
    }
    assertThat(escape.positions().stream().mapToDouble(Vector::up).min().orElseThrow())
        .isCloseTo(fly(flight.plan().toBuilder().guidance(later)).minAltFt(), within(2.0));
    assertThat(escape.clearanceFt()).isBetween(140.0, 200.0);
  }

  @Test
  void allowsForTheWindThatItHasMet() {
    Flight flight = fly(unaware(DIVE).wind(Wind.steady(new AirVelocity(80, -60, 0))));
    List<EscapePath> escapes = firstTrigger(flight).escapes();
    List<Vector> path = escapes.get(escapes.size() - 1).positions();
    Vector end = path.get(path.size() - 1);
    // Left out, the wind would put the end of the escape 600 ft from the path.
    assertThat(
            IntStream.range(0, flight.rows())
                .mapToDouble(
                    row ->
                        Math.hypot(
                            flight.value(Signal.PN, row) - end.north(),
                            flight.value(Signal.PE, row) - end.east()))
                .min()
                .orElseThrow())
        .isLessThan(30);
  }

  @Test
  void keepsNearItsBufferInGustsWithNoisySensorsAndAWeakWing() {
    Aircraft weak =
        Aircraft.nominal(AeroModel.STEVENS).withScales(new Coefficients(0.9, 1, 0.9, 0.9, 0.9, 1));
    List<FlightPlan> calm = dives(30);
    List<FlightPlan> rough =
        IntStream.range(0, calm.size())
            .mapToObj(
                run ->
                    inRoughAir(calm.get(run).toBuilder(), run)
                        .aircraft(weak)
                        .untilSeconds(25)
                        .build())
            .toList();
    assertThat(fly(rough)).allSatisfy(flight -> assertThat(flight.minAglFt()).isGreaterThan(170));
  }

  private static FlightPlan.Builder inRoughAir(FlightPlan.Builder plan, int run) {
    return plan.turbulence(Turbulence.of(Turbulence.Level.MODERATE))
        .sensors(Sensors.STANDARD)
        .draws(new Draws(1, run));
  }

  @Test
  void doesNotTakeAJumpInTheAltimeterForADive() {
    Sensors jumps = new Sensors(Map.of(), List.of(new Sensors.Bias(2, Signal.ALT, -150)));
    Flight flight = fly(unaware(start(540, 0, 2.1215, 0, 450)).untilSeconds(5).sensors(jumps));
    assertThat(flight.switches()).isEmpty();
  }

  @Test
  void aFlightIsTheSameAloneAmongOthersAndTheAccurateWay() {
    List<FlightPlan> plans = dives(6);
    List<Flight> together = fly(plans);
    for (int i = 0; i < plans.size(); i += 2) {
      Flight alone = fly(plans.get(i).toBuilder());
      Flight accurate = new Simulator().fly(plans.get(i));
      assertThat(together.get(i).column(Signal.ALT)).isEqualTo(alone.column(Signal.ALT));
      assertThat(alone.switches()).isEqualTo(accurate.switches());
      assertThat(alone.minAltFt()).isCloseTo(accurate.minAltFt(), within(1.0));
    }
  }

  @Test
  void carriesOnFromAnyTick() {
    FlightPlan plan = unaware(DIVE).untilSeconds(20).build();
    Simulator simulator = new Simulator();
    Flight whole = simulator.fly(plan);
    Flight rest = simulator.fly(simulator.continuation(plan, firstTrigger(whole).tick() + 20));
    assertThat(modes(rest)).containsExactly("level", "standby");
    assertThat(rest.switches().get(1).seconds()).isEqualTo(whole.switches().get(2).seconds());
  }

  @Test
  void leavesLevelFlightAt500FeetAlone() {
    for (double vt : new double[] {350, 540, 1000}) {
      Guarded pilot = new Guarded(Hold.altitude(1500, vt), AutoGcas.DEFAULT);
      FlightPlan.Builder plan = unaware(start(vt, 0, 2.1215, 0, 1500)).guidance(pilot);
      Flight flight = fly(inRoughAir(plan.ground(new Ground.Flat(1000)), 0));
      assertThat(flight.notes(ModeChange.class)).isEmpty();
    }
  }

  @Test
  void savesAPilotWhoKeepsPushingEachTime() {
    Script pushes = Script.of(new Script.Row(0, new Command.Reference(-1.5, 0, 0, 0.4)));
    Flight flight =
        fly(unaware(start(600, 0, 0, 0, 1500)).guidance(new Guarded(pushes, AutoGcas.DEFAULT)));
    assertThat(flight.minAglFt()).isGreaterThan(195);
    assertThat(modes(flight)).startsWith("recover", "level", "script", "recover");
  }

  @Test
  void climbsOverHillsAndIsQuietAfterHandingBack() {
    List<FlightPlan> plans =
        Stream.of(0, 20, 45, 70)
            .map(
                psi -> unaware(start(600, 0, 1.5, psi, 900)).ground(HILLS).untilSeconds(60).build())
            .toList();
    for (Flight flight : fly(plans)) {
      assertThat(flight.minAglFt()).isGreaterThan(200);
      assertThat(modes(flight)).startsWith("recover", "level").contains("standby");
      List<ModeChange> changes = flight.notes(ModeChange.class);
      for (int i = 1; i < changes.size(); i++) {
        if (changes.get(i).isTrigger()) {
          assertThat(changes.get(i).tick() - changes.get(i - 1).tick()).isGreaterThan(85);
        }
      }
    }
  }

  @Test
  void knowsNothingOfFaultsToComeOrOfTheTrueAerodynamics() {
    ModeChange sound = firstTrigger(fly(unaware(DIVE)));
    Fault later = new Fault.SurfaceLoss(sound.tick() / 30.0 + 0.1, Surface.ELEVATOR, 0.9);
    assertThat(firstTrigger(fly(unaware(DIVE).faults(List.of(later)))).tick())
        .isEqualTo(sound.tick());

    Aircraft weak =
        Aircraft.nominal(AeroModel.STEVENS).withScales(new Coefficients(1, 1, 0.5, 1, 1, 1));
    FlightPlan.Builder low = unaware(start(400, 0, -50, 0, 900));
    List<Vector> believed = firstTrigger(fly(low)).escapes().get(0).positions();
    Vector end = firstTrigger(fly(low.aircraft(weak))).escapes().get(0).positions().get(20);
    assertThat(end.minus(believed.get(20)).length()).isLessThan(10);
  }

  @Test
  void learnsThatItsAileronsAreWeakWhenThePilotRolls() {
    Script rolls =
        Script.of(
            new Script.Row(0, new Command.Reference(0, 1, 0, 0)),
            new Script.Row(1, Command.NEUTRAL));
    FlightPlan.Builder plan =
        unaware(start(600, 120, -30, 0, 7000))
            .untilSeconds(22)
            .faults(List.of(new Fault.SurfaceLoss(0, Surface.AILERON, 0.85)));
    assertThat(fly(plan.guidance(new Guarded(rolls, UNLEARNING))).outcome())
        .isEqualTo(Outcome.GROUND_CONTACT);
    assertThat(fly(plan.guidance(new Guarded(rolls, AutoGcas.DEFAULT))).minAglFt())
        .isBetween(200.0, 500.0);
  }

  @Test
  void learnsItsWeightAndKeepsToItsAlphaLimit() {
    Aircraft nominal = Aircraft.nominal(AeroModel.STEVENS);
    FlightPlan.Builder plan =
        unaware(start(400, 0, -50, 0, 4000))
            .untilSeconds(15)
            .aircraft(nominal.withAirframe(nominal.airframe().withWeight(35_000)));
    Flight learned = fly(plan);
    assertThat(learned.minAglFt()).isBetween(190.0, 300.0);
    assertThat(highestAlphaDeg(learned)).isLessThan(27);
    assertThat(highestAlphaDeg(fly(plan.guidance(UNLEARNING)))).isGreaterThan(29);
  }

  private static double highestAlphaDeg(Flight flight) {
    return Math.toDegrees(Arrays.stream(flight.column(Signal.ALPHA)).max().orElseThrow());
  }

  @Test
  void findsASurfaceThatIsStuck() {
    Script rolls =
        Script.of(
            new Script.Row(0, new Command.Reference(0, 1, 0, 0)),
            new Script.Row(1, Command.NEUTRAL));
    FlightPlan plan =
        unaware(start(600, 0, 0, 0, 9000))
            .guidance(new Guarded(rolls, AutoGcas.DEFAULT))
            .faults(List.of(new Fault.StuckSurface(0, Surface.RUDDER, OptionalDouble.of(8))))
            .build();
    AutoGcas later = AutoGcas.of(new Simulator().continuation(plan, 70)).orElseThrow();
    assertThat(later.memory().lessons.capability().stuck()).isEqualTo(plan.faults());
  }

  @Test
  void takesOverEarlierTheLessSureTheMonitorIs() {
    FlightPlan.Builder plan = unaware(start(500, 0, -50, 0, 6000)).untilSeconds(14);
    Health unsure = new Health(true, 0.2, 1, 1, new Health.Deviations(0.06, 0, 0), 0);
    assertThat(firstTrigger(fly(plan.observer(() -> measurement -> unsure))).tick())
        .isLessThan(
            firstTrigger(fly(plan.observer(() -> measurement -> new Health(true, 0.2, 1, 1))))
                .tick());
  }

  @Test
  void usesSomeOfTheBufferOnlyWhereTheGroundClosesSlowly() {
    FlightPlan.Builder sinking = unaware(start(600, 0, -4, 0, 700)).untilSeconds(15);
    Flight flight = fly(sinking);
    assertThat(flight.minAglFt()).isBetween(80.0, 150.0);
    assertThat(new TimeAvailable().triggersOf(flight).get(0).isNuisance()).isFalse();

    AutoGcas strict = new AutoGcas(settings(0, true));
    flight = fly(sinking.guidance(strict));
    assertThat(flight.minAglFt()).isGreaterThan(200);
    assertThat(new TimeAvailable().triggersOf(flight).get(0).isNuisance()).isTrue();
  }

  private static AutoGcas.Settings settings(double slackFt, boolean learns) {
    AutoGcas.Settings usual = AutoGcas.Settings.DEFAULT;
    return new AutoGcas.Settings(
        usual.bufferFt(),
        slackFt,
        usual.pullNz(),
        usual.alphaLimit(),
        usual.climbAngle(),
        usual.quietSeconds(),
        usual.spread(),
        learns);
  }

  @Test
  void allowsForWeakAileronsOnceTheyAreFlagged() {
    FlightPlan.Builder plan =
        unaware(start(600, 170, -30, 0, 6000))
            .untilSeconds(18)
            .faults(List.of(new Fault.SurfaceLoss(0, Surface.AILERON, 0.8)));
    assertThat(fly(plan).outcome()).isEqualTo(Outcome.GROUND_CONTACT);
    assertThat(fly(plan.observer(() -> measurement -> new Health(true, 1, 0.2, 1))).minAglFt())
        .isGreaterThan(200);
  }

  @Test
  void allowsForAWeakElevatorOnceItIsFlagged() {
    FlightPlan.Builder plan =
        unaware(start(500, 0, -50, 0, 6000))
            .untilSeconds(14)
            .faults(List.of(new Fault.SurfaceLoss(0, Surface.ELEVATOR, 0.92)));
    assertThat(fly(plan).minAglFt()).isLessThan(100);
    assertThat(fly(plan.observer(() -> measurement -> new Health(true, 0.08, 1, 1))).minAglFt())
        .isGreaterThan(200);
  }
}
