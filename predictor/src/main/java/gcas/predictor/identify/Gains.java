package gcas.predictor.identify;

import gcas.predictor.kalman.ExtendedFilter;
import gcas.predictor.kalman.GaussianModel;
import gcas.predictor.matrix.Rows;
import java.util.Arrays;

/**
 * How strongly each measurement corrects a model's state while the model is fitted. The gains are
 * an extended Kalman filter's, and are then held, so that the errors' slopes are exact.
 *
 * @param gains by time and output; empty where nothing is corrected
 * @param inflation by time and output, the error's variance in multiples of the sensor's
 */
record Gains(double[][][] gains, double[][] inflation) {
  /** Those of a free run. */
  static Gains none(Recording recording) {
    int outputs = recording.outputs().length;
    double[][] nothing = new double[outputs][0];
    double[] ones = Rows.filled(outputs, 1);
    Gains none = new Gains(new double[recording.length()][][], new double[recording.length()][]);
    Arrays.fill(none.gains, nothing);
    Arrays.fill(none.inflation, ones);
    return none;
  }

  /** Those for this variance of each state's process noise, and these of the outputs' noises. */
  static Gains of(Draft draft, Recording recording, double processNoise, double[] outputNoise) {
    Gains all = none(recording);
    if (processNoise == 0) {
      return all;
    }
    double[][] covariance = Rows.diagonal(Rows.filled(draft.frame.states(), processNoise));
    ExtendedFilter filter =
        ExtendedFilter.run(
            new Filtered(draft, new Stepper(draft), recording, covariance, outputNoise));
    for (int t = 0; t < recording.length(); t++) {
      all.gains[t] = all.gains[t].clone();
      all.inflation[t] = all.inflation[t].clone();
      for (ExtendedFilter.Update update : filter.steps().get(t).updates()) {
        all.gains[t][update.output()] = update.gain();
        all.inflation[t][update.output()] = update.variance() / outputNoise[update.output()];
      }
    }
    return all;
  }

  /** A draft as the filter sees it. */
  private record Filtered(
      Draft draft, Stepper stepper, Recording recording, double[][] noise, double[] outputNoise)
      implements GaussianModel {
    @Override
    public double[][] measurements() {
      return recording.outputs();
    }

    @Override
    public double[][] processNoise(int t) {
      return noise;
    }

    @Override
    public double[] initialMean() {
      return Arrays.copyOf(draft.numbers, noise.length);
    }

    @Override
    public double[] initialDeviation() {
      return Rows.filled(noise.length, Math.sqrt(noise[0][0]));
    }

    private double[] point(int t, double[][] x, int i) {
      double[] point = Stepper.point(x.length, recording.inputs(), t);
      for (int s = 0; s < x.length; s++) {
        point[s] = x[s][i];
      }
      return point;
    }

    @Override
    public void predict(int t, double[][] x, double[][] into) {
      double[] next = new double[x.length];
      for (int i = 0; i < x[0].length; i++) {
        stepper.next(point(t, x, i), next);
        for (int s = 0; s < x.length; s++) {
          into[s][i] = next[s];
        }
      }
    }

    @Override
    public void observe(int t, double[][] x, double[][] into) {
      for (int i = 0; i < x[0].length; i++) {
        double[] point = point(t, x, i);
        for (int o = 0; o < into.length; o++) {
          into[o][i] = draft.output(o, point);
        }
      }
    }
  }
}
