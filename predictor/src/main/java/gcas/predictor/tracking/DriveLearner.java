package gcas.predictor.tracking;

import gcas.predictor.kernel.Kernel;
import gcas.predictor.kernel.StationaryKernel;
import gcas.predictor.monitor.MonitorSettings;
import gcas.predictor.online.WindowedRegression;
import java.util.Arrays;

/**
 * Learns how one drive depends on the state, by the paper's kernel regression on a sliding window.
 *
 * <p>The controls are not logged, so a drive is a function of the state plus an offset that leaps
 * when they move. The kernel is therefore a sum: a stationary kernel on the state, and that of a
 * random walk. The walk's clock, the last input, runs on by the variance of each leap. So samples
 * from before a change still teach the slopes, and say nothing of the offset after it.
 */
final class DriveLearner {
  private final Drive drive;
  private final double[] usual;
  private final WindowedRegression regression;
  private final double[] nudges;

  private double clock;
  private double last = Double.NaN;

  /** Makes a learner that starts from the usual slopes, as the paper's does from its prior. */
  DriveLearner(Drive drive, double[] usual, MonitorSettings settings) {
    this.usual = usual;
    this.drive = drive;
    int inputs = drive.inputs.length;
    double size = drive.range();
    double[] lengths =
        Arrays.stream(drive.inputs).mapToDouble(input -> size / input.deviation()).toArray();
    nudges = Arrays.stream(lengths).map(length -> 1e-4 * length).toArray();
    Kernel kernel =
        new WithWalk(
            new StationaryKernel(settings.kernel(), size * size, lengths), 10 * size * size);
    regression = new WindowedRegression(kernel, inputs + 1, 1, settings.window());
  }

  /** The sum of a kernel on all inputs but the last, and a random walk's on the last. */
  private record WithWalk(StationaryKernel smooth, double reach) implements Kernel {
    @Override
    public double value(double[] a, double[] b) {
      int last = smooth.inputs();
      return smooth.value(Arrays.copyOf(a, last), Arrays.copyOf(b, last)) + walk(a[last], b[last]);
    }

    @Override
    public void column(double[][] points, int from, int to, double[] x, double[] out) {
      int last = smooth.inputs();
      smooth.column(Arrays.copyOf(points, last), from, to, Arrays.copyOf(x, last), out);
      for (int i = from; i < to; i++) {
        out[i] += walk(points[last][i], x[last]);
      }
    }

    private double walk(double a, double b) {
      double shared = reach - Math.abs(a - b) / 2;
      return shared > 0 ? shared : 0;
    }
  }

  /** Allows that the offset has moved by an amount of this variance. */
  void wander(double variance) {
    clock += variance;
  }

  /**
   * Whether a value differs from the last one that was learned. A steady command has no law to
   * learn.
   */
  boolean hasMoved(double value, double noise) {
    return !((value - last) * (value - last) < Tuning.STEADY_COMMAND * noise);
  }

  /**
   * Takes the drive's mean over a short time.
   *
   * @param noise the variance of its error
   */
  void learn(double[] states, double value, double noise) {
    last = value;
    double[] input = input(states);
    regression.learn(input, new double[] {value - prior(input)}, noise);
  }

  private double prior(double[] input) {
    double sum = 0;
    for (int k = 0; k < drive.inputs.length; k++) {
      sum += usual[k] * input[k];
    }
    return sum;
  }

  /** The drive's slope along each of its inputs. */
  double[] slopes(double[] states) {
    double[] slopes = Arrays.copyOf(regression.slopes(input(states), nudges), Drive.INPUTS);
    for (int k = 0; k < drive.inputs.length; k++) {
      double steepest = Tuning.STEEPEST * drive.inputs[k].deviation();
      // A moment that fed its own rate would make every forecast explode.
      boolean damping = drive.inputs[k].state() == drive.state && !drive.isForce();
      slopes[k] = Math.max(-steepest, Math.min(damping ? 0 : steepest, usual[k] + slopes[k]));
    }
    return slopes;
  }

  /** The variance of the change in the drive between two states, for want of learning. */
  double doubt(double[] from, double[] to) {
    return regression.varianceOfChange(input(from), input(to));
  }

  void forget() {
    regression.clear();
    clock = 0;
    last = Double.NaN;
  }

  private double[] input(double[] states) {
    double[] input = new double[drive.inputs.length + 1];
    Arrays.setAll(input, k -> k < drive.inputs.length ? states[drive.inputs[k].state()] : clock);
    return input;
  }
}
