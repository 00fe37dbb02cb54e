package gcas.proof.flights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.LaneAutopilot;
import gcas.autopilot.Signal;
import gcas.autopilot.flight.FlightPlan;
import gcas.autopilot.lanes.ClosedLoop;
import gcas.autopilot.loop.InnerLoopGains;
import gcas.autopilot.loop.LoopState;
import gcas.autopilot.pilots.Gcas;
import gcas.model.AeroModel;
import gcas.model.Aircraft;
import gcas.model.Airframe;
import gcas.model.Coefficients;
import gcas.model.Controls;
import gcas.model.State;
import gcas.model.Surface;
import gcas.proof.sets.AffineForm;
import gcas.proof.sets.LinearForm;
import gcas.proof.sets.Neighbourhood;
import gcas.proof.sets.Span;
import gcas.proof.sets.Zonotope;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rates are stated twice, here and in the simulator. This keeps the two the same. */
class FormLoopTest {
  private static final List<Signal> SURFACES =
      List.of(Signal.ELEVATOR, Signal.AILERON, Signal.RUDDER);

  private final Random random = new Random(16);

  @ParameterizedTest
  @EnumSource(AeroModel.class)
  void theRatesAreTheSimulatorsInEveryModeAndAtEveryStop(AeroModel model) {
    Set<String> seen = new HashSet<>();
    for (int trial = 0; trial < 400; trial++) {
      Gcas.Mode mode = Gcas.Mode.values()[trial % Gcas.Mode.values().length];
      FlightPlan plan = randomPlan(model, mode);
      ClosedLoop truth = simulated(plan);
      double[][] x = inOneLane(plan.initial());
      double[][] dx = new double[x.length][1];
      truth.rates(1, new double[1], x, dx);

      Coordinates held = new Coordinates(Coordinates.plain(true).states(), 0.7, 0.05, 0.02);
      FormLoop loop =
          new FormLoop(
              new PlanFamily(plan, List.of()), new FormPlant(plan), mode, plan.gains(), held);
      Neighbourhood near = new Neighbourhood(point(held, plan.initial()), loop.readings());
      AffineForm[] rates = new AffineForm[held.states().size()];
      loop.rates(near.readings(), near.inputs(), rates);

      List<LinearForm> expected = held.holding(s -> LinearForm.constant(dx[s.ordinal()][0]));
      for (int i = 0; i < rates.length; i++) {
        assertSame("the rate of " + held.states().get(i), rates[i], expected.get(i).constant());
      }
      for (Signal signal : Claim.SIGNALS) {
        if (!signal.isState() && signal != Signal.AGL) {
          assertSame(signal.label(), loop.output(signal), truth.read(0, signal, x, dx));
        }
      }
      double straight = x[Signal.ALT.ordinal()][0] + 2 * dx[Signal.ALT.ordinal()][0];
      assertSame("straight on", loop.heightsAfter(2).get(0), straight);
      double bent = straight + 2 * truth.plant.acceleration(0)[2];
      assertSame("accelerating", loop.heightsAfter(2).get(1), bent);
      for (int s = 0; s < SURFACES.size(); s++) {
        double travel = Airframe.F16.travel().of(Surface.values()[s]);
        seen.add(mode + " " + s + " " + (int) (truth.read(0, SURFACES.get(s), x, dx) / travel));
      }
    }
    assertThat(seen).as("each surface free and at both stops, in each mode").hasSize(4 * 3 * 3);
  }

  @Test
  void aChangeOfGainsSetsTheIntegratorsAsTheSimulatorDoes() {
    Coordinates plain = Coordinates.plain(false);
    for (int trial = 0; trial < 100; trial++) {
      FlightPlan plan = randomPlan(AeroModel.STEVENS, Gcas.Mode.ROLL);
      InnerLoopGains next = randomGains();
      ClosedLoop truth = simulated(plan);
      double[][] x = inOneLane(plan.initial());
      truth.rates(1, new double[1], x, new double[x.length][1]);
      Controls standing = truth.commanded.get(0);
      truth.carryOnFrom(0, standing, next, x);

      Zonotope after =
          GainChange.apply(
              point(plain, plan.initial()), plain, plan.gains(), next, Airframe.F16.travel());
      for (Signal state : plain.states()) {
        Span values = after.range(plain.of(state));
        assertThat(x[state.ordinal()][0]).as(state.label()).isBetween(values.low(), values.high());
        assertThat(values.width()).isLessThan(1e-6);
      }
    }
  }

  private static ClosedLoop simulated(FlightPlan plan) {
    LaneAutopilot autopilot = plan.guidance().lanes(1);
    autopilot.start(0, plan.guidance());
    ClosedLoop loop = new ClosedLoop(plan.aircraft(), autopilot, 1);
    loop.load(0, plan.aircraft(), plan.gains());
    return loop;
  }

  private static double[][] inOneLane(LoopState state) {
    return Arrays.stream(state.toArray()).mapToObj(x -> new double[] {x}).toArray(double[][]::new);
  }

  /** The simulator's density is a series, which is within 3e-9. */
  private static void assertSame(String what, AffineForm form, double expected) {
    double tolerance = 1e-6 * (1 + Math.abs(expected));
    assertThat(form.centre()).as(what).isCloseTo(expected, within(tolerance));
    assertThat(form.radius()).as(what).isLessThan(10 * tolerance);
  }

  private static Zonotope point(Coordinates held, LoopState state) {
    return Zonotope.of(
        List.of(), held.holding(signal -> LinearForm.constant(state.toArray()[signal.ordinal()])));
  }

  private FlightPlan randomPlan(AeroModel model, Gcas.Mode mode) {
    State state =
        new State(
            random.nextDouble(300, 1000),
            random.nextDouble(-0.17, 0.78),
            random.nextDouble(-0.5, 0.5),
            random.nextDouble(-7, 7),
            random.nextDouble(-1.5, 1.5),
            random.nextDouble(-7, 7),
            random.nextDouble(-1, 1),
            random.nextDouble(-1, 1),
            random.nextDouble(-1, 1),
            0,
            0,
            random.nextDouble(-5000, 50_000),
            random.nextDouble(0, 100));
    double[] s = random.doubles(14, 0.7, 1.3).toArray();
    Airframe airframe =
        Airframe.F16
            .withWeight(20_000 * s[6])
            .withInertia(new Airframe.Inertia(9496 * s[7], 55_814 * s[8], 63_100 * s[9], 982, 160));
    Gcas.Settings settings = new Gcas.Settings(2, 1000, 4 * s[10], 2 * s[11], 1, 1, 5 * s[12], 2);
    return FlightPlan.builder(state, new Gcas(mode, settings))
        .initial(
            new LoopState(
                state,
                random.nextDouble(-3, 1),
                random.nextDouble(-0.2, 0.2),
                random.nextGaussian()))
        .aircraft(
            Aircraft.nominal(model)
                .withAirframe(airframe)
                .withGravity(32 * s[13])
                .withXcg(random.nextDouble(0.25, 0.45))
                .withScales(new Coefficients(s[0], s[1], s[2], s[3], s[4], s[5])))
        .gains(randomGains())
        .build();
  }

  private InnerLoopGains randomGains() {
    return InnerLoopGains.usual(random.nextBoolean()).withTrimThrottle(random.nextDouble());
  }
}
