package gcas.proof.sets;

import static gcas.proof.sets.LinearForm.constant;
import static gcas.proof.sets.LinearForm.input;
import static gcas.proof.sets.LinearForm.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

/** Equations whose solutions are known exactly. */
class SetFlowTest {
  private static final SetFlow.Care SOUND = new SetFlow.Care(1, 1);
  private static final double TICK = 0.05;

  /** Its readings are its states. */
  private record Equation(int states, BiFunction<AffineForm[], AffineForm[], List<AffineForm>> rate)
      implements SetDynamics {
    @Override
    public double[][] readings() {
      double[][] identity = new double[states][states];
      for (int i = 0; i < states; i++) {
        identity[i][i] = 1;
      }
      return identity;
    }

    @Override
    public void rates(AffineForm[] readings, AffineForm[] inputs, AffineForm[] rates) {
      rate.apply(readings, inputs).toArray(rates);
    }
  }

  private static final Equation LOGISTIC =
      new Equation(1, (x, u) -> List.of(x[0].minus(x[0].square())));
  private static final Equation ROTATION = new Equation(2, (x, u) -> List.of(x[1], x[0].times(-1)));

  private static double logistic(double start, double time) {
    return 1 / (1 + (1 / start - 1) * Math.exp(-time));
  }

  @Test
  void theLogisticCurveIsHeldClosely() {
    Zonotope set = Zonotope.of(List.of(new Span(0.2, 0.3)), List.of(input(0)));
    assertThat(escapes(set, LOGISTIC, SOUND, 160, SetFlowTest::logistic)).isZero();
    assertThat(set.range(state(0)).width()).isLessThan(1.3 * (logistic(0.3, 8) - logistic(0.2, 8)));
  }

  @Test
  void halfTheErrorsDoNotHoldIt() {
    Zonotope set = Zonotope.of(List.of(new Span(0.2, 0.3)), List.of(input(0)));
    SetFlow.Care halved = new SetFlow.Care(1, 0.5);
    assertThat(escapes(set, LOGISTIC, halved, 160, SetFlowTest::logistic)).isPositive();
  }

  @Test
  void aBoxTurnsFortyTimesWithoutGrowing() {
    Zonotope set = Zonotope.of(List.of(new Span(1, 2)), List.of(input(0), constant(0)));
    assertThat(escapes(set, ROTATION, SOUND, 5000, (start, t) -> start * Math.cos(t))).isZero();
    assertThat(set.rangeAt(state(0), new double[] {2}).width()).isLessThan(1e-4);
  }

  @Test
  void aStiffRateMayBeAnInput() {
    Zonotope set = Zonotope.of(List.of(new Span(190, 210)), List.of(constant(1)));
    Equation decay = new Equation(1, (x, u) -> List.of(x[0].times(u[0]).times(-1)));
    assertThat(escapes(set, decay, SOUND, 3, (rate, t) -> Math.exp(-rate * t))).isZero();
    assertThat(set.range(state(0)).high()).isLessThan(1e-9);
  }

  @Test
  void aSaturationIsLeftAtDifferentTimes() {
    Zonotope set = Zonotope.of(List.of(new Span(2, 2.5)), List.of(input(0)));
    Polyline clamp = Polyline.clamp(-1, 1);
    Equation limited = new Equation(1, (x, u) -> List.of(clamp.at(x[0]).times(-1)));
    DoubleBinaryOperator exact = (x, t) -> t < x - 1 ? x - t : Math.exp(x - 1 - t);
    assertThat(escapes(set, limited, SOUND, 80, exact)).isZero();
  }

  /** The noise u may change at any moment, and x'' = -x + u can reach 2 for each half turn. */
  @Test
  void noiseThatChangesWithinAStepIsHeld() {
    Zonotope set = Zonotope.of(List.of(), List.of(constant(0), constant(0)));
    Equation driven = new Equation(2, (x, u) -> List.of(x[1], x[0].times(-1).widened(1).named()));
    SetFlow flow = new SetFlow(set, driven, SOUND);
    for (int tick = 0; tick < 400; tick++) {
      flow.advance(Math.PI / 100);
    }
    assertThat(set.range(state(0)).high()).isBetween(8.0, 8.4);
  }

  @Test
  void aPeakInsideAStepIsHeld() {
    Zonotope set =
        Zonotope.of(List.of(), List.of(constant(Math.cos(0.3)), constant(Math.sin(0.3))));
    SetFlow flow = new SetFlow(set, ROTATION, new SetFlow.Care(0, 1));
    flow.advance(0.6);
    assertThat(set.range(state(0)).high()).isLessThan(0.96);
    assertThat(flow.passedThrough(0).high()).isBetween(1.0, 1.03);
    assertThat(flow.mostRise(state(1).times(-1))).isBetween(2 * Math.sin(0.3), 0.7);
  }

  @Test
  void aSolutionThatEscapesToInfinityIsNotEnclosed() {
    Zonotope set = Zonotope.of(List.of(), List.of(constant(1)));
    SetFlow flow = new SetFlow(set, new Equation(1, (x, u) -> List.of(x[0].square())), SOUND);
    assertThatThrownBy(() -> flow.advance(1)).isInstanceOf(NotEnclosed.class);
  }

  /** Each start falls at a speed of 1, and is taken at the first tick below 0. */
  @Test
  void aJoinHoldsEveryExitAndKeepsItsTime() {
    Zonotope set = Zonotope.of(List.of(new Span(1, 2)), List.of(input(0), constant(1)));
    Equation fall = new Equation(2, (x, u) -> List.of(x[0].constant(-1), x[1].square().times(-1)));
    SetFlow flow = new SetFlow(set, fall, SOUND);
    List<Zonotope> exits = new ArrayList<>();
    do {
      flow.advance(TICK);
      Zonotope leaving = set.map(List.of(state(0), state(1)));
      if (leaving.keepAtLeastZero(state(0).times(-1))) {
        exits.add(leaving);
      }
    } while (set.keepAtLeastZero(state(0)));
    Zonotope joined = ZonotopeJoin.of(exits);

    for (double start = 1.003; start < 2; start += 0.01) {
      double time = Math.ceil(start / TICK) * TICK;
      Span height = joined.rangeAt(state(0), new double[] {start});
      Span clock = joined.rangeAt(state(1), new double[] {start});
      assertThat(start - time).isBetween(height.low(), height.high());
      assertThat(1 / (1 + time)).isBetween(clock.low(), clock.high());
      assertThat(height.width()).isLessThan(2 * TICK);
      assertThat(clock.width()).isLessThan(0.04);
    }
  }

  /** How often the first state's exact value, given the one input and the time, is left out. */
  private static int escapes(
      Zonotope set, Equation equation, SetFlow.Care care, int ticks, DoubleBinaryOperator exact) {
    Span inputs = set.input(0);
    SetFlow flow = new SetFlow(set, equation, care);
    int escapes = 0;
    for (int tick = 1; tick <= ticks; tick++) {
      flow.advance(TICK);
      for (int n = 0; n <= 4; n++) {
        double input = inputs.middle() + inputs.radius() * (n - 2) * 0.4999999;
        Span atTick = set.rangeAt(state(0), new double[] {input});
        escapes += atTick.contains(exact.applyAsDouble(input, tick * TICK)) ? 0 : 1;
        double between = exact.applyAsDouble(input, (tick - 0.3) * TICK);
        escapes += flow.passedThrough(0).contains(between) ? 0 : 1;
      }
    }
    return escapes;
  }
}
