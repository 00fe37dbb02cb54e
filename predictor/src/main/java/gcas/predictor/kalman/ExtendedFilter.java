package gcas.predictor.kalman;

import gcas.predictor.matrix.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass of the extended Kalman filter, with all that a smoother needs of it. Outputs are taken
 * in one at a time, so a missing one is simply left out.
 *
 * @param logLikelihood with outliers discounted; NaN if the filter broke down
 */
public record ExtendedFilter(List<Step> steps, double logLikelihood) {
  /** An error is an outlier when its square is more than this many variances. */
  static final double OUTLIER = 9;

  /**
   * One measurement's effect.
   *
   * @param innovation the measurement less its prediction
   * @param variance of the innovation
   */
  public record Update(int output, double[] gain, double innovation, double variance) {
    /** 1, or less for an outlier, such as comes when the filter has lost track. */
    public double weight() {
      return Math.min(1, OUTLIER * variance / (innovation * innovation));
    }

    /** Gaussian up to an outlier, and falling only logarithmically beyond. */
    public double logLikelihood() {
      double surprise =
          Math.min(OUTLIER, innovation * innovation / variance) - OUTLIER * Math.log(weight());
      return -(surprise + Math.log(2 * Math.PI * variance)) / 2;
    }
  }

  /**
   * One time.
   *
   * @param outputs linearised about the predicted state, unless the filter was told where
   * @param dynamics linearised about the filtered state, likewise
   * @param mean of the filtered state
   * @param covariance of the filtered state
   */
  public record Step(
      Tangent outputs,
      List<Update> updates,
      Tangent dynamics,
      double[] mean,
      double[][] covariance) {}

  /** Filters a model whose functions take one more point than it has states. */
  public static ExtendedFilter run(GaussianModel model) {
    return run(model, null);
  }

  /**
   * Filters with the model linearised about a trajectory, if one is given. Doing so about the last
   * smoothed trajectory, again and again, finds the most probable one.
   */
  public static ExtendedFilter run(GaussianModel model, double @Nullable [][] about) {
    int n = model.states();
    Gaussian belief = new Gaussian(new double[n], new double[n][n]);
    Jacobian jacobian = new Jacobian(n);
    for (int s = 0; s < n; s++) {
      belief.reset(s, model.initialMean()[s], model.initialDeviation()[s]);
    }
    List<Step> steps = new ArrayList<>(model.length());
    double logLikelihood = 0;
    for (int t = 0; t < model.length(); t++) {
      Step step = step(model, t, about == null ? belief.mean : Rows.column(about, t), belief);
      steps.add(step);
      for (Update update : step.updates) {
        logLikelihood += update.logLikelihood();
      }
      double[] filtered = belief.mean();
      for (int s = 0; s < n; s++) {
        belief.move(s, step.dynamics.at(s, filtered));
        jacobian.set(s, step.dynamics.slopes()[s]);
      }
      belief.propagate(jacobian);
      double[][] noise = model.processNoise(t);
      for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
          belief.covariance[i][j] += noise[i][j];
        }
      }
    }
    return new ExtendedFilter(steps, logLikelihood);
  }

  /** Filters the predicted belief. The point may be its own mean. */
  private static Step step(GaussianModel model, int t, double[] point, Gaussian belief) {
    double[] mean = belief.mean;
    double[][] covariance = belief.covariance;
    double[][] measurements = model.measurements();
    Tangent outputs =
        Tangent.of((x, y) -> model.observe(t, x, y), measurements.length, point, covariance);
    List<Update> updates = new ArrayList<>(measurements.length);
    for (int o = 0; o < measurements.length; o++) {
      if (Double.isNaN(measurements[o][t])) {
        continue;
      }
      double[] slopes = outputs.slopes()[o];
      double[] gain = belief.covarianceWith(slopes);
      double variance = Rows.dot(slopes, gain) + model.outputNoise()[o];
      double innovation = measurements[o][t] - outputs.at(o, mean);
      belief.update(gain, innovation, variance);
      Arrays.setAll(gain, i -> gain[i] / variance);
      updates.add(new Update(o, gain, innovation, variance));
    }
    Tangent dynamics = Tangent.of((x, y) -> model.predict(t, x, y), mean.length, point, covariance);
    return new Step(outputs, updates, dynamics, mean.clone(), Rows.copy(covariance));
  }
}
