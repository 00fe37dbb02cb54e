package gcas.predictor.rivals;

import static gcas.predictor.tracking.Variables.ALPHA;
import static gcas.predictor.tracking.Variables.BETA;
import static gcas.predictor.tracking.Variables.INT_NYR;
import static gcas.predictor.tracking.Variables.INT_NZ;
import static gcas.predictor.tracking.Variables.INT_PS;
import static gcas.predictor.tracking.Variables.P;
import static gcas.predictor.tracking.Variables.PHI;
import static gcas.predictor.tracking.Variables.Q;
import static gcas.predictor.tracking.Variables.R;
import static gcas.predictor.tracking.Variables.STATES;
import static gcas.predictor.tracking.Variables.THETA;
import static gcas.predictor.tracking.Variables.VT;

import gcas.predictor.online.RecursiveLeastSquares;
import gcas.predictor.tracking.NominalF16;
import gcas.predictor.tracking.Variables;
import java.util.function.UnaryOperator;

/**
 * Fits the prior's errors by recursive least squares, afresh after each alarm. No one setting suits
 * clean and noisy data, so it runs a quick fit and a steady one. It follows the quick one while
 * that mostly errs by less than a good sensor does.
 */
public final class LinearResidual extends CorrectedPrior {
  private static final int FEATURES = 12;
  private static final double DECAY = 0.99;

  private final RecursiveLeastSquares[] fits = {
    new RecursiveLeastSquares(FEATURES, STATES, 1e-7, 0.8),
    new RecursiveLeastSquares(FEATURES, STATES, 1, 0.98)
  };

  /** The recent rows in which the quick fit was that good, less those in which it was not. */
  private double votesForQuick;

  public LinearResidual(NominalF16 f16) {
    super(f16, STATES);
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
  UnaryOperator<double[]> frozen() {
    UnaryOperator<double[]> fit = better().frozen();
    return at -> fit.apply(features(at));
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
