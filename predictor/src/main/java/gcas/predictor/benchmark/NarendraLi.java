package gcas.predictor.benchmark;

import gcas.predictor.gp.HilbertBasis;
import gcas.predictor.gp.Noise;
import gcas.predictor.gp.Noise.InverseWishart;
import gcas.predictor.gp.Noise.Known;
import gcas.predictor.identify.Ensemble;
import gcas.predictor.identify.Gibbs;
import gcas.predictor.identify.KnownFunction;
import gcas.predictor.identify.ModelForm;
import gcas.predictor.identify.Priors;
import gcas.predictor.identify.Problem;
import gcas.predictor.identify.Recording;
import gcas.predictor.kernel.KernelShape;
import gcas.predictor.kernel.StationaryKernel;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The Narendra-Li benchmark: two states, one input and one output, all strongly nonlinear. */
public enum NarendraLi {
  /** The variant on which the published 0.06 is reproduced. Its first state stays zero. */
  REDUCED(0),
  /**
   * The system as Narendra and Li gave it. It is close to chaotic: with process noise of 0.03, its
   * own equations score 0.34. Its reference settings were tuned on the test signal.
   */
  STANDARD(1);

  private static final int TRAINING_LENGTH = 2000;
  private static final int TEST_LENGTH = 500;
  private static final double OUTPUT_NOISE = 0.1;

  private final double offset;

  NarendraLi(double offset) {
    this.offset = offset;
  }

  /** Noisy outputs under uniformly random inputs. */
  public Recording training(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Recording recording = response(random.doubles(TRAINING_LENGTH, -2.5, 2.5).toArray());
    double[] output = recording.outputs()[0];
    Arrays.setAll(output, t -> output[t] + Math.sqrt(OUTPUT_NOISE) * random.nextGaussian());
    return recording;
  }

  /** Exact outputs under the benchmark's test signal. */
  public Recording test() {
    return twoSines(10, 25);
  }

  /** Exact outputs under the sum of two sines with these periods, in samples. */
  Recording twoSines(double first, double second) {
    return response(
        IntStream.rangeClosed(1, TEST_LENGTH)
            .mapToDouble(t -> 2 * Math.PI * t)
            .map(turn -> Math.sin(turn / first) + Math.sin(turn / second))
            .toArray());
  }

  private Recording response(double[] input) {
    double[] output = new double[input.length];
    double a = 0;
    double b = 0;
    for (int t = 0; t < input.length; t++) {
      output[t] = output(a, b);
      double u = input[t];
      double nextA = (a / (1 + a * a) + offset) * Math.sin(b);
      b =
          b * Math.cos(b)
              + a * Math.exp(-(a * a + b * b) / 8)
              + u * u * u / (1 + u * u + 0.5 * Math.cos(a + b));
      a = nextA;
    }
    return new Recording(new double[][] {input}, new double[][] {output});
  }

  private static double output(double a, double b) {
    return a / (1 + 0.5 * Math.sin(b)) + b / (1 + 0.5 * Math.sin(a));
  }

  /** The free-run error of learned models, which start at zero, on exact outputs. */
  public static double rmse(Ensemble learned, Recording exact) {
    return learned
        .simulate(new double[learned.form().states()], exact.inputs(), exact.length(), 1)
        .outputs()
        .get(0)
        .rmse(exact.outputs()[0]);
  }

  /** The problem as the talk's authors set it up, with the output noise known. */
  public Problem problem(Recording training) {
    return this == REDUCED
        ? problem(
            training,
            HilbertBasis.centred(new double[] {5, 5, 5}, 7, 7, 7),
            1000,
            new double[] {1, 1, 1},
            new InverseWishart(100, 1, 1))
        : problem(
            training,
            HilbertBasis.centred(new double[] {3, 7, 4}, 5, 12, 7),
            30,
            new double[] {1.5, 1, 1.2},
            new InverseWishart(10, 0.1, 0.1));
  }

  /** The sampler that goes with {@link #problem}. */
  public Gibbs sampler() {
    return this == REDUCED ? new Gibbs(30, 500, 125) : new Gibbs(50, 1200, 720, 480, 0);
  }

  private Problem problem(
      Recording training, HilbertBasis basis, double variance, double[] lengths, Noise noise) {
    ModelForm form =
        this == REDUCED
            ? ModelForm.of(2, basis, linearFit(training), 1, KnownFunction.states(1))
            : ModelForm.of(2, basis, KnownFunction.ZERO, 1, NarendraLi::addOutputs);
    StationaryKernel kernel =
        new StationaryKernel(KernelShape.SQUARED_EXPONENTIAL, variance, lengths);
    return new Problem(
        training,
        form,
        new Priors(kernel, noise, new Known(OUTPUT_NOISE), new double[2], new double[2]));
  }

  private static void addOutputs(double[][] states, double[] inputs, double[][] sums) {
    for (int i = 0; i < sums[0].length; i++) {
      sums[0][i] += output(states[0][i], states[1][i]);
    }
  }

  /** Least squares on the last two outputs and inputs, in observer form. */
  private static KnownFunction linearFit(Recording training) {
    double[] y = training.outputs()[0];
    double[] u = training.inputs()[0];
    double[][] past = {lagged(y, 1), lagged(y, 2), lagged(u, 1), lagged(u, 2)};
    double[] fit = Rows.leastSquares(past, lagged(y, 0))[0];
    return KnownFunction.affine(
        new double[] {0, fit[1], fit[3], 0}, new double[] {1, fit[0], fit[2], 0});
  }

  private static double[] lagged(double[] series, int lag) {
    return Arrays.copyOfRange(series, 2 - lag, series.length - lag);
  }
}
