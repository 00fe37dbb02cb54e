package gcas.predictor.identify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import gcas.predictor.benchmark.Sinc;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.matrix.Rows;
import gcas.predictor.particle.Band;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Systems whose equations are known, learned with the defaults and scored on new inputs. */
class IdentificationTest {
  private static final double NOISE = 0.02;

  /** Moves the state on by a step, and returns the output from before it. */
  private interface Plant {
    double step(double[] state, double input, SplittableRandom random);
  }

  private static Recording record(Plant plant, int rows, double amplitude, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] state = new double[4];
    double[] u = new double[rows];
    double[] y = new double[rows];
    for (int t = 1; t < rows; t++) {
      u[t] = random.nextInt(3) == 0 ? amplitude * random.nextGaussian() : u[t - 1];
      y[t] = plant.step(state, u[t], random) + NOISE * random.nextGaussian();
    }
    return new Recording(new double[][] {u}, new double[][] {y});
  }

  private static Identification learn(Recording recording, int states, Settings.Method method) {
    return Identification.learn(recording, Settings.of(states, method), done -> {});
  }

  private static double rmse(LearnedModel model, Recording test) {
    return model.simulate(test, 1).outputs().get(0).rmse(test.outputs()[0]);
  }

  private static double delayed(double[] x, double u, SplittableRandom random) {
    double y = x[0];
    x[0] = 0.7 * x[0] + 0.3 * x[1];
    System.arraycopy(x, 2, x, 1, 2);
    x[3] = u;
    return y;
  }

  private static double hardeningSpring(double[] x, double u, SplittableRandom random) {
    double y = x[0];
    for (int k = 0; k < 10; k++) {
      x[1] += 0.04 * (u - 0.6 * x[1] - x[0] - 0.5 * x[0] * x[0] * x[0]);
      x[0] += 0.04 * x[1];
    }
    return y;
  }

  @Test
  void aDelayGetsItsStatesAndStaysLinearAtTenTimesTheAmplitude() {
    LearnedModel model =
        learn(record(IdentificationTest::delayed, 200, 1, 1), 5, Settings.Method.ML).model();

    assertThat(model.ensemble().form().states()).isGreaterThanOrEqualTo(4);
    assertThat(model.outputDeviations()[0]).isCloseTo(NOISE, withinPercentage(25));
    assertThat(rmse(model, record(IdentificationTest::delayed, 300, 10, 2))).isLessThan(0.2);
  }

  @Test
  void aHardeningSpringBeatsTheLinearModelAndStaysBoundedFarFromItsData() {
    Identification found =
        learn(record(IdentificationTest::hardeningSpring, 300, 1, 1), 2, Settings.Method.ML);
    Recording test = record(IdentificationTest::hardeningSpring, 300, 0.8, 2);
    Ensemble.Simulation wild =
        found.model().simulate(record(IdentificationTest::hardeningSpring, 2000, 20, 3), 1);

    assertThat(rmse(found.model(), test)).isLessThan(rmse(found.linear(), test) / 3);
    assertThat(Arrays.stream(wild.outputs().get(0).median()).map(Math::abs).max().orElseThrow())
        .isLessThan(20);
    assertThat(wild.shareOutside()).isGreaterThan(0.25);
  }

  @Test
  void aLongRecordingIsChosenOnAPartAndFittedOnAll() {
    Plant lag =
        (x, u, random) -> {
          double y = x[0];
          x[0] = 0.7 * x[0] + Math.tanh(u);
          return y;
        };
    Settings settings =
        Settings.of(1, Settings.Method.ML)
            .withBasis(KernelShape.SQUARED_EXPONENTIAL, new int[] {0, 20});
    LearnedModel model =
        Identification.learn(record(lag, 9000, 1, 1), settings, done -> {}).model();

    assertThat(rmse(model, record(lag, 300, 1, 2))).isLessThan(1.5 * NOISE);
  }

  @Test
  void bandsAllowForADisturbanceThatNoInputExplains() {
    Plant disturbed =
        (x, u, random) -> {
          double y = x[0] + x[1];
          x[0] = 0.6 * x[0] + 0.4 * u;
          x[1] = 0.8 * x[1] + 0.1 * random.nextGaussian();
          return y;
        };
    LearnedModel model = learn(record(disturbed, 400, 1, 1), 1, Settings.Method.BAYES).model();
    Recording test = record(disturbed, 1500, 1, 2);
    Band band = model.simulate(test, 1).outputs().get(0);

    assertThat(LearnedModel.widened(band, model.outputDeviations()[0]).coverage(test.outputs()[0]))
        .isBetween(0.88, 0.995);
  }

  @Test
  void aSystemWithoutInputsIsLearnedByParticles() {
    SplittableRandom random = new SplittableRandom(1);
    double[] y = new double[200];
    double x = 1;
    for (int t = 0; t < y.length; t++) {
      y[t] = x + 0.5 * random.nextGaussian();
      x = Sinc.truth(x) + 2 * random.nextGaussian();
    }
    double[] points = Rows.evenlySpaced(-2, 9, 23);
    Band learned =
        learn(new Recording(new double[0][], new double[][] {y}), 1, Settings.Method.ML)
            .model()
            .ensemble()
            .nextStates(new double[][] {points})
            .get(0);

    assertThat(learned.rmse(Arrays.stream(points).map(Sinc::truth).toArray())).isLessThan(0.8);
  }

  @Test
  void onlyAnOutputThatSticksUnderAChangingInputIsSaturated() {
    double[] u = new double[400];
    double[] clipped = new double[400];
    double[] settled = new double[400];
    double[] steps = new double[400];
    Arrays.setAll(u, t -> Math.sin(t / 7.0));
    Arrays.setAll(clipped, t -> Math.min(0.8, u[t]));
    Arrays.setAll(steps, t -> t / 100 % 2);
    Arrays.setAll(settled, t -> Math.min(steps[t], t % 100 / 10.0));
    Limits limits =
        Limits.ofSaturation(new Recording(new double[][] {u}, new double[][] {clipped}));

    assertThat(limits.clamp(0, 5)).isCloseTo(0.8, within(1e-12));
    assertThat(limits.clamp(0, -5)).isEqualTo(-5);
    assertThat(
            Limits.ofSaturation(new Recording(new double[][] {steps}, new double[][] {settled}))
                .isNone())
        .isTrue();
  }
}
