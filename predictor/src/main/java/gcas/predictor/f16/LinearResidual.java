package gcas.predictor.f16;

import static gcas.predictor.f16.Variables.ALPHA;
import static gcas.predictor.f16.Variables.BETA;
import static gcas.predictor.f16.Variables.INT_NYR;
import static gcas.predictor.f16.Variables.INT_NZ;
import static gcas.predictor.f16.Variables.INT_PS;
import static gcas.predictor.f16.Variables.P;
import static gcas.predictor.f16.Variables.PHI;
import static gcas.predictor.f16.Variables.Q;
import static gcas.predictor.f16.Variables.R;
import static gcas.predictor.f16.Variables.STATES;
import static gcas.predictor.f16.Variables.THETA;
import static gcas.predictor.f16.Variables.VT;

import gcas.predictor.monitor.Forecast;
import gcas.predictor.online.RecursiveLeastSquares;
import java.util.function.UnaryOperator;

/**
 * Fits the prior's errors by recursive least squares, afresh after each alarm. No one setting suits
 * clean and noisy data, so it runs a quick fit and a steady one. It follows the quick one while
 * that mostly errs by less than a good sensor does.
 */
final class LinearResidual extends CorrectedPrior {
  private static final int FEATURES = 12;
  private static final double DECAY = 0.99;

  private final RecursiveLeastSquares[] fits = {
    new RecursiveLeastSquares(FEATURES, STATES, 1e-7, 0.8),
    new RecursiveLeastSquares(FEATURES, STATES, 1, 0.98)
  };
  private final RollOuts rollOuts;

  /** The recent rows in which the quick fit was that good, less those in which it was not. */
  private double votesForQuick;

  LinearResidual(F16Prior prior) {
    super(prior, STATES);
    rollOuts = new RollOuts(prior);
  }

  @Override
  double correct(double[] state, double[] correction) {
    System.arraycopy(better().predict(features(state)), 0, correction, 0, STATES);
    return 1;
  }

  @Override
  void learn(double[] state, double[] next, double[] residual) {
    double[] features = features(state);
    votesForQuick = DECAY * votesForQuick + (isClose(fits[0].predict(features), residual) ? 1 : -1);
    for (RecursiveLeastSquares fit : fits) {
      fit.learn(features, residual);
    }
  }

  @Override
  public void alarmed() {
    for (RecursiveLeastSquares fit : fits) {
      fit.clear();
    }
  }

  @Override
  Forecast flyOn(double[] state, double[] correction, double step, double variance) {
    UnaryOperator<double[]> fit = better().frozen();
    return rollOuts.forecast(state, at -> fit.apply(features(at)), step, variance);
  }

  private RecursiveLeastSquares better() {
    return fits[votesForQuick > 0 ? 0 : 1];
  }

  private static boolean isClose(double[] predicted, double[] actual) {
    double sum = 0;
    for (int j = 0; j < STATES; j++) {
      double error = (predicted[j] - actual[j]) / Variables.resolution(j);
      sum += error * error;
    }
    return sum < STATES / 4.0;
  }

  /** A constant, and the states that the motion depends on, each of about unit size. */
  private static double[] features(double[] x) {
    return new double[] {
      1,
      (x[VT] - 550) / 200,
      x[ALPHA] / 0.2,
      x[BETA] / 0.1,
      x[PHI],
      x[THETA],
      x[P] / 2,
      x[Q] / 0.5,
      x[R] / 0.5,
      x[INT_NZ],
      x[INT_PS] / 0.5,
      x[INT_NYR] / 0.2
    };
  }
}
